"""The lesson: a word, a picture and a round. Nothing here reads, prints or knows the time."""
