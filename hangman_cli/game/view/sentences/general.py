"""Names, common commands, and the state of the store."""

from hangman_cli.game.sentence import Plural, Sentence

YOUR_NAME = Sentence("Your name:")
YOUR_NAME_OR_LAST = Sentence("Your name [{name}]:")
UNKIND_NAME = Sentence("Others will see that name. Please choose another.")
GOODBYE = Sentence("Thanks for playing!")
START_AGAIN = Sentence("Press Enter to start again.")
ENTER_FOR_MENU = Sentence("Press Enter for the menu.")

YES, NO = Sentence("Yes"), Sentence("No")
Y_OR_N = Sentence("Type y for yes or n for no.")
YOUR_CHOICE = Sentence("Your choice:")
TYPE_A_CHOICE = Sentence("Type the number or letter in front of your choice.")
PASTED = Sentence("Pasted text is not taken as guesses. To answer, type /solve first.")

HELP, HELP_DOES = Sentence("Help"), Sentence("explain the commands")
MENU, MENU_DOES = Sentence("Menu"), Sentence("go to the menu")
QUIT, QUIT_DOES = Sentence("Quit"), Sentence("leave the game")
NO_SUCH_COMMAND = Sentence("No such command. /help lists them.")
BY_ITSELF = Sentence("Type {command} by itself.")

HIDDEN = Sentence("What you type next is hidden, so that the guesser cannot see it.")
SECRET = Sentence("Secret word or phrase:")
CLUE_OR_NONE = Sentence("Clue (Enter for none):")

GUEST = Sentence("guest")
POINTS = Plural("{count} point", "{count} points")
STREAK = Sentence("streak {streak}")
AS_A_GUEST = Sentence(
    "Playing on without saving: {reason}.\n"
    "You are a guest until your record can be read: you earn nothing, and replace nothing.",
    "notice",
)
UNREACHABLE = Sentence("the database cannot be reached")
NOT_SAVING = Sentence("Playing on without saving: {reason}.", "notice")
RECORD_IS_BACK = Sentence("Your record is back, with any saved games.", "notice")
SAVING_AGAIN = Sentence("Saving works again.", "notice")
NEVER_SAVED = Sentence("Your latest moves and results could not be saved.", "notice")
TOO_LATE = Sentence(
    "A round that was waiting to be saved went on in another window, and was not counted.", "notice"
)
SCORES_UNREADABLE = Sentence("The scores cannot be read just now.", "notice")

WILL_FORFEIT = Sentence(
    "Playing this gives up your saved round, as a loss. /menu can continue it.", "notice"
)
WILL_REPLACE = Sentence("Playing this ends your saved round. /menu can continue it.", "notice")
FORFEITED = Sentence("Your saved round was given up, and counts as a loss.", "notice")
OLDEST_DROPPED = Sentence("The oldest of your unplayed games has made way for this one.", "notice")
MOVED_ON = Sentence(
    "This round went on in another window, so that did not count. Here it is as it stands.",
    "notice",
)
ENDED_ELSEWHERE = Sentence("This round ended in another window, so that did not count.", "notice")
NOTHING_SAVED = Sentence("There was no saved round, so this is a new one.", "notice")
NAME_FIRST = Sentence("Give a name first, and the menu comes next.", "notice")
