"""A download that a Brazilian or Italian spreadsheet opens right with a double click."""

import csv
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def spreadsheet(title: str, rows: Iterable[Iterable[str | int | Fraction]]) -> HttpResponse:
    """There the comma is the decimal sign, so columns are parted by semicolons."""
    name = f"{slugify(title) or 'buracowise'}.csv"
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    response = HttpResponse(
        "\ufeff",  # without this mark, Excel does not read it as UTF-8
        "text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
    csv.writer(response, delimiter=";").writerows(map(_cell, row) for row in rows)
    return response


def _cell(value: str | int | Fraction) -> str:
    if not isinstance(value, str):
        return f"{float(value):.2f}".rstrip("0").rstrip(".").replace(".", ",")
    # An apostrophe keeps as text what would be read as a formula, a number or a date.
    start = unicodedata.normalize("NFKC", value).lstrip()[:1]
    return f"'{value}" if start and (start.isdigit() or start in "=+-−@(.,$€") else value
