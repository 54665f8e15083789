"""What the store keeps of a game or a player, field by field."""

import json
import re

import pytest

from hangman_cli.checkers import storage as saved_checkers
from hangman_cli.checkers.storage import SavedCheckers, SavedTable
from hangman_cli.computer.rules import MAX_LENGTH, Duel
from hangman_cli.game.controller import setting_table
from hangman_cli.game.rules.attempt import Slot, Terms
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Record, Result, Tally
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import codes, rows
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import LoadDevice, SaveDevice
from tests.helpers import ROOT, Talk, dump_game, load_game
from tests.storing import SAM, enrolling


def states(sample):
    text = (ROOT / "tests/formats" / sample).read_text(encoding="utf-8")
    return re.findall(r'(?m)^INSERT INTO "saved".*?\'(\{.*\})\'', text)


def test_each_kind_of_round_of_the_first_release_keeps_its_terms():
    category, match, daily, custom, hard = games = [*map(load_game, states("rounds-v1.sql"))]
    assert [(it.terms.slot, it.terms.category, it.terms.clue_is_a_hint) for it in games] == [
        (Slot.RANKED, "animals", False),
        (Slot.MATCH, "", False),
        (Slot.DAILY, "", True),
        (Slot.PRACTICE, "", False),
        (Slot.RANKED, "", True),
    ]
    assert (category.hints, category.assisted, daily.trail, hard.round.lives) == (1, False, "x", 4)
    assert (match.series.computer, match.series.tallies) == (1, (Tally(True, 5),))
    assert custom.round.guess("n")  # Under its rules ñ is an n.
    assert load_game(states("store-v1.sql")[0]).assisted


def test_whoever_signed_in_to_an_old_match_as_computer_is_a_person():
    state = states("rounds-v1.sql")[1].replace('["Bo","Computer"]', '["Computer","Bo"]')
    assert load_game(state).series.computer is None


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("otter", "practice", "cheating"),
        ("otter", "terms.level", "fiendish"),
        ("otter", "moves", [["a"]]),
        ("otter", "undone", 99),
        ("otter", "series.outcomes", [[True, 0, False]] * 2),
        ("otter", "series.rival", [[True, 0, False]]),
        ("otter", "series.players", ["Al"]),
        ("otter", "series.computer", 2),
        ('"duel"', "duel", 0),
        ('"duel"', "duel", MAX_LENGTH + 1),
        ('"duel"', "answers", [["é", []]]),
        ('"duel"', "answers", [["a", [1, 2, 3, 4, 5]], ["b", []]]),
    ],
)
def test_a_saved_game_with_an_impossible_value_is_unreadable(game, path, value):
    state = json.loads(next(text for text in states("store-v2.sql") if game in text))
    load_game(json.dumps(state))
    *group, name = path.split(".")
    (state[group[0]] if group else state)[name] = value
    with pytest.raises(Unreadable):
        load_game(json.dumps(state))


@pytest.mark.parametrize("length", [1, MAX_LENGTH])
def test_the_shortest_and_the_longest_duel_are_saved(length):
    duel = Duel(length, 6, "flower", Terms("id", "2026-01-01", "duel", "duel"))
    duel.answer("a", [length])
    assert load_game(dump_game(duel)).pattern == duel.pattern


def test_a_game_of_checkers_and_the_one_that_it_replaced():
    games = (
        SavedCheckers(["11-15"], 1, [2], True, [3, 4]),
        SavedCheckers(["9-13"], 0, [], False, []),
    )
    for table in (
        SavedTable(*games),
        SavedTable(games[0]),
        SavedTable(games[0], None, games[1], 1),
    ):
        assert saved_checkers.load(saved_checkers.dump(table)) == table


def test_rows_hold_every_field():
    result = Result("id", "2026-01-01", "cat", True, "x+", True, 35, abandoned=True, helped=True)
    assert rows.to_result(rows.from_result(result)) == result


def test_every_setting_comes_back_as_it_was_chosen(store):
    chosen = {"difficulty": "hard", "picture": "flower", "language": "pl", "locale": "de"}
    chosen |= {
        "last_category": "birds",
        "strict_accents": True,
        "screen_reader": True,
        "quick_keys": True,
    }
    [(_, settings)] = store.answer([SaveDevice("", "", chosen), LoadDevice("")])[1:]
    assert {
        row.name: row.value_in(settings) for row in setting_table.ROWS
    }.items() >= chosen.items()


@pytest.mark.parametrize("name", ["difficulty", "picture", "language", "quick_keys", "hat"])
def test_an_unknown_setting_falls_back_to_the_default_and_stays_stored(store, name):
    store.answer([enrolling(), SaveDevice("", SAM, {name: "unheard of"})])
    talk = Talk(store, "")
    assert "Random word: normal" in talk.text and "English" in talk.text
    assert "Picture: gallows" in talk.say("settings") and "Quick keys: off" in talk.text
    talk.say("reading", "accents", "b", "b", "")
    assert talk.field("Lives") == "6" and "guest" not in talk.transcript
    [(_, settings)] = store.answer([LoadDevice("")])
    assert settings == {name: "unheard of", "strict_accents": True}


def test_a_record_with_too_few_counts_is_unreadable():
    with pytest.raises(Unreadable):
        rows.to_record(rows.from_record(Record("Al", wins_by_misses=(1, 2))))


def test_a_small_code_cannot_unpack_into_a_large_one(monkeypatch):
    code = codes.encode(Challenge((Entry("a" * 120),)))
    monkeypatch.setattr(codes, "_MAX_BODY", 100)
    with pytest.raises(Refused, match="holds too much"):
        codes.decode(code)


@pytest.mark.parametrize(
    ("language", "tally"), [("en", Tally(False, 6)), ("pl", Tally(True, 7, helped=True))]
)
def test_a_code_is_of_the_newest_version_and_holds_its_whole_game(language, tally):
    challenge = Challenge((Entry("kot"),), 6, False, "", "Al", (tally,), language)
    code = codes.encode(challenge)
    assert (code[:3], codes.decode(code)) == ("HM3", challenge)
