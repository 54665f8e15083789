"""The terms that every kind of game has."""

from typing import Any

from hangman_cli.game.rules.attempt import Slot, Terms
from hangman_cli.game.rules.scoring import WORD_POINTS
from hangman_cli.game.storage.fields import Fields
from hangman_cli.game.text import clean_clue

_SLOTS = {
    "ranked": Slot.RANKED,
    "daily": Slot.DAILY,
    "practice": Slot.PRACTICE,
    "match": Slot.MATCH,
    "duel": Slot.DUEL,
    "sitting": Slot.SITTING,
    "teams": Slot.TEAMS,
}
_STORED = {slot: name for name, slot in _SLOTS.items()}


def terms_state(terms: Terms) -> dict[str, Any]:
    return {
        "round_id": terms.round_id,
        "day": terms.day,
        "mode": terms.mode,
        "slot": _STORED[terms.slot],
        "level": terms.level,
        "category": terms.category,
        "clue": terms.clue,
        "emoji": terms.emoji,
        "clue_is_a_hint": terms.clue_is_a_hint,
        "sentence": terms.sentence,
        "article": terms.article,
        "written": terms.written,
    }


def read_terms(state: Fields, version: int) -> Terms:
    terms = Terms(
        round_id=state.get("round_id", str),
        day=state.get("day", str),
        mode=state.get("mode", str),
        slot=_SLOTS[state.get("slot", str, _SLOTS)],
        level=state.get("level", str, WORD_POINTS),
        clue=clean_clue(state.get("clue", str)),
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
