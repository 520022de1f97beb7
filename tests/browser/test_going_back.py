"""Going back, lost answers and spent links, in a real browser."""

import re

from playwright.sync_api import expect

from .table_page import TablePage


def test_back_from_an_error_repeats_the_press_and_back_from_the_table_is_a_new_one(site, browser):
    page, answered = TablePage.new(browser).page, []

    def lose_the_answer(route):
        answered.append(route.fetch(max_redirects=0).headers["location"])
        route.abort()

    def press_play():
        page.get_by_role("button", name="Play", exact=True).click()

    page.goto(site.url)
    page.route("**/play/", lose_the_answer, times=1)
    with page.expect_event("framenavigated", lambda frame: frame.url.startswith("chrome-error:")):
        press_play()
    page.wait_for_load_state()
    for _ in range(2):
        page.go_back()
        press_play()
        page.wait_for_url("**/table/*/")
        answered.append(page.url.removeprefix(site.url))
    assert answered[0] == answered[1] != answered[2]


def test_a_spent_seat_link_says_so_and_a_fresh_one_works_in_the_same_tab(site, browser):
    match, second = site.stage(), site.guest()
    table = f"/table/{match.id}/"

    def link_of(guest):
        return re.search(r'value="([^"]+/seat/#[^"]+)', guest.get(table).text)[1]

    spent = link_of(match.guests[0])
    second.post(f"{table}seat/", token=spent.partition("#")[2])
    page = TablePage.new(browser).page
    page.goto(spent)
    expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    expect(page.get_by_role("button", name="Play in this browser")).to_be_hidden()
    page.goto(link_of(second))
    page.get_by_role("button", name="Play in this browser").dblclick()
    expect(page.locator(".hand .card")).to_have_count(11)
