"""The front end for a local shell."""
