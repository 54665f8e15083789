"""Making challenge codes, and starting the game that one describes."""

from collections.abc import Sequence

from hangman_cli.controller import dealer
from hangman_cli.controller.commands import ask, confirm, pause
from hangman_cli.controller.dialogue import Ask, BackToMenu, Dialogue, Show
from hangman_cli.controller.moves import Table
from hangman_cli.controller.session import Session
from hangman_cli.controller.setting import ask_entry
from hangman_cli.model import codes
from hangman_cli.model.codes import MAX_CODE, MAX_WORDS, CutShort
from hangman_cli.model.entry import Entry
from hangman_cli.model.game import Game
from hangman_cli.model.round import Round
from hangman_cli.model.series import Challenge, Series
from hangman_cli.model.text import Refused
from hangman_cli.storage import wordlist
from hangman_cli.view.styled import BLANK, Line, count, notice, say

MAX_PASTE = 20_000
WARNINGS_SHOWN = 10


def round_of(session: Session, challenge: Challenge) -> Game:
    """Where the player left this challenge, or else its first round."""
    for game in session.saved.values():
        round, series = game.round, game.series
        if series and game.terms.mode == "challenge":
            saved = series.entries, round.starting_lives, round.strict_accents, series.rival
            if saved == (*challenge[:3], challenge.outcomes):
                return game
    rules = Round(
        challenge.entries[0].word,
        challenge.lives,
        strict_accents=challenge.strict_accents,
        picture=challenge.picture or session.remembered.picture,
    )
    series = Series("challenge", challenge.entries, rival=challenge.outcomes)
    if challenge.sender:
        series = series._replace(players=(challenge.sender,))
        session.tell(f"{challenge.sender} has challenged you.")
    return dealer.series_word(session, series, rules)


def ask_code() -> Dialogue[Challenge]:
    """Reads a code, which may have been broken into lines on its way here."""
    pieces: list[str] = []

    def understand(text: str) -> Challenge:
        if not text.strip():
            raise BackToMenu
        begins_again = text.strip().upper().startswith(codes.PREFIX) or "#" in text
        whole = text if begins_again else "".join(pieces) + text
        pieces.clear()
        try:
            return codes.decode(whole)
        except CutShort as refusal:
            pieces.append(whole)
            raise Refused(f"{refusal} Paste the rest, or the whole code again.") from None

    return ask(Ask("Challenge code (Enter for the menu): ", limit=MAX_CODE), understand)


def make(session: Session) -> Dialogue[None]:
    entries = [(yield from ask_entry())]
    while len(entries) < MAX_WORDS and (yield from confirm("Add another word?")):
        entries.append((yield from ask_entry()))
    yield from _hand_over(session, entries, session.strict_accents)


def make_from_paste(session: Session) -> Dialogue[None]:
    def understand(text: str) -> wordlist.WordList:
        pasted = wordlist.parse(text.replace("\r\n", "\n").lstrip("\ufeff"), ".csv")
        codes.check_size(pasted.entries)
        return pasted

    yield Show(
        say(
            f"Paste up to {MAX_WORDS} words, one a line, or two columns of a spreadsheet.\n"
            "A clue follows its word after a tab, comma or semicolon."
        )
    )
    entries, warnings = yield from ask(
        Ask("Your list: ", multiline=True, limit=MAX_PASTE), understand
    )
    if len(warnings) > WARNINGS_SHOWN:
        warnings[WARNINGS_SHOWN:] = [f"... and {len(warnings) - WARNINGS_SHOWN:,} more."]
    yield Show(
        [
            *say(f"Understood {count(len(entries), 'word')}:", "strong"),
            *(row for w, clue in entries for row in say(f"{w}  (clue: {clue})" if clue else w)),
            *(row for warning in warnings for row in notice(warning)),
        ]
    )
    strict = session.strict_accents
    if not strict and not all(entry.word.isascii() for entry in entries):
        strict = yield from confirm("Must accents be guessed apart from plain letters?")
    yield from _hand_over(session, entries, strict)


def share(table: Table) -> list[Line]:
    session, game = table
    round, series = game.round, game.series
    entries, outcomes = (Entry(round.secret, game.terms.clue),), (game.outcome(),)
    challenge = Challenge(
        entries,
        round.starting_lives,
        round.strict_accents,
        round.picture,
        game.guesser or session.player.name,
        outcomes,
    )
    if series and series.kind == "challenge" and series.finished:
        challenge = challenge._replace(entries=series.entries, outcomes=series.outcomes)
    return _invitation(session, challenge)


def _hand_over(session: Session, entries: Sequence[Entry], strict: bool) -> Dialogue[None]:
    challenge = Challenge(tuple(entries), session.lives, strict, session.remembered.picture)
    yield Show([BLANK, *_invitation(session, challenge), BLANK])
    yield from pause()


def _invitation(session: Session, challenge: Challenge) -> list[Line]:
    if challenge.picture == "gallows":  # The default never overrides a gentler choice.
        challenge = challenge._replace(picture="")
    code = codes.encode(challenge)
    if session.hosted:
        return [*say("Send this link:"), *say(f"{session.world.site}/#{code}", "code")]
    return [*say("Send this code. It is played with: hangman --challenge CODE"), *say(code, "code")]
