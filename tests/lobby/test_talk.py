"""Watchers, latecomers and chat, against the real server."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from games import rules
from games.matches import presence
from games.models import Hand, Seat
from games.people import Person
from lobby.chat.models import Message
from lobby.people.records import sweep
from tests.games.test_service import new_table, played
from tests.lobby.family import Family
from tests.playing import play_until
from tests.positions import start
from tests.talk import RoomAtPlay


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(30)
    return closed.value.rcvd.code


class TestWatching:
    def test_a_watcher_is_sent_the_table_and_no_hand_or_buried_card(self, site):
        room = RoomAtPlay(site, rules="closed").deal()
        cousin = room.visitor()
        watchers = [room.watch(cousin), *(room.watch(room.visitor()) for _ in range(2))]
        watchers[0].until(lambda snapshot: True)
        watchers[0].send("move", version=watchers[0].version, move="draw")
        assert watchers[0].next("refused")["reason"] == "only_watching"
        talk = room.talk(room.ana)
        talk.until(lambda: talk.room["watchers"] == ["", "", ""])

        play_until(room.seats, done=lambda seat: seat.match["scores"])
        path = f"/table/{room.match}/record.json"
        (hand,) = json.loads(room.ana.get(path).text)["hands"]
        positions = list(rules.replay(hand))
        for watcher in watchers:
            watcher.until(lambda snapshot: snapshot["match"]["scores"])
            for message in (each for each in watcher.received if each["type"] == "view"):
                position = positions[message["version"] - 1]
                assert message["view"] == rules.view_of(position, None)
                assert (message["seat"], message["view"]["hand"]) == (None, [])
                assert not {"options", "takes", "top_options"} & message.keys()
                assert ("proof" in message) == position.over
        assert cousin.get(path).status == 404

    def test_only_with_the_link_and_while_the_host_allows_it(self, site):
        room = RoomAtPlay(site).deal()
        assert close_code(room.watch(site.guest()).socket) == 4403
        cousin = room.visitor()
        watcher = room.watch(cousin)
        watcher.until(lambda snapshot: True)
        assert room.post(room.bia, "watching").status == 403
        room.post(room.ana, "watching")
        assert close_code(watcher.socket) == close_code(room.watch(cousin).socket) == 4403
        room.match = site.guest().play()
        assert close_code(room.watch(cousin).socket) == 4403

    def test_a_new_code_shuts_out_those_who_had_only_the_old(self, site):
        room = RoomAtPlay(site)
        room.ana.post(f"{room.url}keep/", title="Domingo")
        cousin = room.deal().visitor()
        watcher, talk, member = room.watch(cousin), room.talk(cousin), room.talk(room.bia)
        room.ana.post(f"{room.url}code/")
        assert close_code(watcher.socket) == close_code(talk.socket) == 4403
        room.post(room.ana, "say", text="Pronto")
        member.until(lambda: member.said)


class TestLatecomers:
    def test_everyone_at_the_table_must_agree(self, site):
        room = RoomAtPlay(site).deal()
        cousin, talk = room.visitor(), room.talk(room.bia)
        assert room.post(cousin, "ask", seat=1, name="Caio").status == 409
        assert room.post(room.ana, "ask", seat=2).status == 409
        room.post(cousin, "ask", seat=2, name="Caio")
        (request,) = talk.until(lambda: talk.room["requests"])
        assert room.post(cousin, "answer", request=request["id"], answer="yes").status == 409
        room.post(room.ana, "answer", request=request["id"], answer="yes")
        assert cousin.get(f"/table/{room.match}/").status == 404
        room.post(room.bia, "answer", request=request["id"], answer="yes")

        seat = cousin.sit(room.match)
        assert (seat.snapshot["seat"], len(seat.view["hand"])) == (2, 11)
        room.seats[0].until(lambda snapshot: snapshot["seats"][2]["name"] == "Caio")
        assert room.post(cousin, "ask", seat=3).status == 409

    def test_one_no_is_enough_and_someone_who_has_gone_is_not_asked(self, site):
        room = RoomAtPlay(site).deal()
        caio, davi, talk = room.visitor(), room.visitor(), room.talk(room.ana)
        for guest in (caio, davi):
            room.post(guest, "ask", seat=3)
        first, second = talk.until(
            lambda: len(talk.room["requests"]) == 2 and talk.room["requests"]
        )
        room.post(room.bia, "answer", request=first["id"], answer="no")
        for request in (first, second):
            room.post(room.ana, "answer", request=request["id"], answer="yes")
        assert "not now" in room.post(caio, "ask", seat=2).text
        room.seats[1].close()
        waiting = room.talk(davi)
        waiting.until(lambda: waiting.room["seated"])
        assert caio.get(f"/table/{room.match}/").status == 404

    @pytest.mark.django_db
    def test_the_seat_changes_hands_only_between_turns(self):
        table = new_table(start("5D 6D", "KS QS", turn=1), levels=("", "easy"))
        cousin = Person.objects.create()
        drawn = played(table, "draw")
        assert presence.seat_latecomer(drawn, 1, cousin, "") is drawn
        seat = presence.seat_latecomer(played(drawn, "discard KS"), 1, cousin, "").seats[1]
        assert (seat.player_id, seat.level, seat.first_hand) == (cousin.pk, "", 2)

    @pytest.mark.django_db
    @pytest.mark.parametrize(("first_hand", "tally", "best"), [(2, (1, 1), 300), (3, (0, 0), 200)])
    def test_they_are_credited_only_with_what_they_played(self, first_hand, tally, best):
        family = Family("1v1", "Bia")
        match = family.deal()
        Seat.objects.filter(name="Bia").update(first_hand=first_hand)
        Hand.objects.all().delete()
        for number, total in enumerate((900, 300, 200), 1):
            sheet = {"total": total, "canastra_counts": {}}
            Hand.objects.create(match_id=match, number=number, sheets=[sheet] * 2)
        family.finish(winner=1, scores=[[0, 900], [0, 300], [0, 200]])
        statistics = family["Bia"].get("/history/").context["statistics"]
        assert (statistics.overall, statistics.best_hand) == (tally, best)
        assert family.standings() == {"Ana": (0, tally[1]), "Bia": tally}
        page = family["Bia"].get(f"{family.url}standings/")
        assert sum(line.points for line in page.context["standings"].people) == 500 * tally[0]
        assert ("<bdi>Bia</bdi>, who played less than half" in page.text) == (not tally[0])


class TestChat:
    def test_it_reaches_everyone_and_survives_a_reload_but_outsiders_hear_only_what_is_new(
        self, site
    ):
        room = RoomAtPlay(site)
        room.ana.post(f"{room.url}keep/", title="Domingo")
        room.post(room.ana, "say", text=" <b>segredo</b>\n da família ")
        cousin = room.visitor()
        bia, outsider = room.talk(room.bia), room.talk(cousin)
        room.post(cousin, "say", text="Oi 👋")
        both = [("Ana", "<b>segredo</b> da família"), ("", "Oi 👋")]
        assert (
            bia.until(lambda: len(bia.said) == 2 and bia.said) == both == room.talk(room.bia).said
        )
        assert outsider.until(lambda: outsider.said) == both[1:] == room.talk(cousin).said
        assert room.post(site.guest(), "say", text="Oi").status == 403
        assert close_code(site.guest().socket(f"/ws/talk/{room.id}/")) == 4403

    @pytest.mark.django_db
    def test_its_limits(self):
        family = Family()

        def say(text):
            return family["Ana"].post(f"/talk/{family.room.pk}/say/", {"text": text})

        assert "at most 200" in say("é" * 201).json()["message"]
        assert say("\u2800").status_code == 400
        assert [say("é" * 200).status_code for _ in range(11)] == [204] * 10 + [429]
        Message.objects.update(sent_at=timezone.now() - timedelta(hours=23))
        sweep()
        assert Message.objects.count() == 10
        Message.objects.update(sent_at=timezone.now() - timedelta(hours=25))
        sweep()
        assert not Message.objects.exists()
