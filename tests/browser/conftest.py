import pytest

from .positions import SIMPLE
from .table_page import TablePage


@pytest.fixture
def sit(site, browser):
    """Opens a table at the player's turn, and fails the test if the page complains."""
    tables = []

    def open_table(start=SIMPLE, seats=("Ana", "Bia"), fields=None, **options):
        tables.append(TablePage.open(browser, site.stage(start, seats, **fields or {}), **options))
        tables[-1].wait_for("draw")
        return tables[-1]

    yield open_table
    assert [error for table in tables for error in table.errors] == []
