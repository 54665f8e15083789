"""One file for each way to play, and the table that lists them."""
