"""Sentences that several files use. One that is used once stands where it is used."""

from hangman_cli.game.pictures import pictures
from hangman_cli.game.sentence import Plural, Sentence

YOUR_NAME = Sentence("Your name:")
YOUR_NAME_OR_LAST = Sentence("Your name [{name}]:")
UNKIND_NAME = Sentence("Others will see that name. Please choose another.")
ENTER_FOR_MENU = Sentence("Press Enter for the menu.")
NO = Sentence("No")
SCORES_UNREADABLE = Sentence("The scores cannot be read just now.", "notice")
BACK = Sentence("Back")
CONTINUE = Sentence("Continue: {title}")
LEVELS = {"easy": Sentence("easy"), "normal": Sentence("normal"), "hard": Sentence("hard")}
_PICTURES = {
    "gallows": Sentence("gallows"),
    "snowman": Sentence("snowman"),
    "flower": Sentence("flower"),
    "sailboat": Sentence("sailboat"),
}
# A picture that someone has added as a file goes by the file's name.
PICTURE_NAMES = {**_PICTURES, **{it: Sentence(it) for it in pictures.NAMES if it not in _PICTURES}}
CANNOT_RENAME = Sentence("Your record cannot be changed just now.")
WORD_OF = Sentence("word {number} of {size}")
NEXT_WORD_IS_READY = Sentence("Play again? The next word is ready.")
REPLAY_MISSED = Plural(
    "Play again? Replay the {count} word that you missed.",
    "Play again? Replay the {count} words that you missed.",
)
GUESS = Sentence("Guess a letter:")
TO_FIND = Plural("{count} letter to find.", "{count} letters to find.")
UNDO = Sentence("Undo")
REDO = Sentence("Redo")
SOLVE = Sentence("Solve")
SOLVE_DOES = Sentence("guess the whole answer; wrong costs a life")
SOLVE_USAGE = Sentence("/solve TEXT")
CLUE = Sentence("Clue")
CLUE_DOES = Sentence("show the clue")
HINT = Sentence("Hint")
FREE_HINT_DOES = Sentence("name a letter that the word has")
ROUND_IS_OVER = Sentence("The round is over.")
NOTHING_TO_UNDO = Sentence("No guess to take back.")
NOTHING_TO_REDO = Sentence("Nothing to redo.")
NO_CLUE = Sentence("This word has no clue.")
TOOK_BACK = Sentence("Took back {move}.")
FREE_CLUE = Sentence("Here is the clue. It is free.")
THE_WORD_WAS = Sentence("The word was {word}", "miss")
PLAY_AGAIN = Sentence("Play again?")
PLAY_A_RANDOM_WORD = Sentence("Play again? A random word.")


PASTE_A_LIST = Sentence("Paste or upload a list")


ONLY_UNTIL_A_RESTART = Sentence(
    "This server has no database, so all of this lasts only until it restarts.", "notice"
)
