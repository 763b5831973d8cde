"""The web server through which guests play. It has no Qt and no sockets, only bytes."""
