"""Room codes: six letters that can be read out over the phone."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

LENGTH = 6
# No vowels, so no words; and none of L, Q, V, W and Y, which pass for I, O, U and V.
LETTERS = "BCDFGHJKMNPRSTXZ"

# Rude words as people write them without vowels, in Portuguese and in English.
RUDE = (
    *("BCT", "BST", "CCT", "CRH", "CZN", "CZS", "FDC", "FDM", "FDP", "FDR", "FDS", "KCT", "KRH"),
    *("MRD", "PNC", "PNT", "PPK", "PRR", "PTH", "PTR", "SFD", "TMNC", "TNC", "XBC", "XRC", "XXT"),
    *("BCH", "BTCH", "CCK", "CNT", "DCK", "DMN", "FCK", "FFS", "FGG", "FGT", "FKN", "FKR", "KKK"),
    *("MFK", "NGG", "NGR", "NZ", "PNS", "PRN", "PSS", "RTRD", "SHT", "STF", "SX", "TTS", "XXX"),
)

_IN_LINK = re.compile(r"/r/([^/?#]+)", re.IGNORECASE)


def draw_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not any(word in code for word in RUDE):
            return code


def read_code(text: str) -> str | None:
    """The code in what someone typed or pasted: any case, spaces or dashes, or a whole link."""
    if link := _IN_LINK.search(text):
        text = unquote(link[1])
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()
    if link:
        letters = letters[:LENGTH]
    return letters if re.fullmatch(f"[A-Z]{{{LENGTH}}}", letters) else None
