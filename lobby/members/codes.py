"""Room codes: six letters that can be read out over the phone."""

import re
import secrets
import unicodedata
from typing import Any
from urllib.parse import unquote

from django.db import IntegrityError, transaction

LENGTH = 6
# No vowels, so no words; and none of L, Q, V, W and Y, which pass for I, O, U and V.
LETTERS = "BCDFGHJKMNPRSTXZ"

# Rude words as people write them without vowels, in Portuguese, Italian and English.
RUDE = (
    *("BCT", "BST", "CCT", "CRH", "CZN", "CZS", "FDC", "FDM", "FDP", "FDR", "FDS", "KCT", "KRH"),
    *("MRD", "PNC", "PNT", "PPK", "PRR", "PTH", "PTR", "SFD", "TMNC", "TNC", "XBC", "XRC", "XXT"),
    *("CZZ", "FNC", "FRC", "MNCH", "PTT"),
    *("BCH", "BTCH", "CCK", "CNT", "DCK", "DMN", "FCK", "FFS", "FGG", "FGT", "FKN", "FKR", "KKK"),
    *("MFK", "NGG", "NGR", "NZ", "PNS", "PRN", "PSS", "RTRD", "SHT", "STF", "SX", "TTS", "XXX"),
)

_IN_LINK = re.compile(r"/[rt]/([^/?#]{1,40})", re.IGNORECASE)
_HALF = f"[{LETTERS}]{{{LENGTH // 2}}}"
_IN_WORDS = re.compile(rf"(?<![^\W_]){_HALF}[\s–-]?{_HALF}(?![^\W_])", re.IGNORECASE)
_SHAPE = re.compile(f"[A-Z]{{{LENGTH}}}")


def draw_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not _is_rude(code):
            return code


def save_with_new_code(row: Any) -> None:
    """Of a room, or of anything else with a unique `code`."""
    while True:
        row.code = draw_code()
        try:
            with transaction.atomic():
                row.save()
                return
        except IntegrityError:
            if not type(row).objects.filter(code=row.code).exists():
                raise


def read_code(text: str) -> str | None:
    codes = codes_in(text)
    return codes[0] if len(codes) == 1 else None


def codes_in(text: str) -> list[str]:
    """The codes in what someone typed or pasted: a link, a code however spaced, or a message."""
    text = unicodedata.normalize("NFKC", text)
    in_links = [_letters(unquote(path))[:LENGTH] for path in _IN_LINK.findall(text)]
    in_words = [word for word in _IN_WORDS.findall(text) if not _is_rude(_letters(word))]
    # The site writes codes in capitals, and people laugh in lower case: "rsrsrs".
    in_capitals = [word for word in in_words if word.isupper()]
    for found in (in_links, [text], in_capitals, in_words):
        if codes := [code for code in map(_letters, found) if _SHAPE.fullmatch(code)]:
            return list(dict.fromkeys(codes))
    return []


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


def _is_rude(code: str) -> bool:
    return any(word in code for word in RUDE)
