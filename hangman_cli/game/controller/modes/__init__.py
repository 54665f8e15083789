"""One file for each way to play. ``app/modes.py`` lists them."""
