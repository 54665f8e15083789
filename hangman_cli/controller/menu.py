"""The menu. It returns the name of a mode; an empty name leads back here."""

from collections.abc import Sequence

from hangman_cli.controller import account, ledger
from hangman_cli.controller.commands import choose, pause
from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.controller.session import Session
from hangman_cli.model.game import Game
from hangman_cli.model.pictures import PICTURES
from hangman_cli.model.scoring import LIVES
from hangman_cli.storage import library
from hangman_cli.view import menus
from hangman_cli.view.board import heading
from hangman_cli.view.styled import BLANK, count

Choice = tuple[str, str]  # The label, and what choosing it returns.

_FRIENDS = [
    ("Play a challenge code", "challenge typed"),
    ("Make a challenge", "make"),
    ("Match for 2 to 6 at one keyboard", "match"),
]
_PASTE = ("Paste a word list, get a link", "make pasted")
_COMPUTER = [
    ("I think of a word, you guess", "duel"),
    ("Evil host: the word dodges you", "evil"),
    ("Invented words", "invented"),
]


def menu(session: Session) -> Dialogue[str]:
    saved = zip(("c", "d", "e"), reversed(session.saved.values()), strict=False)
    entries = {key: (_continue_label(game), f"resume {game.terms.slot}") for key, game in saved}
    entries |= _numbered(
        [
            (f"{_first_label(session)} (Enter)", "random"),
            ("Custom word or phrase", "custom"),
            ("Daily word", "daily"),
            ("Categories", "categories"),
            ("Friends: challenges and matches", "friends"),
            ("Computer: duel, evil, invented", "computer"),
            (f"Difficulty: {session.remembered.difficulty}", "difficulty"),
            ("Scores", "scores"),
            ("Settings", "settings"),
        ]
    )
    entries["q"] = ("Quit", "quit")
    facts = [session.player.name, count(session.record.points, "point")]
    facts.append(f"streak {session.record.streak}")
    match (yield from _pick(session, facts, entries, default="1")):
        case "categories":
            names = [(name, f"category {name}") for name in library.categories()]
            return (yield from _submenu(session, "categories", names, columns=2))
        case "friends":
            return (yield from _submenu(session, "friends", _FRIENDS + [_PASTE] * session.hosted))
        case "computer":
            return (yield from _submenu(session, "computer", _COMPUTER))
        case "difficulty":
            yield from _difficulty(session)
        case "scores":
            lines = yield from ledger.scores(session)
            yield session.screen([heading(["scores"]), BLANK, *lines, BLANK])
            yield from pause()
        case "settings":
            yield from _settings(session)
        case "quit":
            raise Quit
        case mode:
            return mode
    return ""


def _difficulty(session: Session) -> Dialogue[None]:
    levels = [(f"{level}: {lives} lives", level) for level, lives in LIVES.items()]
    level = yield from _submenu(session, "difficulty", levels)
    yield from account.remember(session, session.remembered._replace(difficulty=level))


def _settings(session: Session) -> Dialogue[None]:
    while True:
        now, strict, spoken = session.remembered, session.strict_accents, session.spoken
        choices = [
            (f"Picture: {now.picture}", "picture"),
            (f"Accents: {'guessed apart' if strict else 'shown by the plain letter'}", "accents"),
            (f"Screen reader: {'on' if spoken else 'off'}", "spoken"),
            (f"Name: {session.player.name}", "name"),
        ]
        match (yield from _submenu(session, "settings", choices)):
            case "picture":
                pictures = [(name, name) for name in PICTURES]
                now = now._replace(picture=(yield from _submenu(session, "picture", pictures)))
            case "accents":
                session.options = session.options._replace(strict_accents=False)
                now = now._replace(strict_accents=not strict)
            case "spoken":
                session.options = session.options._replace(screen_reader=False)
                now = now._replace(screen_reader=not spoken)
            case _:
                return (yield from account.sign_in(session, (yield from account.ask_name(session))))
        yield from account.remember(session, now)


def _submenu(
    session: Session, title: str, choices: Sequence[Choice], columns: int = 1
) -> Dialogue[str]:
    entries = _numbered(choices) | {"b": ("Back (Enter)", "")}
    picked = yield from _pick(session, [title], entries, "b", 1 if session.spoken else columns)
    if not picked:
        raise BackToMenu
    return picked


def _pick(
    session: Session, facts: list[str], entries: dict[str, Choice], default: str, columns: int = 1
) -> Dialogue[str]:
    labels = [(key, label) for key, (label, _) in entries.items()]
    yield session.screen([heading(facts), BLANK, *menus.choices(labels, columns), BLANK])
    key = yield from choose(labels, default)
    yield Show(
        [], session.redraws
    )  # Left on a page, the entries could be clicked into what follows.
    return entries[key][1]


def _numbered(choices: Sequence[Choice]) -> dict[str, Choice]:
    return {str(number): choice for number, choice in enumerate(choices, 1)}


def _first_label(session: Session) -> str:
    if session.options.entries:
        return f"Word list: {count(len(session.options.entries), 'word')}"
    return "Random word"


def _continue_label(game: Game) -> str:
    if game.terms.mode == "random":
        return f"Continue your round: {count(game.round.lives, 'life', 'lives')} left"
    return f"Continue: {game.terms.title}"
