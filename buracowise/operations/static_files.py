"""Static files are minified, named by their hash and compressed when the site starts."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

# django-htmx also ships unminified builds and another major version, which are slow to compress.
_UNUSED = ["htm*-4*.js", "hx-*-4*.js", "htmx-2.js", "hx-*-2.js"]

# Django's own patterns for imports would also follow the type imports in JSDoc comments.
_IMPORT = (
    r'(?m)(?P<matched>(?P<head>^(?:import|export) (?:[^;"]*?\sfrom )?|await import\()'
    r'"(?P<url>\.[^"]+)")',
    '%(head)s"%(url)s"',
)

_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}


def is_our_source(name: str) -> bool:
    """Other people's files are served whole, with their licences."""
    path = Path(name)
    return path.suffix in _MINIFIERS and not {"vendor", "django_htmx"} & set(path.parts)


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites the imports of ES modules, so that every file can be cached for ever."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (_IMPORT,)))
    # A pass may settle only one link of a chain of imports, and Django's five are too few.
    max_post_process_passes = 25

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The table's page names some two hundred, which was a quarter of its cost.
        self.url = cache(super().url)

    def _save(self, name: str, content: "File[bytes]") -> str:
        if is_our_source(name):
            content = ContentFile(_MINIFIERS[Path(name).suffix](b"".join(content.chunks())))
        return str(super()._save(name, content))


def collect_if_changed() -> None:
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    fingerprint = _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, clear=True, ignore=_UNUSED, verbosity=0)
        stamp.write_text(fingerprint)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
