"""A shell that has joined a room on a server."""
