"""What search engines read: a page's addresses and structured data, the sitemap, robots.txt."""

import json
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, override
from django.views.decorators.http import require_safe

from buracowise.language import ENGLISH, language_tag, languages

from .pages import PAGES, Page


def absolute_url(request: HttpRequest, path: str) -> str:
    """Under the site's own address if it has one, whatever name it was reached by."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


def alternates(request: HttpRequest, page: Page) -> dict[str, str]:
    """The page's absolute address for each `hreflang`."""
    addresses = {}
    for language in languages():
        with override(language):
            addresses[language_tag(language)] = absolute_url(request, page.get_absolute_url())
    return addresses | {"x-default": addresses[ENGLISH]}


def structured_data(request: HttpRequest, page: Page) -> SafeString:
    """The page's JSON-LD, safe inside a script element."""
    site = {"@type": "WebSite", "name": "Buracowise", "url": absolute_url(request, "/")}
    data: dict[str, Any] = {
        "@context": "https://schema.org",
        "@type": "WebPage",
        "name": str(page.title),
        "description": str(page.description),
        "url": absolute_url(request, page.get_absolute_url()),
        "inLanguage": get_language(),
        "isPartOf": site,
        "about": {"@type": "Game", "name": "Buraco"},
    }
    if page.name == "home":
        data["mainEntity"] = {
            "@type": "VideoGame",
            "name": "Buracowise",
            "gamePlatform": "Web browser",
            "playMode": ["SinglePlayer", "MultiPlayer", "CoOp"],
            "isAccessibleForFree": True,
        }
    return mark_safe(json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"))


class PagesSitemap(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def items(self) -> tuple[Page, ...]:
        return PAGES

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.SITE_URL).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.SITE_URL).netloc or super().get_domain(site)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Rooms and tables are not disallowed: link previews and `noindex` both need a fetch."""
    sitemap_url = absolute_url(request, "/sitemap.xml")
    return HttpResponse(f"User-agent: *\nAllow: /\n\nSitemap: {sitemap_url}\n", "text/plain")
