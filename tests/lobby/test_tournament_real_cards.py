from collections import Counter
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from games.models import Match
from lobby.real_cards.models import Pad
from lobby.tournaments.links import table_token
from lobby.tournaments.models import Round

from .club import Club
from .kitchen import Kitchen

pytestmark = pytest.mark.django_db

PAIRS = "1. Bia e Zé\n2. Caio / Davi\n3. Eva\tRui\n4. Gil & Ivo"


class Evening(Club):
    def __init__(self, names=PAIRS, **fields):
        usual = {"mode": "2v2", "partners": "fixed", "hands": 2, "rounds": 2}
        super().__init__(real_cards="true", **usual | fields)
        if names:
            assert self.paste(names).status_code == 302

    def paste(self, names):
        """With the ticks left as they come."""
        shown = self.post("Ana", "names", names=names)
        if shown.status_code != 200:
            return shown
        ticked = [at for at, entry in enumerate(shown.context["entries"]) if entry.is_ticked]
        fields = {"names": names, "checked": shown.context["checked"], "entry": ticked}
        return self.post("Ana", "names", take="true", **fields)

    def scan(self, who, table=1, code_of=None, **fields):
        token = table_token(self.board.tournament, code_of or table)
        fields = {"link": f"{self.url}tables/{table}/#{token}", "round": self.board.number} | fields
        return self.post(who, f"tables/{table}", **fields)

    def pad(self, who="Rui", table=1):
        return Kitchen(self[who], self.scan(who, table).url)

    def type_result(self, table, ours, theirs):
        path = f"rounds/{self.board.number}/tables/{table}/result"
        assert self.post("Ana", path, ours=ours, theirs=theirs).status_code == 302

    def result(self, table=1):
        found = self.board.tables_of(self.board.round)[table - 1]
        return found.points, found.victory_points

    @property
    def entered(self):
        return [[player.name for player in line] for line in self.board.entered.values()]


def test_a_list_is_shown_as_it_was_read_before_it_is_taken():
    evening = Evening(names="")
    shown = evening.post("Ana", "names", names=f"Quinta\n{PAIRS}")
    assert [entry.names for entry in shown.context["entries"]][:2] == [[], ["Bia", "Zé"]]
    edited = evening.post(
        "Ana", "names", names="Bia e Rui", take="1", checked=shown.context["checked"]
    )
    assert edited.status_code == 200 and evening.entered == []
    assert evening.post("Bia", "names", names=PAIRS).status_code == 403


def test_a_longer_list_can_be_pasted_again_and_makes_nobody_twice():
    evening = Evening("Bia e Zé\nCaio\nEva e Gil")
    evening.join("Davi")
    evening.post("Ana", f"players/{evening.player('Gil').pk}/remove")
    evening.paste("1. zé e BIA\n2. Caio e Davi\n3. Bia e Rui\n4. Eva e Gil\n5. Ivo e Lia")
    assert sorted(evening.entered) == [["Bia", "Zé"], ["Caio", "Davi"], ["Eva"], ["Ivo", "Lia"]]
    assert evening.post("Bia", "join", name="bia").status_code == 409


@pytest.mark.parametrize(
    ("line", "cause"), [("Caio / Davi / Eva", "3 names"), ("x" * 49, "most 48")]
)
def test_a_line_with_a_fault_is_marked_and_left_out(line, cause):
    evening = Evening(f"Bia e Zé\n{line}")
    assert cause in evening.post("Ana", "names", names=line).text
    assert evening.entered == [["Bia", "Zé"]]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("\n".join(f"Ana {n} / Zé {n}" for n in range(129)), "more than 128"),
        ("Ana\n" * 401, "too long"),
        ("Ana " * 4000, "too long"),
        (" ", "some names"),
    ],
    ids=range(4),
)
def test_a_list_that_cannot_be_taken_enters_nobody_and_stays_in_its_field(names, cause):
    evening = Evening(names="")
    answer = evening.paste(names)
    assert answer.status_code == 400 and cause in answer.text and names.strip() in answer.text
    assert evening.entered == []


def test_an_organiser_is_asked_about_points_that_are_no_multiple_of_five():
    evening, path = Evening(), "rounds/1/tables/1/result"
    evening.start()
    asked = evening.post("Ana", path, ours="1.253", theirs=0, questioned="no")
    assert asked.status_code == 400 and evening.result() == (None, None)
    evening.post("Ana", path, ours="1.253", theirs=0, questioned=asked.context["form"].questioned)
    assert evening.result()[0] == [1253, 0]


def test_an_evening_of_pads_and_typed_results():
    evening = Evening()
    for _ in range(2):
        evening.start()
        kitchen = evening.pad().write((400, 100))
        assert evening.result() == ([400, 100], None) and "400" in evening.page("", "tv/").text
        evening.type_result(2, "1.250", "−85")
        assert evening.post("Ana", "start", round=evening.board.number + 1).status_code == 409
        kitchen.write((0, 100))
        assert evening.result() == ([400, 200], [12, 8])
    assert evening.state()["over"] and sum(evening.standings().values()) == 80
    assert not Match.objects.exists() and not evening.board.tournament.notes.exists()
    for what in ("tables", "standings"):
        assert "Caio" in evening.page("", f"print/{what}/").text


def test_a_pad_takes_its_own_tables_code_or_one_of_its_players():
    evening = Evening("Bia\nCaio\nDavi", mode="1v1")
    evening.join("Eva")
    evening.start()
    hers = evening.board.place_now[evening.player("Eva")].table.number
    assert evening.scan("Rui", hers, code_of=3 - hers).status_code == 403
    assert evening.scan("Eva", 3 - hers, link="").status_code == 403
    assert evening.scan("Eva", hers, link="", round=0).status_code == 409
    assert not Pad.objects.exists()
    assert evening.scan("Eva", hers, link="").status_code == 302
    assert evening.page("Eva", "print/codes/").status_code == 403
    assert len(evening.page("Ana", "print/codes/").context["codes"]) == 2
    token = table_token(evening.board.tournament, hers)
    for path in ("", "tv/", "print/tables/", f"tables/{hers}/"):
        assert token not in evening.page("Rui", path).text


def test_the_first_to_scan_has_the_pen_until_another_takes_it():
    evening = Evening()
    evening.start()
    first, second = evening.pad("Rui"), evening.pad("Eva")
    assert first.url == second.url and not second.sheet["is_writer"]
    evening.scan("Eva", take_pen="true")
    assert second.sheet["is_writer"] and not first.sheet["is_writer"]
    for path in ("change", "delete"):
        assert second.post(path).status_code == 403


def test_a_table_corrects_itself_in_sight_of_all_until_the_next_round():
    evening = Evening(hands=1)
    evening.start()
    evening.type_result(2, 0, 0)
    kitchen = evening.pad().write((400, 100))
    kitchen.post("hands/remove", hand=1, seen=1)
    assert evening.post("Ana", "start", round=2).status_code == 409
    kitchen.write((100, 400))
    assert evening.result() == ([100, 400], [7, 13])
    assert evening.page("").text.count("corrected its score pad") == 2
    evening.start()
    assert kitchen.post("hands", hand=1, us=900, them=0).status_code == 409
    assert kitchen.score["hands"] == [[100, 400]]


def test_nor_long_after_the_last_round(django_capture_on_commit_callbacks):
    evening = Evening("Bia\nCaio", mode="1v1", hands=1, rounds=1)
    evening.start()
    with django_capture_on_commit_callbacks(execute=True):
        kitchen = evening.pad().write((400, 100))
    Round.objects.update(closed_at=F("closed_at") - timedelta(minutes=31))
    assert kitchen.post("hands", hand=1, us=0, them=900).status_code == 409


def test_an_organisers_result_outranks_the_pad_and_is_for_the_whole_match():
    evening = Evening(hands=4)
    evening.start()
    kitchen = evening.pad().write((400, 100))
    evening.type_result(1, 1000, 100)
    assert evening.result() == ([1000, 100], [14, 6])
    assert kitchen.post("hands", hand=2, us=5, them=5).status_code == 409
    assert kitchen.sheet["ending"].startswith("An organiser")
    evening.type_result(1, 100, 1000)
    assert (kitchen.score["totals"], kitchen.score["winner"]) == ([100, 1000], 1)


def test_a_table_that_is_cut_short_scores_the_hands_that_it_finished():
    evening = Evening(hands=4)
    evening.start()
    evening.pad("Rui", 1).write((400, 100)).post("stop", stopped="true")
    evening.pad("Eva", 2).write((400, 100))
    evening.post("Ana", "rounds/1/tables/2/end")
    assert evening.result(1) == evening.result(2) == ([400, 100], [13, 7])
    evening.type_result(1, 1000, 100)
    assert evening.result(1)[1] == [14, 6], "what is typed is of all four hands"


@pytest.mark.parametrize(
    ("people", "fields"),
    [(3, {"mode": "1v1"}), (6, {}), (7, {}), *((n, {"partners": "changing"}) for n in (5, 6, 7))],
)
def test_no_computer_fills_in_and_rests_go_round(people, fields):
    evening = Evening(
        "\n".join(["Bia", "Caio", "Davi", "Eva", "Gil", "Ivo", "Rui"][:people]), rounds=6, **fields
    )
    for _ in range(6):
        evening.start()
        board = evening.board
        for table in board.unfinished:
            assert len(board.places_at[table]) == board.tournament.settings.mode.seats
            evening.type_result(table.number, 500, 0)
    rests = Counter(place.player for place in board.places_at[None])
    drawn = [rests[player] for line in board.to_draw.values() for player in line]
    assert max(drawn) - min(drawn) <= 1 and min(drawn) > 0


def test_it_takes_a_full_table_to_start():
    evening = Evening("Bia\nCaio\nDavi", partners="changing")
    assert evening.post("Ana", "start", round=1).status_code == 409


def test_a_name_that_changes_or_is_deleted_does_so_on_the_pad():
    evening = Evening("Bia", mode="1v1")
    evening.join("Zezé")
    evening.start()
    kitchen = evening.pad()
    evening.post("Ana", f"players/{evening.player('Bia').pk}/rename", name="Beatriz")
    evening["Zezé"].post("/account/delete/")
    assert sorted(kitchen.pad.names) == ["Beatriz", "Someone"]


def test_a_table_keeps_its_hands_when_its_writers_data_is_deleted():
    evening = Evening()
    evening.start()
    evening.pad("Rui").write((400, 100)).writer.post("/account/delete/")
    evening.pad("Eva").write((0, 100))
    assert evening.result() == ([400, 200], [12, 8])


def test_someone_with_no_phone_can_be_taken_out_and_brought_back():
    evening = Evening()
    player = f"players/{evening.player('Zé').pk}"
    evening.post("Ana", f"{player}/remove")
    assert ["Bia"] in evening.entered
    evening.post("Ana", f"{player}/back")
    assert ["Bia", "Zé"] in evening.entered


def test_real_cards_cannot_be_the_same_at_every_table():
    fields = {"title": "Quinta", "real_cards": "true", "same_cards": "true"}
    assert Client().post("/tournaments/", fields).status_code == 400
