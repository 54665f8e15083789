"""Whole conversations through the controller: one round, its commands and the menu."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.storage import library
from tests.helpers import Talk, with_word


def test_from_the_title_to_a_win_and_goodbye():
    talk = Talk(name="", mode="")
    assert "|_||_" in talk.text
    assert "at least one character" in talk.say(" ")
    assert "control characters" in talk.say("\x1b[2J")
    assert "Random word" in talk.say("Ada")
    talk.say("")
    assert talk.game.round.secret in library.general("normal")
    assert "Congratulations, Ada" in talk.win()
    assert "y for yes" in talk.say("maybe")
    assert "Lives: 6" in talk.say("y")
    assert "The word was " in talk.lose()
    talk.say("n")
    assert talk.over


def test_the_board_is_picture_then_word_then_lives_then_guesses():
    text = with_word("banana").say("a", "z")
    places = [
        text.index(part) for part in (" O\n", "Word: _ A _ A _ A", "Lives: 5", "Guessed: A Z")
    ]
    assert places == sorted(places)
    assert "No Z in the word." in text


def test_a_custom_secret_is_asked_for_in_secret_and_never_shown():
    talk = Talk(mode="")
    assert "hidden" in talk.say("2")
    assert talk.question.secret
    assert "at least one letter" in talk.say("1234")
    talk.say("/walrus", "It has tusks")
    assert "tusks" not in talk.transcript
    assert "Clue: It has tusks" in talk.say("/clue")
    talk.say("/help", "/hint", "/scores", "/share", "/review")
    assert "walrus" not in talk.transcript.lower()


def test_undo_redo_and_reset_say_what_they_did():
    talk = with_word("banana")
    talk.say("a", "z", "/solve cabana")
    assert 'Took back "CABANA"' in talk.say("/undo")
    assert "Took back Z" in talk.say("/UNDO")
    talk.say("a", "7")  # Refused, so redo survives.
    assert "Replayed Z" in talk.say("/redo")
    talk.say("/reset")
    assert (talk.field("Word"), talk.field("Lives")) == ("_ _ _ _ _ _", "6")
    talk.say("n")
    assert "/redo" not in talk.enabled()


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("/undo", "No guess"),
        ("/redo", "Nothing to redo"),
        ("/reset", "No guess"),
        ("/clue", "no clue"),
    ],
)
def test_a_disabled_command_is_marked_and_says_why(command, reason):
    talk = with_word("banana")
    assert f"({command})" in talk.text
    assert reason in talk.say(command)


def test_a_finished_round_cannot_be_undone():
    talk = with_word("a")
    assert "round is over" in talk.say("a", "/undo")


@pytest.mark.parametrize(("level", "lives"), [("easy", "8"), ("normal", "6"), ("hard", "5")])
def test_difficulty_from_the_menu_sets_lives_and_band(level, lives):
    talk = Talk(mode="")
    talk.say("7", level, "")
    assert talk.field("Lives") == lives
    assert talk.game.round.secret in library.general(level)


def test_the_screen_reader_gets_one_line_a_turn_and_no_art():
    talk = with_word("ha ha", screen_reader=True)
    assert talk.say("a").splitlines() == [
        "Yes! A fills 2 blanks. Word: blank, A, space, blank, A. Lives: 6. Guessed: A.",
        "Guess a letter: ",
    ]
    talk.say("z", "h", "/review", "/scores")
    assert not set("|\\_#") & set(talk.transcript)


def test_no_word_repeats_until_the_pool_is_used_up():
    talk, size, seen = Talk(category="animals"), len(library.category("animals")), []
    for _ in range(size + 1):
        seen.append(talk.game.round.secret)
        talk.say("/giveup", "y")
    assert len(set(seen[:size])) == size


LINES = [*"123456789bcqyn", "", "e", "z", "é", "no", "computer", "Bo", "/menu", "/undo", "/redo"]
LINES += ["/giveup", "/solve ab", "/auto", "/hint", "/review", "/share", "/scores", "/help"]


@given(
    st.lists(st.sampled_from(LINES) | st.text(max_size=6), min_size=20, max_size=60), st.booleans()
)
def test_no_sequence_of_lines_crashes_or_echoes_an_escape_code(lines, hosted):
    talk = Talk(mode="", site="http://example.org" * hosted)
    for line in lines:
        if not talk.over:
            talk.say(line)
    assert "\x1b" not in talk.transcript
