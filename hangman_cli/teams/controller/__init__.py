"""Teams at one screen: choosing them and their words, and their turns."""
