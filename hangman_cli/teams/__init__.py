"""Teams that take turns at one screen."""
