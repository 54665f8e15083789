"""Real pointer drags in Chromium."""

import re
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from hangman_cli.checkers.game import CheckersGame
from tests.checkers.test_checkers import TO_A_DOUBLE_JUMP
from tests.server.pages import centre

# A locator's box takes three calls to the browser, and a whole game needs hundreds.
CENTRE = """number => {
    const box = document.querySelector(`[data-square="${number}"]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Table:
    def __init__(self, page):
        self.page = page
        self.says("Black to move")

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def piece(self, number):
        return self.square(number).locator(".piece")

    def centre(self, number):
        return self.page.evaluate(CENTRE, number)

    def says(self, text, where="#status"):
        expect(self.page.locator(where)).to_contain_text(text)

    def position(self):
        return self.page.locator(".square").evaluate_all(
            "all => all.map(square => square.ariaLabel)"
        )

    def drag(self, start, end):
        """Drops on a square's number or on a point, and waits for the answer."""
        held = self.page.query_selector(f'[data-square="{start}"] .piece')
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*(self.centre(end) if isinstance(end, int) else end), steps=2)
        self.page.mouse.up()
        held.wait_for_element_state("hidden")

    def play(self, *moves):
        for move in moves:
            path = list(map(int, re.split("[-x]", move)))
            for start, end in pairwise(path):
                self.drag(start, end)

    def press(self, name):
        held = self.page.locator(".piece").first.element_handle()
        self.page.get_by_role("button", name=name).click()
        held.wait_for_element_state("hidden")

    def enabled(self):
        return set(self.page.locator("#buttons :enabled").all_inner_texts())

    def arrow(self):
        return self.page.locator("#arrow").get_attribute("points").split()


@pytest.fixture
def table(address, open_page):
    return Table(open_page(address + "/checkers"))


def test_only_a_disc_of_the_side_to_move_can_be_picked_up(table):
    mouse, box = table.page.mouse, table.piece(11).bounding_box()
    for x, y in (table.centre(22), (box["x"] + 2, box["y"] + 2), (box["x"] - 3, box["y"] - 3)):
        mouse.move(x, y)
        mouse.down()
        mouse.move(*table.centre(15))
        assert table.page.locator(".lifted").count() == 0
        mouse.up()
    table.says("Black to move")


def test_a_piece_follows_the_pointer_without_a_jump_and_above_the_others(table):
    mouse, piece = table.page.mouse, table.piece(11)
    x, y = map(round, centre(piece))
    home = centre(piece)
    mouse.move(x + 12, y - 9)
    mouse.down()
    far = table.centre(1)
    for dx, dy in ((0, 0), (1, 1), (-330, 20), (round(far[0]) - x - 12, round(far[1]) - y + 9)):
        mouse.move(x + 12 + dx, y - 9 + dy)
        assert centre(piece) == pytest.approx((home[0] + dx, home[1] + dy), abs=0.6)
    top = table.page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", list(far))
    assert "lifted" in top


def test_a_bad_drop_puts_the_piece_back_and_keeps_the_turn(table):
    before, (x, y) = table.position(), table.centre(15)
    light = x + table.square(15).bounding_box()["width"], y
    for target, reason in ((7, "taken"), (19, "cannot move"), (light, "dark"), ((5, 5), "board")):
        table.drag(11, target)
        table.says(reason, "#message")
        assert table.position() == before
        assert centre(table.piece(11)) == pytest.approx(table.centre(11), abs=0.6)
    table.says("Black to move")


def test_a_compulsory_multiple_jump_is_dragged_hop_by_hop_and_undone_whole(table):
    table.play(*TO_A_DOUBLE_JUMP)
    before = table.position()
    table.drag(24, 20)
    table.says("capture is compulsory", "#message")
    table.drag(21, 14)
    table.says("White to move: keep jumping")
    assert table.page.locator(".liftable").count() == 1
    table.page.reload()
    table.says("keep jumping")
    table.drag(14, 5)
    table.says("Black to move")
    after, forwards = table.position(), table.arrow()
    assert (table.page.locator(".piece.black").count(), len(forwards)) == (10, 3)
    table.press("Undo")
    assert (table.position(), table.arrow()) == (before, forwards[::-1])
    table.press("Redo")
    assert (table.position(), table.arrow()) == (after, forwards)


def test_each_button_is_enabled_only_when_it_can_act(serve, open_page):
    page = open_page(serve("--seed", 1).address)
    page.get_by_role("link", name="Checkers").click()
    table = Table(page)
    opening = table.position()
    assert table.enabled() == {"Auto Move"}
    table.press("Auto Move")
    table.says("White to move")
    table.press("Undo")
    assert table.enabled() == {"Auto Move", "Redo", "New Game"}
    table.drag(11, 15)
    assert table.enabled() == {"Auto Move", "Undo", "New Game"}
    table.press("New Game")
    assert (table.position(), table.arrow(), table.enabled()) == (
        opening,
        [],
        {"Auto Move", "Undo"},
    )
    table.press("Undo")
    assert table.piece(15).count() == 1
    table.press("Redo")
    assert (table.position(), table.enabled()) == (opening, {"Auto Move", "Undo"})


def test_a_whole_game_with_a_crowning_and_its_end(table):
    game, rng, crowned = CheckersGame(), Random(5), False
    while not game.board.winner:
        game.auto_move(rng)
        table.play(str(game.history.done[-1].move))
        if not crowned and any(piece.king for piece in game.pieces().values()):
            crowned = True
            table.press("Undo")
            assert table.page.locator(".king").count() == 0
            table.press("Redo")
            assert table.page.locator(".king").count() == 1
    assert crowned
    table.says(f"{game.board.winner.title()} wins")
    assert table.enabled() == {"Undo", "New Game"}


def test_by_keyboard(table):
    for key in ("Tab", "Tab"):
        table.page.keyboard.press(key)
    expect(table.square(11)).to_be_focused()
    for key in ("Enter", "Escape", "Enter", "ArrowUp", "Enter"):
        table.page.keyboard.press(key)
    table.says("White to move")
    assert table.piece(11).count() == 0


def test_by_touch_on_a_phone(address, open_page):
    table = Table(open_page(address + "/checkers", "phone"))
    finger = table.page.context.new_cdp_session(table.page)
    (x, y), (to_x, to_y) = table.centre(11), table.centre(15)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        point = {"x": x + share * (to_x - x), "y": y + share * (to_y - y)}
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.says("White to move")
    assert table.piece(15).count() == 1
    assert table.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_tapping_a_piece_and_then_its_square_moves_it(table):
    table.page.mouse.click(*table.centre(22))
    table.says("black's turn", "#message")
    for square in (11, 15):
        table.page.mouse.click(*table.centre(square))
    table.says("White to move")


def test_the_pieces_that_must_capture_are_marked_and_go_straight_to_the_last_square(table):
    table.play(*TO_A_DOUBLE_JUMP)
    expect(table.piece(21)).to_have_class(re.compile("must"))
    table.drag(21, 5)
    table.says("Black to move")


def test_a_board_that_is_taken_over_has_no_buttons_and_one_on_its_side_fits(table):
    tab = table.page.context.new_page()
    tab.set_viewport_size({"width": 844, "height": 390})
    tab.goto(table.page.url + "/")
    table.says("another tab", "#link-state")
    assert table.enabled() == set()
    box = tab.locator("#board").bounding_box()
    assert 300 < box["y"] + box["height"] <= 390
