"""One visitor in one room: who they are there, what they do, and what they wait for."""

from collections.abc import Sequence
from contextlib import suppress

from hangman_cli.classroom.rooms.requests import (
    Act,
    Company,
    Entered,
    EnterRoom,
    News,
    NoSuchRoom,
    SeeRoom,
    Unavailable,
)
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.race import Race, RaceStanding
from hangman_cli.classroom.rooms.rules.roster import REMOVED, Seat
from hangman_cli.classroom.sentences import ROOM_IS_GONE
from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import Reply
from hangman_cli.game.controller.dialogue import Ask, Dialogue
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import UNKIND_NAME, WORD_OF
from hangman_cli.game.text import clean_name, name_key
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Listing, Shown, Text
from hangman_cli.game.words.requests import IsOffensive

LEADERS = 5  # How many of the others a player is told of.
LATECOMERS_NAMED, GUESTS_NAMED = 3, 6


class Ejected(Exception):
    """The visitor can stay no longer. Unlike a refusal, that ends whatever they were asked."""

    def __init__(self, reason: Sentence) -> None:
        self.reason = reason


class RoomSession:
    def __init__(self, session: Session, entered: Entered, name: str = "") -> None:
        """``name`` is the one that they had in the room before, if they come from one."""
        self.session = session
        self.code = entered.room.code
        self.room = entered.room  # As it was last seen.
        self.is_host = entered.is_host
        self.player = session.player.id
        # A host may have a seat from before they signed in, at words that they know.
        self.plays = not self.is_host or bool(self.seat and self.race.setup.drawn_from)
        self.pausing_after = 0  # The word of homework whose ending is on the screen.
        self.unaskable: set[int] = set()  # Words of a test that this device has no way to ask.
        self._earlier_name = name
        self._was_news = False  # The last wait ended with news, and not with a line.
        self._last_notices = Reply()

    @property
    def race(self) -> Race:
        return self.room.race

    @property
    def phase(self) -> Phase:
        return self.race.pace.phase

    @property
    def seat(self) -> Seat | None:
        return self.race.roster.seats.get(self.player)

    @property
    def name(self) -> str:
        """The visitor's name in this room, with a number if another has it too."""
        return self.seat.name if self.seat else self.session.player.name

    @property
    def word(self) -> int:
        """The one to work on now, or 0."""
        return self.race.word_for(self.player, self.unaskable)

    @property
    def size(self) -> int:
        return len(self.race.setup.entries_for(self.player))

    @property
    def link(self) -> str:
        return f"{self.session.world.site}/join/{self.code}"

    @property
    def results_link(self) -> str:
        return f"{self.session.world.site}/results/{self.room.results_key}"

    def word_id(self, word: int) -> str:
        return f"{self.code} {self.player} {word}"

    def facts(self, word: int) -> list[Text]:
        untitled = (
            Sentence("a word for a friend")
            if self.race.setup.sender
            else Sentence("room {code}")(code=self.code)
        )
        facts: list[Text] = [self.name, self.race.title or untitled]
        return [*facts, WORD_OF(number=word, size=self.size)] if word else facts

    def notices(self) -> Reply:
        """What stays on the screen for as long as it is true."""
        notices, own_name = Reply(), self.session.player.name
        is_numbered = name_key(self.name) != name_key(own_name)
        progress = self.race.progress(self.player)
        if is_numbered and not (progress.moved_on or progress.finished):
            notices.append(
                Sentence(
                    "Someone here is already called {name}, so you are {seat}. "
                    "If that was you, carry on in "
                    "your other browser, or move your record here from its Settings.",
                    "notice",
                )(name=own_name, seat=self.name)
            )
        if self.is_host and (late := self._latecomers()):
            notices.append(
                Sentence("Just joined: {names}", "notice")(names=Listing(late[-LATECOMERS_NAMED:]))
            )
        if self.is_host and (guests := self._guests()):
            named = Listing(guests[-GUESTS_NAMED:])
            notices.append(
                Sentence("Guests, who are not on the list: {names}", "notice")(names=named)
            )
        if self.room.paused_since:
            notices.append(
                Sentence("The database is down, so the room and its clock are paused.", "notice")
            )
        return notices

    def act(self, event: Event) -> Dialogue[None]:
        self.room = yield from Act(self.code, event, self.player, self.session.world.device).ask()

    @property
    def has_a_word(self) -> bool:
        return bool(self.word)

    def give_up(self) -> Dialogue[Reply]:
        yield from self.act(Event(EventKind.GAVE_UP, self.player, self.word))
        return []

    def take_a_seat(self) -> Dialogue[None]:
        name = clean_name(self.session.player.name)
        # An early release let any name in. A pupil's is their teacher's choice.
        if not self.session.is_managed and (yield from IsOffensive(name, as_a_name=True).ask()):
            raise Refused(UNKIND_NAME)
        yield from self.act(
            Event(
                EventKind.JOINED,
                self.player,
                text=self._earlier_name or name,
                zone=self.session.world.zone,
            )
        )
        self.plays = True

    def ask(
        self,
        screen: Sequence[Shown],
        question: Question,
        word: int,
        animated: bool = False,
        is_urgent: bool = False,
    ) -> Dialogue[str | None]:
        """Shows a screen, and waits for a line; or for news of the others, which gives None.

        Their news changes the screen, but is neither printed nor spoken unless it ``is_urgent``.
        """
        notices, before = self.notices(), self._last_notices
        quiet = question.continued and self._was_news and notices == before and not is_urgent
        self._last_notices = notices
        yield self.session.screen(*screen, animated=animated, quiet=quiet)
        standings = self._known_standings()
        company = Company(self.room, self.player, word, standings, self.is_host)
        answer: str | News = yield from Ask(question, company).ask()
        self._was_news = isinstance(answer, News)
        yield from self.refresh()
        return None if isinstance(answer, News) else prompts.within_limit(question, answer)

    def refresh(self) -> Dialogue[None]:
        """Reads the room again, and takes the seat back if it was lost with the connection."""
        try:
            with suppress(Unavailable):
                self.room = yield from SeeRoom(self.code).ask()
                is_seated = self.seat and self.seat.is_here
                if self.plays and not is_seated and self.phase is not Phase.OVER:
                    yield from self.take_a_seat()
        except NoSuchRoom:
            raise Ejected(ROOM_IS_GONE) from None
        except Refused as refusal:
            raise Ejected(refusal.reason) from None
        if self.player in self.race.roster.removed and not self.is_host:
            raise Ejected(REMOVED)

    def _guests(self) -> tuple[str, ...]:
        seats = self.race.roster.seats.values()
        return tuple(it.name for it in seats if self.race.setup.is_a_guest(it.player))

    def _latecomers(self) -> tuple[str, ...]:
        return tuple(it.name for it in self.race.roster.here() if self.race.pace.is_a_latecomer(it))

    def _known_standings(self) -> Sequence[RaceStanding]:
        """The standings to send. Only the host gets all, or a guess would cost 200² rows."""
        race, seat = self.race, self.seat
        if self.is_host:
            return race.standings()
        leaders = race.standings()[:LEADERS] if race.pace.minds_presence else []
        if not seat or any(leader.seat is seat for leader in leaders):
            return leaders
        own = race.standing(seat)
        is_held_back = race.activity.marks_are_held_back and not race.pace.minds_presence
        return [*leaders, own._replace(points=0) if is_held_back and self.word else own]


def entering(session: Session, code: str) -> EnterRoom:
    return EnterRoom(code, device=session.world.device, player=session.player.id)
