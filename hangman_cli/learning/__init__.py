"""Learning words: sittings, spelling, sound, and the schedule by which a word comes back."""
