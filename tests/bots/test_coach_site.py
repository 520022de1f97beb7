"""The coach's routes and its processes."""

import re
from contextlib import suppress

import psutil
import pytest
from django.utils.html import strip_tags

from bots.coach import review_hand
from bots.coach.facts import reason
from bots.coach.pool import review_elsewhere
from bots.coach_site import reviews, views
from bots.models import Review, ReviewClaim
from games import rules
from games.matches import service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import Match, Move, Seat
from games.people import Person
from games.visitors import PERSON_KEY
from games.web.limits import Throttle
from tests.browser.positions import BURRACO, TRANCA, VULNERABLE
from tests.positions import after, start
from tests.site import wait_until

from .coached import LAST_DISCARD, THROWN_CANASTRA


@pytest.fixture
def me(client, db):
    session, player = client.session, Person.objects.create()
    session[PERSON_KEY] = player.pk
    session.save()
    return player


def match_of(player, position, *moves, rival="easy", game="open", **fields):
    other = Seat(level=rival) if rival else Seat(player=Person.objects.create())
    match = service.create_match(
        [Seat(player=player), other],
        rules.read_start(position, rules.read_rules(game, fields.get("house"))),
        rules=game,
        **{"target": 1500, **fields},
    )
    for move in map(rules.parse_move, moves):
        commit(
            load_table(match.pk),
            lambda table, move=move: service.play_move(
                table, table.position.turn, table.match.version, move, by_computer=False
            ),
        )
    return load_table(match.pk).match


def ask(client, match, version=None, **headers):
    query = {"version": match.version if version is None else version}
    return client.get(f"/table/{match.pk}/hint/", query, headers=headers)


def test_a_hint_names_the_move_and_why(client, me):
    match = match_of(me, THROWN_CANASTRA)
    assert ask(client, match).json() == {
        "move": "take",
        "message": "Take the pile. The 10 of hearts makes you a canastra worth 200.",
    }
    assert ask(client, match, accept_language="pt-BR").json()["message"].startswith("Pegue o lixo")


def test_a_closed_pile_is_hinted_and_reviewed_without_its_buried_cards(client, me):
    position = THROWN_CANASTRA | {"pile": ["JK", "AD", "TH"]}
    assert ask(client, match_of(me, position, game="closed")).json() == {
        "move": "take add 0 TH",
        "message": "Take the pile. The 10 of hearts makes you a canastra worth 200.",
    }
    match = match_of(me, position, "draw", "discard KD", "draw", "discard QD", game="closed")
    hand = match.hands.first()
    Review.objects.create(hand=hand, seats=review_hand(reviews.job_for(hand)))
    page = client.get(f"/table/{match.pk}/review/").text
    assert "Top of a pile of 3 cards" in page and "10 of hearts" in page
    assert "joker" not in page and "ace of diamonds" not in page


def test_a_level_match_of_one_hand_of_burraco_is_hinted_and_reviewed_in_its_terms(client, me):
    position = start("4H", "4C", stock="4D JC 7D", ours=["3S 4S 5S 6S 7S 8S 9S", "4S 4C 4D"])
    fields = {"game": "burraco", "target": None, "length": 1}
    hint = ask(client, match_of(me, position, "draw", "add 1 4H", **fields)).json()
    assert hint == {
        "move": "discard 4D",
        "message": "Discard the 4 of diamonds. You can close this turn.",
    }
    match = match_of(me, start("JK 9D", "JK KC", stock="KH 4H 3H"), "draw", "discard KH", **fields)
    assert match.over and match.winner is None
    hand = match.hands.first()
    Review.objects.create(hand=hand, seats=review_hand(reviews.job_for(hand)))
    assert "Review of hand 1" in client.get(f"/table/{match.pk}/review/").text


def drawn(client, me, position, why, played, better, kind):
    """The words and the cards of a review whose one mistake is this."""
    game = position.rules
    match = match_of(
        me, start("KD 9D", "4C", stock="KH"), "draw", "discard KH", game=game.name, house=game.house
    )
    mistake = {"kind": kind, "move": 0, "turn": 1, "cost": 150, "reason": why}
    mistake |= {"played": played, "better": better, "view": rules.view_of(position, 0)}
    seats = [{"decisions": 2, "mistakes": mistakes, "slips": 0} for mistakes in ([mistake], [])]
    Review.objects.create(hand=match.hands.first(), seats=seats)
    page = (
        client.get(f"/table/{match.pk}/review/").text.partition("<main")[2].partition("</main>")[0]
    )
    page = re.sub(r'<span class="card-run".*?aria-label="(.*?)">', r"[\1]", page)
    return " ".join(strip_tags(re.sub(r"<b>\w+</b>", "", page)).split())


def test_a_review_draws_red_threes_and_a_locked_pile(client, me):
    position = after(TRANCA, "draw", game="tranca")
    why = reason("never_melds", "3S", number=100)
    page = drawn(client, me, position, why, ["discard 2D"], ["discard 3S"], "discard")
    assert "[3 of hearts] Red 3s −100" in page and "[3 of diamonds] Red 3s +200" in page
    assert "Top of a pile of 3 cards · locked" in page


def test_a_review_names_each_kind_of_burraco(client, me):
    why = reason("pile_reaches_morto")
    page = drawn(client, me, after(BURRACO, game="burraco"), why, ["draw"], ["take"], "draw")
    kinds = re.findall(r"Burraco (\w+) \+(\d+)", page)
    assert kinds == [("pulito", "200"), ("semipulito", "150"), ("sporco", "100")]
    assert "get the pozzetto" in page and "stock: 1" in page
    assert not re.search("morto|canastra", page, re.IGNORECASE)


def test_a_review_draws_an_opening_meld_by_meld_and_a_redraw_with_its_card(client, me):
    position, why = after(VULNERABLE, game="tranca", opening=75), reason("pile_opens", "9H")
    opening = "take lay 9H 9D 9C / 4H 5H 6H / KS KD KC"
    page = drawn(client, me, position, why, ["draw"], [opening], "draw")
    assert "Take the pile [9 of hearts][9 of diamonds][9 of clubs] [4 of hearts]" in page
    assert "Our melds · vulnerable: 75 to open" in page
    position = after(start("KD 9D", "4C", stock="JK 4H 3H"), "draw", redraw=True)
    page = drawn(
        client, me, position, reason("gives_wild", "JK"), ["redraw"], ["discard KD"], "redraw"
    )
    assert "whether to draw again" in page and "Your play Draw again [joker]" in page


def page_of(client, me, *seats):
    """Of a hand that seat 0 lost by 20 points, with these reviews."""
    match = match_of(me, start("KD 9D 4C 4D", "9C", stock="KH"), "draw", "discard KH")
    plain = {"decisions": 2, "mistakes": [], "slips": 0}
    Review.objects.create(hand=match.hands.first(), seats=[plain | seat for seat in seats])
    return " ".join(strip_tags(client.get(f"/table/{match.pk}/review/").text).split())


HABIT = {"kind": "discard", "move": 1, "turn": 1, "better": ["discard 4C"], "cost": 0, "times": 4}
HABIT["reason"] = reason("gives_wild", "JK")
EVEN = {"luck": {"dealt": 0, "drawn": 0}, "doubts": 0, "habits": []}


def test_a_review_leads_with_the_habit_and_then_says_nothing_of_bad_luck(client, me):
    unlucky = EVEN | {"luck": {"dealt": -212, "drawn": -99}}
    page = page_of(client, me, unlucky, EVEN)
    assert "favoured them, by about 310 points. The cards dealt −210 The cards drawn −100" in page
    assert "Well played" in page and "Next time" not in page
    page = page_of(client, me, unlucky | {"habits": [HABIT]}, EVEN)
    assert "Review of hand 1 Next time Save your wild cards" in page and "on 4 turns" in page
    assert "favoured" not in page and "Well played" not in page


def test_a_review_stored_before_luck_was_measured_shows_its_slips_and_no_luck(client, me):
    page = page_of(client, me, {"habits": [HABIT | {"cost": 120}], "slips": 120}, {"slips": 35})
    assert "Your mistakes 120 Their mistakes 35" in page and "The joker can stand in" in page
    assert "favoured" not in page


def test_there_is_no_hint_against_a_person_out_of_turn_or_for_a_stranger(client, me):
    refusals = [
        (ask(client, match_of(me, THROWN_CANASTRA, rival=None)), 403),
        (ask(client, match_of(me, THROWN_CANASTRA, "draw", "discard KD")), 409),
        (ask(client, match_of(me, LAST_DISCARD, "draw", "discard JK")), 409),
        (ask(client, match_of(me, THROWN_CANASTRA, "draw"), version=1), 409),
        (ask(client, match_of(me, THROWN_CANASTRA), version="x"), 409),
    ]
    for reply, status in refusals:
        assert (reply.status_code, list(reply.json())) == (status, ["message"])
    assert ask(client, match_of(Person.objects.create(), THROWN_CANASTRA)).status_code == 404


def test_hints_and_new_reviews_are_limited(client, me, monkeypatch):
    monkeypatch.setattr(views, "_hints", Throttle("few hints", 2, seconds=3600))
    monkeypatch.setattr(views, "_reviews", Throttle("no reviews", 0, seconds=3600))
    match = match_of(me, THROWN_CANASTRA)
    assert [ask(client, match).status_code for _ in range(3)] == [200, 200, 429]
    match = match_of(me, LAST_DISCARD, "draw", "discard 3C")
    refusal = client.get(f"/table/{match.pk}/review/")
    assert refusal.status_code == 429
    assert "Wait a few minutes" in refusal.text
    seats = [{"decisions": 2, "mistakes": [], "slips": 0}] * 2
    Review.objects.create(hand=match.hands.first(), seats=seats)
    assert "Well played" in client.get(f"/table/{match.pk}/review/").text
    Match.objects.all().delete()
    assert not Review.objects.exists()


def test_only_a_finished_hand_is_reviewed_and_only_for_its_players(client, me):
    live = match_of(me, THROWN_CANASTRA, "draw")
    over = match_of(me, LAST_DISCARD, "draw", "discard 3C")
    strangers = match_of(Person.objects.create(), LAST_DISCARD, "draw", "discard 3C")
    for match, hand in [(live, ""), (live, 1), (over, 2), (over, "9" * 30), (strangers, 1)]:
        assert client.get(f"/table/{match.pk}/review/", {"hand": hand}).status_code == 404


def test_a_job_leaves_out_what_was_undone_and_marks_the_stand_in(me):
    position = start("5H 6H 7H 9D 3C", "4C QD", stock="KH KS")
    moves = ["draw", "lay 5H 6H 7H", "undo", "discard 3C", "draw", "discard QD"]
    match = match_of(me, position, *moves)
    Move.objects.filter(notation__in=moves[3:], version__gt=3).update(by_computer=True)
    assert reviews.job_for(match.hands.first()) == {
        "hand": {"start": position, "moves": ["draw", "discard 3C", "draw", "discard QD"]},
        "match": {"target": 1500, "totals": [0, 0]},
        "by_hard": [1],
    }


def test_a_job_that_fails_is_reported():
    with pytest.raises(KeyError, match="start"):
        review_elsewhere({"hand": {}})


def test_reviews_are_made_once_by_a_humble_process_that_dies_with_the_site(own_site):
    site = own_site().start()
    server = psutil.Process(site.process.pid)

    def workers():
        return [child for child in server.children() if child.nice() >= 10]

    def finished_match():
        staged = site.stage(LAST_DISCARD)
        seat = staged.guests[0].sit(staged.id)
        assert not seat.move("draw") and not seat.move("discard 3C")
        seat.close()
        return staged

    def review(staged):
        while (reply := staged.guests[0].get(f"/table/{staged.id}/review/")).status == 202:
            assert "<progress>" in reply.text
        return strip_tags(reply.text)

    first, second, third = finished_match(), finished_match(), finished_match()
    assert not server.children()
    assert "cost about 45 points" in review(first)
    (worker,) = workers()
    worker.kill()
    assert "cost about 45 points" in review(first)
    assert workers() in ([worker], [])

    assert "cost about 45 points" in review(second)
    (heir,) = workers()
    assert heir != worker
    assert "cost about 45 points" in review(third)
    assert workers() == [heir]
    children = server.children()
    site.kill()
    wait_until(lambda: all(map(_is_gone, children)), what="its processes to die")
    assert "Traceback" not in site.log


def _is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_review_is_left_to_the_process_that_claimed_it(client, me):
    match = match_of(me, LAST_DISCARD, "draw", "discard 3C")
    ReviewClaim.objects.create(hand=match.hands.first())
    assert client.get(f"/table/{match.pk}/review/").status_code == 202
    assert not reviews.is_under_way(match.hands.first())


def test_one_player_cannot_take_every_review(monkeypatch):
    monkeypatch.setattr(reviews, "_under_way", {1: (7, None), 2: (7, None)})
    assert (reviews.is_busy(7), reviews.is_busy(8)) == (True, False)


def test_a_deal_played_again_is_reviewed_at_the_score_that_its_computers_played_to(me):
    match = match_of(me, LAST_DISCARD)
    match.first_totals = [1400, 0]
    assert reviews.job_for(match.hands.first())["match"]["totals"] == [1400, 0]
