"""Whole conversations through the controller: one round, its commands and the menu."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.styled import plain
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tests.helpers import Talk, with_word


def test_from_the_title_to_a_win_and_goodbye():
    talk = Talk(name="", mode="")
    assert "|_||_" in talk.text
    assert "at least one character" in talk.say(" ")
    assert "control characters" in talk.say("\x1b[2J")
    assert "Random word" in talk.say("Ada")
    talk.say("")
    assert talk.game.round.secret in library.words(Source(difficulty="normal"))
    assert "Congratulations, Ada" in talk.win()
    assert "y for yes" in talk.say("maybe")
    assert "Lives: 6" in talk.say("y")
    assert "The word was " in talk.lose()
    assert "Your choice" in talk.say("n")
    assert "Thanks for playing" in talk.say("q") and talk.over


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
    talk.say("choose", "level", level, "b", "")
    assert talk.field("Lives") == lives
    assert talk.game.round.secret in library.words(Source(difficulty=level))


def test_the_screen_reader_gets_one_line_a_turn_and_no_art():
    talk = with_word("ha ha", screen_reader=True)
    assert talk.say("a").splitlines() == [
        "Yes! A fills 2 blanks. Word: blank, A, a space, blank, A. Lives: 6. Guessed: A.",
        "Guess a letter: ",
    ]
    talk.say("z", "h", "/review", "/scores")
    assert not set("|\\_#") & set(talk.transcript)


def test_no_word_repeats_until_the_pool_is_used_up():
    talk, size, seen = (
        Talk(None, "category", "animals"),
        len(library.words(Source(category="animals"))),
        [],
    )
    for _ in range(size + 1):
        seen.append(talk.game.round.secret)
        talk.say("/giveup", "y")
    assert len(set(seen[:size])) == size


LINES = [*"123456789bcqyn", "", "e", "z", "é", "no", "computer", "Bo", "/menu", "/undo", "/redo"]
LINES += ["/giveup", "/solve ab", "/auto", "/hint", "/review", "/share", "/scores", "/help"]
LINES += ["choose", "language", "m", "pol", "/clue", "/day 3", "/calendar", "banana"]


@given(
    st.lists(st.sampled_from(LINES) | st.text(max_size=6), min_size=20, max_size=60), st.booleans()
)
def test_no_sequence_of_lines_crashes_or_echoes_an_escape_code(lines, hosted):
    talk = Talk(mode="", site="http://example.org" * hosted)
    for line in lines:
        if not talk.over:
            talk.say(line)
    assert "\x1b" not in talk.transcript


@pytest.mark.parametrize(
    ("key", "flag", "on", "off"),
    [
        ("reading|accents", "strict_accents", "Accents: guessed apart", "Accents: shown"),
        ("reading|screen", "screen_reader", "Screen reader: on", "Screen reader: off"),
        ("quick", "quick_keys", "Quick keys: on", "Quick keys: off"),
    ],
)
def test_a_setting_toggles_is_remembered_and_overrides_its_flag(store, key, flag, on, off):
    flip = ["settings", *key.split("|")]
    assert on in Talk(store, mode="").say(*flip)
    assert on in Talk(store, mode="").say(*flip[:-1])
    assert off in Talk(store, mode="", **{flag: True}).say(*flip)
    assert off in Talk(store, mode="").say(*flip[:-1])
    assert off in Talk(mode="", **{flag: True}).say(*flip)


def test_a_whole_word_costs_nothing_until_an_empty_line_confirms_it():
    talk = with_word("banana")
    assert "One letter at a time" in talk.say("ban") and "Type a letter" in talk.say("")
    assert "Press Enter to solve as CABANA" in talk.say("cabana") and talk.field("Lives") == "6"
    assert "Type a letter" in talk.say("a", "")
    assert 'It is not "CABANA"' in talk.say("cabana", "") and talk.field("Lives") == "5"
    assert "Congratulations" in talk.say("banana", "")


def test_play_again_offers_the_menu_and_says_what_comes_next():
    talk = with_word("a")
    assert "next word will be a random one" in talk.say("a") and "/menu" in talk.screen
    assert "1 Random word" in talk.say("m")
    assert "next word" not in Talk().win()


def test_a_screen_says_practice_once_and_a_pipe_every_time():
    talk = Talk(seeded=True)
    talk.win()
    assert "No points: practice" in talk.screen
    talk.say("y")
    assert "No points: practice" in talk.win() and "No points" not in talk.screen


def test_by_ear_the_news_comes_first_and_nothing_is_said_twice():
    talk = with_word("x-rays", screen_reader=True)
    assert "Word: blank, hyphen, 4 blanks." in talk.text
    assert talk.say("z", "z").splitlines() == ["You already guessed Z.", "Guess a letter: "]
    assert talk.say("/giveup").startswith(
        "The word was X-RAYS\nIt is spelled X, hyphen, R, A, Y, S."
    )
    assert "X-RAYS" not in talk.say("")
    talk.say("y", "/help")
    assert talk.win().startswith("Congratulations")
    assert not set("/+") & set(talk.transcript)


def test_the_review_stops_once_one_word_fits():
    talk = with_word("elephant")
    shown = talk.say(*"elphant", "/review")
    assert re.search(r"Your guess +Words left +Its chance +Best", shown)
    assert re.findall(r"(?m)^\w hit +(\d+)", shown).count("1") == 1
    assert re.search(r"\nThe computer would have found it with \d miss(es)?\.\n", shown)


def test_a_duels_numbers_stay_under_their_blanks():
    talk = Talk(mode="duel")
    talk.say("13")
    rows = talk.context(Medium.SCREEN).sized(40).lines([talk.turn])
    assert "\nWord: _  _  _  _  _  _  _  _  _  _  _\n      1  2" in "\n".join(map(plain, rows))
    assert "\n      _  _\n      12 13\n" in "\n".join(map(plain, rows))
