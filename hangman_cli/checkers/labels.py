"""What the checkers page says, by the names that its markup and scripts use."""

from hangman_cli.checkers.game import WRONG_SIDE
from hangman_cli.game.sentence import Sentence

LABELS = {
    "board": Sentence("Board"),
    "auto": Sentence("Auto Move"),
    "undo": Sentence("Undo"),
    "redo": Sentence("Redo"),
    "new_game": Sentence("New Game"),
    "how": Sentence("Drag or tap a piece, or use the arrow keys and Enter."),
    "moved": Sentence("Moved: {route}."),
    "taken_back": Sentence("Taken back: {route}."),
    "black piece": Sentence("black piece"),
    "black king": Sentence("black king"),
    "white piece": Sentence("white piece"),
    "white king": Sentence("white king"),
    "empty": Sentence("empty"),
    "must_capture": Sentence("must capture"),
    "picked_up": Sentence("picked up"),
    "target": Sentence("can move here"),
    "can_go": Sentence("Picked up {square}. It can go to: {targets}."),
    "nowhere": Sentence("no square"),
    "over": Sentence("The game is over."),
    "jump_again": Sentence("The same piece must jump again."),
    **{f"{side}'s turn": sentence for side, sentence in WRONG_SIDE.items()},
}
TO_MOVE = {"black": Sentence("Black to move"), "white": Sentence("White to move")}
WINS = {
    "black": Sentence("Black wins: white has no move"),
    "white": Sentence("White wins: black has no move"),
}
