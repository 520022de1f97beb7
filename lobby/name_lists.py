"""Names as people write them: a pair on one line, and a list from a chat or a spreadsheet."""

import re
import unicodedata
from typing import NamedTuple

from .text_fields import one_line

_SIGNS = re.compile(r"[/\\&+|]|\s[-–—](?=\s)")
_AND = re.compile(r"\s(?:e|ed|and|com|con)\s", re.IGNORECASE)
_COLUMNS = re.compile(r"[\t;]")
_SENDER = re.compile(
    r"^(?:\[[\d/.:, ]{5,25}(?:[AP]M)?\]|[\d/.]{6,10},? [\d:]{4,8}(?: [AP]M)? -) [^:]{1,60}: ", re.I
)
_PAIR = r"(?:(?i:dupla|coppia|pair|team) ?)?"
# Not an hour or a date, such as 19h, 19:30 or 12/03.
_DIGITS = r"(?:\d\ufe0f?\u20e3)+|🔟|\d{1,3}(?:[ºª°]|(?![\da-z]|[:/]\d))"
_NUMBER = re.compile(rf"^\W{{0,3}}{_PAIR}(?:{_DIGITS}) ?{_PAIR}[\s.):\-–—]*")
_BULLET = re.compile(r"^[-–—•·▪●]\s*|^\*\s+")
_CONTACT = re.compile(r"\+?\(?\d[\d ().-]{6,30}\d|[\w.+-]{1,64}@[\w.-]+")
_HEADING = re.compile(
    r"(?:n[o.]?|#|nomes?|nomi|names?|cognome|sobrenome|surname|jogador(?:es|a)?|giocator[ei]"
    r"|players?|duplas?|coppi[ae]|pairs?|parceir[oa]|compagn[oa]|partner|participantes?"
    r"|telefon[eo]|celular|phone|e-?mail)(?: ?\w)?",
    re.IGNORECASE,
)
_SURNAME = re.compile(r"cognome|sobrenome|surname", re.IGNORECASE)


class Row(NamedTuple):
    typed: str
    names: list[str]
    """None, for a title or a heading."""


def names_in(text: str) -> list[str]:
    """ "Ana e Zé" is two. So is "Ana Costa e Silva / Zé", since a sign outranks a word."""
    for divider in (_SIGNS, re.compile(f",|{_AND.pattern}", re.IGNORECASE)):
        if len(names := _tidy(divider.split(text))) > 1:
            return names
    return _tidy([text])


def read_list(text: str, in_pairs: bool) -> list[Row]:
    """A row for each line that has any letter."""
    lines = [_SENDER.sub("", line) for line in map(_plain, text.splitlines())]
    lines = [line for line in lines if _has_letters(line)]
    bare = [_BULLET.sub("", _NUMBER.sub("", line.strip())) for line in lines]
    marked = [line.strip() != rest for line, rest in zip(lines, bare, strict=True)]
    # What stands above a numbered list is its title.
    first = marked.index(True) if 2 * sum(marked) >= len(marked) and sum(marked) > 1 else 0
    has_pairs = in_pairs or 2 * sum(bool(_AND.search(line)) for line in bare) > len(bare)
    rows, has_surnames = [], False
    for at, (line, rest) in enumerate(zip(lines, bare, strict=True)):
        cells = _tidy(_COLUMNS.split(_CONTACT.sub("", rest)))
        is_heading = all(map(_HEADING.fullmatch, cells))
        has_surnames |= is_heading and any(map(_SURNAME.match, cells))
        if has_surnames:
            cells = [" ".join(cells[each : each + 2]) for each in range(0, len(cells), 2)]
        if at < first or is_heading or rest.rstrip(" *_").endswith(":"):
            names = []
        else:
            names = cells if len(cells) > 1 else _people(cells[0], has_pairs)
        rows.append(Row(one_line(line), names))
    return rows


def _people(cell: str, has_pairs: bool) -> list[str]:
    """Among single names, "João Costa e Silva" is one."""
    halves = _AND.split(cell)
    is_surname = len(halves) == 2 and " " in halves[0].strip() and names_in(cell) == _tidy(halves)
    return [cell] if is_surname and not has_pairs else names_in(cell)


def _plain(line: str) -> str:
    visible = (each for each in line if unicodedata.category(each) != "Cf")
    return "".join(" " if unicodedata.category(each) == "Zs" else each for each in visible)


def _tidy(parts: list[str]) -> list[str]:
    """With no ticks, hearts, quotes or a chat's marks for bold."""
    letters = ("".join(each for each in part if not _is_ornament(each)) for part in parts)
    names = (one_line(part).strip(' *_~"“”@,:-–—') for part in letters)
    return [name for name in names if _has_letters(name)]


def _is_ornament(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk") or character in "\ufe0f\u200d"


def _has_letters(text: str) -> bool:
    return any(
        unicodedata.category(each) in ("Lu", "Ll", "Lo") and each not in "ºª" for each in text
    )
