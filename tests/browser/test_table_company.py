"""The table with several people, each in a browser context of their own."""

import re

from playwright.sync_api import expect

from .line import Line
from .positions import MID_HAND, SIMPLE
from .table_page import TablePage


def test_four_people_play_a_round_and_each_sees_only_their_own_cards(site, browser):
    names = ("Ana", "<b>Bia</b>", "Caio 🃏", "")
    staged = site.stage(MID_HAND, names)
    tables = [TablePage.open(browser, staged, seat) for seat in range(4)]
    expect(tables[0].page.locator(".seat-name")).to_have_text([*names[1:3], "Player 4"])
    for table, hand in zip(tables, MID_HAND["hands"], strict=True):
        assert sorted(table.cards()) == sorted(hand)
    discards = ["4S", "AS", "3S", "8H"]
    for table, card in zip(tables, discards, strict=True):
        table.wait_for("draw")
        table.play("draw")
        table.play(f"discard {card}")
    tables[0].wait_for("draw")
    assert tables[0].cards(".pile") == MID_HAND["pile"] + discards
    assert [error for table in tables for error in table.errors] == []


def test_a_drop_and_a_return_in_mid_turn(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"))
    ana, bia = TablePage.new(browser), TablePage.open(browser, staged, 1)
    line = Line(ana)
    ana.sit(staged).play("draw")
    ana.select("5H", "6H", "7H")

    line.cut()
    expect(ana.prompt).to_have_text("Connection lost. Reconnecting…")
    expect(bia.prompt).to_have_text("Ana is away. The computer steps in soon.")
    expect(bia.page.locator("#clock")).to_have_text(re.compile(r"0:\d\d"))

    line.up = True
    expect(ana.prompt).to_have_text("These make a sequence: lay them")
    ana.moving(ana.action("lay").click)
    expect(bia.page.locator(".is-theirs .meld")).to_have_count(3)
    expect(bia.page.locator(".seat-note")).to_have_text("online")


def test_word_of_an_outage_goes_when_the_table_moves_on(site, browser):
    staged = site.stage(SIMPLE | {"turn": 1}, ("Ana", "Bia"))
    table = TablePage.new(browser)
    line = Line(table)
    table.sit(staged)
    line.sockets[-1].send('{"type": "refused", "reason": "unavailable", "message": "Not now."}')
    expect(table.bubble).to_have_text("Not now.")
    staged.guests[1].sit(staged.id).move("draw")
    expect(table.bubble).not_to_have_text("Not now.")


def test_the_heartbeat_finds_a_dead_socket_and_waking_reconnects_at_once(site, browser):
    table = TablePage.new(browser)
    line = Line(table)
    table.page.clock.install()
    table.sit(site.stage(SIMPLE, ("Ana", "Bia"))).wait_for("draw")
    table.stop_time()

    line.muted, line.up = True, False
    table.page.clock.run_for(25_000)
    assert table.state == "offline"
    line.up = True
    table.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    table.wait_for("draw")


def test_the_clock_runs_out_and_the_player_takes_the_seat_back(site, browser):
    staged = site.stage(SIMPLE | {"turn": 1}, ("Ana", "Bia"), clock=2)
    bia = TablePage.open(browser, staged, 1)
    expect(bia.prompt).to_have_text("Your time ran out. The match is paused.")
    bia.action("back").click()
    expect(bia.page.locator("#announcer")).to_contain_text(re.compile("ran out.*(Ana|Your turn)"))
    assert {"type": "back"} in bia.sent


def test_phrases_muting_and_leaving(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"))
    ana, bia = TablePage.open(browser, staged), TablePage.open(browser, staged, 1, locale="pt-BR")
    heard = bia.page.locator("#announcer")

    def say(phrase):
        ana.page.locator(".tools [data-open=phrases]").click()
        ana.page.locator("#phrases").get_by_text(phrase).click()
        expect(ana.page.locator("#announcer")).to_contain_text(f"You: {phrase}")

    say("Good luck!")
    expect(heard).to_contain_text("Ana: Boa sorte!")
    bia.page.locator(".tools [data-open=phrases]").click()
    bia.page.get_by_label("Mostrar o que os outros dizem").uncheck()
    bia.page.keyboard.press("Escape")
    say("Oops!")

    ana.choose_from_menu("Leave the table")
    ana.page.locator("#confirm [value=yes]").click()
    expect(ana.page).to_have_url(f"{site.url}/")
    expect(bia.page.locator(".seat-note")).to_have_text("saiu")
    expect(heard).not_to_contain_text("Ops!")
    bia.wait_for("draw")


def test_resigning_and_a_rematch_keep_the_count_of_wins(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"))
    ana, bia = (TablePage.open(browser, staged, seat) for seat in range(2))
    ana.choose_from_menu("Resign")
    ana.page.locator("#confirm [value=yes]").click()
    expect(bia.sheet).to_contain_text("They resigned.")
    bia.sheet.get_by_role("button", name="Rematch").click()
    expect(ana.sheet).to_contain_text("A rematch is waiting for you.")
    ana.sheet.get_by_role("button", name="Join the rematch").click()
    expect(ana.page.locator(".hand .card")).to_have_count(11)
    ana.page.locator(".totals").click()
    expect(ana.sheet).to_contain_text("Matches won: us 0, them 1")


def test_the_seat_link_moves_the_seat_to_another_browser(site, browser):
    old, new = TablePage.open(browser, site.stage(SIMPLE, ("Ana", "Bia"))), TablePage.new(browser)
    hand = old.cards()
    old.choose_from_menu("Switch device")
    new.page.goto(old.page.locator("#seat-link input").input_value())
    new.page.get_by_role("button", name="Play in this browser").click()
    new.wait_for("draw")
    assert new.cards() == hand
    expect(old.prompt).to_have_text("Your seat has moved to another browser.")
    expect(old.page.locator("dialog[open]")).to_have_count(0)
