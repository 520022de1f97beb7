"""Who can replay what, share links, and playing a deal again."""

import json
import re

import pytest
from django.core.management import call_command
from django.test import Client

from bots.mind import choose_move
from games import rules
from games.matches import service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import Match, Seat, Share
from games.people import Person
from games.visitors import PERSON_KEY
from lobby.people.records import erase, prune

pytestmark = pytest.mark.django_db

START = {
    "hands": [["5H", "6H", "7H"], ["3C", "9D", "QS"]],
    "stock": ["KC", "TD", "6C"],
    "melds": [[["3D", "4D", "5D", "6D", "7D", "8D", "9D"]], []],
    "took_morto": [True, True],
}
GOING_OUT = ("draw", "lay 5H 6H 7H", "undo", "lay 5H 6H 7H", "discard KC")
SCORE = [360, -25]


def visitor(name):
    client = Client()
    client.player, session = Person.objects.create(name=name), client.session
    session[PERSON_KEY] = client.player.pk
    session.save()
    return client


@pytest.fixture
def ana():
    return visitor("Ana")


@pytest.fixture
def bia():
    return visitor("</script>Bia")


@pytest.fixture
def stage(ana, bia):
    def make(moves=GOING_OUT, target=300):
        seats = [Seat(player=each.player, name=each.player.name) for each in (ana, bia)]
        return play(
            service.create_match(seats, rules.read_start(START), rules="open", target=target).pk,
            *moves,
        )

    return make


def change(match_id, function):
    table, refusal = commit(load_table(match_id), function)
    assert refusal is None
    return table


def play(match_id, *moves):
    for move in map(rules.parse_move, moves):
        change(
            match_id,
            lambda t, move=move: service.play_move(
                t, t.position.turn, t.match.version, move, False
            ),
        )
    return match_id


def recorded_in(response):
    return json.loads(
        re.search(r'<script id="recorded-hand"[^>]*>(.*?)</script>', response.text)[1]
    )


def share(client, match_id):
    client.post(f"/table/{match_id}/share/")
    return Share.objects.get(match=match_id).get_absolute_url()


def again(client, match_id, hand=1):
    return client.post(f"/table/{match_id}/again/", {"hand": hand}).url.split("/")[2]


def test_the_frames_add_up_to_each_position_of_a_whole_hand(ana):
    seats = [Seat(level="easy"), Seat(player=ana.player), Seat(level="easy"), Seat(level="easy")]
    positions = [rules.deal(bytes(32), [""] * 4)]
    match_id = service.create_match(seats, positions[0], rules="open", target=3000).pk
    while not (now := positions[-1]).over:
        move = choose_move("medium", rules.view_of(now, now.turn) | {"log": rules.log_of(now)})
        positions.append(rules.play(now, rules.parse_move(move)))
        play(match_id, move)

    recorded, frame = recorded_in(ana.get(f"/table/{match_id}/replay/")), {}
    assert recorded["log"] == rules.log_of(positions[-1])
    for changes, position in zip(recorded["frames"], positions, strict=True):
        frame |= changes
        assert frame.items() >= rules.view_of(position, 1).items()
        assert frame["all_hands"] == [list(hand) for hand in position.hands]
    assert [frame["score"]] == Match.objects.get().scores


def test_undone_moves_are_not_replayed_and_names_stay_text(ana, stage):
    recorded = recorded_in(ana.get(f"/table/{stage()}/replay/"))
    assert [entry["move"] for entry in recorded["log"]] == ["draw", "lay 5H 6H 7H", "discard KC"]
    assert recorded["seats"][1]["name"] == "</script>Bia"


@pytest.mark.parametrize("hand", ["0", "2", "-1", "x", "²", "\0", "9" * 5000])
def test_a_hand_that_is_not_there_gets_a_way_on(ana, stage, hand):
    response = ana.get(f"/table/{stage()}/replay/", {"hand": hand})
    assert response.status_code == 404
    assert "Replay the first hand" in response.text


def test_nothing_of_an_unfinished_or_resigned_hand_is_reachable(ana, stage):
    match_id = stage(target=3000)
    secret = change(match_id, service.deal).hand.secret
    play(match_id, "draw")

    def assert_only_the_first_hand(client, page, record):
        assert client.get(page, {"hand": 2}).status_code == 404
        assert recorded_in(client.get(page))["hand"] == 1
        assert len(client.get(record).json()["hands"]) == 1
        assert secret not in client.get(page).text + client.get(record).text
        assert ana.post(f"/table/{match_id}/again/", {"hand": 2}).status_code == 404

    own = f"/table/{match_id}/replay/", f"/table/{match_id}/record.json"
    assert_only_the_first_hand(ana, *own)
    ana.post(f"/table/{match_id}/share/")
    assert not Share.objects.exists()

    change(match_id, lambda table: service.resign(table, 1))
    link = share(ana, match_id)
    assert_only_the_first_hand(ana, *own)
    assert_only_the_first_hand(Client(), link, f"{link}record.json")


def test_a_match_is_private_until_shared_and_again_once_withdrawn(ana, bia, stage):
    match_id, stranger = stage(), visitor("Cris")
    assert stranger.get(f"/table/{match_id}/replay/").status_code == 404
    assert stranger.get(f"/shared/{match_id}/").status_code == 404
    for action in ("share", "share/withdraw", "again"):
        assert stranger.post(f"/table/{match_id}/{action}/", {"hand": 1}).status_code == 404
    ana.get(f"/table/{match_id}/replay/")
    assert not Share.objects.exists()

    link = share(bia, match_id)
    assert share(ana, match_id) == link
    assert re.fullmatch(r"/shared/[\w-]{22}/", link)
    page, record = Client().get(link), Client().get(f"{link}record.json")
    assert recorded_in(page)["seat"] == 1
    assert '<meta name="robots" content="noindex">' in page.text
    assert record["X-Robots-Tag"] == "noindex"
    assert "no-store" in page["Cache-Control"]
    assert match_id not in page.text + record.text

    ana.post(f"/table/{match_id}/share/withdraw/")
    assert Client().get(f"{link}record.json").status_code == 404
    assert "withdrawn" in Client().get(link).text
    assert share(ana, match_id) != link


def test_deleting_ones_data_takes_ones_link_and_ones_name_from_others(ana, bia, stage):
    mine, hers = share(ana, stage()), share(bia, stage())
    erase(ana.player)
    assert Client().get(mine).status_code == 404
    assert recorded_in(Client().get(hers))["seats"][0]["name"] == ""


def test_a_deal_again_is_one_hand_from_the_same_start_and_seat(bia, stage):
    table = load_table(again(bia, stage(target=3000)))
    assert table.position == rules.read_start(START)
    assert [(seat.level, seat.player_id) for seat in table.seats] == [
        ("hard", None),
        ("", bia.player.pk),
    ]
    assert table.match.pk in bia.get("/").text

    play(table.match.pk, *GOING_OUT)
    match = Match.objects.get(pk=table.match.pk)
    assert (match.over, match.first_score, match.hands.count()) == (True, SCORE, 1)
    assert match.pk not in bia.get("/history/").text + bia.get("/").text
    assert bia.get(f"/table/{match.pk}/replay/").status_code == 200


def test_a_deal_again_ends_even_if_level(ana):
    level = rules.read_start({"hands": [["3C"], ["3D"]], "stock": ["4C"]})
    seats = [Seat(player=ana.player), Seat(level="easy")]
    first = play(
        service.create_match(seats, level, rules="open", target=300).pk, "draw", "discard 4C"
    )
    table = load_table(play(again(ana, first), "draw", "discard 4C"))
    assert table.match.over
    assert table.seats[1].level == "easy"


def test_playing_a_deal_again_never_reopens_an_attempt(ana, stage):
    tried = play(
        again(ana, stage()), "draw", "discard 5H", "draw", "discard TD", "draw", "discard 6C"
    )
    attempts = set()
    for _ in range(3):
        attempt = ana.post(f"/table/{tried}/rematch/").url.split("/")[2]
        assert load_table(attempt).position == rules.read_start(START)
        attempts.add(play(attempt, "draw"))
    assert len(attempts) == 3


def test_each_further_try_is_measured_against_the_first_which_it_outlives(ana, bia, stage):
    first = stage()
    second = again(ana, first)
    play(second, "draw", "discard 5H", "draw", "discard TD", "draw", "discard 6C")
    third = ana.post(f"/table/{second}/rematch/").url.split("/")[2]
    Match.objects.filter(pk=first).delete()
    for table in map(load_table, (third, again(ana, second))):
        assert (table.match.kind, table.match.first_score) == ("practice", SCORE)
        assert table.position == rules.read_start(START)

    call_command("audit")
    assert prune()["matches"] == 0
    erase(ana.player)
    assert prune()["matches"] == 3
