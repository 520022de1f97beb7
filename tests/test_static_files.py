from pathlib import Path


def served(site, name):
    (path,) = Path(site.data, "static").glob(name)
    return path.read_text(encoding="utf-8")


def test_our_scripts_and_styles_are_served_without_comments(site):
    for name in ("games/words.*.js", "games/cards.*.css"):
        assert "/*" not in served(site, name)


def test_licences_stay_in_other_peoples_files(site):
    assert "Its licence" in served(site, "games/proof/vendor/noble-hashes.*.js")
