import dataclasses
from random import Random

import pytest

from hangman_cli.checkers.board import Board
from hangman_cli.checkers.game import CheckersGame
from hangman_cli.checkers.table import CheckersTable
from hangman_cli.game.sentence import Refused

# After these, white must take two: 21x14x5.
TO_A_DOUBLE_JUMP = ["9-13", "22-18", "5-9", "18-14", "10x17"]


def perft(board, depth):
    moves = board.legal_moves()
    return len(moves) if depth == 1 else sum(perft(board.play(move), depth - 1) for move in moves)


def test_move_counts_match_those_that_bik_and_fierz_published():
    assert [perft(Board(), depth) for depth in range(1, 8)] == [
        7,
        49,
        302,
        1469,
        7361,
        36768,
        179740,
    ]


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("B:W18:B1,15", {"15x22"}),  # A capture is compulsory.
        ("B:W11:B15", {"15-18", "15-19"}),  # A man does not jump backwards.
        ("B:W11:BK15", {"15x8"}),
        ("B:W26,27:B22", {"22x31"}),  # Crowning ends the move.
        ("B:W26,27:BK22", {"22x31x24"}),
        ("B:W18,19,27:B15", {"15x22", "15x24x31"}),  # The longer jump is not compulsory.
        ("B:W14,15,22,23:BK10", {"10x17x26x19x10", "10x19x26x17x10"}),
        ("W:WK15:B1", {"15-10", "15-11", "15-18", "15-19"}),
    ],
)
def test_legal_moves(fen, moves):
    assert set(map(str, Board.from_fen(fen).legal_moves())) == moves


def test_a_side_with_no_move_loses():
    assert Board().winner is None
    assert Board.from_fen("B:W32:B28").winner == "white"
    assert Board.from_fen("B:W18:B15").play("15x22").winner == "black"


def test_a_board_is_an_immutable_value():
    board = Board()
    board.legal_moves().clear()
    assert board.play("11-15") != board
    assert {board} == {Board.from_fen("B:B1-12:W21-32."), Board.from_fen(board.fen())}
    with pytest.raises(dataclasses.FrozenInstanceError):
        board.turn = "white"
    with pytest.raises(ValueError, match="not a legal move"):
        board.play("22-18")


@pytest.mark.parametrize(
    "fen", ["", "X:W1:B2", "B:W33:B1", "B:W1:B1", "B:W1:W2", "B:W1,,2:B3", "B:WKK1:B"]
)
def test_a_bad_position_is_refused(fen):
    with pytest.raises(Refused):
        Board.from_fen(fen)


def test_undo_restores_every_position_of_a_whole_game():
    game, rng, boards = CheckersGame(), Random(1), []
    while not game.board.winner:
        boards.append(game.board)
        game.auto_move(rng)
    assert any(piece.king for board in boards for piece in board.pieces.values())
    for board in reversed(boards):
        game.undo()
        assert game.board == board
    assert not game.can_undo


def test_a_multiple_jump_is_made_hop_by_hop_and_undone_whole():
    game = CheckersGame(TO_A_DOUBLE_JUMP)
    before, [move] = game.pieces(), game.board.legal_moves()
    first, second, third = move.path
    game.hop(first, second)
    assert (len(game.pieces()), game.liftable()) == (len(before) - 1, [second])
    with pytest.raises(Refused, match="jump again"):
        game.hop(second, first)
    game.undo()
    assert (game.pieces(), game.arrow()) == (before, (second, first))
    game.hop(first, second)
    game.hop(second, third)
    game.undo()
    assert (game.pieces(), game.arrow()) == (before, (third, second, first))


def test_a_jump_may_be_dragged_straight_to_its_last_square_if_one_way_leads_there(monkeypatch):
    game = CheckersGame(TO_A_DOUBLE_JUMP)
    assert game.must_capture() == [21]
    game.hop(21, 5)
    assert game.arrow() == (21, 14, 5)
    monkeypatch.setattr(CheckersGame, "board", Board.from_fen("B:W14,15,22,23:B10"))
    with pytest.raises(Refused, match="Two ways"):
        CheckersGame().hop(10, 26)
    assert CheckersGame().must_capture() == [10]


@pytest.mark.parametrize("undone_before_new_game", [0, 1])
def test_redo_brings_back_all_that_undo_took_across_new_game(undone_before_new_game):
    table = CheckersTable(CheckersGame(["11-15", "22-18", "15x22"], undone_before_new_game))
    table.new_game()
    table.hop(9, 13)
    table.hop(21, 17)
    seen = []
    while table.can_undo:
        seen.append(table.game.board)
        table.undo()
    assert len(seen) == 6 - undone_before_new_game
    while table.can_redo:
        table.redo()
        assert table.game.board == seen.pop()
    assert not seen


def test_a_move_in_the_older_game_ends_what_redo_could_bring_back():
    table = CheckersTable(CheckersGame(["11-15"]))
    table.new_game()
    table.undo()
    assert table.can_redo
    table.hop(22, 18)
    table.undo()
    table.redo()
    assert (table.game.arrow(), table.can_redo) == ((22, 18), False)


def test_an_unused_new_game_hides_no_undone_move():
    table = CheckersTable(CheckersGame(["11-15"], undone=1))
    table.new_game()
    table.new_game()
    table.undo()
    table.redo()
    assert table.game.arrow() == (11, 15)
