import gettext
from collections import defaultdict

import pytest

from .site import ROOT


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_no_message_has_two_translations(domain):
    """Django merges the apps' catalogues, so one of the two would silently lose."""
    paths = sorted(ROOT.glob(f"*/locale/pt_BR/LC_MESSAGES/{domain}.mo"))
    assert paths
    translations = defaultdict(set)
    for path in paths:
        with path.open("rb") as compiled:
            for message, translation in gettext.GNUTranslations(compiled)._catalog.items():
                translations[message].add(translation)
    del translations[""]
    assert {message: each for message, each in translations.items() if len(each) > 1} == {}
