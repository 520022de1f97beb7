"""The deal of the day: one for everyone, sealed until midnight, and ranked truthfully."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bots.mind import LEVELS
from games import rules
from games.matches import service
from games.matches.table import load_table
from games.models import Match, Share
from games.people import Person
from lobby.daily.chart import LEFT, RIGHT, chart_of
from lobby.daily.family import lines_by_game
from lobby.daily.models import DailyAttempt, DailyDeal, LeadCount, Ranking
from lobby.daily.ranking import Field, streak_of
from tests.accounts import downloaded

from .duplicates import Clock, change, lead_of, play, seen_at, table_of
from .family import Family

pytestmark = pytest.mark.django_db

DAY = "2025-03-10"
SEALED_GETS = ["record.json", "replay/", "review/"]
SEALED_POSTS = ["share/", "rematch/", "again/", "challenge/"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    for day in (DAY, "2025-03-11"):
        for game in rules.GAMES:
            secret = f"{day} {game}".encode().ljust(32).hex()
            DailyDeal.objects.create(day=day, rules=game, secret=secret)
    return Clock(monkeypatch)


def start(client, **fields):
    return table_of(client.post("/daily/play/", fields))


def facts(day=DAY, **query):
    return Client().get(f"/daily/{day}.json", query).json()


def test_everyone_gets_the_same_cards_and_each_game_its_own(client):
    mine = start(client)
    assert start(client) == start(client, rules=" Open ") == mine
    theirs, closed = start(Client()), start(client, rules="closed")
    assert len({mine, theirs, closed}) == 3
    assert seen_at(mine)["view"] == seen_at(theirs)["view"]
    assert seen_at(mine)["view"]["hand"] != seen_at(closed)["view"]["hand"]
    assert seen_at(closed)["view"]["rules"]["closed_pile"]
    assert [seat["level"] for seat in seen_at(mine)["seats"]] == [None, "medium", "hard", "medium"]
    assert seen_at(mine)["match"]["commitment"] == facts()["commitment"]


def test_the_day_turns_at_midnight_in_sao_paulo(client, clock):
    first = start(client)
    assert set(facts()) == {"date", "rules", "commitment", "players"}
    assert client.get("/daily/2025-03-11.json").status_code == 404
    clock.skip(minutes=10)
    assert start(client) != first
    assert {"proof", "par"} < set(facts())
    assert "proof" not in facts("2025-03-11")


def test_a_new_day_has_a_secret_for_each_game(clock):
    clock.skip(days=30)
    commitments = {facts("2025-04-09", rules=game)["commitment"] for game in rules.GAMES}
    assert len(commitments) == len(rules.GAMES)


@pytest.mark.parametrize("day", ["2025-03-11", "2025-02-30", "2025-03-02", "0001-01-01", "today"])
def test_a_day_with_no_deal_is_not_found_and_makes_none(client, day):
    for route in (".json", "/", "/par/"):
        assert client.get(f"/daily/{day}{route}").status_code == 404
    assert DailyDeal.objects.count() == 2 * len(rules.GAMES)


def test_an_unknown_game_is_named(client):
    refusal = client.post("/daily/play/", {"rules": "<b>tranca"})
    assert refusal.status_code == 400
    assert "no game called “&lt;b&gt;tranca”" in refusal.text
    assert client.get("/daily/?rules=poker").status_code == 400
    assert not Person.objects.exists()


@pytest.mark.parametrize("game", rules.GAMES)
def test_playing_as_hard_does_makes_par(client, clock, game):
    table = play(start(client, rules=game), like="hard")
    assert table.match.over
    assert "The same as Hard" in client.get(f"/daily/?rules={game}").text
    clock.skip(minutes=10)
    assert facts(rules=game)["par"] == lead_of(table)
    replay = client.get(f"/daily/{DAY}/par/?rules={game}").context["recorded"]
    assert replay["log"] == rules.log_of(table.position)


def test_nothing_reveals_the_deal_until_the_day_is_over(client, clock):
    match_id = start(client)
    assert client.get(f"/table/{match_id}/hint/?version=1").status_code == 403
    table = play(match_id)
    end, url = seen_at(match_id), f"/table/{match_id}/"
    assert any(table.position.hands[1:])
    assert end["view"]["result"]["hands"][1:] == [[], [], []]
    assert "proof" not in end
    answers = [client.get(url + route) for route in SEALED_GETS]
    answers += [client.post(url + route, {"hand": 1}) for route in SEALED_POSTS]
    answers += [client.get(f"/daily/{DAY}/par/"), client.post(f"/daily/{DAY}/practice/")]
    assert {(each.status_code, "Sealed until" in each.text) for each in answers} == {(403, True)}
    assert (Match.objects.count(), Share.objects.count()) == (1, 0)
    download = json.loads(downloaded(client))
    assert download["matches"][0]["record"]["hands"] == []
    assert download["daily"][0]["lead"] == lead_of(table)
    pages = [client.get(each).text for each in (url, "/daily/", f"/daily/{DAY}/", "/history/")]
    assert table.hand.secret not in "".join(pages) + json.dumps([end, download])
    audit = StringIO()
    call_command("audit", stdout=audit)
    assert "All 1 matches" in audit.getvalue()

    clock.skip(minutes=10)
    end = seen_at(match_id)
    assert end["proof"] == facts()["proof"]
    assert end["proof"]["seeds"] == [""] * 4
    assert any(end["view"]["result"]["hands"][1:])
    [hand] = rules.read_record(client.get(url + "record.json").content)
    assert hand["proof"] == end["proof"]
    assert rules.score(rules.final_position(hand)) == table.match.totals
    assert client.get(url + "replay/").status_code == 200
    assert {client.post(url + each, {"hand": 1}).status_code for each in SEALED_POSTS} == {302}


def test_a_few_players_are_not_compared_and_more_are(client):
    lead = lead_of(play(start(client)))
    page = client.get("/daily/")
    assert "Nobody else has finished yet" in page.text
    assert "chart" not in page.context
    counts = Ranking.objects.get().counts
    counts.create(lead=lead - 5, players=2)
    assert "Only 3 people have a result" in client.get("/daily/").text
    play(start(Client()))
    counts.create(lead=lead + 5, players=4)
    assert "Better than 28% of the other 7 players" in client.get("/daily/").text
    assert facts()["players"] == 8
    assert "ranking" not in Client().get("/daily/").context


def test_the_text_to_share_has_the_day_the_lead_par_the_streak_and_the_link(client):
    table = play(start(client), like="hard")
    lines = client.get("/pt-br/daily/").context["as_text"].splitlines()
    lead, sheet = re.escape(f"{abs(lead_of(table)):_}".replace("_", ".")), table.hand.sheets[0]
    assert lines[0] == "Buracowise · Rodada do dia · 10 de março · Aberto"
    assert re.fullmatch(rf"Meu saldo: .{lead} \(o Difícil fez .{lead}\)", lines[1])
    assert lines[2].count("🔵") == sheet["canastra_counts"]["clean"]
    assert ("💀" in lines[2]) == (sheet["morto"] == 0)
    assert lines[3:] == ["🔥 1 dia", "http://testserver/pt-br/daily/?rules=open"]


def test_a_past_day_shares_its_own_link_and_no_streak(client, clock):
    play(start(client))
    assert "Not played yet today" not in client.get("/").text
    clock.skip(days=1)
    assert "Not played yet today" in client.get("/").text
    text = client.get(f"/daily/{DAY}/").context["as_text"]
    assert text.endswith(f"/daily/{DAY}/?rules=open")
    assert "🔥" not in text


def test_a_link_may_have_a_full_stop_after_it(client):
    assert client.get("/daily/?rules=closed.").context["deal"].rules == "closed"


def test_an_attempt_past_midnight_keeps_the_streak_and_is_not_ranked(client, clock):
    match_id = start(client)
    play(match_id, moves=9)
    clock.skip(minutes=20)
    assert "Finish the deal of the day" in client.get("/").text
    play(match_id)
    assert "You finished after midnight" in client.get(f"/daily/{DAY}/").text
    assert facts()["players"] == 0
    play(start(client, rules="closed"))
    assert "2 days in a row" in client.get("/").text


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_stands_until_a_whole_day_is_missed(days_ago, streak):
    assert streak_of(date.fromisoformat(DAY) - timedelta(each) for each in days_ago) == streak


def test_resigning_uses_up_the_attempt(client):
    match_id = start(client)
    change(match_id, service.resign, seat=0)
    assert start(client) == match_id
    page = client.get("/daily/")
    assert "You resigned" in page.text
    assert (page.context["streak"], facts()["players"]) == (0, 0)


def test_versions_of_the_computers_are_never_ranked_together(client, monkeypatch):
    before, during, after = Client(), client, Client()
    play(start(before))
    play(start(during), moves=12)
    monkeypatch.setitem(LEVELS, "hard", replace(LEVELS["hard"], version="next"))
    play(start(during))
    play(start(after))
    assert "The computers were updated" in during.get("/daily/").text
    assert [each.get("/daily/").context["field"].players for each in (before, after)] == [1, 1]
    assert facts()["players"] == 2


def test_a_past_deal_is_practice_measured_against_one_s_own_attempt(client, clock):
    first = play(start(client))
    clock.skip(days=2)
    again, stranger = (
        load_table(table_of(each.post(f"/daily/{DAY}/practice/"))) for each in (client, Client())
    )
    assert again.hand.start == stranger.hand.start == first.hand.start
    assert (again.match.first_score, stranger.match.first_score) == (first.match.totals, None)
    assert play(stranger.match.pk).match.over
    day = f"/daily/{DAY}/?rules=open"
    assert client.get(day).context["practice"] is None
    assert lead_of(play(again.match.pk, like="easy")) == client.get(day).context["practice"]
    assert f'href="{day}"' in client.get(again.match.get_absolute_url()).text
    assert (facts()["players"], client.get("/daily/").context["streak"]) == (1, 0)


def test_history_lists_it_and_the_statistics_leave_it_out(client):
    play(start(client))
    page = client.get("/history/")
    assert f'href="/daily/{DAY}/?rules=open"' in page.text
    assert not page.context["statistics"].worth_showing


def test_the_attempt_follows_its_seat_to_another_browser(client):
    match_id, phone = start(client), Client()
    phone.post(f"/table/{match_id}/seat/", {"token": load_table(match_id).seats[0].token})
    assert start(phone) == start(client) == match_id
    assert "moved your seat to another browser" in client.get(f"/table/{match_id}/").text


def test_deleted_data_leaves_only_a_nameless_count(client):
    play(start(client))
    assert client.post("/account/delete/", {"confirm": "on"}).status_code == 302
    assert (DailyAttempt.objects.count(), facts()["players"]) == (0, 1)


def test_a_kept_room_shows_its_members_day_and_week(clock):
    family = Family("1v1", "<i>Bia")
    family.play(winner=0)
    leads = [lead_of(play(start(family["Ana"]), like="easy"))]
    clock.skip(minutes=10)
    leads.append(lead_of(play(start(family["Ana"]), like="easy")))
    par = lead_of(play(start(family["<i>Bia"]), like="hard"))
    play(start(family["Outsider"]))
    page = family["Ana"].get(f"{family.url}standings/")
    [(game, lines)] = lines_by_game(family.room)
    assert game == "Open"
    assert {line.member.name: (line.today, line.week, len(line.over_par)) for line in lines} == {
        "Ana": (leads[1] - par, sum(leads) - par - facts()["par"], 2),
        "<i>Bia": (0, 0, 1),
    }
    assert "what the computer made" in family["Ana"].get(f"{family.url}?stay").text
    assert "what the computer made" not in family["Outsider"].get(f"{family.url}?stay").text
    assert "<i>Bia" not in page.text


def test_no_query_of_the_pages_goes_through_a_day_s_attempts(client):
    family = Family("1v1", "Bia")
    family.play(winner=0)
    play(start(ana := family["Ana"]))
    with CaptureQueriesContext(connection) as queries:
        for path in ("/", "/daily/", f"/daily/{DAY}.json", f"{family.url}standings/"):
            assert ana.get(path).status_code == 200
        start(ana)
    asked = [each["sql"] for each in queries if "lobby_dailyattempt" in each["sql"]]
    with connection.cursor() as cursor:
        plans = [str(cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()) for sql in asked]
    assert len(plans) > 4
    assert [plan for plan in plans if re.search("SCAN (lobby_dailyatt|games_)", plan)] == []
    assert LeadCount.objects.count() == 1


@pytest.mark.parametrize("leads", [[0] * 5, [-1900, -5, 0, 5, 2600], [795, 800, 800, 805, 1600]])
def test_the_chart_holds_everyone(leads):
    field = Field({lead: leads.count(lead) for lead in leads})
    chart = chart_of(field, par=300, lead=leads[-1])
    [yours] = [bar for bar in chart.bars if bar.is_yours]
    assert yours.x - 1 <= chart.you.x <= yours.x + yours.width + 1
    assert all(LEFT <= bar.x < bar.x + bar.width <= RIGHT and bar.height for bar in chart.bars)
    assert chart.low <= min(*leads, 300) <= max(*leads, 300) < chart.high


def test_the_page_is_in_both_languages_and_in_the_sitemap(client):
    sitemap = client.get("/sitemap.xml").text
    for path, title in [("/daily/", "Deal of the day"), ("/pt-br/daily/", "Rodada do dia")]:
        assert f"<h1>{title}</h1>" in client.get(path).text
        assert f"testserver{path}</loc>" in sitemap
    assert not Person.objects.exists()
