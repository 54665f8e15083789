"""What a room adds to a screen."""
