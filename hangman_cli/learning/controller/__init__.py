"""Learning words: choosing them, finding the new ones, and spelling them."""
