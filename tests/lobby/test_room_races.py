import pytest

from tests.races import RACES


@pytest.mark.parametrize("race", RACES)
def test_race(site, race):
    for _ in range(5):
        race(site, site)
