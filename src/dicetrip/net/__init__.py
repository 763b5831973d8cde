"""A table that several computers share. No Qt, and no transport: bytes come in and go out."""
