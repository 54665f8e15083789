"""Teams at one screen."""

import json
import re

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.view import block_letters
from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.game.view.styled import plain, width
from hangman_cli.teams.controller.plan import TeamPlan, of_a_code
from hangman_cli.terminal import layout
from tests.helpers import FlakyStore, Talk, dump_game, hangman, load_game, profile


def teams(*words, names=("", ""), store=None, person=False, **rules):
    entries = tuple(Entry(*word.split(":")) for word in words)
    plan = of_a_code(Challenge(entries, **rules))._replace(teams=names)
    talk = Talk(store, "teams", plan)
    if person:
        talk.session.world = talk.session.world._replace(is_piped=False)
    return talk


def state(talk):
    return talk.field("Score"), talk.field("Turn")


def test_a_hit_earns_its_blanks_and_every_move_passes_the_turn():
    talk = teams("banana", "otter", names=("A", "B", "C"))
    for line, score, turn in [
        ("a", "A 3, B 0, C 0", "B"),
        ("z", "A 3, B 0, C 0", "C"),
        ("a", "A 3, B 0, C 0", "C"),  # A repeat is no move.
        ("/solve bahama", "A 3, B 0, C 0", "A"),
        ("n", "A 5, B 0, C 0", "B"),
        ("b", "A 5, B 4, C 0", "B"),  # The second team opens the second word.
        ("t", "A 5, B 6, C 0", "C"),
    ]:
        talk.say(line)
        assert state(talk) == (score, turn), line
    assert "Score: A 5, B 6, C 6\nWinners: B and C\nEvery word" in talk.say("/solve otter")


def test_nobody_finishes_a_lost_word_and_the_end_lists_it_after_its_meaning():
    talk = teams("otter", "vole", lives=2)
    assert "river" in talk.say("t", "z", "/solve other")
    assert state(talk) == ("Red 2, Blue 0", "Blue")
    assert "Winner: Red\nWords that were lost: OTTER, VOLE" in talk.say("/giveup")


def test_undo_takes_back_points_and_turn_even_once_the_game_is_over():
    talk = teams("otter:swims", person=True)
    assert "No guess to take back" in talk.say("/undo") and "swims" not in talk.transcript
    assert "Clue: swims" in talk.say("t", "/clue")
    for ending in ("/solve otter", "/giveup"):
        assert "Winner" in talk.say(ending)
        talk.say("/undo")
        assert state(talk) == ("Red 2, Blue 0", "Blue")
    talk.say("/undo")
    assert state(talk) == ("Red 0, Blue 0", "Red")


def test_it_is_saved_at_each_move_and_touches_no_record():
    store = FlakyStore()
    teams("ox", "banana", names=("Owls", "Foxes"), store=store).say("/solve ox", "a", "/clue")
    assert "Continue teams, word 2 of 2" in Talk(store, "").text.replace(":", "")
    talk = Talk(store, "resume")
    assert state(talk) == ("Owls 5, Foxes 3", "Owls") and "Clue: " in talk.text
    assert "Score: Owls 5, Foxes 9" in talk.say("/undo", "/solve banana")
    stored = profile(store)
    assert (stored.record.played, stored.record.points, list(stored.saved)) == (0, 0, [])
    assert not stored.recent_words


@pytest.mark.parametrize(
    "damage",
    [{"teams": ["A"]}, {"banked": [1]}, {"found": [True]}, {"lives": 0}, {"moves": [["7", False]]}],
)
def test_a_damaged_contest_is_unreadable(damage):
    stored = json.loads(dump_game(teams("otter").game))
    with pytest.raises(Unreadable):
        load_game(json.dumps(stored | damage))


def test_two_choices_from_the_menu_reach_the_first_of_ten_words():
    talk = Talk(mode="")
    assert "word 1 of 10" in talk.say("more games", "teams")
    assert state(talk) == ("Red 0, Blue 0", "Red")
    assert len({entry.word for entry in talk.game.words.entries}) == 10


def test_setting_up_changes_teams_and_words_and_playing_again_keeps_them():
    talk = Talk(None, "teams", TeamPlan())
    talk.session.world = talk.session.world._replace(is_piped=False)
    assert "a name of its own" in talk.say("/setup", "3", "Owls, owls")
    talk.say("Owls, Foxes", "2", "3", "5", "1", "4", "topic", "animals", "")
    first = talk.game.entry
    assert state(talk) == ("Owls 0, Foxes 0, Green 0", "Owls")
    talk.say("/giveup", "")
    assert state(talk) == ("Owls 0, Foxes 0, Green 0", "Owls")
    assert (talk.game.terms.category, talk.game.size) == ("animals", 1)
    assert talk.game.entry != first


def test_on_the_page_the_words_can_be_pasted():
    talk = Talk(mode="", site="https://example.org")
    paste = re.search(r"(\d) Paste", talk.say("more games", "teams", "/setup", "4"))[1]
    assert "Understood 2 words" in talk.say(paste, "otter\nheron")
    assert "_ _ _ _ _" in talk.say("") and "of 2" in talk.text


def test_a_new_game_replaces_one_in_play_only_at_its_first_move():
    store = FlakyStore()
    talk = teams("otter", store=store)
    assert "ends your saved round" in talk.say("t", "/setup", "", "/clue")
    assert "Red 2" in Talk(store, "resume").text


@pytest.mark.parametrize("names", [("", ""), ("W" * 24, "猫" * 12), ("",) * 6])
@pytest.mark.parametrize("word", ["otter", "extraordinary", "crème brûlée", "ёж"])
def test_the_screen_fits_a_small_shell(names, word):
    talk = teams(f"{word}:a clue", names=names)
    talk.say("/clue")
    lines = [line for line in talk.turn.lines(RenderContext(Medium.SCREEN)) if line]
    assert layout.height(lines, 80) <= 21
    assert all(width(plain(line)) < 80 for line in lines if "ink" in dict(line))


def test_no_two_block_letters_look_alike():
    characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_ÉÈÑÜ"
    shapes = {tuple(block_letters.drawn(character, 80)) for character in characters}
    assert len(shapes - {()}) == len(characters)


def test_a_pipe_is_asked_for_nothing_but_guesses(home, tmp_path):
    (tmp_path / "list.txt").write_text("banana\nyak\n")
    typed = "a\n/solve banana\ny\n/solve yak\n"
    done = hangman("teams", "Red", "-d", tmp_path / "list.txt", "Blue", typed=typed)
    assert done.returncode == 0 and "Winner: Red" in done.stdout
    assert re.findall(r"(?m)^Turn: (.*)", done.stdout) == ["Red", "Blue", "Blue", "Red"]
    assert re.findall(r"(?m)^Score: (.*)", done.stdout)[-1] == "Red 8, Blue 7"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [("Red", "2 to 6"), ("Red red", "of its own"), ("--rounds 0", "1 to 50"), ("--daily", "daily")],
)
def test_bad_arguments_are_named(home, arguments, reason):
    done = hangman("teams", *arguments.split())
    assert done.returncode == 2 and reason in done.stderr
