import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    """A page's indentation is for whoever reads its template, and is not sent."""

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return re.sub(r"\n\s+", "\n", source) if origin.name.endswith(".html") else source
