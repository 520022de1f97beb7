import pytest

from tests.races import RACES


@pytest.mark.parametrize("race", RACES)
def test_race(site, race):
    for _ in range(8):
        race(site, site)
