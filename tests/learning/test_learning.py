"""Sittings, played through the controller and through the real program."""

import os
import re
import sys
from datetime import datetime, timedelta
from functools import partial

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.learning.controller.course import Wanted
from hangman_cli.learning.rules.sitting import Purpose
from hangman_cli.learning.rules.study import Course
from hangman_cli.learning.storage.requests import LoadStudy
from hangman_cli.lists.kept import KeptList
from hangman_cli.terminal import voice
from tests.helpers import AtATerminal, FlakyStore, Talk, hangman, profile, with_list, with_word

OTTER, HERON = Entry("otter", "swims"), Entry("heron", "wades")
DAY, TOMORROW = "2026-03-14", "2026-03-15"

# The real program, on the day that the environment names.
CALENDAR = """
import os, time
now = time.time_ns
time.time_ns = lambda: now() % (3600 * 10**9) + int(os.environ["NOON"]) * 10**9
"""


def listed(*entries, language="en", title="Week 1"):
    return KeptList("", title, language, entries)


def learning(store, *entries, language="en", day=DAY, purpose=Purpose.LEARN, title="Week 1"):
    wanted = Wanted(purpose, listed(*entries, language=language, title=title)) if entries else None
    return Talk(store, "learn", wanted, day=day)


def study_of(store, talk):
    return store.answer([LoadStudy(talk.session.player.id)])[0]


def words_of(store, talk):
    return sorted(
        (it.entry.word, it.language, it.due) for it in study_of(store, talk).words.values()
    )


def test_a_new_word_is_found_spoken_and_spelled_and_returns_with_no_blanks(monkeypatch):
    monkeypatch.setattr(Talk, "voices", ["en"])
    talk = learning(store := FlakyStore(), OTTER._replace(sentence="An otter dived."))
    assert "Clue: swims" in talk.text and not talk.said
    assert talk.say("/solve otter").endswith("Spell it: ")
    assert [it.text for it in talk.said] == ["otter. An otter dived. otter."]
    assert "otter" not in talk.screen.lower()
    assert "Spell the whole word" in talk.say("")
    assert "Right\n" in talk.say("OTTER") and "due tomorrow" in talk.text
    assert profile(store).record.played == 0
    assert "Learn words: 1 due" in Talk(store, "", day=TOMORROW).text
    again = learning(store, day=TOMORROW)
    assert again.text.endswith("Clue: swims\nSentence: An ___ dived.\nSpell it: ") and again.said
    assert "due in 3 days" in again.say("otter")


def on_a_day(folder, day, *arguments, typed=""):
    """Runs hangman learn on that day of 2027, counted from 0."""
    (folder / "sitecustomize.py").write_text(CALENDAR)
    noon = datetime(2027, 1, 1, 12) + timedelta(day)
    env = {"PYTHONPATH": str(folder), "NOON": str(int(noon.timestamp()))}
    return hangman("learn", "--name", "Sam", *arguments, typed=typed, env=env).stdout


def test_a_wrong_word_changes_the_picture_comes_once_more_and_only_its_first_try_counts():
    talk = Talk(store := FlakyStore(), "learn", Wanted(words=listed(OTTER, HERON)), lives=1)
    talk.say("/solve otter")
    before = talk.turn.drawing.drawn
    assert "The word was OTTER\nYou wrote: o[_]ter\nIt is:     o[t]ter" in talk.say("OTER")
    talk.say("/solve heron")
    assert len(talk.turn.drawing.drawn) == len(before) + 1
    assert "second try" in talk.say("/giveup")
    assert "Still to learn: otter, heron" in talk.say("otter", "herron")
    assert words_of(store, talk) == [("heron", "en", TOMORROW), ("otter", "en", TOMORROW)]


def test_a_person_is_shown_a_word_with_no_clue_and_no_voice_and_then_covers_it():
    store = FlakyStore()
    learning(store, Entry("zorblat"), language="es").say("/giveup", "zorblat")
    talk = AtATerminal(store, "learn", day=TOMORROW)
    assert "Look at it well: zorblat" in talk.say("") and "no voice for Spanish" in talk.text
    talk.say("")
    assert "zorblat" not in talk.screen and talk.screen.endswith("Spell it: ")
    assert "cannot be spoken" in talk.say("/say")
    assert "zorblat" not in talk.say("/menu", "settings", "sound", "b", "learn", "")
    assert "Sound is off" in talk.say("/say")


def test_a_sitting_that_is_left_goes_on_past_midnight_and_hides_no_saved_round():
    Talk(store := FlakyStore()).miss()
    learning(store, OTTER, HERON).say("/solve otter", "otter", "h")
    assert Talk(store, "").text.count("Continue") == 1
    for talk in (learning(store), learning(store, OTTER, HERON), learning(store, day=TOMORROW)):
        assert "word 2 of 2" in talk.text and "Word: H _ _ _ _" in talk.text
    assert "Clue: swims" in learning(store, day="2026-03-16").text


def test_a_restart_while_spelling_does_not_show_the_answer_again():
    learning(store := FlakyStore(), OTTER).say("/solve otter")
    shown = learning(store).transcript
    assert "Spell it" in shown and not re.search("(?i)o ?t ?t ?e ?r", shown)


def test_a_dropped_word_stays_away_and_with_nothing_left_a_sitting_only_says_so():
    talk = learning(store := FlakyStore(), OTTER, HERON)
    assert "Dropped: otter" in talk.say("/drop")
    talk.say("/solve heron", "heron")
    shown = learning(store, OTTER, HERON).text
    assert "due tomorrow" in shown and "Clue" not in shown


def test_a_lost_word_joins_if_it_has_a_clue_and_is_nobodys_secret():
    store = FlakyStore()
    lost = Talk(store)
    word = lost.game.round.secret
    lost.lose()
    Talk(store, rng=2).win()
    for talk in (
        with_list([OTTER], store),
        with_list([Entry("zorblat")], store),
        with_word("heron", store),
        Talk(store, "challenge", Challenge((HERON,))),
        Talk(store, "invented"),
    ):
        talk.say("/giveup")
    assert words_of(store, lost) == [(each, "en", TOMORROW) for each in sorted([word, "otter"])]


@pytest.mark.parametrize(
    ("options", "clue"),
    [({"language": "es"}, "hello"), ({"locale": "es", "language": "en"}, "hola")],
)
def test_a_foreign_language_begins_with_its_course(options, clue):
    assert re.search(f": .*{clue}\n", Talk(mode="learn", **options).text)


def test_a_hint_is_a_letter_of_the_word_and_kana_is_found_by_romaji():
    talk = Talk(mode="learn", language="ja")
    assert "Try こ" in talk.say("/hint")
    assert "Word: こ _ _ ち _" in talk.say("ko", "chi")
    assert "In Latin letters: konnichiwa" in talk.say("/solve konnichiwa")
    assert "Right\n" in talk.say("konnichiwa")


def test_a_whole_sitting_on_a_terminal_covers_the_word_before_it_is_spelled(terminal, tmp_path):
    (path := tmp_path / "list.tsv").write_text("otter\tswims\n")
    game = terminal("learn", "--name", "Sam", "-d", str(path))
    game.press("/solve otter\r", "Ready to spell it? (Enter) ")
    assert "O  T  T  E  R" in game.text
    game.press("ok\r", "Spell it: ")
    assert "otter" not in game.text.lower()
    game.press("oter\r", "Ready to go on? (Enter) ")
    assert "o[t]ter" in game.text
    game.press("\r", "Spell it: ")
    game.press("otter\r", "Ready to go on? (Enter) ")
    assert "Right: otter" in game.text


def test_a_store_that_is_down_is_named_and_an_answer_given_meanwhile_is_kept():
    talk = learning(store := FlakyStore(), OTTER)
    store.down = True
    assert "cannot be read" in talk.say("/solve otter", "otter")
    store.down = False
    talk.say("scores")
    assert words_of(store, talk) == [("otter", "en", TOMORROW)]


def test_choosing_a_language_chooses_the_words_to_learn_and_keeps_the_list():
    talk = learning(store := FlakyStore(), OTTER, HERON)
    talk.say("/solve otter", "otter", "/menu", "choose", "language", "german")
    assert learning(store, day="2026-03-20").game.card.entry.word == "otter"
    assert [it.words for it in study_of(store, talk).lists] == [["otter", "heron"]]
    assert study_of(store, talk).course == Course("de")


def test_thirty_days_and_then_a_fortnight_away(tmp_path):
    path, learn = tmp_path / "list.tsv", partial(on_a_day, tmp_path)
    path.write_text("otter\tswims\nheron\twades\n")
    learn(0, "-d", path, typed="/solve otter\notter\n/solve heron\nx\nx\n")
    path.unlink()
    otters_days = (1, 4, 11)
    for day in range(1, 30):
        has_otter = day in otters_days
        otter_first = has_otter and "Clue: swims" in learn(day)
        typed = ("otter\nx\nx\n" if otter_first else "x\notter\nx\n") if has_otter else "x\nx\n"
        shown = learn(day, typed=typed)
        assert ("Clue: swims" in shown, "Clue: wades" in shown) == (has_otter, True)
    progress = learn(29, "--progress")
    assert progress == "heron\ten\tlearning\t2027-01-31\notter\ten\tknown\t2027-02-02\n"
    assert learn(29, "--lists") == "list\ten\t2\t1\n"
    assert "word 1 of 2\n" in learn(44)


@pytest.fixture
def speech_program(tmp_path, monkeypatch):
    """It has a voice for English alone, and notes its arguments and its input."""
    log, program = tmp_path / "said", tmp_path / "espeak-ng"
    program.write_text(
        f"#!{sys.executable}\nimport sys\n"
        "if '-q' not in sys.argv:\n"
        f"    print(sys.argv[1:], sys.stdin.read(), file=open({str(log)!r}, 'a'))\n"
        "sys.exit('en' not in sys.argv)\n"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path) + os.pathsep + "/nowhere")
    voice._command_for.cache_clear()
    yield log
    voice._command_for.cache_clear()


def test_a_word_reaches_the_speech_program_as_text_and_only_in_its_own_voice(speech_program):
    speaker = voice.Voice()
    assert not speaker.say("hola", "es") and not speaker.say("hello", "-v")
    assert speaker.say("--help; $(id) [[x]]", "en")
    speaker._speaking.wait()
    assert speech_program.read_text().split() == [
        "['-v',",
        "'en',",
        "'--stdin']",
        "--help;",
        "$(id)",
        "x",
    ]


def test_a_pipe_makes_no_sound(speech_program):
    shown = hangman("learn", "--name", "Sam", typed="/giveup\n/say\n").stdout
    assert "cannot be spoken" in shown and not speech_program.exists()


def test_a_mac_gets_a_good_voice_of_the_region_and_never_a_joke(monkeypatch):
    listing = """Albert              en_US    # Hello
Eddy (English (UK)) en_GB    # Hello
Daniel              en_GB    # Hello
Samantha            en_US    # Hello
Joana               pt_PT    # Olá
Luciana             pt_BR    # Olá
Nora                nb_NO    # Hei"""
    monkeypatch.setattr(voice, "_output", lambda *_: listing)
    monkeypatch.setattr(voice.shutil, "which", "say".__eq__)
    wanted = ("en", ""), ("en", "GB"), ("pt", ""), ("no", "")
    chosen = [voice._command_for.__wrapped__(*it)[2] for it in wanted]
    assert chosen == ["Samantha", "Daniel", "Luciana", "Nora"]
