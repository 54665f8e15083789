"""Teams at one screen."""

from hangman_cli.game.sentence import Plural, Sentence

TITLE = Sentence("teams")
WORD_OF = Sentence("teams, word {number} of {size}")
COLOURS = (
    Sentence("Red"),
    Sentence("Blue"),
    Sentence("Green"),
    Sentence("Gold"),
    Sentence("Purple"),
    Sentence("Silver"),
)

START = Sentence("Start a new game (Enter)")
HOW_MANY = Sentence("how many?")
HOW_MANY_TEAMS = Sentence("Number of teams: {number}")
HOW_MANY_WORDS = Sentence("Number of words: {number}")
NAMES = Sentence("Names: {names}")
HOW_TO_NAME = Sentence("Name 2 to 6 teams, with commas between: Owls, Foxes")
ASK_NAMES = Sentence("The teams (Enter keeps them):")
WORDS = Sentence("Words: {words}")
BUILT_IN = Sentence("{kind}, {language}")
OWN_LIST = Sentence("your list")
A_CATEGORY = Sentence("A category")
PASTE = Sentence("Paste or upload a list")

HOW_TO_PLAY = Sentence(
    "A team calls a letter, and earns a point for each blank that it fills. Then the turn passes. "
    "Finishing the word earns {bonus} more.",
    "strong",
)
TURN = Sentence("Turn: {team}", "strong")
SCORE = Sentence("Score: {scores}")
EARNS = Plural("{count} point for {team}.", "{count} points for {team}.")
FINISHED_BY = Sentence("{word} was finished by {team}!", "hit")
BACK_IN_PLAY = Sentence("The word is back in play.")
WINNER = Sentence("Winner: {team}", "hit")
SHARED_WIN = Sentence("Winners: {teams}", "hit")
LOST_WORDS = Sentence("Words that were lost: {words}")
NONE_LOST = Sentence("Every word was found.")

NEXT_WORD, ENTER_FOR_NEXT = Sentence("Next word"), Sentence("Press Enter for the next word:")
REMATCH, ENTER_FOR_REMATCH = Sentence("Play again"), Sentence("Press Enter to play again:")
SET_UP, SET_UP_DOES = Sentence("Set up"), Sentence("choose teams and words for a new game")
UNDO_DOES = Sentence("take back the last move, with its points")
SOLVE_DOES = Sentence("the team spells the whole word")
GIVE_UP_DOES = Sentence("show the word; nobody finishes it")
