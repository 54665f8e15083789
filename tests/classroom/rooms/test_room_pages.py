"""A lesson in Chromium: live, and as homework."""

from playwright.sync_api import expect

from tests.server.pages import button, enter, shows


def test_a_host_and_two_players(serve, open_page):
    server = serve()
    host = open_page(server.address)
    enter(host, "Teacher", "more games", "host", "1", "otter\tswims\nheron\twades", "")
    assert host.locator(".qr").evaluate("image => image.decode().then(() => true)")
    amy = open_page(host.locator(".code").inner_text(), "phone")
    bo = open_page(server.address)
    bo.get_by_label("Room code").fill(host.locator(".large").inner_text().lower())
    button(bo, "Join").click()
    bo.wait_for_url("**/join/*")
    enter(amy, "<i>Amy</i>")
    enter(bo, "Bo")
    expect(host.locator(".tile")).to_have_text(["<i>Amy</i>", "Bo"])
    button(host, "Start").click()
    shows(bo, "Clue: swims")
    bo.keyboard.type("/solve ot")
    button(amy, "T").tap()
    amy.reload()
    shows(amy, "_ T T _ _")
    enter(amy, "/solve otter")
    shows(bo, "(4009)")
    expect(host.locator('.tile[data-doing="found"]')).to_have_text("<i>Amy</i>")
    assert "otter" not in (host.content() + bo.content()).lower()
    server.restart()
    shows(bo, "5 letters to find")
    expect(bo.locator("#link-state")).not_to_contain_text("Reconnecting", timeout=15_000)
    bo.keyboard.type("ter\n")
    shows(host, "Found by <i>Amy</i> and Bo.")
    assert host.locator("main i").count() == 0
