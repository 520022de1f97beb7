"""What a release stored must open in every later one. Add a folder for a new format; edit none."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games import rules

RELEASES = sorted(Path(__file__).parent.glob("format-*"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def holds(newer, older):
    """Whether all that was there is still there. Later releases may add keys."""
    if isinstance(older, dict):
        return all(key in newer and holds(newer[key], older[key]) for key in older)
    if isinstance(older, list):
        return len(newer) == len(older) and all(map(holds, newer, older))
    return newer == older


def test_the_record_replays_to_its_totals(release):
    content = (release / "record.json").read_bytes()
    scores = [rules.score(rules.final_position(hand)) for hand in rules.read_record(content)]
    assert list(map(sum, zip(*scores, strict=True))) == json.loads(content)["match"]["totals"]


def test_the_database_migrates_and_everything_in_it_opens(release, own_site):
    known = json.loads((release / "contents.json").read_text())
    site = own_site(BURACOWISE_SECRET_KEY=known["secret_key"])
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    site.start()

    member = site.guest()
    member.post("/account/login/", **known["account"])
    record = json.loads((release / "record.json").read_text())
    for path in (f"/table/{known['finished']}/", f"/shared/{known['share']}/"):
        assert holds(json.loads(member.get(f"{path}record.json").text), record)
    assert known["finished"] in member.get("/history/").text
    assert member.get(f"/table/{known['finished']}/review/?hand=1").status == 200

    guest = site.guest(session=known["session"])
    assert guest.get(known["room"]).location == f"/table/{known['live']}/"
    seat = guest.sit(known["live"])
    assert (seat.version, seat.snapshot["seats"][0]["name"]) == (known["version"], "Vó Zezé 🌻")
    assert holds(seat.view, known["view"])
    assert seat.move("undo") is None
