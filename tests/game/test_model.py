import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangman_cli import (
    AWord,
    BodyPart,
    BodyPartList,
    EmptyWord,
    HiddenCharacter,
    Round,
    VisibleCharacter,
)
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.pictures import pictures
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_name, is_letter
from hangman_cli.game.view import art
from hangman_cli.game.view.styled import plain

PLAIN_SECRETS = st.from_regex(r"[a-fA-F]([a-fA-F9-]| [a-f]){0,12}", fullmatch=True)


def frame(round):
    drawing = board_of(round, over=False, clue="").drawing
    return [plain(row) for large in (False, True) for row in art.painted(drawing, large)]


def state(round):
    return str(round.word), round.lives, round.guessed, frame(round)


def ink(round):
    return sum(len(row.replace(" ", "")) for row in frame(round))


@given(PLAIN_SECRETS, st.lists(st.sampled_from("abcdefg")))
def test_the_recursive_word_agrees_with_a_plain_oracle(secret, guesses):
    word = AWord.from_text(secret)
    for guess in guesses:
        word = word.reveal(guess)
    shown = [c if c.lower() in guesses or not c.isalpha() else "_" for c in secret]
    assert str(word) == " ".join(shown)
    assert word.is_revealed() == ("_" not in shown)
    assert word.hides("a") == ("a" in secret.lower() and "a" not in guesses)


@given(PLAIN_SECRETS, st.lists(st.sampled_from([*"abcdwxyz", "undo", "undo", "redo", "reset"])))
def test_any_mix_of_guess_undo_and_redo_equals_replaying_the_survivors(secret, actions):
    round, done, undone = Round(secret), [], []
    for action in actions:
        if action == "undo" and done:
            undone.append(done.pop())
            assert round.undo().text == undone[-1]
        elif action == "redo" and undone:
            done.append(undone.pop())
            assert round.redo().text == done[-1]
        elif action == "reset":
            done, undone = [], undone + done[::-1]
            round.reset()
        elif len(action) == 1 and action not in done and not round.over:
            done, undone = [*done, action], []
            round.guess(action)
        else:
            with pytest.raises(Refused):
                round.guess(action) if len(action) == 1 else getattr(round, action)()
    replayed = Round(secret)
    for guess in done:
        replayed.guess(guess)
    assert state(round) == state(replayed)


@given(st.text(max_size=20), st.booleans())
def test_every_accepted_secret_is_winnable_without_a_miss(secret, strict):
    try:
        round = Round(secret, strict_accents=strict)
    except Refused:
        assume(False)
    cells = round.alphabet.cells(round.secret)
    while not round.over:
        assert round.guess(cells[round.word.pattern().index(None)])
    assert round.won
    assert round.afresh(secret).solve(secret)


@pytest.mark.parametrize("strict", [False, True])
def test_every_letter_with_a_case_or_an_accent_survives_a_replay(strict):
    """Saved rounds and the page's keys give a letter back in its compared or its shown form."""
    for secret in filter(is_letter, map(chr, [*range(0x2600), *range(0xFB00, 0x10000)])):
        for language in (None, "und"):
            alphabet = Round(secret, strict_accents=strict, language=language).alphabet
            for letter in alphabet.letters_in(secret):
                for typed in (letter, alphabet.capital(letter)):
                    round = Round(secret, strict_accents=strict, language=language)
                    assert round.guess(typed), ascii(secret)


@pytest.mark.parametrize(
    ("secret", "guesses", "shown"),
    [
        ("Vogel", "v", "V _ _ _ _"),
        ("Low-Level 9", "lowev", "L o w - L e v e l   9"),
        ("péremption", "e", "_ é _ e _ _ _ _ _ _"),
        ("pe\u0301remption", "É", "_ é _ e _ _ _ _ _ _"),
        ("Straße", "s", "S _ _ _ ß _"),
        ("İzmır", "i", "İ _ _ ı _"),
        ("Łódź", "lz", "Ł _ _ ź"),
        ("cœur", "o", "_ œ _ _"),
        ("ΟΔΟΣ", "ς", "_ _ _ Σ"),
        ("ёж", "Е", "ё _"),
        ("हिंदी", "ह", "हिं _ी"),
        ("שלום", "מ", "_ _ _ ם"),
        ("한글", "한", "한 ___"),
        ("Hawaiʻi", "i", "_ _ _ _ i ʻ i"),
    ],
)
def test_a_plain_letter_reveals_its_forms(secret, guesses, shown):
    round = Round(secret)
    assert all(map(round.guess, guesses))
    assert str(round.word) == shown


def test_strict_accents_keep_letters_apart():
    round = Round("péremption", strict_accents=True)
    round.guess("e")
    assert str(round.word) == "_ _ _ e _ _ _ _ _ _"
    assert not round.solve("peremption")
    assert round.guess("E\u0301")


@pytest.mark.parametrize(
    "typo", ["z", "Z ", "", "7", "?", "ab", "\x1b[A", "я", "\ufffd", "x" * 5000]
)
def test_only_a_new_wrong_guess_costs_a_life(typo):
    round = Round("banana")
    round.guess("z")
    with pytest.raises(Refused):
        round.guess(typo)
    assert (round.lives, round.guessed) == (5, ["z"])


@pytest.mark.parametrize(
    ("secret", "answer"),
    [("Straße", "STRASSE"), ("cœur", "coeur"), ("Don't go!", " dont  GO "), ("ılık", "ILIK")],
)
def test_solving_ignores_case_accents_and_punctuation(secret, answer):
    assert Round(secret).solve(answer)


def test_the_same_wrong_answer_is_free():
    round = Round("banana")
    assert not round.solve("cabana")
    with pytest.raises(Refused, match="already"):
        round.solve("CABANA")
    assert round.lives == 5


def test_the_right_letter_on_the_last_life_wins():
    round = Round("a", lives=2)
    round.guess("z")
    round.guess("a")
    assert (round.won, round.lost) == (True, False)


def test_a_word_is_immutable_and_keeps_its_secret():
    word = AWord.from_text("zebra")
    word.reveal("z")
    assert repr(word) == "<AWord _ _ _ _ _>"


def test_an_empty_part_list_has_nothing_to_pop():
    with pytest.raises(IndexError):
        BodyPartList().pop()


@pytest.mark.parametrize("secret", ["", "123 !", "a" * 121, "a\x1b[2J", "a\u202eb", "a\udc80"])
def test_bad_secrets_are_refused(secret):
    with pytest.raises(Refused):
        Round(secret)


def test_the_longest_secret_plays():
    round = Round("ab" * 60)
    assert round.guess("a") and round.guess("b") and round.won


@pytest.mark.parametrize("name", ["", "\u200d", "x" * 25, "\x1b[31mRed", "a\x9bb"])
def test_bad_names_are_refused(name):
    with pytest.raises(Refused):
        clean_name(name)


def test_a_word_is_walked_without_giving_a_hidden_letter_away():
    word, seen = AWord.from_text("a-z").reveal("a"), []
    while word:
        seen.append((type(word), word.character))
        assert "z" not in repr(word)
        word = word.rest
    assert seen == [(VisibleCharacter, "a"), (VisibleCharacter, "-"), (HiddenCharacter, None)]
    assert word == EmptyWord()


def test_equal_words_are_equal_and_hash_alike():
    by_hand = VisibleCharacter("h", HiddenCharacter("i", EmptyWord()))
    revealed = AWord.from_text("hi").reveal("H")
    assert {by_hand} == {revealed}
    assert revealed not in (AWord.from_text("hi"), AWord.from_text("ho").reveal("h"), "h _")
    with pytest.raises(AttributeError):
        revealed.rest = EmptyWord()


@pytest.mark.parametrize("word", [EmptyWord(), AWord.from_text("ab")])
@pytest.mark.parametrize("guess", ["", "ab", "7"])
def test_only_one_letter_can_be_revealed(word, guess):
    for method in (word.reveal, word.hides):
        with pytest.raises(ValueError, match="letter"):
            method(guess)


def test_a_word_still_takes_the_accent_flag():
    assert str(AWord.from_text("éte").reveal("e", strict_accents=True)) == "_ _ e"


def test_undo_moves_the_part_back_in_the_lists_that_a_caller_holds():
    round = Round("a")
    drawn, undrawn = round.drawn, round.undrawn
    round.guess("z")
    assert (drawn.first.name, drawn.tail.first.name, len(undrawn)) == ("head", "rope", 5)
    round.undo()
    assert (drawn.first.name, undrawn.first.name) == ("rope", "head")
    round.redo()
    round.reset()
    assert (round.drawn is drawn, round.undrawn is undrawn, len(undrawn)) == (True, True, 6)


def test_a_part_list_prints_and_maps_in_order():
    parts = BodyPartList(BodyPart("hat", ()), BodyPart("boot", ()))
    shouted = parts.map(lambda part: part._replace(name=part.name.upper()))
    assert (repr(parts), repr(shouted)) == (
        "<BodyPartList: hat, boot>",
        "<BodyPartList: HAT, BOOT>",
    )


def test_digits_must_match_in_an_answer():
    round = Round("Apollo 11")
    assert not any(map(round.solve, ["Apollo 13", "Apollo", "Apollo 111"]))
    assert round.solve("apollo-1 1!")


def test_the_deepest_word_fits_the_stack():
    round = Round("괅" * 120)
    assert not round.guess("ㅎ")
    assert round.word == round.word.reveal("ㅎ")
    assert round.solve("괅" * 120)


def test_no_move_follows_the_end():
    round = Round("ab", lives=1)
    round.guess("z")
    with pytest.raises(Refused, match="over"):
        round.guess("a")


@pytest.mark.parametrize("picture", pictures.NAMES)
@pytest.mark.parametrize("lives", range(1, 11))
def test_every_miss_changes_both_pictures_and_the_last_completes_them(picture, lives):
    round, whole = Round("z", lives, picture=picture), Round("z", 10, picture=picture)
    for letter in "abcdefghij":
        whole.guess(letter)
    for letter in "abcdefghij"[:lives]:
        before = frame(round)
        round.guess(letter)
        assert frame(round)[:6] != before[:6] and frame(round)[6:] != before[6:]
    assert round.lost
    assert frame(round) == frame(whole)


@pytest.mark.parametrize("picture", pictures.NAMES)
@pytest.mark.parametrize("lives", range(1, 11))
def test_a_gentle_picture_starts_whole_and_loses_what_the_gallows_gains(picture, lives):
    round = Round("z", lives, picture=picture)
    at_first = frame(round), ink(round)
    for letter in "abcdefghij"[:lives]:
        round.guess(letter)
    assert (ink(round) < at_first[1]) == (picture != "gallows")
    if picture != "gallows":
        assert at_first[0] == frame(Round("z", 10, picture=picture))


def test_a_picture_that_lacks_a_part_in_one_size_is_refused():
    text = (Path(pictures.FOLDER) / "gallows.txt").read_text()
    small, large = text.split("== large\n")
    with pytest.raises(ValueError, match="both sizes"):
        pictures.parse(f"{small}== large\n{large.replace('9', ' ')}")


def test_the_face_changes_as_the_last_lives_go():
    round, faces = Round("z"), []
    for letter in "abcdef":
        round.guess(letter)
        faces += re.findall(r"\( (...) \)", "".join(frame(round)))
    assert len(faces) == 6 and len(set(faces[-4:])) == 4
