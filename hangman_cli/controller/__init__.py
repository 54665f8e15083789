"""The dialogues. They decide what happens next, and leave the doing to a front end."""
