"""The translations that the table's scripts use, as `text.js` reads them."""

import json
from typing import Any

from django.http import HttpResponse
from django.views.i18n import JavaScriptCatalog

from ..terms import replacements


class Catalogue(JavaScriptCatalog):
    """Only the sentences, which spares a first visit Django's own script and its date formats."""

    http_method_names = ["get", "head"]

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        sentences = context["catalog"] | replacements(self.request.GET.get("terms", ""))
        written = json.dumps(sentences, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        plural = context["plural"] or "n != 1"
        script = f"window.catalogue={{sentences:{written},plural:n=>Number({plural})}}"
        return HttpResponse(script, content_type="text/javascript; charset=utf-8")
