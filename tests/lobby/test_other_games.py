"""The lobby's features in tranca and burraco, and in a match of so many hands."""

import pytest
from django.core.management import call_command
from django.test import Client

from games import rules
from games.matches import service
from games.matches.table import load_table
from games.models import Hand, Match
from lobby.daily.diary import symbols_of
from lobby.daily.models import DailyDeal, Ranking
from tests.positions import start

from .duplicates import Clock, change, lead_of, play, seen_at, table_of
from .family import Family
from .strangers import just_paired, people, play_turn

pytestmark = pytest.mark.django_db

NEW_GAMES = ["tranca", "burraco"]
ENDS_LEVEL = start("5H KS", "9C 5C", stock="KD")


@pytest.mark.parametrize(("game", "target"), [("tranca", 1500), ("burraco", 1505)])
def test_pairing_and_a_rating_of_its_own(game, target):
    ana, bia = people("Ana Bia")
    match_id = just_paired(ana, bia, game=game)
    assert change(match_id, service.deal).match.target == target
    for _ in range(2):
        play_turn(match_id, by_computer=False)
    bia.resign(match_id)
    assert list(ana.ratings) == [game]
    assert ana.ratings[game]["rating"] > 1500 > bia.ratings[game]["rating"]
    assert ana.get(f"/leaderboard/?rules={game}").status_code == 200


@pytest.mark.parametrize("game", NEW_GAMES)
def test_the_deal_of_the_day(client, game, monkeypatch):
    clock = Clock(monkeypatch)
    day = "2025-03-10"
    table = play(table_of(client.post("/daily/play/", {"rules": game})))
    page = client.get(f"/daily/?rules={game}")
    assert (page.context["attempt"].lead, Ranking.objects.count()) == (lead_of(table), 1)
    clock.skip(hours=1)
    proof = client.get(f"/daily/{day}.json?rules={game}").json()["proof"]
    (hand,) = client.get(f"/table/{table.match.pk}/record.json").json()["hands"]
    assert rules.score(rules.final_position(hand | {"proof": proof})) == table.match.scores[0]


def test_a_days_feats_in_burraco_have_its_own_words():
    sheet = {"canastra_counts": {"semi_clean": 2, "dirty": 1}, "morto": 0, "going_out": 0}
    feats = symbols_of(sheet, DailyDeal(rules="burraco"))
    assert feats == [("🔷🔷", "burrachi semipuliti"), ("🔶", "burraco sporco"), ("🎁", "pozzetto")]


@pytest.mark.parametrize("game", NEW_GAMES)
def test_a_challenge_from_the_last_of_two_hands_is_played_as_it_was(client, game):
    match_id = table_of(client.post("/play/", {"rules": game, "hands": 2, "level": "easy"}))
    play(match_id)
    last = play(match_id)
    assert last.match.over
    link, friend = client.post(f"/table/{match_id}/challenge/", {"hand": 2}).url, Client()
    again = play(table_of(friend.post(f"{link}play/", {"name": "Bia"})))
    assert again.position.log == last.position.log
    assert again.hand.standing.after([0, 0]).over
    assert seen_at(again.match.pk)["match"]["victory_points"] is None
    history = client.get("/history/")
    assert list(history.context["statistics"].canastras) == list(rules.GAMES[game].canastra_bonuses)
    call_command("audit")


def test_a_team_past_half_the_target_is_dealt_vulnerable(client):
    match_id = table_of(client.post("/play/", {"rules": "tranca", "opening": 75, "target": 3000}))
    Match.objects.update(scores=[[1500, 1495]])
    Hand.objects.update(number=2)
    play(match_id, moves=0)
    assert seen_at(match_id)["view"]["opening"] == [75, 0]
    table = play(match_id)
    (hand,) = client.get(f"/table/{match_id}/record.json").json()["hands"]
    assert rules.final_position(hand) == table.position


class TestAMatchOfOneHandInAKeptRoom:
    @pytest.fixture
    def family(self):
        family = Family("1v1", "Bia")
        family.post("Ana", "settings", hands=1)
        family.open_table(family.deal(), "Ana", "Bia")
        return family

    def end_with(self, family, position):
        match_id = family.match_id
        Hand.objects.update(start=position)
        Match.objects.update(version=1)
        for version, move in enumerate([rules.Draw(), rules.Discard("KD")], 1):
            change(
                match_id, service.play_move, seat=0, version=version, move=move, by_computer=False
            )
        return match_id

    def test_it_may_end_level(self, family):
        match_id = self.end_with(family, ENDS_LEVEL)
        told = seen_at(match_id)["match"]
        assert (told["over"], told["winner"], told["verdict"]) == (True, None, "level")
        assert (told["target"], told["hands"], told["victory_points"]) == (None, 1, [10, 10])
        assert (told["waiting"], told["wins"]) == (False, [0, 0])
        assert family.standings() == {"Ana": (0, 1), "Bia": (0, 1)}
        page = family["Ana"].get(f"{family.url}standings/").text
        assert "victory points: 10 × 10" in page
        assert (page.count("The last match ended level"), "Lost the last" in page) == (2, False)
        assert family["Ana"].get("/").context["unfinished"] == []
        assert family["Ana"].get("/history/").context["statistics"].overall == (0, 0)
        rematch = load_table(table_of(family["Bia"].post(f"/table/{match_id}/rematch/"))).match
        assert (rematch.pk != match_id, rematch.settings.hands) == (True, 1)

    def test_the_higher_total_wins_however_low(self, family):
        match_id = self.end_with(family, ENDS_LEVEL | {"took_morto": [False, True]})
        assert family["Ana"].get(f"/table/{match_id}/record.json").json()["match"] == {
            "target": None,
            "hands": 1,
            "totals": [-115, -15],
            "winner": 1,
            "victory_points": [9, 11],
        }

    def test_whoever_resigns_gives_up_all_the_victory_points(self, family):
        match_id = family.match_id
        change(match_id, service.resign, seat=0)
        assert seen_at(match_id)["match"]["victory_points"] == [0, 20]
