"""The translations that the table's scripts use, as `text.js` reads them."""

import json
from functools import lru_cache
from typing import Any

import brotli  # type: ignore[import-untyped]
from django.http import HttpResponse
from django.utils.cache import patch_vary_headers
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
        response = HttpResponse(script, content_type="text/javascript; charset=utf-8")
        if "br" in self.request.headers.get("Accept-Encoding", "").replace(" ", "").split(","):
            response.content, response["Content-Encoding"] = _compressed(script), "br"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


@lru_cache(maxsize=32)
def _compressed(script: str) -> bytes:
    """As tightly as a static file, which is too slow to do for each request."""
    return bytes(brotli.compress(script.encode()))
