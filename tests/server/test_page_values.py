"""What a page is told of a round: its buttons, its help, and how the player likes to read."""

import json

import pytest

from hangman_cli import Round
from hangman_cli.game.controller.dialogue import Show
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.context import Reading
from hangman_cli.learning.controller.keyboard import keyboard_of
from hangman_cli.server import wire
from hangman_cli.server.display import Display, contexts
from tests.helpers import Talk, with_word

ANY_QUESTION = Question(Sentence("Guess a letter:"))


def message(values, question=ANY_QUESTION, **reading):
    display, how = Display(), contexts("en", False, Reading(**reading))
    display.show(Show(values, fresh=True), how)
    sent = json.loads(wire.write(display.message(question, how)))
    return sent | {"shown": "\n".join("".join(text for _, text in row) for row in sent["screen"])}


def asking_first(talk):
    return {button.line for button in talk.question.buttons if button.confirm}


def test_undo_asks_first_only_when_it_would_end_a_streak():
    talk = Talk()
    talk.miss()
    assert asking_first(talk) == {"/giveup"}
    talk.win()
    talk.say("y")
    assert asking_first(talk) == {"/giveup"}
    talk.miss()
    assert asking_first(talk) == {"/giveup", "/undo", "/reset", "/auto"}
    assert "Took back" in talk.say("/undo")
    assert asking_first(talk) == {"/giveup"}


def test_help_begins_with_how_to_play_and_a_beginners_commands():
    text = with_word("otter").say("/help")
    order = ["Guess one letter", "/hint ", "/solve TEXT", "More commands", "/redo ", "/quit "]
    assert sorted(order, key=text.index) == order


@pytest.mark.parametrize(
    ("language", "secret", "guess", "board", "news"),
    [
        ("en", "iris", "I", "i _ i _", "Yes! i fills"),
        ("tr", "ılık", "I", "ı _ ı _", "Yes! ı fills"),
        ("el", "ήλιος", "Σ", "_ _ _ _ ς", "Yes! σ fills"),
    ],
)
def test_small_letters_reach_the_word_the_keys_and_the_news(language, secret, guess, board, news):
    talk = with_word(secret, language=language)
    talk.say(guess)
    sent = message([talk.turn], talk.question, small_letters=True, large_text=True)
    assert board in sent["shown"] and news in sent["shown"]
    assert all(key.islower() for key, _ in sent["keys"])
    assert sent["reading"] == ["large-text", "small-letters"]
    assert f"Yes! {guess} fills" in sent["text"]  # Scripts read this.


def test_an_article_is_shown_and_said_but_a_script_gets_only_the_word():
    sent = message([Turn([], board_of(Round("Hund"), False, "", article="der"))])
    assert "Word: der  _ _ _ _" in sent["shown"]
    assert "der, 4 blanks" in sent["speech"]
    assert "Word: _ _ _ _" in sent["text"] and "Article: der" in sent["text"]


def test_a_question_can_ask_for_a_spelling_with_no_board():
    keyboard = keyboard_of("पानी", "hi")
    sent = message(["Clue"], ANY_QUESTION._replace(spelled_on=keyboard))
    assert (sent["spelling"], sent["language"]) == (True, "hi")
    assert ["प", ""] in sent["keys"] and "ी" in sent["signs"]


@pytest.mark.parametrize(
    ("theirs", "own", "shown"),
    [("gallows", "flower", "flower"), ("snowman", "flower", "snowman"), ("gallows", "", "gallows")],
)
def test_a_players_gentle_picture_wins_over_anothers_gallows(theirs, own, shown):
    challenge = Challenge((Entry("otter"),), picture=theirs)
    talk = Talk(mode="challenge", argument=challenge, picture=own)
    talk.say("z", "q")
    expected = Round("otter", picture=shown)
    expected.guess("z")
    expected.guess("q")
    assert talk.turn.board.drawing.drawn == tuple(expected.drawn)
