"""Rooms, where several players meet: live on one word, or as homework."""
