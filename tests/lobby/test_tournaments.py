"""A tournament's routes, its standings, and its results."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Match
from games.people import Person
from lobby.people import records
from lobby.tournaments.listeners import do_what_is_due
from lobby.tournaments.models import Round, Tournament

from .club import Club, deal, play_hand
from .family import Family

pytestmark = pytest.mark.django_db

FOUR = "Bia", "Caio", "Davi", "Eva"
USUAL = {"title": "Quinta", "rules": "open", "mode": "1v1", "rounds": 3, "hands": 2}


def time_passes(**span):
    span = timedelta(**span)
    Round.objects.update(started_at=F("started_at") - span, closed_at=F("closed_at") - span)
    Tournament.objects.update(due_at=F("due_at") - span, active_at=F("active_at") - span)
    Match.objects.update(played_at=F("played_at") - span)
    return do_what_is_due()


class TestRoutes:
    def test_it_opens_with_six_letters_and_its_organiser_does_not_play(self):
        club = Club(same_cards="false", rules="burraco")
        assert re.fullmatch("/t/[A-Z]{6}/", club.url)
        assert club.state() == {
            "round": 0,
            "rounds": 3,
            "over": False,
            "table": None,
            "standings": [],
        }
        assert Client().get(club.url.lower()).status_code == 200
        assert Client().get(f"{club.url}).").url == club.url
        assert Client().get("/t/BBBBBB/").status_code == 404
        for typed in (club.url[3:9].lower(), f"Vem! https://x.org{club.url}"):
            assert Client().get("/join/", {"code": typed}).url == club.url

    @pytest.mark.parametrize(
        ("fields", "fault"),
        [
            ({"title": " "}, "Give the tournament a name"),
            ({"rounds": "0"}, "from 1 to 20"),
            ({"rounds": "três"}, "from 1 to 20"),
            ({"hands": "5"}, "Use 1, 2, 3 or 4"),
            ({"hands": ""}, "1 to 4 hands"),
            ({"mode": "3v3"}, "3v3"),
            ({"rules": "poker"}, "poker"),
            ({"same_cards": "maybe"}, "is not true or false"),
            ({"opening": "75"}, "needs a target"),
            ({"minutes": "999"}, "from 1 to 240"),
            ({"target": "7"}, "7 is not one of"),
        ],
    )
    def test_a_bad_form_names_its_fault_and_keeps_what_was_typed(self, client, fields, fault):
        page = client.post("/tournaments/", USUAL | {"name": "Zé <b>"} | fields)
        assert page.status_code == 400 and fault in page.text
        assert 'value="Zé &lt;b&gt;"' in page.text
        assert not Tournament.objects.exists()

    def test_joining_twice_enters_once(self):
        club = Club("Bia", "Bia")
        assert club.post("Bia", "join").status_code == 302
        assert club.standings("played") == {"Bia": 0}
        assert club.post("Caio", "join", name=" ").status_code == 400

    def test_the_page_asks_before_it_enters_a_namesake(self):
        club = Club("Bia")
        assert "entered already" in club.post("Other", "join", name="bia", careful="true").text
        club.post("Other", "join", name="bia")
        assert "bia (2)" in club.page("Bia").text

    def test_only_an_organiser_starts_a_round_once_and_in_order(self):
        club = Club("Bia", "Caio")
        assert club.post("Ana", "start", round=1).status_code == 409
        club.join("Davi", "Eva")
        statuses = [club.post("Bia", "start", round=1), club.post("Nobody", "start", round=1)]
        statuses += [club.post("Ana", "start", round=n) for n in ("x", 0, 2, 1, 1, 2, 4)]
        assert [each.status_code for each in statuses] == [
            403,
            403,
            400,
            400,
            409,
            302,
            302,
            409,
            409,
        ]
        assert Match.objects.count() == 2
        assert club.state()["table"] is None
        assert club["Bia"].get(club.state("Bia")["table"]).status_code == 200
        club.finish()
        assert [club.post("Ana", "start", round=n).status_code for n in (1, 2)] == [302, 302]
        assert Match.objects.count() == 4

    def test_titles_and_names_stay_text_on_every_page(self):
        club = Club(
            "<i>Bia</i>", "=1+1", "Davi", title="<script>x</script>", name="<u>Ana</u>", rounds=1
        )
        club.start()
        club.post("Ana", "rounds/1/tables/1/result", ours=100, theirs=0)
        club.finish()
        player = f"players/{club.player('<i>Bia</i>').pk}/"
        pages = [
            club.page("Ana", p) for p in ("", "tv/", "manage/", player, "rounds/1/", "organise/")
        ]
        pages += [club["Ana"].get("/"), club["=1+1"].get(club.state("=1+1")["table"])]
        for page in pages:
            assert page.status_code == 200
            assert not re.search("<script>x|<i>Bia|<u>Ana", page.text)
        assert ";'=1+1;" in club.page("Ana", "standings.csv").text

    def test_it_is_full_at_128_and_its_pages_take_the_queries_of_a_small_one(self):
        def queries(club):
            club.start()
            with CaptureQueriesContext(connection) as captured:
                for path in ("", "tv/", "state.json", "rounds/1/", "manage/"):
                    assert club.page("Ana", path).status_code == 200
            return len(captured)

        large = Club("Ana")
        tournament = large.board.tournament
        for number in range(127):
            entrant, person = tournament.entrants.create(), Person.objects.create()
            tournament.players.create(entrant=entrant, person=person, name=f"P{number}")
        assert "is full" in large.post("Late", "join", name="Late").text
        assert queries(large) == queries(Club("Ana", "Bia", "Caio"))


class TestStandings:
    def test_four_play_everyone_in_three_rounds(self):
        club, met = Club(*FOUR), set()
        for _ in range(3):
            assert not club.state()["over"]
            club.start()
            met |= set(map(frozenset, club.tables()))
            club.finish()
        assert len(met) == 6 and club.state()["over"]
        assert club.standings() == {"Bia": 60, "Caio": 40, "Davi": 20, "Eva": 0}
        assert "The podium" in club.page("Eva").text and "place 4 of 4" in club.page("Eva").text
        assert club.post("Late", "join", name="Late").status_code == 409

    def test_points_break_a_tie_and_equal_records_share_a_place(self):
        club = Club(*FOUR)
        club.start()
        (first, third), (second, fourth) = club.tables()
        club.win(first, 900, 100)
        club.win(second, 300, 100)
        assert club.standings("place") == {first: 1, second: 2, third: 3, fourth: 3}

    def test_a_played_match_gives_its_victory_points_and_has_no_hints_or_rematch(self):
        club = Club(*FOUR)
        club.start()
        match_id = club.match_of("Bia")
        match = play_hand(match_id)
        assert not match.policy.hints
        for seat in match.seats.all():
            assert club.standings()[seat.name] == match.standing.victory_points[seat.team]
            assert club.standings("points")[seat.name] == match.totals[seat.team]
        assert club["Bia"].post(f"/table/{match_id}/rematch/").url == f"/table/{match_id}/"

    def test_a_computer_fills_in_outside_the_standings(self):
        club = Club("Bia", "Caio", "Davi")
        club.start()
        assert sorted(name for table in club.tables() for name in table) == [
            "",
            "Bia",
            "Caio",
            "Davi",
        ]
        club.finish()
        assert club.standings("played") == {"Bia": 1, "Caio": 1, "Davi": 1}

    def test_a_bye_scores_the_entrants_own_mean(self):
        club = Club("Bia", "Caio", "Davi", odd="bye")
        for _ in range(3):
            club.start()
            (table,) = club.tables()
            club.win(min(table), 305, -10)
        assert club.standings() == {"Bia": 60, "Caio": 30, "Davi": 0}
        assert club.standings("points") == {"Bia": 915, "Caio": 442.5, "Davi": -30}
        assert set(club.standings("played").values()) == {2}
        assert "2;Caio;;2;30;442,5\r\n" in club.page("Ana", "standings.csv").text

    def test_whoever_never_came_gets_nothing_from_their_stand_in(self):
        club = Club(*FOUR)
        club.start()
        match = play_hand(club.match_of("Bia"), but=["Bia"])
        other = match.seats.exclude(name="Bia").get()
        assert club.standings("played")["Bia"] == club.standings("points")["Bia"] == 0
        assert club.standings()[other.name] == match.standing.victory_points[other.team]
        assert "You were not there" in club.page("Bia").text

    def test_partners_who_change_each_have_a_line(self):
        club, pairs = Club(*FOUR, mode="2v2"), set()
        for _ in range(3):
            club.start()
            pairs |= {frozenset(club.tables()[0][team::2]) for team in (0, 1)}
            club.finish()
        assert len(pairs) == 6
        assert club.standings() == {"Bia": 60, "Caio": 20, "Davi": 20, "Eva": 20}


class TestCorrections:
    def test_a_corrected_result_counts_once_and_everyone_sees_who_changed_it(self):
        club = Club(*FOUR)
        club.start()
        club.finish()
        ours, theirs = club.tables()[0]
        assert club.post("Bia", "rounds/1/tables/1/result", ours=1, theirs=1).status_code == 403
        for _ in range(2):
            club.post("Ana", "rounds/1/tables/1/result", ours="−85", theirs="1.000")
        assert (club.standings()[ours], club.standings()[theirs]) == (0, 20)
        assert club.standings("points")[ours] == -85
        for path in ("", "rounds/1/"):
            assert club.page("Eva", path).text.count("<bdi>Ana</bdi> corrected table 1") == 1
        club.post("Ana", "rounds/1/tables/1/result", ours=0, theirs=0, victory=14)
        assert (club.standings()[ours], club.standings()[theirs]) == (14, 6)

    def test_saving_the_form_as_it_opens_changes_nothing(self):
        club = Club(*FOUR)
        club.start()
        (first, _second), (absent, _fourth) = club.tables()
        club.win(first, 100, 400)
        play_hand(club.match_of(absent), but=[absent])
        before = club.state()
        for table in (1, 2):
            path = f"rounds/1/tables/{table}/result"
            fields = club.page("Ana", f"{path}/").context["form"].initial
            club.post("Ana", path, **fields)
        assert club.state() == before and not club.board.tournament.notes.exists()
        club.post("Ana", path, **fields, counts_for_all="true")
        assert club.standings("played")[absent] == 1

    def test_a_bad_number_keeps_what_was_typed_and_ends_nothing(self):
        club = Club(*FOUR)
        club.start()
        page = club.post("Ana", "rounds/1/tables/1/result", ours="12,5", theirs="300")
        assert (
            page.status_code == 400 and 'value="12,5"' in page.text and 'value="300"' in page.text
        )
        assert len(club.board.unfinished) == 2

    def test_an_organiser_ends_a_table_that_nobody_came_to_and_types_another(self):
        club = Club(*FOUR)
        club.start()
        (one, other), (winner, loser) = club.tables()
        club.post("Ana", "rounds/1/tables/1/end")
        club.post("Ana", "rounds/1/tables/2/result", ours=400, theirs=100)
        assert club.standings() == {winner: 13, loser: 7, one: 0, other: 0}
        assert not Match.objects.unfinished().exists()
        club.start()

    def test_the_plan_changes_but_not_to_fewer_rounds_than_have_begun(self):
        club = Club(*FOUR)
        for _ in range(2):
            club.start()
            club.finish()
        assert club.post("Ana", "manage", title="Sexta", rounds=1).status_code == 400
        assert club.board.tournament.title == "Quinta"
        club.post("Ana", "manage", title="Sexta", rounds=2)
        assert club.state()["over"] and "changed the plan" in club.page("Bia").text


class TestTime:
    def test_after_the_limit_the_hand_in_play_is_the_last(self):
        club = Club(*FOUR, "Fábio", "Gil", hands=3, minutes=30)
        club.start()
        in_play, between, unopened = (each.match_id for each in club.board.unfinished)
        deal(in_play)
        play_hand(between)
        time_passes(minutes=29)
        assert set(Match.objects.values_list("length", flat=True)) == {3}
        Match.objects.update(played_at=F("played_at") + timedelta(minutes=29))
        assert time_passes(minutes=2)
        assert [each.match_id for each in club.board.unfinished] == [in_play, unopened]
        assert Match.objects.get(pk=in_play).clock == 60
        match = play_hand(in_play)
        assert match.over and club.board.tables_of(club.board.round)[0].points == match.totals
        time_passes(minutes=6)
        assert not club.board.unfinished
        assert not time_passes(seconds=1)

    def test_the_next_round_starts_by_itself_unless_everyone_has_gone(self):
        club = Club(*FOUR, automatic="true")
        assert not time_passes(hours=1)
        club.start()
        for first, _second in club.tables():
            club.win(first, 100, 0)
        assert time_passes(seconds=0) and time_passes(seconds=50)
        assert "The next round starts in" in club.page("Bia").text
        time_passes(seconds=11)
        assert club.state()["round"] == 2
        for table in (1, 2):
            club.post("Ana", f"rounds/2/tables/{table}/end")
        time_passes(seconds=0)
        assert not time_passes(hours=1) and club.state()["round"] == 2

    def test_it_is_pruned_after_a_year_or_unstarted_after_three_months(self):
        started, _unstarted = Club(*FOUR), Club("Bia")
        started.start()
        time_passes(days=91)
        assert records.prune()["tournaments"] == 1 and started.state()["round"] == 1
        time_passes(days=275)
        assert records.prune()["tournaments"] == 1


def test_one_opened_from_a_room_has_its_rules_is_shown_there_and_keeps_out_whom_it_removed():
    family = Family("2v2", "Bia", "Caio")
    family.post("Ana", "settings", rules="tranca", mode="2v2")
    code = family.room.code
    assert Client().get(f"/tournaments/?room={code}").status_code == 403
    assert family["Bia"].get(f"/tournaments/?room={code}").context["form"].shown_game == "tranca"
    url = family["Bia"].post("/tournaments/", USUAL | {"room": code}).url
    assert url in family["Caio"].get(family.url).text
    assert url in family["Caio"].get(f"{family.url}standings/").text
    assert code in family["Caio"].get(url).text and code not in Client().get(url).text
    family.post("Ana", "members/remove", member=family.member("Caio").pk)
    assert family["Caio"].post(f"{url}join/", {"name": "Caio"}).status_code == 403
