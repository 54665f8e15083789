"""One file for each way to play. ``mode_table`` lists them."""
