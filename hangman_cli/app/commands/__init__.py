"""One file for each subcommand. ``arguments`` lists them."""
