"""The teacher's desk: lists, classes, homework and results."""
