"""Takes the screenshots in docs/images: python -m tests.browser.screenshots"""

import os
import tempfile

from playwright.sync_api import sync_playwright

from ..chromium import launch_chromium
from ..site import ROOT, Site
from .positions import MID_HAND
from .table_page import DESKTOP, TablePage

SHOTS = {
    "table-phone.png": {"size": (390, 780), "locale": "pt-BR", "device_scale_factor": 2},
    "table-desktop.png": {"size": DESKTOP, "device_scale_factor": 1.5},
}


def take_screenshots(site, browser):
    for name, options in SHOTS.items():
        staged = site.stage(
            MID_HAND, ("Ana", "hard", "hard", "hard"), target=3000, scores=[[1240, 985]]
        )
        table = TablePage.open(browser, staged, touch=True, **options)
        table.play("draw")
        table.select("7C")
        table.page.wait_for_load_state("networkidle")
        table.page.screenshot(path=ROOT / "docs" / "images" / name)


if __name__ == "__main__":
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        site = Site(data).start()
        try:
            take_screenshots(site, launch_chromium(playwright, ["--font-render-hinting=none"]))
        finally:
            site.close()
