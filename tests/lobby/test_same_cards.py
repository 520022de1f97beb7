"""A tournament on the same cards: sealed while a round lasts, and compared after it."""

import json

import pytest

from games import rules
from games.live.snapshot import snapshot
from games.matches.table import load_table
from games.models import Hand, Share
from lobby.tournaments.models import RoundTable
from lobby.tournaments.standings import margins_in
from tests.accounts import downloaded

from .club import Club, deal, play_hand

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    club = Club("Bia", "Caio", "Davi", "Eva", same_cards="true", hands=2)
    club.start()
    return club


def test_a_rounds_deals_show_nowhere_until_its_last_table_ends(
    club, django_capture_on_commit_callbacks
):
    quick, slow = (table.match_id for table in club.board.unfinished)
    who, secrets = club.tables()[0][0], club.board.round.secrets
    play_hand(quick)
    play_hand(quick)
    table = f"/table/{quick}/"
    gets = [table + path for path in ("record.json", "replay/")]
    gets += [f"{club.url}rounds/1/tables/1/{path}" for path in ("replay/", "record.json")]
    for path in (*gets, f"{table}review/?hand=1", f"{club.url}rounds/1/tables/2/watch/"):
        assert club[who].get(path).status_code == 403, path
    for path in ("share/", "again/", "challenge/", "rematch/"):
        assert club[who].post(table + path, {"hand": 1}).status_code == 403, path
    assert not Share.objects.exists()
    last_seen = snapshot(load_table(quick), 0, None)
    assert last_seen["view"]["result"]["hands"][1] == [] and "proof" not in last_seen
    paths = "", "tv/", "state.json", "rounds/1/", "rounds/1/deals.json", "manage/", "standings.csv"
    shown = [club.page(name, path).text for name in ("Ana", who) for path in paths]
    assert not any(each in text for each in secrets for text in (*shown, downloaded(club[who])))
    assert json.loads(downloaded(club[who]))["matches"][0]["record"]["hands"] == []
    assert "data-dealt" not in "".join(shown) and set(club.standings("margin").values()) == {0}

    play_hand(slow)
    with django_capture_on_commit_callbacks(execute=True):
        play_hand(slow)
    assert [club[who].get(path).status_code for path in gets] == [200] * 4
    assert club.page("Nobody", "rounds/1/tables/1/record.json").status_code == 403
    records = [club.page(who, f"rounds/1/tables/{n}/record.json").json() for n in (1, 2)]
    published = club.page("Nobody", "rounds/1/deals.json").json()
    for hand, (one, other) in enumerate(zip(*(each["hands"] for each in records), strict=True)):
        assert one["start"] == other["start"]
        assert one["proof"] == other["proof"] == published["proofs"][hand]
        assert one["proof"]["commitment"] == published["commitments"][hand]
        assert list(rules.replay(one))[-1].over
        assert ",".join(next(rules.replay(one)).hands[0]) in club.page(who, "rounds/1/").text
    assert secrets[0] != secrets[1]


def test_each_side_is_compared_with_those_who_held_its_cards(club):
    (first, second), (third, fourth) = club.tables()
    club.win(first, 900, 100)
    club.win(third, 500, 200)
    assert club.standings("margin") == {first: 500, second: -500, third: -500, fourth: 500}
    club.start()
    deal(club.match_of(first))
    assert Hand.objects.filter(secret=club.board.round.secrets[0]).count() == 2


def test_a_hand_is_compared_with_the_mean_of_the_other_tables_that_played_it():
    scores = [[[300, 0], [50, 0]], [[0, 100]], [[100, 0]], [[9000, 0], [0, 0]]]
    tables = [RoundTable(pk=at, scores=each, corrected=at == 3) for at, each in enumerate(scores)]
    assert list(margins_in(tables, 0).values()) == [300, -300, 0]
    assert margins_in(tables, 1) == {}


def test_no_score_reaches_the_other_tables_until_the_round_ends(club):
    play_hand(club.board.unfinished[0].match_id)
    for _running_then_corrected in range(2):
        sides = club.page("Ana", "rounds/1/").context["tables"][0].sides
        assert {(side.points, side.victory_points) for side in sides} == {(None, None)}
        club.post("Ana", "rounds/1/tables/1/result", ours=7775, theirs=0)
    assert "7,775" not in club.page("Ana").text and set(club.standings("points").values()) == {0}
    club.finish()
    assert "7,775" in club.page("Ana").text


def test_a_hand_that_was_dealt_at_an_ended_table_stays_sealed_too(club):
    who = club.tables()[0][0]
    deal(club.match_of(who))
    club.post("Ana", "rounds/1/tables/1/end")
    assert club.page(who, "rounds/1/tables/1/replay/").status_code == 403
    assert "proofs" not in club.page(who, "rounds/1/deals.json").json()


def test_the_form_that_corrects_a_sealed_table_does_not_give_its_points_away(club):
    club.win(club.tables()[0][0], 4321, 5)
    assert "4321" not in club.page("Ana", "rounds/1/tables/1/result/").text
