"""Rooms and homework, and the lists that they are made from."""

from hangman_cli.game.sentence import Plural, Sentence

ROOMS_TITLE = Sentence("rooms")
JOIN = Sentence("Join with a code")
HOST = Sentence("Host a live room")
SET_HOMEWORK = Sentence("Set homework")
FOR_A_FRIEND = Sentence("Set a friend a word")
YOUR_ROOMS = Sentence("Your rooms and homework")
CODE = Sentence("Room code (Enter for the menu):")

NO_SUCH_ROOM = Sentence("No room has that code. Check it, or ask the host for a new one.")
TOO_MANY_TRIES = Sentence("Too many wrong codes. Check the code, then reload the page.")
UNAVAILABLE = Sentence("Rooms need the database, which cannot be reached just now.")
NO_SUCH_DESK = Sentence("That link opens nothing. Check that all of it was copied.")
GONE = Sentence("This room has expired or been deleted.")
PAUSED = Sentence("The database is down, so the room and its clock are paused.", "notice")
NOT_TAKEN = Sentence("The room is paused. Try that again in a moment.")

WORDS_TITLE = Sentence("words")
PASTE = Sentence("Paste or upload a list")
LEVEL_WORDS = Sentence("Random words: {level}")
A_CATEGORY = Sentence("A category")
OPEN = Sentence("Open the room (Enter)")
HOW_MANY, ASK_HOW_MANY = Sentence("Number of words: {number}"), Sentence("How many words?")
SECONDS, ASK_SECONDS = (
    Sentence("Seconds for a word: {number}"),
    Sentence("Seconds (0 for no clock):"),
)
TITLE, ASK_TITLE = Sentence("Title: {title}"), Sentence("Title (Enter for none):")
A_NUMBER = Sentence("Type a number from {least} to {most}.")
LONG_TITLE = Sentence("A title can have at most {limit} characters.")

HOW_TO_PASTE = Sentence(
    "Paste up to {most} words, one a line, or columns of a spreadsheet.\n"
    "A clue follows its word after a tab, comma, semicolon or colon."
)
YOUR_LIST = Sentence("Your list:")
UNDERSTOOD = Plural("Understood {count} word:", "Understood {count} words:", "strong")
WITH_CLUE = Sentence("{word}  (clue: {clue})")
AND_MORE = Sentence("... and {count} more.", "notice")
TWO_NUMBERS = Sentence("Give the number of the words' column, and then perhaps that of the clues'.")

ROOM = Sentence("room {code}")
WORD_OF = Sentence("word {number} of {size}")
JOIN_AT = Sentence("Join at this link, or type the code on the front page:")
PLAYERS = Plural("{count} player", "{count} players", "strong")
YOU_ARE_IN = Sentence("You are in, {name}. The host will start the first word.", "strong")
WAITING = Sentence("Waiting for the host:")
WAITING_FOR_OTHERS = Sentence("Waiting for the others:")
ENTER_TO_START = Sentence("Press Enter to start:")
ENTER_FOR_NEXT = Sentence("Press Enter for the next word:")
HOST_PROMPT = Sentence("Host:")
OVER_PROMPT = Sentence("Press Enter for the menu.")
NOT_NOW = Sentence("There is nothing to guess just now.")
FOUND_IT = Sentence("You found it, {name}!", "hit")
OUT = Sentence("You are out of this word. It is shown when it ends.", "miss")
TOO_LATE = Sentence("That came too late for this word.", "notice")
FOUND_BY = Sentence("Found by {names}.")
FOUND_BY_MANY = Plural(
    "Found by {names} and {count} other.", "Found by {names} and {count} others."
)
SPELLED_BY = Sentence("Spelled right by {names}.")
SPELLED_BY_MANY = Plural(
    "Spelled right by {names} and {count} other.", "Spelled right by {names} and {count} others."
)
SPELLED_BY_NOBODY = Sentence("Nobody spelled it right.")
FOUND_BY_NOBODY = Sentence("Nobody found it.")
RESULTS_AT = Sentence("The results are at this private link:")
TIME_IS_UP = Sentence("Time is up.", "notice")
CAME_LATE = Sentence("Just joined: {names}", "notice")
IS_LOCKED = Sentence("The room is locked: nobody new can join.", "notice")
MAY_GO_AGAIN = Sentence("The host may start another game. To leave, use /menu.")
NEEDS_A_PLAYER = Sentence("Nobody has joined yet. The game needs a player.")
REALLY_END = Sentence("End the game for everyone?")
REALLY_LEAVE = Sentence("Leave the room in the middle of this word?")
REALLY_LEAVE_THEM = Sentence("Leave this screen? The word goes on without it.")
LOCK, LOCK_DOES = Sentence("Lock"), Sentence("let nobody new join")
UNLOCK, UNLOCK_DOES = Sentence("Unlock"), Sentence("let new players join")
RESULTS, RESULTS_DOES = Sentence("Results"), Sentence("the private results of finished games")
RESULTS_ARE_PRIVATE = Sentence("Results list the answers and everyone's marks.", "notice")
THIS_GAME, EARLIER_GAME = Sentence("This game:"), Sentence("Earlier, in room {code}:")
NOT_DURING_A_WORD = Sentence("That must wait until this word has ended.")
NO_AIDS = Sentence("In a room every guess is your own, and stands.")

START, START_DOES = Sentence("Start"), Sentence("start the first word")
NEXT, NEXT_DOES = Sentence("Next word"), Sentence("start the next word")
SKIP, SKIP_DOES = Sentence("End this word"), Sentence("end this word now")
KICK, KICK_DOES = Sentence("Remove a player"), Sentence("remove a player")
KICK_USAGE = Sentence("/kick NAME")
UNKICK, UNKICK_DOES = Sentence("Let a player back"), Sentence("undo a removal")
UNKICK_USAGE = Sentence("/unkick NAME")
END, END_DOES = Sentence("End"), Sentence("end the game for everyone")
PLAY, PLAY_DOES = Sentence("Play too"), Sentence("take a seat yourself")
AGAIN, AGAIN_DOES = Sentence("Again with the same players"), Sentence("open a new room for them")
REOPEN, REOPEN_DOES = Sentence("Reopen"), Sentence("take answers again")
CLOSE, CLOSE_DOES = Sentence("Close"), Sentence("take no more answers")
DELETE, DELETE_DOES = Sentence("Delete"), Sentence("delete it, with its results")
TRY, TRY_DOES = Sentence("Try it"), Sentence("play these words yourself, as practice")
NOT_YOU, NOT_YOU_DOES = Sentence("Not you?"), Sentence("give another name")
ALREADY_STARTED = Sentence("The game has started.")
NOT_BETWEEN = Sentence("That is for when a word has ended.")
NO_WORD_IN_PLAY = Sentence("No word is in play.")
NOT_OVER = Sentence("That is for when the game is over.")
IS_OVER = Sentence("The game is over.")
NO_SUCH_PLAYER = Sentence("Nobody here has that name.")
WAS_REMOVED = Sentence("That player has been removed. /unkick undoes it.")
NOT_REMOVED = Sentence("Nobody of that name has been removed.")
READMITTED = Sentence("{name} may come back, and has their results again.")
NAMESAKE = Sentence(
    "Someone here is already called {name}, so you are {seat}. If that was you, carry on in "
    "your other browser, or move your record here from its Settings.",
    "notice",
)
FROM_THE_NEXT_WORD = Sentence("This device has had its go at this word. You join at the next.")
CUT_SHORT = Sentence("The host ended this word. It does not count for those who had not finished.")
WENT_ON = Sentence("The players have gone on to room {code}.")
NO_SOURCE = Sentence("This room does not say which words to draw from. Open a new one.")
ALREADY_SEATED = Sentence("You have a seat.")
REALLY_DELETE = Sentence("Delete it, with all of its results?")
DELETED = Sentence("It is deleted.", "notice")

AT_THE_DESK = Sentence("Lists, classes, homework and results are on your desk:")
SEND_TO_CLASS = Sentence("Send this link to the class:")
SEND_TO_FRIEND = Sentence("Send this link:")
KEPT_FOR = Plural("It is deleted after {count} day.", "It is deleted after {count} days.", "dim")
IS_CLOSED = Sentence("This homework is closed.", "notice")
PROGRESS = Sentence("Begun: {begun}. Finished: {finished}.", "strong")
FRIENDS_RESULT = Sentence("{name}: {outcome}")
WHOSE_WORK = Sentence("This is {name}'s work. Not you? Type /notyou.", "dim")
OWN_WORK = Sentence("This is {name}'s work. /notyou", "dim")  # A page shows its button's name.
TEACHER_SEES = Sentence("Your teacher sees your name and your results.", "notice")
SET_YOU_A_WORD = Sentence("{name} set you a word, and will see how it went.", "notice")
ALL_DONE = Sentence("You have finished. Your results are handed in.", "strong")
GIVE_UP_DOES = Sentence("give this word up")
HINT_DOES = Sentence("suggest a letter; hints are counted")
NO_MORE_HINTS = Sentence("You have had your hints for this word.")
NO_HINT_NOW = Sentence("A hint is only for finding a word.")
PLAYING_AS = Sentence("You are playing as {name}.", "dim")
FRIEND_WILL_SEE = Sentence("{name} can now see how it went.", "strong")
WORD_IS_CLOSED = Sentence("This word can no longer be played.", "notice")
FRIENDS_TITLE = Sentence("a word for a friend")
NO_CLUE_FOR = Sentence(
    "These words have no clue, and the game has no meaning for them: {words}", "notice"
)
ACTIVITY, ACTIVITY_TITLE = Sentence("Activity: {activity}"), Sentence("activity")
ACTIVITIES = {
    "hangman": Sentence("Hangman: find the word"),
    "learn": Sentence("Learn: find it, then spell it"),
    "test": Sentence("Test: spell it once"),
}
HINTS, HINTS_TITLE = Sentence("Hints: {hints}"), Sentence("hints")
HINT_CHOICES = {0: Sentence("none"), 1: Sentence("one a word"), None: Sentence("any number")}
NOTHING_MISSED = Sentence("Nobody has missed anything yet.")
BIG_UPLOAD = Sentence("A file can be at most 1 MB here.")
