"""Burraco's terms replace every Brazilian one at its table, and at no other."""

import re
from pathlib import Path

import brotli

import games
from games.terms import OTHER_TERMS

GAMES = Path(games.__file__).parent
MARKED = re.compile(r"""(?:gettext\(|_\(|translate )\s*(["'])(.+?)\1""")
BRAZILIAN = re.compile(r"morto|canastra|buraco|batida|(go|going|went) out", re.IGNORECASE)
NOT_IN_BURRACO = {"Ace-to-king canastra", "Royal canastra", "%(canastra)s (set)"}


def test_every_sentence_with_a_brazilian_term_has_an_italian_one_and_none_is_stale():
    templates = GAMES.parent / "templates/games"
    files = [*GAMES.glob("static/games/**/*.js"), *templates.glob("table/*.html")]
    files += [templates / name for name in ("table.html", "replay.html", "replay_dialogs.html")]
    files.append(GAMES.parent / "templates/lobby/scorepad/entry.html")
    sentences = {found[2] for file in files for found in MARKED.finditer(file.read_text())}
    assert set(filter(BRAZILIAN.search, sentences)) - NOT_IN_BURRACO <= set(OTHER_TERMS["italian"])
    assert set(OTHER_TERMS["italian"]) <= sentences


def test_only_a_burraco_table_downloads_its_terms(client):
    def catalogue(terms, **headers):
        headers["Accept-Language"] = "pt-BR"
        return client.get(f"/table/catalogue.js?terms={terms}", headers=headers)

    assert "pozzetto" not in catalogue("brazilian").text.lower()
    assert catalogue("unknown").text == catalogue("brazilian").text
    assert '"%(name)s took the morto":"%(name)s pegou o pozzetto"' in catalogue("italian").text
    packed = catalogue("italian", **{"Accept-Encoding": "gzip, br"})
    assert brotli.decompress(packed.content) == catalogue("italian").content
