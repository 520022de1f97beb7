"""Watchers, latecomers and chat, at the table of a room."""

import re

from playwright.sync_api import expect

from benchmarks.page_weight import first_visit

from .positions import LAST_TURN, MID_HAND, SIMPLE
from .table_page import DESKTOP, PHONE, TablePage
from .test_rooms import assert_accessible
from .test_table_layout import FAULTS

WITH_COMPUTERS = ("Ana", "Bia", "easy", "easy")

COVERED = """(selector) => {
  const over = document.querySelector(selector).getBoundingClientRect();
  return [...document.querySelectorAll("#table :is(.card, .stock, .tools, .actions)")]
    .map((node) => node.getBoundingClientRect())
    .filter((box) => box.left < over.right && box.right > over.left && box.top < over.bottom);
}"""


def watch(browser, staged, **options):
    watcher = TablePage.new(browser, **options)
    watcher.page.goto(staged.room)
    watcher.page.get_by_role("link", name=re.compile("^Watch")).click()
    watcher.wait_for("watching")
    return watcher


def join_in(watcher, name, button):
    watcher.page.get_by_role("button", name="Join in").click()
    watcher.page.locator("#join-name").fill(name)
    watcher.page.get_by_role("button", name=button).click()


def open_talk(table):
    table.page.locator(".tools [data-open=phrases]").click()
    return table.page.locator("#phrases")


def say(table, text):
    field = open_talk(table).get_by_label("Your message")
    field.press_sequentially(text)
    field.press("Enter")
    expect(field).to_have_value("")
    field.press("Escape")


def test_a_watcher_follows_a_hand_to_its_score_and_is_told_when_watching_ends(site, browser):
    staged = site.stage(LAST_TURN, ("Ana", "Bia"), room="")
    ana, watcher = TablePage.open(browser, staged), watch(browser, staged)
    page = watcher.page
    expect(page.locator(".seat-name")).to_have_text(["Bia", "Ana"])
    expect(page.locator(".seat-cards b")).to_have_text(["4", "3"])
    expect(watcher.prompt).to_have_text("Ana is playing…")
    expect(ana.page.locator(".tools .watcher-count")).to_have_text("1")
    assert watcher.cards() == []
    assert_accessible(page)

    page.context.set_offline(True)
    watcher.wait_for("offline")
    ana.play("draw")
    page.context.set_offline(False)
    expect(page.locator(".seat-cards b")).to_have_text(["4", "4"])
    for move in ("lay 5H 6H 7H", "discard KC"):
        ana.play(move)
    expect(watcher.sheet.locator("h2")).to_have_text("Ana went out!")
    expect(ana.sheet).to_be_visible()
    totals = ana.page.locator(".race b").all_inner_texts()
    expect(page.locator(".race")).to_have_text([f"Side 1 {totals[0]}", f"Side 2 {totals[1]}"])
    assert not re.search(r"\b(You(?! are watching)|Us|Them)\b", page.locator("body").inner_text())
    assert_accessible(page)
    page.keyboard.press("Escape")
    watcher.choose_from_menu("Rules")
    expect(page.locator("#rules")).to_contain_text("canastra")
    page.keyboard.press("Escape")

    ana.page.keyboard.press("Escape")
    ana.choose_from_menu("Let people with the link watch")
    expect(watcher.prompt).to_have_text("The host has turned watching off.")
    expect(page.locator("#first-action")).to_have_text("Back to the room")
    assert_accessible(ana.page)
    ana.page.get_by_label("Let people with the link watch").check()
    watcher.wait_for("watching")
    assert {message["type"] for message in watcher.sent} <= {"ping"}

    ana.page.keyboard.press("Escape")
    ana.choose_from_menu("Resign")
    ana.page.locator("#confirm [value=yes]").click()
    expect(watcher.prompt).to_have_text("The match goes to Bia")
    expect(ana.sheet.get_by_role("link", name="Keep this room")).to_be_visible()
    ana.page.locator("#rematch button").click()
    expect(watcher.root).not_to_have_attribute("data-socket", re.compile(staged.id))
    expect(watcher.prompt).to_contain_text("Waiting for Bia")
    assert ana.errors == []


def test_a_watcher_is_left_no_trace_of_a_buried_card(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"), room="", rules="closed")
    ana, bia = (guest.sit(staged.id) for guest in staged.guests)
    watcher = watch(browser, staged, reduced_motion="no-preference")
    for seat, card in [(ana, "9C"), (bia, "QS")]:
        seat.until(lambda snapshot: snapshot["view"]["turn"] == snapshot["seat"])
        assert seat.move("draw") is seat.move(f"discard {card}") is None
        expect(watcher.pile.locator(f"[data-card='{card}']")).to_be_visible()
    watcher.page.locator("[data-open=moves]").click()
    expect(watcher.page.locator("#moves")).to_contain_text("Ana discarded a card")
    expect(watcher.page.locator("[data-card='9C'], [data-card='9H']")).to_have_count(0)
    assert "9 of clubs" not in watcher.page.content()
    assert watcher.errors == []


def test_a_latecomer_reads_the_rules_before_asking_for_a_seat(site):
    staged = site.stage(SIMPLE, ("Ana", "easy"), room="", rules="stbl", house={"joker_points": 20})
    latecomer, link = site.guest(), staged.room.removeprefix(site.url)
    door, table = latecomer.get(link).text, latecomer.get(f"{link}watch/").text
    for text in (door, table[table.index('<dialog id="join"') :]):
        assert "STBL buraco with house rules" in text
        assert "A joker is worth 20" in text


def test_chat_keeps_clear_of_the_cards_and_the_keys_and_one_switch_mutes_all(site, browser):
    staged = site.stage(MID_HAND, ("Ana", "easy", "easy", "easy"), room="")
    ana, watcher = TablePage.open(browser, staged), watch(browser, staged)
    expect(watcher.page.locator(".seat")).to_have_count(4)
    open_talk(watcher).get_by_label("Your name").fill("<i>Caio")
    assert_accessible(watcher.page)
    watcher.page.keyboard.press("Escape")
    say(watcher, "<b>oi</b>")
    news = ana.page.locator("#room-news")
    expect(ana.page.locator(".tools .unread")).to_have_text("1")
    assert ana.page.evaluate("document.activeElement.localName") != "input"
    join_in(watcher, "<i>Caio", "Be Ana’s partner")
    expect(news).to_have_text("<i>Caio asks to play. Answer")
    for size in [(640, 360), (844, 390), (1280, 720), (360, 640)]:
        ana.resize(size)
        watcher.resize(size)
        assert ana.page.evaluate(COVERED, "#room-news") == watcher.page.evaluate(FAULTS) == [], size

    ana.resize(DESKTOP)
    talk = open_talk(ana)
    ana.page.wait_for_function(f"() => !({COVERED})('#phrases').length")
    ana.resize(PHONE)
    assert ana.page.evaluate("document.activeElement.localName") != "input"
    expect(talk.get_by_role("log")).to_contain_text("<i>Caio <b>oi</b>")
    expect(talk.locator("#watchers")).to_have_text("Watching: <i>Caio")
    assert_accessible(ana.page)
    talk.get_by_role("button", name="Not now").click()
    expect(watcher.page.locator("#standing")).to_contain_text("They said not now")
    say(ana, "dtlaxsum")
    assert ana.moves_sent == []

    open_talk(ana).get_by_label("Show what the others say").uncheck()
    expect(talk.get_by_role("log")).to_be_hidden()
    ana.page.keyboard.press("Escape")
    say(watcher, "psiu")
    expect(talk.locator("[role=log]")).to_contain_text("psiu")
    expect(ana.page.locator(".tools .unread")).to_be_hidden()
    assert ana.errors == watcher.errors == []


def test_a_latecomer_is_told_that_nobody_answered(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "easy"), room="")
    ana, watcher = staged.guests[0].sit(staged.id), watch(browser, staged)
    join_in(watcher, "Caio", "Play against Ana")
    expect(watcher.page.locator("#standing")).to_have_text("Waiting for a yes from Ana…")
    lapse = f"SeatRequest.objects.filter(match='{staged.id}').update(made_at='2020-01-01 00:00Z')"
    lapse += "; Topic.objects.update(revision=F('revision') + 1)"
    assert site.manage("shell", "-c", f"from django.db.models import F; {lapse}").returncode == 0
    expect(watcher.page.locator("#standing")).to_contain_text("They did not answer in time")
    join_in(watcher, "Caio", "Play against Ana")
    expect(watcher.page.locator("#standing")).to_have_text("Waiting for a yes from Ana…")
    ana.close()


def test_an_evening_in_a_kept_room(site, browser):
    staged = site.stage(MID_HAND, WITH_COMPUTERS, room="")
    ana, bia = (TablePage.open(browser, staged, person) for person in (0, 1))
    ana.choose_from_menu("Keep this room")
    ana.page.get_by_label("The room’s name").fill("Domingo")
    ana.page.get_by_role("button", name="Save").click()
    expect(ana.page.locator("#room-news")).to_contain_text("This room is yours for good.")
    ana.wait_for("draw")

    caio = watch(browser, staged)
    join_in(caio, "Caio", "Be Ana’s partner")
    expect(caio.page.locator("#standing")).to_have_text("Waiting for a yes from Ana and Bia…")
    ana.play("draw")
    ana.page.locator("#room-news.is-question").click()
    ana.page.get_by_role("button", name="Let them play").click()
    expect(ana.page.locator("#seat-request")).to_contain_text("Caio still needs a yes from Bia.")
    bia.page.locator("#room-news.is-question").click()
    expect(bia.page.locator("#seat-request")).to_contain_text("from Sabiá, against you")
    bia.page.get_by_role("button", name="Let them play").click()
    expect(ana.bubble).to_have_text("Caio takes over from Sabiá.")
    expect(caio.page.locator(".hand .card")).to_have_count(7)

    davi = watch(browser, staged)
    davi.page.get_by_role("button", name="Join in").click()
    assert_accessible(davi.page)
    davi.page.keyboard.press("Escape")
    join_in(davi, "Davi", "Queue for the next match")
    expect(davi.page.locator("#standing")).to_contain_text("You are in the queue")
    open_talk(ana).get_by_label("Your message").fill("Half a senten")
    bia.choose_from_menu("Resign")
    bia.page.locator("#confirm [value=yes]").click()
    expect(davi.sheet.locator("h2")).to_have_text("The match goes to Ana and Caio")
    expect(davi.sheet).to_contain_text("You have a seat in the next match.")
    ana.wait_for("match-over")
    expect(ana.page.get_by_label("Your message")).to_be_focused()
    ana.page.keyboard.press("Escape")
    expect(ana.sheet.get_by_text("Waiting to play: Davi.")).to_be_visible()
    expect(ana.page.locator("#rematch")).to_be_hidden()
    assert_accessible(ana.page)

    ana.sheet.get_by_role("link", name="Back to the room").click()
    ana.page.locator("#deal").click()
    expect(davi.page).to_have_url(re.compile("/table/"))
    expect(caio.sheet).to_contain_text("The next match has begun.")
    caio.sheet.locator("#room-next .is-main").click()
    expect(caio.page).to_have_url(davi.page.url)
    ana.page.goto(f"{staged.room}standings/")
    expect(ana.page.locator("tbody").first.locator("th")).to_have_text(
        [re.compile(name) for name in ("Ana", "Caio", "Bia")]
    )
    assert ana.errors == bia.errors == caio.errors == davi.errors == []


def test_a_first_visit_is_light_and_a_table_with_no_room_loads_no_talk(site, browser):
    house = {"opening": 75, "redraw": True}
    staged = site.stage(MID_HAND, WITH_COMPUTERS, room="Domingo", rules="closed", house=house)
    sizes = first_visit(TablePage.open(browser, staged, locale="pt-BR").page)
    assert any("/lobby/rooms/" in address for address in sizes)
    assert sum(sizes.values()) <= 150_000
    alone = site.stage(MID_HAND, ("Ana", "easy", "easy", "easy"))
    assert "/lobby/" not in alone.guests[0].get(f"/table/{alone.id}/").text
