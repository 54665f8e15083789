"""What the controller may say. Sentences that only the view uses stand beside their layout."""
