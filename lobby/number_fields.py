"""Scores as people type them, whichever language the page is in."""

import re
import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

MOST_POINTS = 50_000

_SCORE = re.compile(r"([+-]?) ?([0-9]{1,20}|[1-9][0-9]{0,2}(?:[., '’][0-9]{3})+)")
_DASHES = "−–—‐‑‒"
_SIGNS = str.maketrans(dict.fromkeys(_DASHES, "-"))


class PointsField(forms.Field):
    """A score has no fractions, so a sign that three digits follow can only group thousands."""

    default_error_messages = {
        "required": _("Type the points."),
        "invalid": _("“%(typed)s” is not a whole number of points, such as 1250 or −85."),
        "absurd": _("“%(typed)s” is too large for a score."),
    }

    def for_scripts(self) -> dict[str, Any]:
        """What `scorepad/points.js` needs to read a score alike with no connection."""
        faults = {fault: str(message) for fault, message in self.error_messages.items()}
        return {"pattern": _SCORE.pattern, "dashes": _DASHES, "most": MOST_POINTS, "faults": faults}

    def to_python(self, value: Any) -> int | None:
        typed = unicodedata.normalize("NFKC", "" if value is None else str(value))
        text = "".join(each for each in typed if unicodedata.category(each) != "Cf").strip()
        if not text:
            return None
        found = _SCORE.fullmatch(text.translate(_SIGNS))
        points = int(found[1] + re.sub("[^0-9]", "", found[2])) if found else None
        if points is None or abs(points) > MOST_POINTS:
            fault = "invalid" if points is None else "absurd"
            raise forms.ValidationError(self.error_messages[fault], fault, {"typed": text[:20]})
        return points
