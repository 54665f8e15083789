"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.sentence import Plural, Sentence

BAD_FORM = Sentence("That form could not be read.")
PACES = {"live": Sentence("live room"), "homework": Sentence("homework")}
FIELDS = {
    "word": Sentence("Word"),
    "clue": Sentence("Clue"),
    "sentence": Sentence("Sentence"),
    "article": Sentence("Article"),
    "written": Sentence("Written form"),
    "also": Sentence("Also right"),
    "note": Sentence("Note"),
}
MISSED_TITLE = Sentence("Most missed: {title}")
SHEETS = {
    "cover": Sentence("Look, cover, write, check"),
    "hangman": Sentence("Hangman on paper"),
    "test": Sentence("Spelling test"),
}
ROOMS_TITLE = Sentence("rooms")
ROOM_IS_GONE = Sentence("This room has expired or been deleted.")
PLAYER_COUNT = Plural("{count} player", "{count} players", "strong")
HOST_PROMPT = Sentence("Host:")
NOTHING_TO_GUESS = Sentence("There is nothing to guess just now.")
TOO_LATE = Sentence("That came too late for this word.", "notice")
END = Sentence("End")
NOT_OVER = Sentence("That is for when the game is over.")
GAME_IS_OVER = Sentence("The game is over.")
IS_CLOSED = Sentence("This homework is closed.", "notice")
WORD_IS_CLOSED = Sentence("This word can no longer be played.", "notice")
NO_CLUE_FOR = Sentence(
    "These words have no clue, and the game has no meaning for them: {words}", "notice"
)
ACTIVITY_CHOICES = {
    "hangman": Sentence("Hangman: find the word"),
    "learn": Sentence("Learn: find it, then spell it"),
    "test": Sentence("Test: spell it once"),
}
HINT_CHOICES = {0: Sentence("none"), 1: Sentence("one a word"), None: Sentence("any number")}
NOTHING_MISSED = Sentence("Nobody has missed anything yet.")


ACTIVITY_NAMES = {
    "hangman": Sentence("Hangman"),
    "learn": Sentence("Learn"),
    "test": Sentence("Test"),
}


SIGNS_A_TEACHER_OUT = Sentence(
    "A teacher's desk is open in this browser, and signing a pupil in will sign it out. "
    "To try a card and keep your desk open, use a private window."
)
NEEDS_A_DATABASE = Sentence(
    "This server has no database, so it would lose a desk or homework within a day. Whoever runs "
    "it can open them with: heroku addons:create heroku-postgresql:essential-0"
)
