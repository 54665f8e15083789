"""The stored form of an attempt, with its series and the terms that every kind of game has."""

from typing import Any

from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Slot, Terms
from hangman_cli.game.rules.scoring import WORD_POINTS, Tally
from hangman_cli.game.rules.series import Series
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields, entry_fields
from hangman_cli.game.text import MAX_NAME, clean, clean_clue

LONGEST_SERIES = 200  # A longer list is not copied at each move: its round resumes alone.

_PRACTICE = {
    "": None,
    "a custom word": Practice.CUSTOM,
    "a word list": Practice.LIST,
    "a challenge": Practice.CHALLENGE,
    "a replay": Practice.REPLAY,
    "a match": Practice.MATCH,
    "a past day": Practice.PAST_DAY,
    "--seed": Practice.SEED,
    "--lives": Practice.LIVES,
    "few words to draw from": Practice.FEW_WORDS,
    "undo": Practice.UNDO,
    "/auto": Practice.AUTO,
    "survival": Practice.SURVIVAL,
}
_STORED = {practice: name for name, practice in _PRACTICE.items()}


def attempt_state(attempt: Attempt) -> dict[str, Any]:
    round, series = attempt.round, attempt.series
    undone = round.history.undone
    return {
        "secret": round.secret,
        "lives": round.starting_lives,
        "strict_accents": round.alphabet.strict,
        "language": round.alphabet.code,
        "picture": round.picture,
        "moves": [[move.text, move.whole] for move in round.history.done + undone],
        "undone": len(undone),
        "terms": terms_state(attempt.terms),
        "practice": _STORED[attempt.practice],
        "marks": attempt.trail,
        "hinted": attempt.hinted,
        "clue_shown": attempt.clue_shown,
        "assisted": attempt.assisted,
        "gave_up": attempt.gave_up,
        "series": _series_state(series) if series and series.size <= LONGEST_SERIES else None,
    }


def _series_state(series: Series) -> dict[str, Any]:
    return {
        "entries": list(map(entry_fields, series.entries)),
        "outcomes": [[each.won, each.misses, each.helped] for each in series.tallies],
        "players": series.players,
        "rival": [[each.won, each.misses, each.helped] for each in series.rival],
        "length": series.length,
        "computer": series.computer,
        "language": series.language,
        "origin": series.origin,
    }


def read_attempt(state: Fields, version: int) -> Attempt:
    round = Round(
        state.get("secret", str),
        state.get("lives", int),
        strict_accents=state.get("strict_accents", bool),
        picture=state.get("picture", str),
        language=state.get("language", str) if version > 1 else UNNAMED,
    )
    practice = _PRACTICE[state.get("practice", str, _PRACTICE)]
    series = _series(state.group("series"), version) if state.has("series") else None
    attempt = Attempt(round, read_terms(state.group("terms"), version), practice, series)
    for text, whole in state.rows("moves", str, bool):
        attempt.play(round.read_answer(text) if whole else round.read_letter(text))
    for _ in range(state.get("undone", int)):
        round.undo()
    attempt.hinted, attempt.clue_shown = state.each("hinted", str), state.get("clue_shown", bool)
    if version > 1:
        attempt.trail = state.get("marks", str)
        attempt.assisted, attempt.gave_up = state.get("assisted", bool), state.get("gave_up", bool)
    else:
        attempt.assisted = round.history.can_redo or practice in (Practice.UNDO, Practice.AUTO)
    return attempt


def _series(state: Fields, version: int) -> Series:
    tally = (bool, int, bool) if version > 1 else (bool, int)
    series = Series(
        entries=state.entries("entries"),
        tallies=tuple(Tally(*each) for each in state.rows("outcomes", *tally)),
        players=tuple(clean(name, MAX_NAME) for name in state.each("players", str)),
        rival=tuple(Tally(*each) for each in state.rows("rival", *tally)),
        length=state.get("length", int),
        language=state.get("language", str) if version > 1 else UNNAMED,
        origin=state.get("origin", str) if version > 2 else "",
    )
    expect(len(series.tallies), int, range(min(series.size, len(series.entries))))
    expect(len(series.rival), int, (0, series.size))
    senders = [1] if series.rival else [0, 1]  # A sender need not have played.
    expect(len(series.players), int, [series.length] if series.length else senders)
    if version > 1:
        seats = range(series.length)
        computer = state.get("computer", int, seats) if state.has("computer") else None
    else:  # The first seat is whoever signed in, whatever their name.
        computer = series.players.index("Computer", 1) if "Computer" in series.players[1:] else None
    return series._replace(computer=computer)


def terms_state(terms: Terms) -> dict[str, Any]:
    return {
        "round_id": terms.round_id,
        "day": terms.day,
        "mode": terms.mode,
        "slot": terms.slot,
        "level": terms.level,
        "category": terms.category,
        "clue": terms.clue,
        "emoji": terms.emoji,
        "clue_is_a_hint": terms.clue_is_a_hint,
        "sentence": terms.sentence,
        "article": terms.article,
        "written": terms.written,
        "also": terms.also,
        "note": terms.note,
    }


def read_terms(state: Fields, version: int) -> Terms:
    terms = Terms(
        round_id=state.get("round_id", str),
        day=state.get("day", str),
        mode=state.get("mode", str),
        slot=state.get("slot", str),
        level=state.get("level", str, WORD_POINTS),
        clue=clean_clue(state.get("clue", str)),
    )
    if version > 3:
        terms = terms._replace(
            also=clean_clue(state.get("also", str)), note=clean_clue(state.get("note", str))
        )
    if version > 2:
        terms = terms._replace(
            sentence=clean_clue(state.get("sentence", str)),
            article=clean_clue(state.get("article", str)),
            written=clean_clue(state.get("written", str)),
        )
    if version > 1:
        return terms._replace(
            category=state.get("category", str),
            emoji=clean_clue(state.get("emoji", str)),
            clue_is_a_hint=state.get("clue_is_a_hint", bool),
        )
    title = state.get("title", str)
    return terms._replace(
        category=title if terms.mode == "category" else "",
        slot=Slot.MATCH if terms.mode == "match" else terms.slot,
        clue_is_a_hint=terms.mode in ("random", "daily"),
    )
