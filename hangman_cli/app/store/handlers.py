"""The table of the store's handlers in a shell. ``hosted`` adds a server's."""

from collections.abc import Mapping
from functools import partial

from hangman_cli.app.store.migrations import migrate
from hangman_cli.game.storage import challenges, devices, games, outcomes, players
from hangman_cli.game.storage.database import Database
from hangman_cli.game.storage.players import FactLoader
from hangman_cli.game.storage.requests import (
    Commit,
    Enrol,
    FindPlayer,
    LoadChallenge,
    LoadDevice,
    LoadLatest,
    LoadPlayer,
    LoadResults,
    LoadStandings,
    NoteChallenge,
    Rename,
    SaveDevice,
    SaveGame,
)
from hangman_cli.game.storage.store import Handler, Store, at_once, one_by_one
from hangman_cli.learning.storage import words
from hangman_cli.learning.storage.requests import (
    WORDS_DUE,
    ChooseCourse,
    DeleteList,
    DropWord,
    KeepList,
    LoadSlips,
    LoadStudy,
    Overrule,
)

FACTS: dict[str, FactLoader] = {WORDS_DUE: words.count_due}  # Loaded with each profile.
ON_KEPT_WORDS = (words.take_in,)


def handlers(facts: Mapping[str, FactLoader]) -> list[Handler]:
    # What one visitor sends without waiting is only ever the first three, which they send in this
    # order too. After any other request they wait, so nothing of theirs overtakes it.
    return [
        at_once(Enrol, devices.enrol, writes=True),
        at_once(SaveDevice, devices.save, writes=True),
        Handler((SaveGame, Commit), partial(games.write, ON_KEPT_WORDS), writes=True),
        one_by_one(Rename, players.rename, writes=True),
        one_by_one(NoteChallenge, challenges.note, writes=True),
        one_by_one(ChooseCourse, words.choose_course, writes=True),
        one_by_one(KeepList, words.keep_list, writes=True),
        one_by_one(DeleteList, words.delete_list, writes=True),
        one_by_one(Overrule, words.overrule, writes=True),
        one_by_one(DropWord, words.drop, writes=True),
        at_once(LoadDevice, devices.load),
        at_once(FindPlayer, devices.find_players),
        at_once(LoadPlayer, partial(players.load, facts)),
        one_by_one(LoadStandings, players.load_standings),
        one_by_one(LoadResults, players.load_results),
        one_by_one(LoadLatest, outcomes.load_latest),
        one_by_one(LoadChallenge, challenges.load),
        one_by_one(LoadStudy, words.load_study),
        one_by_one(LoadSlips, words.load_slips),
    ]


def store_on(database: Database) -> Store:
    return Store(database, migrate, handlers(FACTS))
