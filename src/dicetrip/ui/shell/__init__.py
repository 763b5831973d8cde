"""What the window gives every page: the stack of pages, the user's files and the preferences."""
