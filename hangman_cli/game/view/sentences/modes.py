"""The ways to play."""

from hangman_cli.game.sentence import Plural, Sentence

CUSTOM_TITLE = Sentence("custom word")

DAILY_TITLE = Sentence("daily {day}")
PLAYED_TODAY = Sentence("You have played today's word. A new one comes tomorrow.")
CALENDAR, CALENDAR_DOES = Sentence("Calendar"), Sentence("show this month's daily words")
DAY, DAY_DOES = Sentence("Past day"), Sentence("play a past day's word, as practice")
DAY_USAGE = Sentence("/day DATE")
WHICH_DAY = Sentence("Give a day before today: its number in this month, or a date like {example}.")

EVIL_TITLE = Sentence("evil host")
EVIL = Sentence(
    "Evil host: the word keeps changing to dodge you, but no answer is a lie.", "notice"
)
HELD_STILL = Sentence("This review holds the word still. In your round it kept changing.", "dim")
INVENTED_TITLE = Sentence("invented word")
INVENTED = Sentence("This word is made up. Go by how it would sound.", "notice")

LIST_LABEL = Plural("Word list: {count} word", "Word list: {count} words")
CATEGORY_LABEL = Sentence("Category: {name}")
WORD_OF = Sentence("word {number} of {size}")
NEXT_WORD = Sentence("Play again? The next word is ready.")
REPLAY_MISSED = Plural(
    "Play again? Replay the {count} word that you missed.",
    "Play again? Replay the {count} words that you missed.",
)
CONTINUE_MISSED = Plural(
    "Continue: {count} word to practise", "Continue: {count} words to practise"
)
YOU_FOUND = Plural(
    "You found {found} of {count} word.", "You found {found} of {count} words.", "strong"
)
TO_PRACTISE = Sentence("To practise: {words}")

CHALLENGE_TITLE = Sentence("challenge")
CHALLENGE_WORD_OF = Sentence("challenge, word {number} of {size}")
CHALLENGED = Sentence("{name} has challenged you.", "notice")
ORIGINS = {
    "evil": Sentence(
        "The sender played the evil host, which dodged. This word holds still.", "notice"
    ),
    "invented": Sentence("This word is made up. Go by how it would sound.", "notice"),
}
PLAYED_BEFORE = Sentence(
    "You have played this before. The first time counts, and this is a replay.", "notice"
)
WAS_A_REPLAY = Sentence("That was a replay. This is how it went the first time:", "notice")
YOU, THE_SENDER = Sentence("{name} (you)"), Sentence("{name} (sender)")
CODE = Sentence("Challenge code (Enter for the menu):")
PASTE_THE_REST = Sentence(
    "That challenge code is cut short or mistyped. Paste the rest, or the whole code again."
)
IN_ALL = Sentence("In all")
TOTAL = Sentence("won {won}, with help {helped}, misses {misses}")
TIE = Sentence("It is a tie.", "strong")
WINS_THE_CHALLENGE = Sentence("{name} wins the challenge.", "strong")

MAKE = Sentence("Make a code of your words; no results come back")
PASTE = Sentence("Paste a word list, get a link")
ANOTHER_WORD = Sentence("Add another word?")
ACCENTS_APART = Sentence("Must accents be guessed apart from plain letters?")
SEND_LINK = Sentence("Send this link:")
NO_RESULTS_BACK = Sentence("You hear how it went only if they share their result.", "dim")
SEND_CODE = Sentence("Send this code. It is played with: hangman --challenge CODE")

MATCH_TITLE = Sentence("match")
MATCH_WORD_OF = Sentence("match, word {number} of {size}")
FIRST_PLAYER = Sentence('Player 1 is {name}. Name a player "computer" to give it a seat.')
PLAYER = Sentence("Player {number}:")
PLAYER_OR_START = Sentence("Player {number} (Enter to start):")
TOO_FEW = Sentence("A match needs at least {fewest} players.")
ALREADY_PLAYING = Sentence("{name} is already playing.")
TURN_TO_SET = Sentence("{setter}'s turn to set a word for {guesser}.", "strong")
SETS_NEXT = Sentence("Play again? {name} sets the next word.")
MATCH_GOES_ON = Sentence("The match goes on: {name} sets the next word. Ready?")
REMATCH = Sentence("Play again? A rematch.")
YOUR_OWN_GUESSES = Sentence("In a match every guess is your own, and stands.")
MATCH_TABLE = (Sentence("Player"), Sentence("Result"), Sentence("Lives left"))
WINS_THE_MATCH = Sentence("{name} wins the match!", "strong")
TIE_BETWEEN = Sentence("A tie between {names}.", "strong")

DUEL_TITLE = Sentence("the computer guesses")
THINK = Sentence("Think of an English word, and I will guess it.")
HOW_LONG = Sentence("How many letters has it?")
A_NUMBER = Sentence("Type a number from 1 to {most}.")
I_KNOW = Plural("I know {count} word like this.", "I know {count} words like this.", "strong")
I_KNOW_NONE = Sentence(
    "I know no such word, so I am going by spelling. /undo mends a slip.", "strong"
)
IS_THERE = Sentence("Is there any {letter}?", "strong")
POSITIONS = Sentence("Its positions (like 2 4), or no:")
NOT_THERE = Sentence("it is not there")
TYPE_POSITIONS = Sentence("Type the letter's positions, counting from 1, or no.")
UNDO_DOES, REDO_DOES = (
    Sentence("take back an answer"),
    Sentence("replay an answer that you took back"),
)
NOTHING_TO_UNDO = Sentence("No answer to take back.")
TOOK_BACK = Sentence("Took back your answer about {letter}.")
REPLAYED = Sentence("Replayed your answer about {letter}.")
I_FOUND_IT = Plural("I found it, with {count} miss.", "I found it, with {count} misses.", "strong")
I_WILL_NOT_SPELL = Plural(
    "I found it, with {count} miss, but I would rather not spell it out.",
    "I found it, with {count} misses, but I would rather not spell it out.",
    "strong",
)
OUT_OF_LIVES = Sentence("I am out of lives.", "strong")
YOUR_WORD = Sentence("What was your word?")
YOU_WIN = Sentence("You win!", "strong")
NO_WINNER = Sentence("So this one has no winner.", "strong")
A_TYPO = Sentence("If that was a typo, type the word again. If not, this one has no winner.")
KNEW_IT = Sentence("I know that one, and still missed it.")
NEW_TO_ME = Sentence("That word is new to me.")
OTHER_LENGTH = Plural(
    "That has {count} letter, but you said {said}.",
    "That has {count} letters, but you said {said}.",
    "notice",
)
SAID_NOWHERE = Sentence("It has {letter} at {true}, but you said nowhere.", "notice")
IS_NOWHERE = Sentence("It has {letter} nowhere, but you said at {said}.", "notice")
IS_ELSEWHERE = Sentence("It has {letter} at {true}, but you said at {said}.", "notice")
