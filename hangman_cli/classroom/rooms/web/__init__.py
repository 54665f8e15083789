"""Rooms on a server."""
