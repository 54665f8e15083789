"""The computer player: it guesses, reviews a round, invents words and hosts the evil game."""
