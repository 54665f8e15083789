"""The table of commands for a round."""

from hangman_cli.controller import ledger, moves
from hangman_cli.controller.board import name_of
from hangman_cli.controller.commands import Command, Commands, Reply
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.moves import Table
from hangman_cli.model.scoring import HINT_COST
from hangman_cli.view.styled import say


def _undo(table: Table, _: str) -> Reply:
    return _take_back(table, f"Took back {name_of(table.game.round.undo())}.")


def _reset(table: Table, _: str) -> Reply:
    table.game.round.reset()
    return _take_back(table, "Started over with the same word.")


def _take_back(table: Table, report: str) -> Reply:
    if not table.game.practice:
        report += " This is now a practice round."
    table.game.make_practice("undo")
    return say(report)


def _redo(table: Table, _: str) -> Reply:
    return say(f"Replayed {name_of(table.game.round.redo())}.")


def _solve(table: Table, text: str) -> Dialogue[Reply]:
    return moves.make(table, table.game.round.read_answer(text))


def _clue(table: Table, _: str) -> Reply:
    table.game.clue_shown = True
    return say("Here is the clue. It is free.")


def _give_up(table: Table, _: str) -> Reply:
    table.game.gave_up = True
    return say("You gave up.")


def _scores(table: Table, _: str) -> Dialogue[Reply]:
    return ledger.scores(table.session)


# Most rounds use neither the computer player nor a code, so these import theirs on use.


def _hint(table: Table, _: str) -> Dialogue[Reply]:
    from hangman_cli.controller.computer import hint

    return hint(table)


def _auto(table: Table, _: str) -> Dialogue[Reply]:
    from hangman_cli.controller.computer import auto

    return auto(table)


def _review(table: Table, _: str) -> Dialogue[Reply]:
    from hangman_cli.controller.computer import look_back

    return look_back(table)


def _share(table: Table, _: str) -> Reply:
    from hangman_cli.controller.challenges import share

    return share(table)


def _playing(table: Table) -> bool:
    return not table.game.over


def _over(table: Table) -> bool:
    return table.game.over


def _during(table: Table) -> str:
    return "The round is over." if table.game.over else ""


def _after(table: Table) -> str:
    return "" if table.game.over else "That is for after the round."


def _alone(table: Table) -> str:
    in_match = table.game.terms.mode == "match"
    return _during(table) or ("In a match every guess is your own, and stands." if in_match else "")


def _no_undo(table: Table) -> str:
    return _alone(table) or ("" if table.game.round.history.can_undo else "No guess to take back.")


def _no_redo(table: Table) -> str:
    return _alone(table) or ("" if table.game.round.history.can_redo else "Nothing to redo.")


def _no_clue(table: Table) -> str:
    return _during(table) or ("" if table.game.terms.clue else "This word has no clue.")


def _no_review(table: Table) -> str:
    return _after(table) or ("" if table.game.round.history.can_undo else "No guess to review.")


COMMANDS: Commands[Table] = Commands(
    Command("/undo", "take back a guess; the round becomes practice", _undo, _no_undo, _playing),
    Command("/redo", "replay a guess that you took back", _redo, _no_redo, _playing),
    Command("/reset", "start this word over, as practice", _reset, _no_undo, _playing),
    Command("/solve TEXT", "guess the whole answer; wrong costs a life", _solve, _during, _playing),
    Command("/clue", "show the clue", _clue, _no_clue, _playing),
    Command("/hint", f"suggest a letter, for {HINT_COST} points", _hint, _alone, _playing),
    Command("/auto", "let the computer make a guess, as practice", _auto, _alone, _playing),
    Command("/giveup", "end the round and see the word", _give_up, _during, _playing),
    Command("/review", "compare your guesses with the best ones", _review, _no_review, _over),
    Command("/share", "challenge a friend to the same word", _share, _after, _over),
    Command("/scores", "show the leaderboard and your record", _scores, listed=_over),
)
