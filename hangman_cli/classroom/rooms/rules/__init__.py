"""A room's game: a roster, a pace and an activity, over one log of events."""
