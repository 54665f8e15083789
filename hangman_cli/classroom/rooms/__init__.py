"""Rooms: a live race on one word, or homework at each pupil's own pace."""
