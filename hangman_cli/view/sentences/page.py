"""The page's own labels, by the names that its markup and scripts use."""

from hangman_cli.model.sentence import Sentence

LABELS = {
    "checkers": Sentence("Checkers"),
    "needs_scripts": Sentence("This game needs JavaScript."),
    "play_here": Sentence("Play here"),
    "terminal": Sentence("Terminal"),
    "connecting": Sentence("Connecting…"),
    "reconnecting": Sentence("Reconnecting…"),
    "lost": Sentence("Connection lost. Reconnecting…"),
    "stalled": Sentence("The server is slow to answer…"),
    "unsaved": Sentence("Your game is not being saved just now. You can play on."),
    "full": Sentence("The game is full just now. Try again in a minute."),
    "taken_over": Sentence("This game has moved to another tab."),
    "idle": Sentence("Paused while you were away."),
    "enter": Sentence("Enter"),
    "letters": Sentence("Letters"),
    "commands": Sentence("Commands"),
    "more": Sentence("More"),
    "copy": Sentence("Copy"),
    "copied": Sentence("Copied"),
    "hit": Sentence("hit"),
    "miss": Sentence("miss"),
    "space": Sentence("Space"),
    "rub_out": Sentence("Rub out"),
    "too_long": Sentence("That is too long to send."),
    "secret_cleared": Sentence("The game has moved on, so your secret was cleared unsent."),
    "room_code": Sentence("Room code"),
    "join": Sentence("Join"),
    "upload": Sentence("Or upload a file"),
    "qr": Sentence("QR code of the link"),
}
