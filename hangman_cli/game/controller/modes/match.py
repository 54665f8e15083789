"""A match at one keyboard. Each player sets one word, for the next player to guess."""

from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Dialogue, Show
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import AIDS, Mode
from hangman_cli.game.controller.round import dealer, loop, series
from hangman_cli.game.controller.round.solo import Solo, play_and_report
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.text import clean_name, name_key
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.card import tally_of
from hangman_cli.game.view.context import Listing, Text
from hangman_cli.game.view.locales import LOCALES
from hangman_cli.game.view.page import Heading, Table
from hangman_cli.game.words.requests import ListWords

MATCH_WORD_OF = Sentence("match, word {number} of {size}")
MATCH_TABLE = (Sentence("Player"), Sentence("Result"), Sentence("Lives left"))
FEWEST, MOST = 2, 6
COMPUTER = "Computer"
WATCHING = Question(
    Sentence("The computer is thinking..."),
    (Button("", Sentence("Go on"), Sentence("Go on")),),
    is_a_pause=True,
    seconds=1,
    continued=True,
)


def deal(session: Session, rematch: Series | None) -> Dialogue[Game[Attempt]]:
    match = rematch or (yield from _seat_players(session))
    return saving.new_game(session, (yield from _set_word(session, match, None)))


def run(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    """A match is saved with its last word, finished or not, and keeps its first word's rules."""
    while True:
        if game.current.over:
            game.current = yield from _set_word(
                session, series.so_far(game.current), game.current.round
            )
        before = series.so_far(game.current)
        solo = Solo(session, mode, game, _name(before, before.guesser))
        goes_on = len(before.tallies) + 1 < before.size
        if before.guesser == before.computer:
            verdict = yield from _computer_guesses(solo, goes_on)
        else:
            yield from loop.guess(solo)
            verdict = yield from loop.count(solo, goes_on)
        match = series.so_far(game.current)
        if match.finished:
            table = _table(match, game.current.round.starting_lives)
            yield from loop.play_again(solo, verdict, table, Sentence("Play again? A rematch."))
            return Choice(mode.name, match._replace(entries=(), tallies=()))
        setter = _name(match, match.setter)
        prompt, fuller = (
            Sentence("Play again? {name} sets the next word.")(name=setter),
            Sentence("The match goes on: {name} sets the next word. Ready?")(name=setter),
        )
        yield from loop.play_again(solo, verdict, (), prompt, fuller)


def _seat_players(session: Session) -> Dialogue[Series]:
    people, computer = [session.player.name], None

    def understand(text: str) -> str:
        if not text.strip():
            if len(people) < FEWEST:
                raise Refused("A match needs at least {fewest} players.", fewest=FEWEST)
            return ""
        name = clean_name(text)
        if name_key(name) in LOCALES[session.locale].computer.split():
            name = COMPUTER
        seats_the_computer = name_key(name) == name_key(COMPUTER) and computer is None
        if name_key(name) in map(name_key, people) and not seats_the_computer:
            raise Refused("{name} is already playing.", name=name)
        return name

    yield Show(
        [
            Sentence('Player 1 is {name}. Name a player "computer" to give it a seat.')(
                name=people[0]
            )
        ]
    )
    while len(people) < MOST:
        prompt = (
            Sentence("Player {number} (Enter to start):")
            if len(people) >= FEWEST
            else Sentence("Player {number}:")
        )
        name = yield from prompts.ask(Question(prompt(number=len(people) + 1)), understand)
        if not name:
            break
        if name_key(name) == name_key(COMPUTER) and session.features.computer_players:
            if computer is not None:
                continue
            taken = name_key(name) in map(name_key, people)
            computer, name = len(people), f"{COMPUTER} 2" if taken else COMPUTER
        if (yield from prompts.may_be_shown(session, name)):
            people.append(name)
    return Series(
        players=tuple(people),
        length=len(people),
        computer=computer,
        language=session.named_language,
    )


def _set_word(session: Session, match: Series, rules: Round | None) -> Dialogue[Attempt]:
    if match.setter == match.computer:
        words = dealer.source(session, session.difficulty)
        language = ENGLISH if match.language in ("", UNNAMED) else match.language
        entry = Entry(
            dealer.draw(session, (yield from ListWords(words._replace(language=language)).ask()))
        )
    else:
        setter, guesser = _name(match, match.setter), _name(match, match.guesser)
        yield session.screen(
            Heading([Sentence("match")]),
            "",
            Sentence("{setter}'s turn to set a word for {guesser}.", "strong")(
                setter=setter, guesser=guesser
            ),
        )
        entry = yield from prompts.ask_entry()
    rules = rules or dealer.new_round(session, entry.word, match.language)
    return series.attempt_at(session, MODE, match._replace(entries=(*match.entries, entry)), rules)


def _computer_guesses(solo: Solo, goes_on: bool) -> Dialogue[Reply]:
    """Shows the computer's guesses a letter at a time. A pipe is not made to wait."""
    session, game, attempt = solo.session, solo.game, solo.attempt
    yield from saving.begin(session, game)
    news: Reply = [loop.turn_of(solo.name, attempt.round.blanks)]
    while not attempt.over:
        yield session.screen(Turn(solo.facts(), solo.board(), news))
        if not session.world.is_piped:
            yield from prompts.ask(WATCHING, str)
        letter = yield from session.features.computer_players[0](attempt)
        news = [play_and_report(attempt, attempt.round.read_letter(letter))]
    game.displaces = []  # Their warning was never on the screen.
    yield from (saving.keep if goes_on else saving.close)(session, game)
    return [*(yield from loop.reveal(solo)), *news]


def _name(match: Series, seat: int) -> Text:
    is_the_computer = seat == match.computer and match.players[seat] == COMPUTER
    return Sentence("Computer") if is_the_computer else match.players[seat]


def _table(match: Series, lives: int) -> Reply:
    guessers = [_name(match, (seat + 1) % match.size) for seat in range(match.size)]
    rows = [
        (name, tally_of(tally), lives - tally.misses if tally.won else 0)
        for name, tally in zip(guessers, match.tallies, strict=True)
    ]
    rows.sort(key=lambda row: -row[2])
    winners = tuple(name for name, _, left in rows if left == rows[0][2])
    tie = Sentence("A tie between {names}.", "strong")(names=Listing(winners))
    return [
        Table(MATCH_TABLE, rows),
        tie if winners[1:] else Sentence("{name} wins the match!", "strong")(name=winners[0]),
    ]


MODE = Mode(
    "match",
    deal,
    run,
    lambda attempt: MATCH_WORD_OF(**series.number(attempt)),
    Practice.MATCH,
    slot=Slot.MATCH,
    forbids=AIDS,
    why_forbidden=Sentence("In a match every guess is your own, and stands."),
    continue_label=lambda attempt: series.continue_label(attempt, MATCH_WORD_OF),
)
