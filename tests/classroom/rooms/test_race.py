"""A room's game: what its referee records, and the points and places that come of it."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.classroom.rooms.rules import powers
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from tests.classroom.rooms.lesson import AMY, BO, CY, PLAYERS, WORDS, Lesson, homework, started

WISHES = st.lists(
    st.builds(
        Event,
        st.sampled_from([EventKind.GUESSED] * 20 + sorted(powers.PLAYERS | powers.HOSTS, key=str)),
        st.sampled_from(PLAYERS),
        st.integers(0, 3),
        st.sampled_from([*"catcatxyz", "cat", "at", "1"]),
        at=st.integers(0, 100_000),
    ),
    min_size=20,
    max_size=50,
)
PACES = st.sampled_from([LIVE, HOMEWORK])


def put(lesson, propose):
    if propose.kind is EventKind.JOINED:
        with suppress(Refused):
            lesson.join(propose.player, at=propose.at)
    else:
        lesson.referee.judge(propose)


def state(race):
    seats = [(it.seat.name, it.seat.presence, *it[2:]) for it in race.standings()]
    return race.pace.phase, race.pace.word, race.pace.deadline, seats


@given(WISHES, PACES)
def test_in_any_order_of_wishes_a_word_is_marked_once_and_points_are_for_words_found(options, pace):
    lesson = started(pace=pace)
    race, outcomes = lesson.race, lesson.referee.outcomes
    for propose in options:
        word = race.pace.word
        put(lesson, propose)
        assert word <= race.pace.word <= race.size
    assert len({(it.player, it.number) for it in outcomes}) == len(outcomes)
    assert all(it.misses <= WORDS.lives for it in outcomes)
    for player in PLAYERS:
        lives = [WORDS.lives - it.misses for it in outcomes if it.found and it.player == player]
        for_speed = race.progress(player).score.points - sum(1000 + 500 * left for left in lives)
        assert 0 <= for_speed <= 9 * len(lives)


@given(WISHES, PACES)
def test_a_wish_that_is_made_twice_is_stored_once_and_the_log_rebuilds_the_room(options, pace):
    lesson = started(pace=pace)
    for propose in options:
        put(lesson, propose)
        stored = len(lesson.referee.events)
        put(lesson, propose)
        assert len(lesson.referee.events) == stored
    rebuilt = Race(lesson.race.setup)
    for event in lesson.referee.events:
        rebuilt.apply(event)
    assert state(rebuilt) == state(lesson.race)


@given(st.integers(0, 89_999), st.integers(0, 89_999))
def test_one_life_outweighs_any_speed(quick, slow):
    assert started().guess(AMY, "zcat", at=quick).guess(BO, "cat", at=slow).names == [BO, AMY, CY]


def test_speed_separates_equals():
    standings = started().guess(BO, "cat", at=5).guess(AMY, "cat", at=9).race.standings()
    assert [(it.seat.name, it.points) for it in standings[:2]] == [(BO, 2509), (AMY, 2508)]


def test_equal_points_share_a_place_and_less_time_in_all_is_listed_first():
    lesson = started().guess(AMY, "cat", at=1000).guess(BO, "cat", at=1001).guess(CY, "xyz")
    lesson.propose(EventKind.STARTED, word=2, at=5000).guess(BO, "at", 2, 6000).guess(
        AMY, "at", 2, 9000
    )
    assert [(it.place, it.seat.name, it.points) for it in lesson.race.standings()] == [
        (1, BO, 5017),
        (1, AMY, 5017),
        (3, CY, 0),
    ]
    assert [lesson.race.progress(it).score.milliseconds for it in (BO, AMY)] == [2001, 5000]
    assert list(map(lesson.results.place, lesson.results.rows)) == [1, 1, 3]


def test_in_mid_word_fewer_blanks_lead_and_then_more_lives():
    assert started().guess(AMY, "z").guess(CY, "zc").names == [CY, BO, AMY]


def test_every_kind_of_move_leaves_its_mark_and_a_hint_counts_as_help():
    lesson = homework(AMY)
    moves = [(EventKind.HINTED, 1, "a"), (EventKind.HINTED, 1, "a"), (EventKind.HINTED, 1, "c")]
    moves += [
        (EventKind.ANSWERED, 1, "cot"),
        (EventKind.GUESSED, 1, "z"),
        (EventKind.ANSWERED, 1, "cat"),
    ]
    for kind, word, text in [*moves, (EventKind.SKIPPED, 0, ""), (EventKind.GAVE_UP, 2, "")]:
        lesson.propose(kind, AMY, word, text)
    found, given_up = lesson.referee.outcomes
    assert (found.tally, given_up.tally) == ((True, 2, True), (False, 0, False))
    assert (found.hints, found.typed, lesson.results.rows[0].points) == (2, "cat", 1000)
    assert lesson.phase is Phase.PLAYING


def test_each_word_has_its_own_clue_and_the_rooms_language():
    words = Challenge((Entry("sol", "sun"), Entry("año", "year")), language="es")
    attempt = Lesson(challenge=words).race.work(AMY, 2).attempt
    assert (attempt.terms.clue, attempt.round.guess("n")) == ("year", False)


def test_the_hardest_word_is_the_one_most_often_missed_and_then_the_one_with_most_misses():
    def order(*moves):
        lesson = homework(*PLAYERS)
        for move in moves:
            lesson.guess(*move)
        return list(lesson.results.by_word())

    assert order((AMY, "zcat"), (AMY, "yzat", 2)) == [2, 1]
    assert order((AMY, "zcat"), (BO, "zcat"), (CY, "zcat"), (AMY, "yzat", 2)) == [2, 1]
    assert order((AMY, "xyz"), (BO, "xyz"), (CY, "cat"), (AMY, "xyz", 2)) == [2, 1]
    assert order((AMY, "xycat"), (BO, "xycat"), (AMY, "at", 2), (BO, "xyz", 2)) == [2, 1]
