"""Reads an SVG map, of which only outlines and names are kept. `importing` is the way in."""

MOST_BYTES = 20 * 1024 * 1024


def begins_as_xml(data: bytes) -> bool:
    """Whether `<` comes first, after any byte order mark and spaces."""
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
