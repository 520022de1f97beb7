"""Chromium with features taken away stands in for the oldest browsers, and for older ones."""

from playwright.sync_api import expect

from .positions import SIMPLE
from .table_page import TablePage
from .test_rooms import create_room

NO_DIALOG = """
for (const name of ["show", "showModal", "close", "open", "returnValue"])
  delete HTMLDialogElement.prototype[name];
delete window.HTMLDialogElement;
delete SubmitEvent.prototype.submitter;
const unstyled = new CSSStyleSheet();
unstyled.replaceSync("@layer { dialog { all: unset } }");
document.adoptedStyleSheets = [unstyled];
"""
TOO_OLD = "CSS.supports = () => false"
FETCHED = "performance.getEntriesByType('resource').map((each) => each.name).join(' ')"


def test_the_table_plays_without_dialog_elements(site, browser):
    table = TablePage.new(browser)
    page, staged = table.page, site.stage(SIMPLE)
    table.sit(staged)
    assert "dialog-polyfill" not in page.evaluate(FETCHED)
    page.add_init_script(NO_DIALOG)
    table.sit(staged)
    assert "dialog-polyfill" in page.evaluate(FETCHED)
    expect(page.locator("dialog:visible")).to_have_count(0)

    opener, menu = page.locator("[data-open=menu]"), page.locator("#menu")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(2, 2)):
        opener.click()
        expect(menu).to_be_in_viewport(ratio=0.99)
        close()
        expect(menu).to_be_hidden()
        expect(opener).to_be_focused()

    table.play("draw")
    table.select("2C")
    for answer in ("no", "yes"):
        assert table.moves_sent == ["draw"]
        table.action("discard").click()
        page.locator(f"#confirm [value={answer}]").click()
        expect(page.locator("#confirm")).to_be_hidden()
    table.wait_for("watching", "draw")
    assert table.moves_sent == ["draw", "discard 2C"]
    assert table.errors == []


def test_a_room_asks_before_dealing_though_a_submit_event_names_no_button(site, browser):
    page = create_room(browser, site, "2 vs 2", "Ana").page
    page.add_init_script(NO_DIALOG)
    page.reload()
    asked = []
    page.on("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.locator("#deal").tap()
    assert len(asked) == 1
    page.reload()
    expect(page.locator("#deal")).to_be_visible()


def test_a_browser_that_is_too_old_is_told_in_its_language(site, browser):
    table = TablePage.new(browser, locale="pt-BR")
    page, staged = table.page, site.stage(SIMPLE)
    notice = page.get_by_role("alert").filter(has_text="Este navegador é antigo demais")
    table.sit(staged)
    expect(notice).to_have_count(0)

    page.add_init_script(TOO_OLD)
    for address in (staged.url, f"{site.url}/lesson/"):
        page.goto(address)
        expect(notice).to_be_in_viewport(ratio=1)
        expect(table.root).to_be_attached()
        expect(table.root).to_be_hidden()
    page.goto(f"{site.url}/rooms/")
    expect(notice).to_be_in_viewport(ratio=1)
    expect(page.locator("main")).to_be_visible()
