"""Reading users' own word lists, from a file, an upload or a paste."""
