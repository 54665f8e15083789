"""Rooms in the store: their setups and their logs of events."""
