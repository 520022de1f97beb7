"""Who sits where, whose turn it is, and where the cards fly."""

import pytest
from playwright.sync_api import expect

from .positions import MID_HAND, cards, run
from .table_page import DESKTOP, PHONE, TablePage

FOUR = ("Ana", "Bia", "Caio", "Davi")

# Notes where each travelling card starts and ends, as the part of the table that is there.
WATCH_FLIGHTS = """
  window.flights = new Set();
  const animate = Element.prototype.animate;
  const PARTS = ".seat, .stock, .mortos, .pile, .hand, .team";
  Element.prototype.animate = function (frames, timing) {
    const {x, y, height} = this.getBoundingClientRect();
    const ends = (frames.transform ?? []).map((transform) => {
      const {a: scale, e, f} = new DOMMatrix(transform);
      const [left, top] = [x + e + height * scale * 0.2, y + f + height * scale * 0.2];
      const part = [...document.querySelectorAll(PARTS)].find((node) => {
        const box = node.getBoundingClientRect();
        return left >= box.left && left <= box.right && top >= box.top && top <= box.bottom;
      });
      return part?.dataset.side ?? part?.className.match(/ours|theirs|^(?!team)\\w+/)[0];
    });
    const slides = !frames.zIndex && !frames.opacity;
    if (!slides && ends[0] !== ends[1]) flights.add(ends.join(" > "));
    return animate.call(this, frames, timing);
  };
"""

# Whether this part of a name ends before the edge that cuts it, leaving room for an ellipsis.
SHOWS_WHOLE = """(name, part) => {
  const texts = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(part));
  const [text, range] = [texts.currentNode, new Range()];
  range.setStart(text, text.data.indexOf(part));
  range.setEnd(text, text.data.indexOf(part) + part.length);
  const edge = name.getBoundingClientRect().right - (text.data.endsWith(part) ? 0 : 12);
  return range.getBoundingClientRect().right <= edge;
}"""


def box(table, selector):
    return table.page.locator(selector).first.evaluate("node => node.getBoundingClientRect()")


def watching_flights(browser, staged, person=0, size=DESKTOP):
    table = TablePage.new(browser, size, reduced_motion="no-preference")
    table.page.add_init_script(WATCH_FLIGHTS)
    return table.sit(staged, person)


def flights_until(table, version):
    table.page.wait_for_selector(f"#table[data-version='{version}']")
    # A card still in the air would start its next flight from there.
    table.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    return set(table.page.evaluate("[...flights].filter((flight) => flights.delete(flight))"))


def test_the_partner_sits_opposite_and_the_opponents_left_and_right(site, browser):
    table = TablePage.open(browser, site.stage(MID_HAND, ("Ana", "Bia", "hard", "Davi")), 1)
    expect(table.page.locator(".seat-name")).to_have_text(["Sabiá", "Davi", "Ana"])
    expect(table.page.locator(".seat-cards")).to_have_text(["7", "4", "10"])
    expect(table.page.locator("[data-seat='2'] .seat-cards i")).to_have_count(7)
    expect(table.page.locator(".seat").get_by_role("img", name="Computer")).to_have_count(1)
    for size in [PHONE, (844, 390), (768, 1024), DESKTOP, (1920, 1080)]:
        table.resize(size)
        left, opposite, right = (box(table, f"[data-seat='{seat}']") for seat in (2, 3, 0))
        hand, centre = box(table, ".hand"), box(table, ".centre")
        assert left["right"] <= opposite["left"] < opposite["right"] <= right["left"], size
        assert opposite["left"] < hand["left"] + hand["width"] / 2 < opposite["right"], size
        assert opposite["top"] + 10 < left["top"] == right["top"], size
        if size != PHONE:
            assert opposite["bottom"] < left["top"], size
            assert left["right"] <= centre["left"] < centre["right"] <= right["left"], size


def test_one_place_is_lit_for_the_player_to_move(site, browser):
    staged = site.stage(MID_HAND, FOUR)
    table, bia = TablePage.open(browser, staged), staged.guests[1].sit(staged.id)
    lit = table.page.locator(".seat[aria-current=true]")
    glow = "getComputedStyle(document.querySelector('.hand'), '::before').opacity"
    assert (lit.count(), table.page.evaluate(glow)) == (0, "1")
    table.play("draw")
    table.play("discard 4S")
    expect(lit.locator(".seat-name")).to_have_text("Bia")
    expect(lit).to_have_css("background-color", "rgb(255, 209, 80)")
    assert table.page.evaluate(glow) == "0"
    bia.close()


def test_on_the_narrowest_phone_names_differ_and_phrases_stay_on_screen(site, browser):
    names = ("Ana", "Maria da Conceição", "WWWWWWWWWWWWWWWW", "Maria das Dores")
    staged = site.stage(MID_HAND, names)
    table = TablePage.new(browser, (320, 568), locale="pt-BR")
    table.page.clock.install()
    table.sit(staged).page.evaluate("document.fonts.ready")
    expect(table.page.locator(".seat-initial")).to_have_text(["M2", "W", "M4", "A"])
    for seat, kept in [(1, "(2)"), (2, "WWWWW"), (3, "(4)")]:
        name = table.page.locator(f"[data-seat='{seat}'] .seat-name")
        assert name.evaluate(SHOWS_WHOLE, kept), kept

    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 5)
    for guest in staged.guests:
        speaker = guest.sit(staged.id)
        speaker.send("say", phrase="one_moment")
        speaker.next("said")
        speaker.close()
    expect(table.page.locator(".speech")).to_have_count(4)
    edges = [0]
    for seat in (1, 2, 3):
        speech = box(table, f"[data-seat='{seat}'] .speech")
        edges += [speech["left"], speech["right"]]
    assert [*edges, 320] == sorted([*edges, 320])
    own = box(table, ".prompt .speech")
    assert 0 <= own["left"] < own["right"] <= 320


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_cards_fly_from_and_to_the_seat_that_plays_them(site, browser, size):
    start = {
        "hands": [cards("8D"), cards("5H 6H 7H 9S"), cards("8S 3D 3C"), cards("4H QC QD")],
        "stock": cards("KC JD 9C 6C"),
        "pile": cards("9H"),
        "mortos": [cards("3S 3H 6D"), cards("TC TH JS")],
        "melds": [[run("5", "7", "S")], []],
        "turn": 1,
    }
    staged = site.stage(start, FOUR)
    table = watching_flights(browser, staged, size=size)
    seats = [guest.sit(staged.id) for guest in staged.guests]
    for seat, move, flights in [
        (1, "draw", {"stock > left"}),
        (1, "lay 5H 6H 7H", {"left > theirs"}),
        (1, "undo", {"theirs > left"}),
        (1, "lay 5H 6H 7H", {"left > theirs"}),
        (1, "discard 9S", {"left > pile"}),
        (2, "take", {"pile > opposite"}),
        (2, "add 0 8S 9S", {"opposite > ours"}),
        (2, "discard 3D", {"opposite > pile"}),
        (3, "draw", {"stock > right"}),
        (3, "add 0 4H", {"right > theirs"}),
        (3, "discard QC", {"right > pile"}),
        (0, "take", {"pile > hand"}),
        (0, "discard 8D", {"hand > pile"}),
    ]:
        seats[seat].sync()
        assert seats[seat].move(move) is None, move
        assert flights_until(table, seats[seat].version) == flights, move
    for seat in seats:
        seat.close()


@pytest.mark.parametrize(("onlooker", "place"), [(0, "hand"), (1, "right")])
def test_a_morto_flies_to_whoever_takes_it(site, browser, onlooker, place):
    start = {
        "hands": [cards("8S"), cards("5H"), cards("3D"), cards("4H")],
        "stock": cards("KC JD"),
        "mortos": [cards("3S 3H 6D"), cards("TC TH JS")],
        "melds": [[run("5", "7", "S")], []],
    }
    staged = site.stage(start, FOUR)
    table, ana = watching_flights(browser, staged, onlooker), staged.guests[0].sit(staged.id)
    for move in ("draw", "add 0 8S", "discard KC"):
        assert ana.move(move) is None
        flights = flights_until(table, ana.version)
    assert flights == {f"{place} > pile", f"mortos > {place}"}
    ana.close()


def test_the_deal_goes_to_every_seat(site, browser):
    staged = site.stage(None, FOUR)
    table = watching_flights(browser, staged)
    seats = [guest.sit(staged.id) for guest in staged.guests[1:]]
    for seat in seats:
        seat.ready()
    dealt = seats[0].until(lambda snapshot: snapshot["view"])
    places = ("hand", "left", "opposite", "right")
    assert flights_until(table, dealt["version"]) == {f"stock > {place}" for place in places}
    for seat in seats:
        seat.close()
