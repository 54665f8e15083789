"""The menus and the settings."""

from hangman_cli.game.sentence import Plural, Sentence

FIRST = Sentence("{label} (Enter)")
BACK = Sentence("Back (Enter)")
QUIT = Sentence("Quit")
ENGLISH_ONLY = Sentence("{label} (English only)")

CONTINUE = Sentence("Continue: {title}")
CONTINUE_ROUND = Plural(
    "Continue your round: {count} life left", "Continue your round: {count} lives left"
)
MORE_SAVED, SAVED_TITLE = Sentence("More saved games"), Sentence("saved games")

CATEGORIES_TITLE = Sentence("categories")
CHOOSE_WORDS, WORDS_TITLE = Sentence("Choose words: {level}, {language}"), Sentence("words")
A_CATEGORY = Sentence("Or play a category:", "dim")
MORE, MORE_TITLE = Sentence("More"), Sentence("more")
PROGRESS = Sentence("Progress in learning words")
ROOMS, YOUR_ROOMS = Sentence("Rooms"), Sentence("Rooms and homework that you have set")

TOGETHER, TOGETHER_TITLE = Sentence("Play together"), Sentence("who plays?")
SET_A_FRIEND = Sentence("Send a friend a word, and see how they do")
JOIN = Sentence("Join a room or homework by its code")
HOST = Sentence("Host a room: all race on their own devices")
SET_HOMEWORK = Sentence("Set a class homework, and see its results")
ON_OTHER_DEVICES = Sentence("To play on several devices, run hangman host or hangman join.", "dim")

HOMEWORK = Plural(
    "Homework: {title}, {activity}, {count} word left",
    "Homework: {title}, {activity}, {count} words left",
)
ACTIVITY_NAMES = {
    "hangman": Sentence("Hangman"),
    "learn": Sentence("Learn"),
    "test": Sentence("Test"),
}
WITH_DUE_DATE = Sentence("{homework}, due {day}")
NEXT_PUPIL = Sentence(
    "You are signed out. For homework, scan your card or choose your name at this link. "
    "Or give any name, just to play."
)
SEVERAL_HOMEWORKS = Plural("Homework: {count} to finish", "Homework: {count} to finish")
HOMEWORK_TITLE = Sentence("homework")
FRIENDS_WORD = Sentence("Continue: a friend's word")

COMPUTER, COMPUTER_TITLE = Sentence("Computer: duel, evil, invented"), Sentence("computer")
DIFFICULTY, DIFFICULTY_TITLE = Sentence("Difficulty: {level}"), Sentence("difficulty")
SCORES, SCORES_TITLE = Sentence("Scores"), Sentence("scores")
SETTINGS, SETTINGS_TITLE = Sentence("Settings"), Sentence("settings")
LANGUAGE, LANGUAGE_TITLE = Sentence("Language of the words: {language}"), Sentence("language")

LEVELS = {"easy": Sentence("easy"), "normal": Sentence("normal"), "hard": Sentence("hard")}
LEVEL = Plural("{level}: {count} life", "{level}: {count} lives")

PICTURE, PICTURE_TITLE = Sentence("Picture: {picture}"), Sentence("picture")
PICTURES = {
    "gallows": Sentence("gallows"),
    "snowman": Sentence("snowman"),
    "flower": Sentence("flower"),
    "sailboat": Sentence("sailboat"),
}
ACCENTS = {
    True: Sentence("Accents: guessed apart"),
    False: Sentence("Accents: shown by the plain letter"),
}
SCREEN_READER = {True: Sentence("Screen reader: on"), False: Sentence("Screen reader: off")}
QUICK_KEYS = {
    True: Sentence("Quick keys: on, a key is a guess"),
    False: Sentence("Quick keys: off, Enter sends a guess"),
}
SOUND = {True: Sentence("Sound: on"), False: Sentence("Sound: off")}
READING, READING_TITLE = Sentence("Reading: letters, size and typeface"), Sentence("reading")
LETTERS = {True: Sentence("Letters: small"), False: Sentence("Letters: capitals")}
TEXT_SIZE = {True: Sentence("Text: larger"), False: Sentence("Text: usual size")}
TYPEFACE = {True: Sentence("Typeface: for early readers"), False: Sentence("Typeface: terminal")}
NOT_YOU = Sentence("Name: {name}. Not you?")
RENAME = Sentence("Rename, keeping your record")
NEW_NAME = Sentence("New name (Enter to keep {name}):")
NAME_TAKEN = Sentence('{name} already has a record here. To play as them, choose "Not you?".')
CANNOT_RENAME = Sentence("Your record cannot be changed just now.")
MOVE = Sentence("Move your record to another browser")
HOW_TO_MOVE = Sentence(
    "Open this private link in the other browser within a day. It works once, and then "
    "your scores, saved games and homework are in both."
)
BAD_TICKET = Sentence("That link has been used, or is too old. Ask for a new one in Settings.")
MOVED = Sentence("Your record is now in this browser too.", "notice")
MADE_WAY = Sentence("The other record of your name here is now called {name}.", "notice")
DELETE = Sentence("Delete your record")
REALLY_DELETE = Sentence("Delete the name, scores, saved games, answers and rooms of {name}?")
DELETED = Sentence("Your record is deleted.", "notice")
WAY_BACK = Sentence(
    "This browser is about to be signed out of your rooms and homework. "
    "Keep this private link, which is your way back to them:"
)
SIGN_OUT_OR_NAME = Sentence("Press Enter to sign out, or type the next player's name:")
SIGN_OUT = Sentence("Sign out")
CANNOT_SIGN_OUT = Sentence("You cannot be signed out just now, so the name stays as it is.")
GAME_SPEAKS = Sentence("Game's language: {language}")

FIND_A_LANGUAGE = Plural(
    "There is {count} language. Type part of its name to find it.",
    "There are {count} languages. Type part of a name to find one.",
)
ALL_LANGUAGES = Sentence("All of them")
WHICH_LANGUAGE = Sentence("Language:")
