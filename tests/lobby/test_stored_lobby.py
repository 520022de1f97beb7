"""A lobby in full use, as an earlier release stored it, must open whole.

`contents.json` has what that release answered. These tests know only routes, the table's socket
and commands, so they hold however the lobby is stored now.

| who | is |
|---|---|
| zeze, zeze_tablet | one account's browsers; the tablet is a member only through the account |
| ana, other_ana | the kept room's host, who is in its queue, and her namesake |
| bruno, bruno_new_phone | one member, by his private link |
| caio, dora, gil | removed from that room; left it; knocking |
| edu, fabio | latecomers to one match: in time to be counted, and too late |
| ivo, julia, julia_new_phone, kiko | the live match; its seat before and after a move; its queue |
| rita, saulo | a room's match and rematch |
| tais, ugo, vera, wilson | an undealt room's host, friend, stranger, and someone removed |
| lia, marcos, nina, otto, paulo, quim | hidden; hiding; hidden; barred; renamed; looking |
"""

import html
import json
import re
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.site import Site

FROZEN = Path(__file__).parent.parent / "frozen" / "lobby-2"
CONTENTS = (FROZEN / "contents.json").read_text(encoding="utf-8")
STORED = json.loads(CONTENTS)
HOME_TIME = ZoneInfo("America/Sao_Paulo")
FIGURES = ("played", "won", "points", "best_canastra", "run")


class Lobby:
    """The frozen lobby on a site of its own, as if `moment` had only just passed.

    Rooms, seats, chat, places in queues and sessions all lapse, and a room shows only this month's
    figures. So every stored time moves by one span, in the loaded copy and in what is `known`.
    """

    def __init__(self, data, moment):
        then, now = datetime.fromisoformat(moment), clear_of_midnight()
        self.span = now - then
        self.days = now.astimezone(HOME_TIME).date() - then.astimezone(HOME_TIME).date()
        self.known = json.loads(re.sub(r"\d{4}-\d\d-\d\d(T[\d:]{8})?", self._moved, CONTENTS))
        patience = {"BURACOWISE_LIMIT_FACTOR": 100, "BURACOWISE_HOST_GRACE": 3600}
        self.site = Site(data, BURACOWISE_SECRET_KEY=STORED["secret_key"], **patience)
        with closing(sqlite3.connect(data / "db.sqlite3")) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.executescript((FROZEN / "database.sql").read_text(encoding="utf-8"))
            self._move_times(database)
            database.commit()

    def _moved(self, found):
        if found[1]:
            return (datetime.fromisoformat(found[0]) + self.span).isoformat()
        return (date.fromisoformat(found[0]) + self.days).isoformat()

    def _move_times(self, database):
        columns = database.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND lower(c.type) = 'datetime'"
        )
        for table, column in columns.fetchall():
            moved = f"datetime(substr({column}, 1, 19), ?) || substr({column}, 20)"
            seconds = f"{self.span.total_seconds():.0f} seconds"
            database.execute(f"UPDATE {table} SET {column} = {moved}", [seconds])
        database.execute(
            "UPDATE lobby_dailydeal SET day = date(day, ?)", [f"{self.days.days} days"]
        )
        # In two steps, since one month may move to where the other still is.
        database.execute("UPDATE lobby_tally SET period = '~' || period WHERE period != 'all'")
        for month in self.known["kept"]["months"]:
            played = datetime.fromisoformat(month["last_played"]).astimezone(HOME_TIME)
            periods = [f"{played:%Y-%m}", f"~{month['period']}"]
            database.execute("UPDATE lobby_tally SET period = ? WHERE period = ?", periods)
        # A stranger's seat lapses within a minute, and these tests may take longer to reach it.
        database.execute(
            "UPDATE lobby_roomseat SET seen_at = datetime(seen_at, '5 minutes') WHERE stranger"
        )

    def __getitem__(self, who):
        return self.site.guest(session=STORED["sessions"][who])

    def page(self, who, path):
        reply = self[who].get(path)
        assert reply.status == 200, (who, path)
        return reply.text

    def json(self, who, path):
        return json.loads(self.page(who, path))

    def snapshot(self, who, match_id):
        with closing(self[who].sit(match_id)) as seat:
            return seat.snapshot


def clear_of_midnight():
    """Now, once no day or month can turn among the last matches or in the middle of the tests."""
    while not "00:00:15" < f"{datetime.now(HOME_TIME):%H:%M:%S}" < "23:58:00":
        time.sleep(1)
    return datetime.now(UTC).replace(microsecond=0)


@contextmanager
def opened(shared_site, data, moment):
    shutil.copytree(shared_site.data / "static", data / "static")
    lobby = Lobby(data, moment)
    with closing(lobby.site):
        lobby.site.start()
        yield lobby
    assert "Traceback" not in lobby.site.log, lobby.site.log


@pytest.fixture(scope="module")
def lobby(site, tmp_path_factory):
    """Shared, so no test changes anything that another reads."""
    with opened(site, tmp_path_factory.mktemp("lobby"), STORED["frozen_at"]) as lobby:
        yield lobby


def assert_holds(newer, older, where="it"):
    """All that was there is still there. Later releases may add keys."""
    if isinstance(older, dict):
        for key in older:
            assert key in newer, f"{where} has no {key}"
            assert_holds(newer[key], older[key], f"{where}.{key}")
    elif isinstance(older, list):
        assert len(newer) == len(older), where
        for index, pair in enumerate(zip(newer, older, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert newer == older, where


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def rows(page):
    return [words(row) for row in re.findall(r"<tr\b.*?</tr>", page, re.DOTALL)]


def part(page, tag, element_id):
    found = re.search(rf'<{tag}\s[^>]*id="{element_id}".*?</{tag}>', page, re.DOTALL)
    assert found, f"the page has no {element_id}"
    return words(found[0])


def assert_seated(page, seats):
    for seat in seats:
        shown = seat["name"] or seat["level"].capitalize()
        assert shown in part(page, "li", f"place-{seat['number']}")


def names_in(entry):
    return sorted(entry["names"]) if "names" in entry else [entry["name"]]


def figures(entries):
    return sorted((names_in(entry), *(entry[key] for key in FIGURES)) for entry in entries)


def with_computers(entries):
    """Each entry's matches and wins, with those against computers alone."""

    def total(entry, key):
        return entry[key] + entry.get("against_computers", {}).get(key, 0)

    return sorted((names_in(each), total(each, "played"), total(each, "won")) for each in entries)


def assert_shows_month(lobby, month):
    shown = rows(lobby.page("ana", STORED["kept"]["room"] + "standings/"))
    stored = month["standings_between_people"]
    for entry in stored["people"] + stored["pairs"]:
        names = [name or "Someone" for name in entry.get("names") or [entry["name"]]]
        facts = [f"{entry['won']} of {entry['played']}", f"{entry['points']:,}"]
        facts += [f"{entry['best_canastra']:,}"] if entry["best_canastra"] else []
        facts += [f"last {abs(entry['run'])}"] if abs(entry["run"]) > 1 else []
        wanted = [rf"(?<!\S){re.escape(each)}(?!\S| \(\d)" for each in names + facts]
        assert any(all(re.search(each, row) for each in wanted) for row in shown), (entry, shown)


def assert_download(lobby, who):
    stored, now = lobby.known["data"][who], lobby.json(who, "/account/data.json")
    if stored["account"]:
        stored["account"].pop("last_login", None)  # another test logs in
    for match in stored["matches"]:
        match["record"] = lobby.known["records"][match["id"]]
    for data in (stored, now):
        data["matches"].sort(key=lambda match: match["id"])
    # A member's messages are theirs on any of their phones.
    said = {message["text"] for message in now["messages"]}
    assert {message["text"] for message in stored.pop("messages")} <= said
    assert_holds(now, stored, who)


def test_every_match_and_rating_passes_the_audit(lobby):
    audit = lobby.site.manage("audit")
    assert audit.returncode == 0, audit.stderr


@pytest.mark.parametrize("who", sorted(STORED["data"].keys() - STORED["played_out"]["snapshots"]))
def test_a_download_has_all_that_it_had(lobby, who):
    assert_download(lobby, who)


def test_everyone_has_their_ratings_and_no_others(lobby):
    for who in STORED["sessions"]:
        now, stored = lobby.json(who, "/rating.json"), STORED["ratings"].get(who, {})
        assert now.keys() == stored.keys(), who
        assert_holds(now, stored, who)


def test_the_account_has_what_both_its_browsers_did_on_a_third(lobby):
    third = lobby.site.guest()
    assert third.post("/account/login/", **STORED["account"]).status == 302
    assert_holds(json.loads(third.get("/rating.json").text), STORED["ratings"]["zeze"])
    matches = json.loads(third.get("/account/data.json").text)["matches"]
    stored = STORED["data"]["zeze"]["matches"]
    assert sorted(each["id"] for each in matches) == sorted(each["id"] for each in stored)
    assert STORED["two_seats"]["match"] in third.get("/history/").text
    assert third.get(STORED["kept"]["room"] + "standings.json").status == 200


def test_two_browsers_of_one_account_each_keep_their_seat(lobby):
    stored = STORED["two_seats"]
    for who, snapshot in stored["snapshots"].items():
        assert_holds(lobby.snapshot(who, stored["match"]), snapshot, who)


@pytest.mark.parametrize("hiding", STORED["hidings"], ids=lambda hiding: hiding["by"])
def test_a_hiding_stands_and_goes_one_way(lobby, hiding):
    hidden = lobby.snapshot(hiding["by"], hiding["match"])["seats"][hiding["seat"]]
    assert (hidden["hidden"], hidden["name"]) == (True, "")
    assert all(seat["name"] for seat in lobby.snapshot(hiding["of"], hiding["match"])["seats"])
    assert 'name="forgive"' in lobby.page(hiding["by"], "/account/")
    assert 'name="forgive"' not in lobby.page(hiding["of"], "/account/")


def test_an_operator_finds_each_person_once_with_what_is_known_of_them(lobby):
    lines = lobby.site.manage("player", "find", "Lima").stdout.splitlines()
    found = [set(line.partition(": ")[2].split(", ")) for line in lines]
    assert len(found) == len(STORED["found"])
    for line in STORED["found"]:
        assert any(facts >= set(line.split(", ")) for facts in found), (line, lines)
    assert sum("barred" in facts for facts in found) == 1


def test_a_bar_and_a_given_name_stand(lobby):
    assert lobby["otto"].post("/find/", rules="stbl").status == 403
    renamed = STORED["renamed"]
    seats = lobby.snapshot("otto", renamed["match"])["seats"]
    assert seats[renamed["seat"]]["name"] == renamed["name"]


def test_whoever_was_looking_still_is(lobby):
    assert lobby.json("quim", "/find/status.json")["state"] == "waiting"
    assert lobby.json("lia", "/find/status.json")["state"] == "idle"


def test_the_standings_are_whole_though_a_match_was_deleted(lobby):
    kept = STORED["kept"]
    now, expected = lobby.json("ana", kept["room"] + "standings.json"), "standings_between_people"
    assert now["title"] == kept["standings"]["title"]
    for table in ("people", "pairs"):
        assert with_computers(now[table]) == with_computers(kept["standings"][table])
        assert figures(now[table]) == figures(kept[expected][table])
        wins = [entry["won"] for entry in now[table]]
        assert wins == sorted(wins, reverse=True)


def test_the_last_month_has_its_own_figures(lobby):
    assert_shows_month(lobby, STORED["kept"]["months"][-1])


def test_an_earlier_month_has_its_own_figures(site, tmp_path):
    month = STORED["kept"]["months"][0]
    with opened(site, tmp_path, month["last_played"]) as lobby:
        assert_shows_month(lobby, month)


def test_each_member_is_themselves_on_every_browser(lobby):
    kept = STORED["kept"]
    for who, token in kept["private_links"].items():
        assert token in lobby.page(who, kept["room"] + "members/"), who
    members = words(lobby.page("ana", kept["room"] + "members/"))
    assert "Ana (2)" in members
    assert "Dora" not in members
    for who in ("caio", "dora", "gil", "ivo"):
        assert lobby[who].get(kept["room"] + "standings.json").status == 403, who


def test_the_host_is_still_the_host(lobby):
    keep = STORED["kept"]["room"] + "keep/"
    assert [lobby[who].get(keep).status for who in ("ana", "other_ana")] == [200, 403]


def test_a_private_link_still_admits_a_new_phone(lobby):
    kept, phone = STORED["kept"], lobby.site.guest()
    token = kept["private_links"]["fabio"]
    assert phone.post("/member/", link=f"{lobby.site.url}/member/#{token}").location == kept["room"]
    assert token in phone.get(kept["room"] + "members/").text


def test_whoever_was_removed_is_shut_out_and_whoever_left_is_not(lobby):
    room = STORED["kept"]["room"]
    assert lobby["caio"].post(room + "join/", name="Caio").status == 403
    assert "Caio was removed" in words(lobby.page("ana", room + "members/"))
    assert 'id="place-0"' not in lobby.page("caio", room)
    assert 'id="place-0"' in lobby.page("dora", room)


def test_the_seats_the_queue_and_the_knock_are_as_they_were(lobby):
    kept = STORED["kept"]
    page = lobby.page("bruno_new_phone", kept["room"])
    assert_seated(page, kept["seats"])
    assert "Ana" in part(page, "p", "queue")
    assert "Gil asks to be let in" in words(page)
    assert 'id="leave-queue"' in lobby.page("ana", kept["room"])
    assert 'id="knocked"' in lobby.page("gil", kept["room"])


def test_a_member_can_open_the_rooms_past_matches(lobby):
    kept = STORED["kept"]
    page = lobby.page("edu", kept["room"] + "standings/")
    for match_id in kept["matches"] + kept["against_computers"]:
        record = lobby.json("edu", f"{kept['room']}matches/{match_id}/record.json")
        assert_holds(record, lobby.known["records"][match_id], match_id)
    assert all(match_id in page for match_id in kept["matches"])


def test_the_live_match_goes_on_and_counts_for_the_member_whose_seat_moved(lobby):
    live = STORED["live"]
    room = live["room"]
    assert_holds(lobby.json("julia", room + "standings.json"), live["standings"])
    assert 'id="leave-queue"' in lobby.page("kiko", room)
    for who, snapshot in live["snapshots"].items():
        assert lobby[who].get(room).location == f"/table/{live['match']}/"
        assert_holds(lobby.snapshot(who, live["match"]), snapshot, who)

    with closing(lobby["julia_new_phone"].sit(live["match"])) as julia:
        assert julia.move(f"discard {julia.view['hand'][0]}") is None
        with closing(lobby["ivo"].sit(live["match"])) as ivo:
            ivo.send("resign")
            julia.until(lambda snapshot: snapshot["match"]["winner"] == 1)
    for who in ("julia", "julia_new_phone"):
        people = lobby.json(who, room + "standings.json")["people"]
        results = [(each["name"], each["played"], each["won"]) for each in people if each["played"]]
        assert results == [("Júlia", 1, 1), ("Ivo", 1, 0)]
        assert [each["name"] for each in people].count("Júlia") == 1


def test_a_room_that_was_not_kept_leads_to_its_rematch_and_counts_both_once_kept(lobby):
    stored = STORED["played_out"]
    for who, snapshot in stored["snapshots"].items():
        assert_download(lobby, who)
        assert lobby[who].get(stored["room"]).location == f"/table/{stored['rematch']}/"
        assert_holds(lobby.snapshot(who, stored["rematch"]), snapshot, who)
        assert lobby.snapshot(who, stored["match"])["match"]["rematch"]
        assert lobby[who].get(stored["room"] + "standings.json").status == 403

    assert lobby["saulo"].post(stored["room"] + "keep/", title="Nós dois").status == 403
    assert lobby["rita"].post(stored["room"] + "keep/", title="Nós dois").status == 302
    people = lobby.json("saulo", stored["room"] + "standings.json")["people"]
    results = sorted((each["name"], each["played"], each["won"], each["run"]) for each in people)
    assert results == [("Rita", 2, 1, -1), ("Saulo", 2, 1, 1)]


def test_an_undealt_room_has_its_people_and_deals(lobby):
    stored = STORED["waiting"]
    room = stored["room"]
    assert lobby.json("vera", "/find/status.json")["state"] == "waiting"
    page = lobby.page("tais", room)
    assert_seated(page, stored["seats"])
    assert "Wilson was removed" in words(page)
    assert "Stop offering seats" in words(page)
    assert lobby["wilson"].post(room + "join/", name="Wilson").status == 403

    assert not (lobby["ugo"].post(room + "deal/").location or "").startswith("/table/")
    table = lobby["tais"].post(room + "deal/").location
    assert_holds(lobby.json("vera", "/find/status.json"), {"state": "seated", "table": table})
    snapshot = lobby.snapshot("ugo", table.split("/")[2])
    assert_holds(snapshot["match"], {"rules": stored["rules"], "target": 2000, "clock": 60})
    seats = [(seat["name"], seat.get("stranger", False)) for seat in snapshot["seats"]]
    assert seats == [("Taís", False), ("Ugo", False), ("Vera", True), ("", False)]


def test_the_day_has_its_results(lobby):
    day = lobby.known["day"]
    assert_holds(lobby.json("gil", f"/daily/{day['date']}.json?rules=open"), day)
    family = rows(lobby.page("edu", STORED["kept"]["room"] + "standings/"))
    for who, name in (("zeze", "Zezé Lima"), ("ana", "Ana")):
        (attempt,) = STORED["data"][who]["daily"]
        assert f"{abs(attempt['lead']):,}" in words(lobby.page(who, f"/daily/{day['date']}/"))
        over_par = f"{abs(attempt['lead'] - day['par']):,} in 1 day"
        assert any(name in row and over_par in row for row in family), (who, family)


def test_the_challenge_has_its_answer(lobby):
    link = STORED["challenge"]["link"]
    entries = STORED["data"]["zeze"]["challenges"] + STORED["data"]["lia"]["challenges_answered"]
    for who in ("zeze_tablet", "lia"):
        shown = rows(lobby.page(who, link))
        for entry in entries:
            assert any(entry["name"] in row and f"{entry['lead']:,}" in row for row in shown), shown
    answer = f"/table/{entries[-1]['match']}/"
    assert lobby["lia"].post(link + "play/", name="Lia Lima").location == answer
