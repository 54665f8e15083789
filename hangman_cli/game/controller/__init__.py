"""The dialogues. They decide what happens next; the view words it, and a front end does it."""
