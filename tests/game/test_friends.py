"""Challenge codes, word-list practice and matches."""

import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import codes
from tests.helpers import Talk, profile, with_list, with_word

PETS = (Entry("cat", "It purrs"), Entry("Émeu"), Entry("guinea pig"))
OUTCOMES = (Tally(True, 1), Tally(False, 4), Tally(True, 0))
CHALLENGE = Challenge(PETS, 4, True, "flower", "Zoë", OUTCOMES, "und")
CODE = codes.encode(CHALLENGE)


def code_in(text):
    return re.search(r"HM\d\w+", text)[0]


def test_a_code_survives_spaces_line_breaks_case_and_links():
    for mangled in (
        CODE,
        CODE.lower(),
        " \n".join(re.findall(".{1,7}", CODE)),
        f"https://x.org/#{CODE}",
    ):
        assert codes.decode(mangled) == CHALLENGE


def test_every_single_typo_and_every_cut_is_reported():
    for place, character in enumerate(CODE):
        typo = CODE[:place] + ("B" if character == "A" else "A") + CODE[place + 1 :]
        for broken in (typo, CODE[:place], CODE[:place] + CODE[place + 1 :], CODE + character):
            with pytest.raises(Refused):
                codes.decode(broken)


@given(st.text())
def test_any_text_is_refused_politely(text):
    with pytest.raises(Refused):
        codes.decode("HM1" + text)


@pytest.mark.parametrize(
    "body",
    [
        "99\t0\t\t\ncat\t\t",
        "6\t0\t../x\t\ncat\t\t",
        "6\t0\t\t\n123\t\t",
        "6\t0\t\t\ncat\t\x1b[2J\t",
        "6\t0\t\t\x1b[2J\ncat\t\tw0",
        "6\t0\t\tSam\ncat\t\tw6",
        "6\t0\t\tSam\ncat\t\t",
        "6\t0\t\t",
        "6\t0\t\t" + "\ncat\t\t" * 51,
        pytest.param("a" * 5_000_000, id="bomb"),
        "nonsense",
    ],
)
def test_what_a_code_decodes_to_is_checked(body):
    packer = zlib.compressobj(wbits=-15)
    with pytest.raises(Refused, match="challenge code"):
        codes.decode(codes._spell("HM1", packer.compress(body.encode()) + packer.flush()))


def test_a_shared_round_ends_with_both_results():
    sender = with_word("otter", name="Ada", lives=4)
    code = code_in(sender.say("z", "/solve otter", "/share"))
    talk = Talk(mode="")
    assert "Paste the rest" in talk.say("more games", "play", code[:20])
    assert "Ada has challenged you" in talk.say(code[20:])
    assert talk.field("Lives") == "4"
    assert re.search(r"Sam +Ada\nOTTER +won, 0 misses +won, 1 miss\nSam wins", talk.win())


def test_the_menu_makes_a_challenge_without_showing_its_words():
    talk = Talk(mode="")
    text = talk.say("more games", "make", "otter", "swims", "y", "lynx", "", "n")
    assert codes.decode(code_in(text)).entries == (Entry("otter", "swims"), Entry("lynx"))
    assert "otter" not in talk.transcript.lower()


def test_a_challenge_opened_again_goes_on_where_it_was_left(store):
    talk = Talk(store, mode="challenge", argument=CHALLENGE)
    talk.win()
    talk.say("n")
    again = Talk(store, mode="challenge", argument=CHALLENGE)
    assert "word 2 of 3" in again.text
    assert (again.game.round.picture, again.game.round.strict_accents) == ("flower", True)


def test_a_list_is_played_through_and_the_missed_words_replayed(store):
    talk, order = with_list(PETS, store), []
    for number, ending in enumerate((Talk.win, Talk.lose, Talk.win), 1):
        assert f"word {number} of 3 | practice" in talk.text
        order.append(talk.game.round.secret)
        summary = ending(talk)
        talk.say("y")
    assert sorted(order) == sorted(entry.word for entry in PETS)
    assert f"You found 2 of 3 words.\nTo practise: {order[1].upper()}" in summary
    assert "word 1 of 1" in talk.text
    assert talk.game.round.secret == order[1]


def test_a_pasted_list_owns_up_to_every_skipped_line():
    shown = Talk(mode="", site="http://example.org").say(
        "more", "host", "paste", "cat" + "\n42" * 13
    )
    assert shown.count("skipped") == 10
    assert "and 3 more" in shown


def test_a_list_comes_in_any_order():
    assert {with_list(PETS, rng=seed).game.round.secret for seed in range(20)} == {
        e.word for e in PETS
    }


def test_a_match_takes_turns_and_names_the_winner(store):
    talk = Talk(store, mode="match")
    assert "at least 2" in talk.say("")
    assert "already playing" in talk.say("SAM")
    assert "Sam's turn to set a word for Bo" in talk.say("Bo", "computer", "")
    assert "Bo's turn to guess" in talk.say("otter", "")
    assert "In a match" in talk.say("z", "/undo")
    talk = Talk(store, mode="resume")
    talk.win()
    assert "Congratulations, Computer" in talk.say("y", "entertainment", "")
    assert "Sam's turn to guess" in talk.say("y")
    table = talk.lose()
    assert re.search(r"Computer +won, 0 misses +6\nBo +won, 1 miss +5\nSam +lost +0", table)
    assert "Computer wins the match" in table
    assert [profile(store, name).record.played for name in ("Sam", "Bo", "Computer")] == [1, 1, 0]
    assert not profile(store).saved


def test_a_match_seats_at_most_six():
    assert "turn to set" in Talk(mode="match").say(*"ABCDE")
