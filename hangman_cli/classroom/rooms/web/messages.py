"""What a socket says and is told about a room. Scripts depend on every name here."""

from hangman_cli.classroom.rooms.requests import Company
from hangman_cli.classroom.rooms.rules.opening import build_setup
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE, MAX_SECONDS, Drawn, Setup
from hangman_cli.game.rules.entry import Entry, clean_entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.codes import decode
from hangman_cli.lists.kept import clean_title
from hangman_cli.server.wire import Message


def setup(fields: Message) -> Setup:
    """Reads a ``host`` message."""
    match {"title": "", "homework": False, "more": [], "notes": [], "drawn_from": None} | fields:
        case {
            "challenge": str(code),
            "title": str(),
            "homework": bool(homework),
            "more": list(more),  # Further codes, for more words than one holds.
            "notes": list(notes),  # Each entry's fields after its clue.
            "drawn_from": None | ["" | "easy" | "normal" | "hard", str()] as source,
        } if len(more) < 4:
            challenge = decode(code)
            further = (entry for each in more for entry in decode(str(each)).entries)
            return build_setup(
                challenge._replace(entries=_with_notes((*challenge.entries, *further), notes)),
                pace=HOMEWORK if homework else LIVE,
                drawn_from=Drawn(source[0], clean_title(source[1])) if source else None,
                **{
                    name: fields[name]
                    for name in ("title", "seconds", "activity", "hints")
                    if name in fields
                },
            )
    raise Refused(
        'A room is opened with {"host": {"challenge": "HM1...", "title": "", "homework": false, '
        f'"seconds": 0 to {MAX_SECONDS}}}}}.'
    )


def _with_notes(entries: tuple[Entry, ...], notes: list[object]) -> tuple[Entry, ...]:
    noted = list(entries)
    for place, (entry, fields) in enumerate(zip(entries, notes, strict=False)):
        match fields:
            case list() if len(fields) <= len(entry) - 2:
                noted[place] = clean_entry(entry.word, entry.clue, *map(str, fields))
    return tuple(noted)


def room(company: Company) -> Message:
    it = company.room
    if company.player in it.race.roster.removed and not company.is_host:
        return {}
    fields: Message = {
        "code": it.code,
        "phase": it.race.pace.phase.value,
        "word": company.word,
        "words": len(it.race.setup.entries_for(company.player)),
        "players": [
            {"name": seat.name, "points": points, "lives": lives, "blanks": blanks}
            for _, seat, points, lives, blanks in company.standings
        ],
        "seconds": None if it.paused_since else it.seconds_left,
        "activity": it.race.setup.activity,
        "homework": it.race.setup.pace == HOMEWORK,
    }
    if not company.is_host:
        return {"room": fields}
    fields["removed"] = [seat.name for seat in it.race.roster.removed.values()]
    results = f"/results/{it.results_key}"
    return {"room": fields | {"results": results}, "results": results}
