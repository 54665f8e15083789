import re
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_cli import Guesser, Round
from hangman_cli.computer import thinking
from hangman_cli.computer.guesser import ngrams
from hangman_cli.computer.guesser.engine import Engine
from hangman_cli.computer.guesser.position import Position
from hangman_cli.computer.guesser.sieve import Sieve
from hangman_cli.computer.requests import Invent
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.words import files, library, offence
from hangman_cli.game.words.requests import Source
from tests.helpers import Talk, with_list, with_word

SMALL_WORDS = st.text("abcd", min_size=3, max_size=4)


def play(guesser, word, lives=6):
    """A repeated letter would be Refused."""
    round = Round(word, lives)
    while not round.over:
        pattern = "".join(cell or "_" for cell in round.word.pattern())
        round.guess(guesser.guess(pattern, round.missed, round.lives))
    return round


@given(st.lists(SMALL_WORDS), SMALL_WORDS, st.sets(st.sampled_from("abcd"), max_size=2))
def test_the_bit_sets_find_the_words_that_a_plain_filter_finds(words, secret, tried):
    def seen(word):
        return tuple(c if c in tried else None for c in word)

    position = Position(seen(secret), frozenset(tried - set(secret)), 6)
    expected = {word for word in words if seen(word) == seen(secret) and None in seen(word)}
    assert set(Engine(words).fitting(position)) == expected


def test_the_search_loses_fewer_words_than_the_likeliest_letter():
    words = [word for word in library.words(Source()) if len(word) == 4][::3]
    engine = Engine(words)

    def likeliest(pattern, missed, lives):
        chances = engine.advise(Position.parse(pattern, "".join(missed), lives)).chances
        return max(chances, key=chances.get)

    players = Guesser(words), SimpleNamespace(guess=likeliest)
    searching, greedy = (sum(play(p, word, 4).won for word in words) for p in players)
    assert searching > greedy


def test_it_wins_most_familiar_words_and_many_that_it_never_saw():
    guesser = Guesser()
    assert (
        sum(play(guesser, word).won for word in Random(1).sample(library.words(Source()), 100))
        >= 88
    )
    assert play(guesser, "the quick brown fox jumps").won
    words = Random(1).sample(library.words(Source()), len(library.words(Source())))
    learner = Guesser(words[100:])
    assert sum(play(learner, word).won for word in words[:100]) >= 40  # A fixed order wins 10.


def test_it_plays_other_alphabets():
    assert play(Guesser(iter(["кошка", "собака", "cat"])), "собака").missed == []
    assert play(Guesser(["Crème brûlée"]), "crème brûlée").missed == []
    assert Guesser().guess("м_м_", "о") == "е"
    assert Guesser([]).guess("___") == "e"


def test_the_same_question_gets_the_same_answer():
    words = Random(2).sample(library.words(Source()), 2000)
    for pattern in ("_a__e", "qu_z_x_", "______"):
        assert Guesser(words).guess(pattern, "st") == Guesser(words[::-1]).guess(pattern, "ts")


@pytest.mark.parametrize(("pattern", "missed"), [("cat", ""), ("", ""), ("_" * 121, "")])
def test_a_question_with_no_answer_is_a_value_error(pattern, missed):
    with pytest.raises(ValueError, match="pattern"):
        Guesser(["cat"]).guess(pattern, missed)


def test_runs_are_counted_across_chunks_and_their_odds_add_up():
    text = bytes(Random(3).choices([1, 2, 3], k=70_000))
    counts = ngrams.count_runs(text)
    run = bytes([1, 2, 3, 3, 2, 2])
    assert counts[int.from_bytes(run, "big")] == sum(
        text.startswith(run, n) for n in range(len(text))
    )
    assert sum(ngrams.Predictor(ngrams.tabulate(counts), 3).odds(0x0102)) == pytest.approx(1)


def test_the_computers_guess_gives_its_odds_from_the_list_in_play():
    talk = with_list(tuple(map(Entry, ["rat", "rod", "rim", "cup"])))
    assert "The computer guessed R." in talk.say("/auto")
    assert "4 words that it knows fitted, which gave the letter a 75% chance." in talk.text


@pytest.mark.parametrize(("word", "strict"), [("привет", False), ("été", True), ("猫", False)])
def test_auto_finishes_any_round(word, strict):
    talk = with_word(word, strict_accents=strict)
    for _ in range(20):
        if "Play again?" not in talk.text:
            assert "already" not in talk.say("/auto")
    assert "The computer would have" in talk.say("/review")


def test_auto_can_be_undone():
    talk = Talk()
    letter = re.search(r"guessed (\w)", talk.say("/auto"))[1]
    assert f"Took back {letter}" in talk.say("/undo")


def test_the_review_charts_each_guess():
    talk = with_list(tuple(map(Entry, ["rat", "rod", "rim", "cup"])))
    talk.say("z")
    talk.win()
    assert re.search(r"Z miss +4 +0% +R\nanswer hit +4 +- +R", talk.say("/review"))


@pytest.mark.parametrize("seed", range(8))
def test_every_answer_of_the_evil_host_is_true_of_its_last_word(store, seed):
    talk, boards = Talk(store, mode="evil", rng=seed), []
    assert "Evil host" in talk.text
    talk.say("q", "e", "/undo", "/undo", "/redo")
    talk = Talk(store, mode="resume")
    for letter in Random(seed).sample("etaoinshrdlcumwfgypbvk", 22):
        talk.say(letter)
        boards.append((talk.field("Word"), talk.field("Guessed")))
        if "Play again?" in talk.text:
            break
    word = re.search(r"(?:was|It is) ([A-Z]+)", talk.text)[1]
    assert word.lower() in library.words(Source())
    for shown, guessed in boards:
        assert shown == " ".join(c if c in guessed else "_" for c in word)


def test_the_evil_host_dodges_a_right_answer_but_can_be_beaten():
    talk = Talk(mode="evil")
    assert "It is not" in talk.win()
    easy = Talk(mode="evil", difficulty="easy", seeded=True)
    while "Play again?" not in easy.text:
        easy.say("/auto")
    assert "Congratulations" in easy.text


def test_invented_words_are_new_sayable_and_clean():
    talk, words = Talk(mode="invented"), set()
    for _ in range(150):
        words.add(talk.game.round.secret)
        talk.say("/giveup", "y")
    assert len(words) == 150
    assert not any(
        thinking.dictionary().lexicon.knows(w) or offence.hides_offence(w) for w in words
    )
    assert all(re.search("[aeiouy]", word) for word in words)
    assert offence.hides_offence("unshitly")


def test_a_real_word_that_the_computer_does_not_know_is_never_invented():
    rare = Sieve(Path(files.path("rare.bin")).read_bytes())
    assert all(map(rare.may_hold, ("admin", "ligers", "polos", "droid")))
    invented = [thinking.answer(Invent(seed, 0, frozenset())) for seed in range(200)]
    assert not any(map(rare.may_hold, invented))


def test_a_sieve_holds_all_its_words_and_few_others():
    words = library.words(Source())
    sieve = Sieve.of(words[::2])
    assert all(map(sieve.may_hold, words[::2]))
    assert len(list(filter(sieve.may_hold, words[1::2]))) < 0.2 * len(words[1::2])


def duel(talk, word):
    while asked := re.search(r"Is there any (\w)\?", talk.text):
        places = [str(n) for n, letter in enumerate(word.upper(), 1) if letter == asked[1]]
        talk.say(" ".join(places) or "no")
    return talk.text


def test_the_computer_guesses_the_players_word():
    talk = Talk(mode="duel")
    assert "from 1 to 30" in talk.say("many")
    assert "run from 1 to 8" in talk.say("8", "9")
    assert "You said that position 1" in talk.say("1", "1")
    assert "Took back" in talk.say("/undo")
    assert "I found it" in duel(talk, "elephant")
    assert talk.field("Word") == "E L E P H A N T"


def test_a_contradiction_and_an_unknown_word_are_handled():
    talk = Talk(mode="duel")
    talk.say("4")
    assert "out of lives" in duel(talk, "qqqq")
    assert "It has E at 2 and 3, but you said nowhere" in talk.say("seed")
    assert "You win" not in talk.transcript
    talk.say("y", "4")
    duel(talk, "qqqq")
    assert "new to me.\nYou win!" in talk.say("qqqq")


def test_the_computer_will_not_spell_out_an_offensive_word():
    talk = Talk(mode="duel", lives=10)
    talk.say("7")
    assert "rather not spell it out" in duel(talk, "bastard")
    assert "B A S T A R D" not in talk.transcript


def test_an_invented_word_that_hides_an_offensive_one_is_passed_over(monkeypatch):
    first = Talk(mode="invented").game.round.secret
    monkeypatch.setattr(offence, "_blocked", lambda: {first[1:4]})
    assert first[1:4] not in Talk(mode="invented").game.round.secret


def test_the_evil_host_forgets_other_words_each_round():
    """Else a winning order of guesses could be learned by heart."""

    def board(**options):
        talk = Talk(mode="evil", **options)
        talk.say(*"eaiosrntl")
        return talk.field("Word")

    assert board(seeded=True) == board(seeded=True)
    assert len({board() for _ in range(12)}) > 1
