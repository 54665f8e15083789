"""The names that a class may see."""

import pytest

from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_name
from hangman_cli.game.words.offence import is_offensive

DISGUISED = (
    "F u c k|f. u. c. k.|f - u - c - k|Mr S h i t|sh1t|5H1T|sh1t99|$h!t|a55|b1tch|s1ut|d1ck|"
    "s h 1 t|fuuuck|ｓｈ１ｔ|big_sh1t"
)
REAL = (
    "Scunthorpe|Cassandra|Hancock|Dick|Fanny Li|Ana L|Ana1|Titus|Analise|Yamashita|Shital|"
    "J R R Tolkien|Sam 2|Aaron|4B Amy|Player 455|李 小 龙"
)


@pytest.mark.parametrize("name", DISGUISED.split("|"))
def test_a_disguise_does_not_get_a_rude_word_in(name):
    assert is_offensive(name, as_a_name=True)


@pytest.mark.parametrize("name", REAL.split("|"))
def test_a_real_name_passes(name):
    assert not is_offensive(clean_name(name), as_a_name=True)


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\ufe0f", "\u034f"])
def test_a_name_must_show(name):
    with pytest.raises(Refused, match="at least one character"):
        clean_name(name)


def test_an_invisible_character_makes_no_new_name():
    assert clean_name("Amy\u3164") == "Amy"
