"""Questions: the prompt, the commands on offer, and the help."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import MAX_LINE
from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.game.view.page import Table
from hangman_cli.game.view.styled import Line, Span, line, rows


class Button(NamedTuple):
    line: str  # What pressing it types.
    label: Sentence
    help: Sentence
    enabled: bool = True
    more: bool = False  # The player has more to type after it.
    main: bool = True  # It matters now; the others are one level down.
    pinned: bool = False  # On a page it keeps a place in the row of buttons, enabled or not.
    on_a_page: bool = True
    prompt: Sentence | None = None  # What a page asks for, when there is more to type.
    confirm: Sentence | None = None  # What a page asks before it sends the line.


# Between the words of a list, in place of Yes and No. The menu is the other way out.
NEXT_WORD = Button("yes", Sentence("Next word"), Sentence("go on to the next word"))
AGAIN = Button("yes", Sentence("Play again"), Sentence("Play again"))
READY = Sentence("Ready for the next word?")


class Keyboard(NamedTuple):
    """Every key that a whole answer may need."""

    letters: Sequence[str]
    signs: Sequence[str]
    language: str
    right_to_left: bool


class Question(NamedTuple):
    prompt: Sentence
    buttons: tuple[Button, ...] = ()
    keys: Sequence[tuple[str, str]] = ()  # Each letter, and "hit", "miss" or "".
    yes_or_no: bool = False
    is_a_pause: bool = False  # Enter is the only answer.
    secret: bool = False
    multiline: bool = False
    is_a_row: bool = False  # It is one line of a list, which may be pasted whole.
    limit: int = MAX_LINE
    fuller: Sentence | None = None  # The prompt for people. Scripts go by the other.
    with_bar: bool = False  # A shell lists the commands above the prompt.
    is_a_guess: bool = False
    continued: bool = False  # The same question as the last, so an early answer still fits.
    search: bool = False  # The answer narrows the list on the screen, so a page puts it first.
    marked: str = ""  # It is about the menu on the screen, in which Enter picks this key.
    enter_is_yes: bool = False
    only_commands: bool = False  # Nothing else is an answer, but for Enter.
    goes_without_saying: bool = False  # On a page, its button says all that the prompt does.
    seconds: float = 0  # A screen goes on by itself after so long, as if Enter had been pressed.
    in_digits: bool = False  # A phone offers its number pad.
    word_id: str = ""  # Names the word that is asked, so that a late answer finds the right one.
    spelled_on: Keyboard | None = None  # The answer is a whole word, tapped in on these keys.

    @property
    def takes_one_key(self) -> bool:
        """May a quick key answer it?"""
        return self.is_a_guess or self.yes_or_no or bool(self.marked)

    @property
    def wants_text(self) -> bool:
        """Is there an answer that no key or button on a page can give?"""
        is_a_menu = self.marked and not self.search
        has_buttons = self.yes_or_no or self.is_a_pause or self.only_commands
        return not (is_a_menu or has_buttons or (self.is_a_guess and self.keys))

    def worded(self, context: RenderContext) -> str:
        prompt = self.prompt if context.medium is Medium.TRANSCRIPT else self.fuller or self.prompt
        if self.yes_or_no and context.spoken:
            prompt = Sentence("{question} Type yes or no:")(question=prompt)
        elif self.enter_is_yes and context.medium is Medium.SCREEN:
            prompt = Sentence("{question} (Y/n)")(question=prompt)
        elif self.yes_or_no:
            prompt = Sentence("{question} (y/n)")(question=prompt)
        elif self.is_a_pause and not (self.seconds and context.medium is Medium.SCREEN):
            prompt = Sentence("{question} (Enter)")(question=prompt)
        return context.text(prompt) + " "

    def lines(self, context: RenderContext) -> list[Line]:
        """The command bar. Brackets mark a disabled command where there is no colour to dim it."""
        if context.spoken or not self.with_bar:
            return []
        on_screen, spans = context.medium is Medium.SCREEN, list[Span | str]()
        for each in sorted(self.buttons, key=lambda each: on_screen and each.line == "/help"):
            if each.line.startswith("/") and (each.main or not on_screen):
                span = (
                    Span("command", each.line)
                    if each.enabled
                    else Span("disabled", f"({each.line})")
                )
                spans += [span, "   " if on_screen else " "]
        return [line(*spans[:-1])]


class Explained(NamedTuple):
    usage: Sentence | str
    help: Sentence
    enabled: bool


class Help(NamedTuple):
    """What a beginner needs, and then the rest."""

    how_to_play: Sequence[Sentence]
    first: Sequence[Explained]
    rest: Sequence[Explained]

    def lines(self, context: RenderContext) -> list[Line]:
        body = [
            (
                context.with_commands(context.text(usage)),
                help if enabled else Sentence("{help} (not now)")(help=help),
            )
            for usage, help, enabled in (*self.first, *self.rest)
        ]
        table = Table(("", ""), body).lines(context)
        if context.medium is Medium.SCREEN:
            table = [(Span("usage", usage.text), help) for usage, help in table]
        if len(self.first) > 1 and len(self.rest) > 1:
            table[len(self.first) : len(self.first)] = rows(
                context.text(Sentence("More commands:")), "head"
            )
        return [*context.lines(self.how_to_play), *table]
