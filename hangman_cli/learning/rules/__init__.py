"""How a spelling is marked, what a sitting holds, and when a word comes back."""
