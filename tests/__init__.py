import pytest

pytest.register_assert_rewrite("tests.races", "tests.playing", "tests.deployment.party")
