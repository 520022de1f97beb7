"""A challenge: the same cards for a friend, and results only for those who have played."""

import json
from dataclasses import replace

import pytest
from django.test import Client

from bots import mind
from bots.mind import LEVELS
from games import rules
from games.matches import service
from games.matches.table import load_table
from games.models import Hand, Match
from lobby.challenges.models import Challenge, ChallengeAttempt
from tests.accounts import downloaded

from .duplicates import change, lead_of, play, seen_at, table_of
from .family import Family

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return Client()


@pytest.fixture
def first(ana):
    """Ana's first hand, in a match that goes on."""
    fields = {"mode": "2v2", "level": "easy", "target": 5000, "rules": "closed", "jokers": 0}
    match_id = table_of(ana.post("/play/", fields))
    Hand.objects.update(secret="ab" * 32)
    return play(match_id)


@pytest.fixture
def link(ana, first):
    link = challenge(ana, first.match.pk)
    assert ana.post(f"{link}name/", {"name": 'Ana "<b>'}).url == link
    return link


def challenge(client, match_id, hand=1):
    link = client.post(f"/table/{match_id}/challenge/", {"hand": hand}).url
    assert link.startswith("/c/")
    return link


def accept(client, link, name=""):
    return table_of(client.post(f"{link}play/", {"name": name}))


def results(client, link):
    entries = (line.entry for line in client.get(link).context["lines"])
    return {each.name: (each.lead, each.helped, each.repeated) for each in entries}


def test_the_preview_names_the_challenger_and_the_lead_in_their_language(link, first):
    head = Client().get(link, headers={"Accept-Language": "pt-BR"}).text.partition("</head>")[0]
    assert 'content="Ana &quot;&lt;b&gt; challenges you at closed buraco with house rules"' in head
    assert f"{abs(lead_of(first)):,}. One hand" in head
    assert Client().get(f"{link}).").url == link


def test_a_maker_with_no_name_is_asked_for_one_and_may_give_none(ana, first):
    link = challenge(ana, first.match.pk)
    assert "whatsapp.com" not in ana.get(link).text
    named = ana.post(f"{link}name/", {"name": " "}, follow=True).text
    assert "https://api.whatsapp.com/send?text=" in named
    assert "A friend challenges you" in Client().get(link).text


def test_a_friend_gets_one_table_with_the_same_cards_seat_and_computers(ana, client, link, first):
    assert challenge(ana, first.match.pk) == link
    match_id = accept(client, link, "Bia")
    assert accept(client, link) == match_id != accept(Client(), link)
    table = load_table(match_id)
    assert (table.hand.start, table.match.settings) == (first.hand.start, first.match.settings)
    assert [seat.level for seat in table.seats] == ["", "easy", "hard", "easy"]
    assert "proof" not in seen_at(match_id)
    table = play(match_id)
    assert table.position.log == first.position.log
    assert table.match.over
    assert seen_at(match_id)["proof"] == first.hand.proof
    assert 'href="/daily/?rules=closed"' in client.get(link).text


def test_results_and_replays_come_only_after_playing(ana, client, link, first):
    caio = Client()
    lead = lead_of(play(accept(caio, link, "Caio"), like="hard"))
    replays = [line.replay_url for line in caio.get(link).context["lines"]]
    match_id = accept(client, link, "Bia")
    for visitor in (Client(), client):
        assert "Caio" not in visitor.get(link).text
        assert [visitor.get(each).url for each in replays] == [link, link]
    play(match_id)
    play(first.match.pk)
    own = lead_of(first), False, False
    everyone = {'Ana "<b>': own, "Bia": own, "Caio": (lead, False, False)}
    assert results(client, link) == results(ana, link) == everyone
    assert [client.get(each).status_code for each in replays] == [200, 200]
    assert client.get(f"{link}replay/?hand=2").text == client.get(f"{link}replay/").text
    assert "Level with the challenge" in client.get(link).text
    assert caio.get(link).context["margin"] == lead - lead_of(first)
    assert seen_at(match_id)["match"]["first_score"] == first.match.scores[0]
    assert client.get(f"{link}replay/{'9' * 30}/").status_code == 404
    home = ana.get("/").text
    assert f'href="{link}"' in home
    assert "2 results" in home


def test_hints_and_second_tries_are_marked(ana, client, link, first):
    match_id = accept(client, link, "Bia")
    assert client.get(f"/table/{match_id}/hint/?version=1").status_code == 200
    play(match_id)
    again = table_of(ana.post(f"/table/{first.match.pk}/again/", {"hand": 1}))
    play(again)
    second_link = challenge(ana, again)
    play(accept(client, second_link, "Bia"))
    marks = [
        {name[:3]: each[1:] for name, each in results(ana, url).items()}
        for url in (link, second_link)
    ]
    assert marks == [
        {"Ana": (False, False), "Bia": (True, False)},
        {"Ana": (False, True), "Bia": (False, True)},
    ]
    assert "with hints" in ana.get(link).text
    assert "not the first try" in Client().get(second_link).text


def test_resigning_to_see_the_cards_marks_a_later_try(ana, client, link):
    change(accept(client, link), service.resign, seat=0)
    bia = Client()
    second_link = challenge(bia, play(accept(bia, link, "Bia")).match.pk)
    play(accept(client, second_link, "Caio"))
    assert [results(bia, second_link)[name][2] for name in ("Bia", "Caio")] == [False, True]


def test_a_name_left_out_is_shown_nowhere(ana, client, link, first):
    first.match.seats.people().update(name="Souza")
    ana.post(f"{link}name/", {"name": ""})
    client.post("/rooms/", {"name": "Souza"})
    play(accept(client, link, name=""))
    replays = [line.replay_url for line in ana.get(link).context["lines"]]
    pages = [ana.get(each).text for each in replays]
    assert len(pages) == 2
    assert all("Someone" in each and "Souza" not in each for each in pages)
    assert list(results(ana, link)) == [""]
    assert len(json.loads(downloaded(client))["challenges_answered"]) == 1


def test_the_computers_go_by_the_score_that_the_maker_had(ana, client, first, monkeypatch):
    play(first.match.pk)
    match_id, told = accept(client, challenge(ana, first.match.pk, hand=2)), []
    choose = mind.choose_move
    monkeypatch.setattr(
        mind, "choose_move", lambda level, view: told.append(view["match"]) or choose(level, view)
    )
    play(match_id, moves=3)
    assert told == [{"target": 5000, "totals": first.match.scores[0]}] * 3
    assert seen_at(match_id)["match"]["totals"] == [0, 0]


def test_playing_it_again_afterwards_does_not_mark_the_first_time(ana, first):
    play(table_of(ana.post(f"/table/{first.match.pk}/again/", {"hand": 1})))
    assert results(ana, challenge(ana, first.match.pk)) == {"": (lead_of(first), False, False)}


def test_a_hand_against_older_computers_says_so(ana, link, monkeypatch):
    assert "against older computers" not in ana.get(link).text
    monkeypatch.setitem(LEVELS, "easy", replace(LEVELS["easy"], version="next"))
    assert "against older computers" in ana.get(link).text


def test_resigning_shows_the_results_and_enters_no_lead(client, link):
    match_id = accept(client, link, "Bia")
    change(match_id, service.resign, seat=0)
    assert results(client, link)["Bia"][0] is None
    again = load_table(table_of(client.post(f"/table/{match_id}/rematch/")))
    assert (again.match.kind, again.match.first_score) == ("practice", None)


def test_a_seat_on_the_second_team_keeps_its_place_and_loses_the_room_s_clock(client):
    family = Family("1v1", keep=False)
    family.post("Ana", "settings", clock=30)
    family.post("Ana", "sit", seat=1)
    first = play(family.deal())
    assert (first.people[0].number, first.match.clock) == (1, 30)
    link = challenge(family["Ana"], first.match.pk)
    table = load_table(accept(client, link))
    assert (table.people[0].number, table.match.clock) == (1, None)
    ours, theirs = rules.score(first.position)[::-1]
    assert Challenge.objects.get().lead == ours - theirs


def test_only_one_s_own_finished_hand_against_the_computer(ana, client, first):
    url = f"/table/{first.match.pk}/challenge/"
    for visitor, hand in [(client, 1), (ana, 2), (ana, "x"), (ana, "")]:
        assert visitor.post(url, {"hand": hand}).status_code == 404
    first.match.seats.filter(number=1).update(level="")
    assert "against the computer" in ana.post(url, {"hand": 1}).text
    assert not Challenge.objects.exists()


def test_a_name_that_is_too_long_is_refused_and_kept(client, link):
    refusal = client.post(f"{link}play/", {"name": "Bia" * 9})
    assert refusal.status_code == 400
    assert "at most 24" in refusal.text
    assert "Bia" * 9 in refusal.text


@pytest.mark.parametrize("route", ["{link}withdraw/", "/account/delete/"])
def test_it_goes_and_the_friends_keep_their_matches(ana, client, link, route):
    caio = Client()
    finished, going_on = play(accept(client, link)).match.pk, accept(caio, link)
    for action in ("withdraw/", "name/"):
        assert client.post(link + action).status_code == 403
    assert ana.post(route.format(link=link), {"confirm": "on"}).status_code == 302
    assert client.get(link).status_code == client.post(f"{link}play/").status_code == 404
    assert not ChallengeAttempt.objects.exists()
    assert play(going_on).match.over
    assert client.get(f"/table/{finished}/replay/").status_code == 200
    assert finished in client.get("/history/").text
    assert Match.objects.filter(kind="challenge").count() == 2


def test_a_friend_who_deletes_their_data_leaves_the_results(ana, client, link):
    play(accept(client, link, "Bia"))
    client.post("/account/delete/", {"confirm": "on"})
    assert list(results(ana, link)) == ['Ana "<b>']
