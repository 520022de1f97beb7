"""The rooms and practice matches in each release's frozen database."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.frozen.test_frozen import holds

FROZEN = Path(__file__).parent.parent / "frozen"


@pytest.fixture
def opened(own_site):
    def open_release(name, change=""):
        known = json.loads((FROZEN / name / "contents.json").read_text(encoding="utf-8"))
        site = own_site(BURACOWISE_SECRET_KEY=known["secret_key"])
        with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
            database.executescript((FROZEN / name / "database.sql").read_text(encoding="utf-8"))
            database.executescript(change)
        return site.start(), known

    return open_release


def test_an_early_match_cannot_be_watched_and_a_practice_one_stays_out_of_the_history(opened):
    site, known = opened("format-1", "UPDATE games_match SET practice = (winner IS NOT NULL)")
    page = site.guest().get(known["room"])
    assert page.status == 200
    assert "/watch/" not in page.text
    member = site.guest()
    member.post("/account/login/", **known["account"])
    assert member.get(f"/table/{known['finished']}/").status == 200
    assert known["finished"] not in member.get("/history/").text


def test_a_kept_room_has_its_standings_members_and_rules_and_deals_again(opened):
    site, known = opened("format-2")
    assert "/watch/" in site.guest().get(known["room"]).text
    kept = known["kept"]
    host = site.guest(session=kept["host_session"])
    assert holds(json.loads(host.get(kept["room"] + "standings.json").text), kept["standings"])
    assert kept["private_link_token"] in host.get(kept["room"] + "members/").text
    assert host.get(f"{kept['room']}matches/{kept['match']}/record.json").status == 200
    host.post(kept["room"] + "join/", name="Tio Zé")
    table = host.sit(host.post(kept["room"] + "deal/").location.split("/")[2])
    table.ready()
    newer = {"opening": 0, "redraw": False, "ace_sets": False, "long_canastras": True}
    assert table.until(lambda snapshot: snapshot["view"])["view"]["rules"] == kept["rules"] | newer
