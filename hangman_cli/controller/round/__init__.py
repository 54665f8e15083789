"""One round: its loop, its commands, its hints and its end."""
