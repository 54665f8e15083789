"""Decides what goes into a room's log. A proposal that would change nothing is not recorded."""

from collections.abc import Mapping

from hangman_cli.classroom.rooms.rules.events import MOVES, Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.roster import FULL, MAX_PLAYERS, Seat
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import name_key

# In milliseconds. A server with someone in a live room reports once a second.
UNATTENDED = 2500  # With no report for this long, nobody could have been playing.
RELOAD = 4000  # A reload is quicker than this, and so is not noticed.


class Referee:
    """Changes the race as it goes. ``events`` and ``outcomes`` are what must now be stored."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.events: list[Event] = []
        self.outcomes: list[Outcome] = []
        self.remarked: list[Outcome] = []  # Each replaces an outcome that is stored.
        self.to_learn: list[tuple[Outcome, Entry]] = []  # These join their players' words.

    def judge(self, proposal: Event) -> None:
        """Records a proposed event, if it changes anything. Joining goes through ``admit``."""
        race, roster = self.race, self.race.roster
        self.keep_time(proposal.at)
        seat = roster.seats.get(proposal.player)
        match proposal.kind:
            case EventKind.RESENT if seat:
                self._take_late(seat, proposal)
            case kind if kind in MOVES:
                self._move(proposal)
            case EventKind.PUT_OFF if seat:
                if proposal.word not in race.progress(seat.player).put_off:
                    self.record(proposal)
            case EventKind.LEFT if seat and seat.is_here and race.pace.minds_presence:
                self.record(proposal)
            case EventKind.REMOVED if seat:
                self.record(proposal._replace(text=seat.name))
                for device in seat.devices:
                    self.record(Event(EventKind.BARRED, seat.player, device=device, at=proposal.at))
            case EventKind.READMITTED if proposal.player in roster.removed:
                if len(roster.seats) >= MAX_PLAYERS:
                    raise Refused(FULL)
                self.record(proposal)
            case EventKind.LOCKED | EventKind.UNLOCKED if roster.locked != (
                proposal.kind is EventKind.LOCKED
            ):
                self.record(proposal)
            case _ if race.pace.accepts(proposal):
                if proposal.kind in (EventKind.SKIPPED, EventKind.CLOSED):
                    self._collect_drafts(proposal.at)
                self.record(proposal)
        self.keep_time(proposal.at)

    def admit(self, proposal: Event, known_since: int) -> None:
        """Seats a player who asks to join, or refuses them."""
        race = self.race
        if race.setup.pace == HOMEWORK and race.setup.is_a_guest(proposal.player):
            raise Refused("This homework is not set for you. Your teacher can add you to it.")
        if refusal := race.roster.refusal(
            proposal.player, proposal.text, proposal.device, known_since
        ):
            raise Refused(refusal)
        self.keep_time(proposal.at)
        self.seat(proposal._replace(word=self._first_word(proposal.player, proposal.device)))

    def seat(self, proposal: Event) -> None:
        roster, pace = self.race.roster, self.race.pace
        seat, name = (
            roster.seats.get(proposal.player),
            roster.told_apart(proposal.player, proposal.text),
        )
        if pace.phase is Phase.OVER:
            return
        # A namesake keeps their number, even while the other is not here.
        if seat and name_key(proposal.text) in map(name_key, (seat.name, _unnumbered(seat.name))):
            name = seat.name
        server = proposal.server if pace.minds_presence else ""
        is_as_before = (
            seat
            and seat.is_here
            and proposal.device in seat.devices
            and (seat.name, seat.server, seat.zone) == (name, server, proposal.zone)
        )
        if not is_as_before:
            self.record(proposal._replace(text=name, server=server))

    def make_up_for_absence(self, last_report: int, now: int) -> None:
        """Stops the clock for any time in which no server was in the room."""
        unattended = now - max(last_report, self.race.last_at)
        pause = Event(EventKind.PAUSED, text=str(unattended), at=now)
        if unattended > UNATTENDED and self.race.pace.accepts(pause):
            self.record(pause)

    def take_the_register(
        self, server: str, seen: Mapping[str, int], reports: Mapping[str, int], now: int
    ) -> None:
        """Marks as dropped whoever has gone silent.

        ``seen`` is when this server last saw each player, and ``reports`` each other server.
        """
        for seat in list(self.race.roster.here()):
            if seat.server == server:
                last_seen = max(seen.get(seat.player, 0), seat.since)
                dropped_at = last_seen
            else:  # If its server has died, the wait begins only now that it can come back.
                last_seen = max(reports.get(seat.server, 0), seat.since)
                dropped_at = now
            if now - last_seen > RELOAD:
                self.record(Event(EventKind.DROPPED, seat.player, at=dropped_at))
        self.keep_time(now)

    def keep_time(self, now: int) -> None:
        """Ends the word, if its time has come."""
        race = self.race
        ending = race.pace.ending(race.seated())
        if not ending or ending.at > now:
            return
        self._collect_drafts(now)
        if ending.kind is EventKind.TIMED_OUT and not race.has_no_question:
            for seat in list(race.roster.here()):
                if race.word_for(seat.player) and race.pace.had_its_time(seat, now):
                    self._finish(seat.player, ending.word, now)
        self.record(ending._replace(at=now))

    def carry_over(self, earlier: Race, now: int) -> None:
        """Whoever was removed from the room before is removed from this one."""
        for seat in earlier.roster.removed.values():
            self.record(Event(EventKind.REMOVED, seat.player, text=seat.name, at=now))
        for bar in earlier.roster.bars:
            self.record(Event(EventKind.BARRED, bar.player, device=bar.device, at=bar.at))

    def record(self, event: Event) -> None:
        numbered = event._replace(number=self.race.last_event + 1)
        self.race.apply(numbered)
        self.events.append(numbered)

    def _move(self, proposal: Event) -> None:
        its_turn = self.race.word_for(proposal.player, skipping=range(proposal.word))
        if not proposal.word or proposal.word != its_turn:
            return
        work = self.race.work(proposal.player, proposal.word)
        if work.accepts(proposal):
            self.record(proposal)
            if work.over:
                self._finish(proposal.player, proposal.word, proposal.at)

    def _collect_drafts(self, now: int) -> None:
        """As on paper, what is written when a word ends is the answer."""
        race, word = self.race, self.race.pace.word
        for seat in list(race.roster.here()):
            is_at_it = word and race.word_for(seat.player) == word
            if is_at_it and (draft := race.work(seat.player, word).draft):
                self.record(Event(EventKind.COLLECTED, seat.player, word, draft, at=now))
                self._finish(seat.player, word, now)

    def _take_late(self, seat: Seat, proposal: Event) -> None:
        race, word = self.race, proposal.word
        progress = race.progress(seat.player)
        is_recent = race.pace.takes_a_late_answer(seat, progress, word)
        if is_recent and progress.work(word).accepts(proposal):
            self.record(proposal)
            self._finish(seat.player, word, proposal.at)
            self.remarked.append(self.outcomes.pop())

    def _finish(self, player: str, word: int, at: int) -> None:
        race, progress = self.race, self.race.progress(player)
        work, before = progress.work(word), progress.score
        found = work.over and work.right
        owed = (
            ()
            if race.pace.minds_presence
            else tuple(
                it for it in progress.to_do() if it < max(word, progress.finished) and it != word
            )
        )
        score = before._replace(found=found, reached=max(word, progress.finished), owed=owed)
        if found:
            is_in_time = race.word_for(player) == word
            bonus, milliseconds = race.pace.speed(at) if is_in_time else (0, 0)
            score = score._replace(
                points=before.points + work.points + bonus,
                milliseconds=before.milliseconds + milliseconds,
            )
        outcome = race.outcome(player, word, Mark.FOUND if found else Mark.MISSED)
        self.outcomes.append(outcome._replace(at=at))
        if work.is_spelled or (not found and race.setup.lost_word_returns(work.entry)):
            self.to_learn.append((outcome, work.entry))
        self.record(Event(EventKind.FINISHED, player, word, str(score), at=at))

    def _first_word(self, player: str, device: str) -> int:
        """The first word that a newcomer may play: not one that their device has tried."""
        race, word = self.race, self.race.pace.word
        if race.progress(player).moved_on == word:
            return 0

        def has_tried(seat: Seat) -> bool:
            return device in seat.devices and race.progress(seat.player).moved_on == word

        everyone = (*race.roster.seats.values(), *race.roster.removed.values())
        return word + 1 if word and any(map(has_tried, everyone)) else 0


def _unnumbered(name: str) -> str:
    first, _, last = name.rpartition(" ")
    return first if last.isdigit() else name
