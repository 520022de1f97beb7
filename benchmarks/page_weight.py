"""What a first visit to the table or a score pad transfers, and how long Play takes to deal.

Start the site, then: python -m benchmarks.page_weight http://127.0.0.1:8000
"""

import argparse
import statistics
import time
from collections import Counter
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.chromium import launch_chromium

CPU_SLOWDOWN = 4
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}


def first_visit(page: Page, ready: str = ".hand .card") -> dict[str, int]:
    """Load the page again with nothing cached. Gives bytes on the wire, by address."""
    addresses: dict[str, str] = {}
    sizes: dict[str, int] = {}

    def on_request(event: dict[str, Any]) -> None:
        addresses[event["requestId"]] = event["request"]["url"]

    def on_finish(event: dict[str, Any]) -> None:
        fetched = addresses[event["requestId"]]
        sizes[fetched] = sizes.get(fetched, 0) + int(event["encodedDataLength"])

    address = page.url
    page.goto("about:blank")
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.clearBrowserCache")
    tools.on("Network.requestWillBeSent", on_request)
    tools.on("Network.loadingFinished", on_finish)
    page.goto(address)
    page.wait_for_selector(ready)
    page.wait_for_load_state("networkidle")
    return sizes


def press_play(browser: Browser, site: str) -> tuple[Page, float]:
    """A new visitor on a slow phone presses Play. Gives the seconds until they see cards."""
    page = browser.new_page(
        viewport={"width": 360, "height": 640}, locale="pt-BR", service_workers="block"
    )
    page.goto(f"{site}/pt-br/", wait_until="networkidle")
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_4G)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.locator("form[action='/play/'] button").first.focus()
    pressed = time.time()
    page.keyboard.press("Enter")
    shown = page.wait_for_function("() => document.querySelector('.hand .card') && Date.now()")
    return page, shown.json_value() / 1000 - pressed


def score_pad(browser: Browser, site: str) -> tuple[int, int]:
    """The bytes of a first visit to the page that opens one, and to the pad."""
    page = browser.new_page(locale="pt-BR", service_workers="block")
    page.goto(f"{site}/pt-br/score/")
    opening = sum(first_visit(page, "main form").values())
    page.click("main .primary")
    page.wait_for_selector("#entry")
    return opening, sum(first_visit(page, "#entry").values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", help="the address of a running site")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        seconds = []
        for _ in range(options.runs):
            for context in browser.contexts:
                context.close()
            page, taken = press_play(browser, options.site.rstrip("/"))
            seconds.append(taken)
        sizes, pad = first_visit(page), score_pad(browser, options.site.rstrip("/"))

    by_kind: Counter[str] = Counter()
    for address, size in sizes.items():
        by_kind["page" if address.endswith("/") else address.rpartition(".")[2]] += size
    for kind, size in by_kind.most_common():
        print(f"{kind:>12} {size / 1000:6.1f} KB")
    print(f"{'in all':>12} {by_kind.total() / 1000:6.1f} KB in {len(sizes)} requests")
    print(
        f"Play to cards: median {statistics.median(seconds):.1f} s, "
        f"{min(seconds):.1f} to {max(seconds):.1f} s in {options.runs} runs"
    )
    print(f"Score pad: {pad[0] / 1000:.1f} KB to open one, {pad[1] / 1000:.1f} KB for its writer")


if __name__ == "__main__":
    main()
