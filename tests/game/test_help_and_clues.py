"""A hint is always owned up to, and a clue is neither lost nor the answer."""

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.requests import LoadResults
from hangman_cli.lists import reader
from tests.helpers import Talk


def test_a_round_won_with_a_hint_is_stored_as_helped(store):
    talk = Talk(store)
    talk.win()
    talk.say("y", "/hint")
    talk.win()
    [results] = store.answer([LoadResults(talk.session.player.id, "")])
    assert sorted(result.helped for result in results) == [False, True]


def test_a_repeated_word_keeps_the_first_clue_that_it_is_given(tmp_path):
    path = tmp_path / "list.tsv"
    rows = "otter\t\nheron\twades\nvole\tdigs\nOtter\tswims\nheron\t\nvole\tsqueaks\n"
    path.write_text(f"word\tclue\n{rows}")
    clued = [Entry("otter", "swims"), Entry("heron", "wades"), Entry("vole", "digs")]
    assert reader.read(str(path)).entries == clued


def test_alone_a_clue_that_holds_the_secret_is_kept_back(monkeypatch):
    monkeypatch.setattr("hangman_cli.game.controller.round.dealer.draw", lambda *_: "dragón")
    talk = Talk(language="es")
    assert talk.game.round.secret == "dragón"
    assert "dragon" not in (talk.screen + talk.say("/clue")).lower()
