import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from .site import Site, patched

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

NEED_A_PROCESS = {"site", "chromium", "postgres", "redis"}
LONG_FILES = {
    "test_accounts",
    "test_arena",
    "test_challenges",
    "test_coach_reasons",
    "test_daily",
    "test_engine",
    "test_kept_rooms",
    "test_rooms",
    "test_same_cards",
    "test_standings",
    "test_strength",
    "test_tournament_draw",
    "test_tournaments",
    "test_training",
}


def pytest_collection_modifyitems(items):
    """`scripts/test fast` leaves out what is marked slow. Otherwise files with such tests go first,
    so that no worker is left alone with one at the end."""
    for item in items:
        if NEED_A_PROCESS & set(item.fixturenames) or item.path.stem in LONG_FILES:
            item.add_marker(pytest.mark.slow)
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow_files)


def unavailable(what):
    """Skip for want of a program. CI installs them all, so there it is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{what}, and CI must run these tests")
    pytest.skip(what)


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request to the test client leaves its language active in this thread."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running site that tests share. Its limits are out of the way."""
    site = Site(tmp_path_factory.mktemp("site"), BURACOWISE_LIMIT_FACTOR=100).start()
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(site.data / "blank.sqlite3")])
    yield site
    site.close()
    assert "Traceback" not in site.log, site.log


@pytest.fixture
def own_site(site, tmp_path):
    """Makes sites for one test, with any environment, which it may kill and start again."""
    sites = []
    data = tmp_path / "data"
    shutil.copytree(site.data / "static", data / "static")

    def make(**options):
        sites.append(Site(data, **options))
        sites[-1].blank = site.data / "blank.sqlite3"
        return sites[-1]

    yield make
    for each in sites:
        each.close()


@pytest.fixture(scope="module")
def chromium():
    """For one file only: Playwright's event loop would break a later test's `async_to_sync`."""
    from playwright.sync_api import Error, sync_playwright

    from .chromium import launch_chromium

    with sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except Error:
            unavailable("No Chromium was found: install it, or name it in CHROMIUM")
        yield browser
        browser.close()


@pytest.fixture
def browser(chromium):
    """Real Chromium. The contexts that a test opens are closed after it."""
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture(scope="session")
def mailing_site(site, tmp_path_factory):
    """A shared site that writes its mail to `data / "mail"`, and hashes passwords cheaply."""
    data = tmp_path_factory.mktemp("mailing")
    shutil.copytree(site.data / "static", data / "static")
    cheap = "from django.contrib.auth import hashers; hashers.PBKDF2PasswordHasher.iterations = 999"
    mail = {"EMAIL_URL": f"filemail:///{data}/mail", "BURACOWISE_LIMIT_FACTOR": 100}
    mailing = Site(data, patched(cheap), **mail)
    mailing.env["BURACOWISE_URL"], mailing.blank = mailing.url, site.data / "blank.sqlite3"
    yield mailing.start()
    mailing.close()
    assert "Traceback" not in mailing.log, mailing.log
