"""Learning words: spelling them, hearing them, and when they come back."""

from hangman_cli.game.sentence import Plural, Sentence

LEARN = Sentence("Learn words")
LEARN_DUE = Plural("Learn words: {count} due", "Learn words: {count} due")
TITLE = Sentence("learning")
NEW_WORD = Sentence("new word {number} of {size}")
SECOND_TRY = Sentence("second try")
UNAVAILABLE = Sentence("Your words cannot be read or changed just now.")
LONG_LIST = Sentence("A list to learn can have at most {most} words, not {given}.")

SPELL_IT = Sentence("Spell it:")
FROM_MEMORY = Sentence("Now spell it from memory.")
IN_ROMAJI = Sentence("In Latin letters: {romaji}")
ROMAJI_WORKS = Sentence("You can type kana in Latin letters, such as ka for か.", "dim")
HAS_THE_LETTER = Sentence("Try {letter}: the word has it.")
LISTEN = Sentence("Listen, and spell the word.")
LOOK = Sentence("Look at it well: {word}", "strong")
COVER, READY_TO_SPELL = Sentence("Cover it"), Sentence("Ready to spell it?")
GO_ON, READY_TO_GO_ON = Sentence("Go on"), Sentence("Ready to go on?")
RIGHT = Sentence("Right", "hit")
RIGHT_WORD = Sentence("Right: {word}", "hit")
ONLY_AN_ACCENT = Sentence("Nearly: only an accent is wrong.", "notice")
COMES_AGAIN = Sentence("It will come again before the end.", "dim")
HANDED_IN = Sentence("Your answer is handed in.")
YOU_SPELLED = Plural(
    "You spelled {right} of {count} word right.",
    "You spelled {right} of {count} words right.",
    "strong",
)
TO_LOOK_AT = Sentence("To look at again:")
MARKS_AT_THE_END = Sentence("Write each word once. The marks come at the end.", "notice")

SAY, SAY_DOES = Sentence("Hear it"), Sentence("hear the word")
SOUND_IS_OFF = Sentence("Sound is off. Settings turns it on.")
NO_SOUND = Sentence("This word cannot be spoken here.")
NO_VOICE = Sentence("There is no voice for {language} here, so words are not spoken.", "dim")
READ_IT_OUT = Sentence("This word has no clue and no voice. Please read it out.", "notice")
PASS, PASS_DOES = Sentence("I don't know"), Sentence("count this word as wrong")
REALLY_PASS = Sentence("Count this word as wrong?")
DROP, DROP_DOES = Sentence("Drop this word"), Sentence("stop learning this word")
REALLY_DROP = Sentence("Stop learning this word?")
DROPPED = Sentence("Dropped: {word}", "notice")
PROGRESS, PROGRESS_DOES = Sentence("Progress"), Sentence("count the words that you know")
OTHER_WORDS, OTHER_WORDS_DOES = (
    Sentence("Other words"),
    Sentence("choose where new words come from"),
)

COURSE_TITLE = Sentence("new words")
USUAL_WORDS = Sentence("First words: {language}")
ANOTHER_LANGUAGE = Sentence("Another language")

SPELLED_RIGHT = Sentence("Right first time: {words}", "hit")
TO_LEARN = Sentence("Still to learn: {words}")
MORE_NOW = Sentence("More words are due today.", "strong")
COME_BACK_TOMORROW = Sentence("Come back tomorrow.", "strong")
COME_BACK = Plural(
    "Come back in {count} day, on {day}.", "Come back in {count} days, on {day}.", "strong"
)
NOTHING_TO_LEARN = Sentence("There are no more words here. Choose other words to go on.", "strong")
ANOTHER_SITTING = Sentence("Learn more words now?")
NO_PROGRESS = Sentence("You have no words yet.")
PROGRESS_TABLE = (Sentence("Language"), Sentence("Learning"), Sentence("Known"), Sentence("Due"))
OTHER_LANGUAGE = Sentence("Other")
