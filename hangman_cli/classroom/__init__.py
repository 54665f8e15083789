"""Rooms, in which several players meet, and the teacher's desk."""
