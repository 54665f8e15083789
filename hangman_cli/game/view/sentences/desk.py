"""The teacher's desk, and the door by which pupils come in."""

from hangman_cli.game.sentence import Plural, Sentence

# On every page.
DESK, GAME = Sentence("Your desk"), Sentence("Play")
SIGN_OUT, CANCEL, SAVE = Sentence("Sign out"), Sentence("Cancel"), Sentence("Save")
PRINT, COPY, COPIED = Sentence("Print"), Sentence("Copy the link"), Sentence("Copied")
DELETE = Sentence("Delete")
PROBLEM = Sentence("That did not work")
TITLE, NAME, DATE = Sentence("Title"), Sentence("Name"), Sentence("Date")
WORDS = Plural("{count} word", "{count} words")
PUPILS = Plural("{count} pupil", "{count} pupils")
UNAVAILABLE = Sentence("The database cannot be reached just now. Try again in a moment.")
BAD_FORM = Sentence("That form could not be read.")
BAD_CHOICE = Sentence('The field "{field}" holds none of its choices.')
BAD_NUMBER = Sentence('The field "{field}" needs a number from {least} to {most}.')
BAD_DATE = Sentence("Give the date as year, month and day, like 2027-01-31.")
NEEDS_A_TITLE = Sentence("Give the class a name.")

# The desk and its link.
FOR_TEACHERS = Sentence("For teachers")
OFFER = Sentence(
    "A desk keeps your word lists and your classes. From it you set homework, open a lesson, "
    "print sheets and see how each pupil is doing. It needs no account and no email."
)
MAKE_DESK = Sentence("Make my desk")
HAVE_ONE = Sentence("If you have a desk already, open its private link.")
LINK = Sentence("Your private link")
KEEP_LINK = Sentence(
    "Copy or print this link, and keep it from your pupils. It opens your desk in any browser, "
    "and it is the only way back in."
)
LINK_IS_KEPT = Sentence("I have kept it")
REPLACE_LINK = Sentence("Replace your private link")
REPLACE_LINK_LOSS = Sentence("The old link will stop working, and other browsers be signed out.")
BEFORE_SIGNING_OUT = Sentence("Keep your link before you sign out.")
CARD_SIGNS_OUT = Sentence(
    "A teacher's desk is open in this browser, and signing a pupil in will sign it out. "
    "To try a card and keep your desk open, use a private window."
)
SIGN_OUT_AND_GO_ON = Sentence("Sign out and go on")
KEPT = Sentence(
    "A class, with all that its pupils did, is deleted {days} days after it was last used. "
    "Lists are deleted {days} days after you last came here."
)
CLASSES, LISTS = Sentence("Classes"), Sentence("Lists")
ROOMS = Sentence("Homework and live rooms")
NO_CLASSES = Sentence("With a class, each pupil has a card, and you see their year on one page.")
PIECES = Plural("{count} piece of homework", "{count} pieces of homework")
OPENED_ON, SAVED_ON = Sentence("last opened {day}"), Sentence("saved {day}")
SET_ON, DUE_ON = Sentence("set {day}"), Sentence("due {day}")
PACES = {"live": Sentence("live room"), "homework": Sentence("homework")}
IS_OPEN, IS_CLOSED = Sentence("open"), Sentence("closed")
BEGUN, BEGUN_OF = Sentence("begun by {number}"), Sentence("begun by {number} of {size}")
OLDER_HOMEWORK = Sentence("A class's older homework is on its own page.")

# Lists.
NEW_LIST = Sentence("New list")
PASTE = Sentence("Paste your words, one a line. A clue can follow after a tab, comma or colon.")
UPLOAD = Sentence("Or upload a file")
READ_LIST = Sentence("Check the list")
TYPE_A_LIST, FROM_A_CATEGORY = Sentence("Type a list"), Sentence("Start from a category")
LANGUAGE, ANY_LANGUAGE = Sentence("Language of the words"), Sentence("Judge by the words")
SHOW_CATEGORIES, CATEGORY = Sentence("Show its categories"), Sentence("Category")
HOW_MANY = Sentence("How many words, chosen at random")
FIELDS = {
    "word": Sentence("Word"),
    "clue": Sentence("Clue"),
    "sentence": Sentence("Sentence"),
    "article": Sentence("Article"),
    "written": Sentence("Written form"),
}
CELL, REMOVE = Sentence("{field}, row {number}"), Sentence("Remove")
NOT_IN_DICTIONARY = Sentence("Not in the dictionary. Is it spelled right?")
NOT_IN_SENTENCE = Sentence("This sentence does not hold the word as it is spelled here.")
REPEATED = Sentence("This word is in the list already.")
GAMES_MEANING = Sentence("If left empty: {clue}")
USE_MEANINGS = Sentence("Fill empty clues with the game's meanings")
ADD_ROWS = Sentence("Add rows")
MEND_ROWS = Plural(
    "Nothing is saved yet. Mend row {rows}.", "Nothing is saved yet. Mend rows {rows}."
)
IS_SAVED = Sentence("This list is on your desk. Changing it changes no work that is already set.")
NOT_SAVED = Sentence("Not saved yet. Each of these buttons saves it.")
SET_HOMEWORK, OPEN_LIVE = Sentence("Set homework"), Sentence("Open a live room")
START_TEAMS = Sentence("Start teams")
LIVE_CHOICES = Sentence("Live test, or other rules")
HOW_IT_WAS_READ = Sentence("How it was read")
LEFT_OUT = Sentence("Left out. Tick a row to put it back.")
SHEET, NO_COLUMN = Sentence("Sheet"), Sentence("None")
WORDS_COLUMN, CLUES_COLUMN = Sentence("Column of the words"), Sentence("Column of the clues")
READ_AGAIN = Sentence("Read it again, replacing the table")
DELETE_LIST = Sentence('Delete the list "{title}"')
DELETE_LIST_LOSS = Sentence("This cannot be undone. Work that was set from it stays as it is.")
TOO_LONG_FOR_A_LESSON = Sentence("A lesson holds {most} words, and this list has {given}.")
MISSED_TITLE = Sentence("Most missed: {title}")

# Setting work.
FOR_WHOM, WHICH_LIST = Sentence("Who is it for?"), Sentence("Which list?")
EVERYONE = Sentence("Everyone")
NO_CLASS = Sentence("Anyone who has the link")
ACTIVITY, HINTS = Sentence("Activity"), Sentence("Hints")
DUE = Sentence("Due date, if any")
OWN_WORDS = Sentence("Add up to this many of each pupil's own missed words")
SOME_PUPILS, MORE_RULES = Sentence("Only some of the class"), Sentence("Lives, picture and accents")
LIVES, PICTURE = Sentence("Lives"), Sentence("Picture")
OWN_PICTURE = Sentence("each pupil's own choice")
STRICT_ACCENTS = Sentence("A letter with an accent is a guess of its own")
SECONDS = Sentence("Seconds for a word, or 0 for no clock")
KEEP_WITH = Sentence("Keep the marks of signed-in pupils with a class")
KEPT_FOR_A_DAY = Sentence("No class: the results are deleted after a day")
TEACHER = Sentence("Teacher")

# A room.
SHARE = Sentence("Send pupils this link, or have them type the code {code} on the front page.")
ON_THEIR_MENUS = Sentence(
    "It is on each pupil's menu. Those who are signed in can also use this link:"
)
SHOW_IT = Sentence("Show it on the projector")
DUE_HAS_PASSED = Sentence("The due date has passed. Pupils can go on until you close it.")
UNTIL = Sentence("kept until {day}")
CLOSE, REOPEN = Sentence("Close: take no more answers"), Sentence("Reopen")
RESULTS, BY_WORD = Sentence("Results"), Sentence("Word by word")
AS_XLSX, AS_CSV = Sentence("Download for Excel"), Sentence("Download CSV")
FROM_MISSED = Sentence("New list from the words most missed")
REUSE = Sentence("New list from these words")
MISSED_BY, MISSED_OF = Sentence("Missed by"), Sentence("{number} of {size}")
WHO_WROTE_WHAT = Sentence("Who, and what they wrote")
LATEST_COUNTS = Sentence("Each pupil's latest try at a word is the one shown.")
NOTHING_YET = Sentence("No word has been finished yet.")
MERGE = Sentence("Merge two rows that are one child")
MERGE_HELP = Sentence("The first try at each word counts. You can undo it.")
THIS_ROW, SAME_AS = Sentence("This row"), Sentence("is the same child as")
MERGED, UNDO = Sentence("{name} is counted as {other}."), Sentence("Undo")
MANAGE = Sentence("Change or delete")
DELETE_ROOM = Sentence('Delete "{title}", set {day}')
DELETE_ROOM_LOSS = Sentence("All of its results go with it. This cannot be undone.")

# A class.
NEW_CLASS, CLASS_NAME = Sentence("New class"), Sentence("Name of the class")
NAMES = Sentence("The pupils, a name a line. First names are enough.")
MAKE_CLASS, ADD_PUPILS = Sentence("Make the class"), Sentence("Add pupils")
LATER_HOMEWORK = Sentence("A new pupil gets the homework that you set from now on.")
RENAME = Sentence("Rename")
CARDS, ONE_CARD = Sentence("Cards to print"), Sentence("Print the card")
CLASS_LINK = Sentence("Pupils sign in with their PIN at the class's own link, which never changes:")
NO_HOMEWORK = Sentence("Print the cards, and then set some homework.")
NOT_BEGUN_BY, ALL_BEGUN = Sentence("Not begun:"), Sentence("Everyone has begun.")
NOT_BEGUN, NOT_SET = Sentence("not begun"), Sentence("not set")
TO_DO = Plural("{count} to do", "{count} to do")
TALLY_KEY = Sentence("Words right, out of those finished. The newest homework comes first.")
DELETE_CLASS = Sentence('Delete the class "{title}"')
DELETE_CLASS_LOSS = Plural(
    "Its homework, its {count} pupil and all that they did go with it. This cannot be undone.",
    "Its homework, its {count} pupils and all that they did go with it. This cannot be undone.",
)

# A pupil.
LAST_MISSED, LAST_RIGHT = Sentence("Missed last time"), Sentence("Right last time")
KNOWN = Sentence("Known")
WHAT_KNOWN_IS = Sentence("A word is known once it is spelled right after a gap of a week or more.")
TRIES, COMES_BACK = Sentence("Tries, and what they wrote"), Sentence("Comes back")
RIGHT, WRONG = Sentence("right"), Sentence("not right")
HINTS_USED = Plural("{count} hint", "{count} hints")
REPLACE_CARD = Sentence("Replace the card of {name}")
REPLACE_CARD_LOSS = Sentence(
    "The old card and PIN will stop working, and they will be signed out everywhere. "
    "Their work stays."
)
REMOVE_PUPIL = Sentence("Remove {name} from the class")
REMOVE_PUPIL_LOSS = Sentence("Their card, results and words are deleted. This cannot be undone.")
SCAN, OR_TYPE = Sentence("Scan to sign in."), Sentence("Or go to")
PIN, YOUR_PIN = Sentence("PIN"), Sentence("The PIN on your card")
CHOOSE_YOUR_NAME, SIGN_IN = Sentence("Choose your name."), Sentence("Sign in")

# Sheets.
SHEETS = {
    "cover": Sentence("Look, cover, write, check"),
    "hangman": Sentence("Hangman on paper"),
    "test": Sentence("Spelling test"),
}
COVER_HELP = Sentence("Look at the word, and say it. Cover it, write it, and then check it.")
HANGMAN_HELP = Sentence(
    "Guess letters from a partner who has the answers. Write each wrong one in a box."
)
TRY_NUMBER, SCORE, ANSWERS = Sentence("Try {number}"), Sentence("Score"), Sentence("Answers")
