"""Loading an ES module and all that it imports in one round trip."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
def module(path: str) -> SafeString:
    """`{% module "games/table.js" %}` runs that static file and preloads its imports."""
    addresses = [(static(each),) for each in sorted(imported_by(path))]
    preloads = format_html_join("\n", '<link rel="modulepreload" href="{}">', addresses)
    return format_html('{}\n<script type="module" src="{}"></script>', preloads, static(path))


@cache
def imported_by(path: str) -> frozenset[str]:
    """The static files that a module imports, directly or not."""
    source = Path(str(finders.find(path))).read_text(encoding="utf-8")
    folder = posixpath.dirname(path)
    direct = {posixpath.normpath(f"{folder}/{name}") for name in _IMPORT.findall(source)}
    return frozenset(direct.union(*map(imported_by, direct)))
