"""One round: its moves, its commands, its hints and its end."""

from hangman_cli.game.rules.attempt import Practice
from hangman_cli.game.sentence import Plural, Sentence

GUESS = Sentence("Guess a letter:")
PRACTICE = Sentence("practice")
IN_A_LANGUAGE = Sentence("{language}, {title}")
TO_FIND = Plural("{count} letter to find.", "{count} letters to find.")
TURN_TO_FIND = Plural(
    "{name}'s turn to guess: {count} letter to find.",
    "{name}'s turn to guess: {count} letters to find.",
)
HAS_A_CLUE = Sentence("For the clue, use /clue.")
ACCENTS_COUNT = Sentence("Accents count.")
HELP_LISTS = Sentence("/help lists the commands.")

HIT = Plural("Yes! {letter} fills {count} blank.", "Yes! {letter} fills {count} blanks.", "hit")
MISS = Sentence("No {letter} in the word.", "miss")
PART_HIT = Plural(
    "Only part of {letter} is there. It fills {count} blank.",
    "Only part of {letter} is there. It fills {count} blanks.",
    "miss",
)
RIGHT_ANSWER = Sentence("That is the answer!", "hit")
WRONG_ANSWER = Sentence("It is not {answer}.", "miss")
ENTER_TO_SOLVE = Sentence("Press Enter to solve as {answer}", "notice")

UNDO, UNDO_DOES = Sentence("Undo"), Sentence("take back a guess; the round becomes practice")
REDO, REDO_DOES = Sentence("Redo"), Sentence("replay a guess that you took back")
RESET, RESET_DOES = Sentence("Start over"), Sentence("start this word over, as practice")
SOLVE, SOLVE_DOES = Sentence("Solve"), Sentence("guess the whole answer; wrong costs a life")
SOLVE_USAGE = Sentence("/solve TEXT")
CLUE, CLUE_DOES = Sentence("Clue"), Sentence("show the clue")
PAID_CLUE_DOES = Sentence("show what the word means, for {cost} points")
HINT, HINT_DOES = Sentence("Hint"), Sentence("suggest a letter, for {cost} points")
FREE_HINT_DOES = Sentence("suggest a letter")
AUTO, AUTO_DOES = Sentence("Guess for me"), Sentence("let the computer make a guess, as practice")
GIVE_UP, GIVE_UP_DOES = Sentence("Give up"), Sentence("end the round and see the word")
REVIEW, REVIEW_DOES = Sentence("Review"), Sentence("compare your guesses with the best ones")
SHARE, SHARE_DOES = Sentence("Share"), Sentence("challenge a friend to the same word")
SCORES, SCORES_DOES = Sentence("Scores"), Sentence("show the leaderboard and your record")
ENDS_A_STREAK = Sentence("{help}; after a miss that ends your streak")

IS_OVER = Sentence("The round is over.")
FOR_AFTERWARDS = Sentence("That is for after the round.")
NOTHING_TO_UNDO = Sentence("No guess to take back.")
NOTHING_TO_REDO = Sentence("Nothing to redo.")
NOTHING_TO_REVIEW = Sentence("No guess to review.")
NO_SHARING_A_REPLAY = Sentence("A replay cannot be shared.")
NO_CLUE = Sentence("This word has no clue.")

TOOK_BACK = Sentence("Took back {move}.")
REPLAYED = Sentence("Replayed {move}.")
STARTED_OVER = Sentence("Started over with the same word.")
NOW_PRACTICE = Sentence("This is now a practice round.")
STREAK_ENDS = Sentence("Your streak starts over.")
FREE_CLUE = Sentence("Here is the clue. It is free.")
HERE_IS_THE_CLUE = Sentence("Here is the clue.")
THAT_COST = Sentence("That cost {cost} points.")
COMPUTER_GUESSED = Sentence("The computer guessed {letter}.")

TRY_A = Plural(
    "Try {letter}: {count} word fits; {chance}% have a {letter}.",
    "Try {letter}: {count} words fit; {chance}% have a {letter}.",
)
TRY_AN = Plural(
    "Try {letter}: {count} word fits; {chance}% have an {letter}.",
    "Try {letter}: {count} words fit; {chance}% have an {letter}.",
)
TRY_OF_A_PACK = Plural(
    "Try {letter}: of the {among} {language} words I know, {count} fits; {chance}% have it.",
    "Try {letter}: of the {among} {language} words I know, {count} fit; {chance}% have it.",
)
TRY_IN_A_PHRASE = Plural(
    "Try {letter}: {count} word fits the parts, which gives it a {chance}% chance.",
    "Try {letter}: {count} words fit the parts, which gives it a {chance}% chance.",
)
TRY_BY_SPELLING = Sentence("Try {letter}: spelling like this gives it a {chance}% chance.")
TRY_BLINDLY = Sentence("Try {letter}: I do not know this word, so that is only a guess.")
COMPUTER_WINS = Plural(
    "The computer would have found it with {count} miss.",
    "The computer would have found it with {count} misses.",
)
REVIEW_STOPS = Sentence("From there only one word fitted, so there is no more to compare.", "dim")
COMPUTER_LOSES = Sentence("The computer would have run out of lives.")

CONGRATULATIONS = Sentence("Congratulations, {name}! It is {word}", "hit")
THE_WORD_WAS = Sentence("The word was {word}", "miss")
MEANING = Sentence("Meaning: {meaning}")
TOGETHER = Sentence("{picture} {word}: {translation}")
WITH_ITS_PICTURE = Sentence("{picture} {word}")
WRITTEN = Sentence("Written: {form}")
EXAMPLE = Sentence("Example: {sentence}")
NO_POINTS = Sentence("No points.", "dim")
NO_POINTS_NO_STREAK = Sentence("No points; your streak starts over.", "dim")
NO_POINTS_FOR = {
    Practice.CUSTOM: Sentence("No points: practice (a custom word).", "aside"),
    Practice.LIST: Sentence("No points: practice (a word list).", "aside"),
    Practice.CHALLENGE: Sentence("No points: practice (a challenge).", "aside"),
    Practice.REPLAY: Sentence("No points and no win: a replay.", "aside"),
    Practice.MATCH: Sentence("No points: practice (a match).", "aside"),
    Practice.PAST_DAY: Sentence("No points: practice (a past day).", "aside"),
    Practice.SEED: Sentence("No points: practice (--seed).", "aside"),
    Practice.LIVES: Sentence("No points: practice (--lives).", "aside"),
    Practice.FEW_WORDS: Sentence("No points: practice (few words to draw from).", "aside"),
    Practice.UNDO: Sentence("No points: practice (undo).", "aside"),
    Practice.AUTO: Sentence("No points: practice (/auto).", "aside"),
    Practice.GUEST: Sentence("No points: you played as a guest.", "dim"),
}
POINTS_WAITING = Plural(
    "Not counted yet: {count} point is waiting to be saved.",
    "Not counted yet: {count} points are waiting to be saved.",
    "notice",
)
NOT_COUNTED = Sentence("This round could not be counted.", "notice")

PLAY_AGAIN = Sentence("Play again?")
PLAY_A_RANDOM_WORD = Sentence("Play again? A random word.")
RANDOM_IS_NEXT = Sentence("The next word will be a random one.", "aside")
LIST_IS_NEXT = Sentence("The next word will be from your list.", "aside")
