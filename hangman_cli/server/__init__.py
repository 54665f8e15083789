"""The front end for browsers: one process, with no pty and no shell behind it."""
