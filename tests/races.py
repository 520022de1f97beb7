"""Races for a seat, to run against one process or two."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from .playing import log_of, play_until
from .site import wait_until


def at_once(*calls):
    gun = Barrier(len(calls))

    def run(call):
        gun.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def two_people_for_the_last_seat(here, there):
    room = here.guest().post("/rooms/", mode="1v1").location
    replies = at_once(*(partial(site.guest().post, f"{room}join/") for site in (here, there)))
    assert sorted(reply.status for reply in replies) == [302, 409]


def deal_pressed_twice(here, there):
    host = here.guest()
    room = host.post("/rooms/", mode="2v2").location
    second_tab = there.guest(session=host.jar["sessionid"])
    first, second = at_once(*(partial(tab.post, f"{room}deal/") for tab in (host, second_tab)))
    assert first.location == second.location
    assert first.location.startswith("/table/")


def join_during_the_deal(here, there):
    host, friend = here.guest(), there.guest()
    room = host.post("/rooms/", mode="1v1").location
    dealt, joined = at_once(
        partial(host.post, f"{room}deal/"), partial(friend.post, f"{room}join/")
    )
    seat = host.sit(dealt.location.split("/")[2])
    is_seated = seat.snapshot["seats"][1]["level"] is None
    seat.close()
    assert (joined.status, friend.get(dealt.location).status) == (
        (302, 200) if is_seated else (409, 404)
    )


def a_new_day_met_twice(here, there):
    """No other test of a shared site plays the STBL deal of the day."""
    guest = here.guest()
    guest.play()
    tabs = guest, there.guest(session=guest.jar["sessionid"]), there.guest()
    replies = at_once(*(partial(tab.post, "/daily/play/", rules="stbl") for tab in tabs))
    assert replies[0].location == replies[1].location != replies[2].location
    seats = [
        tab.sit(reply.location.split("/")[2]) for tab, reply in zip(tabs, replies, strict=True)
    ]
    for seat in seats:
        seat.close()
    assert seats[0].view == seats[2].view


def four_people_confirm_twice_and_resign_at_once(here, there):
    """No other test of a shared site queues for closed buraco."""
    guests = [site.guest() for site in (here, there) * 2]
    at_once(*(partial(guest.post, "/find/", rules="closed", mode="1v1") for guest in guests))
    tabs = [there.guest(session=guest.jar["sessionid"]) for guest in guests]

    def statuses():
        return [json.loads(guest.get("/find/status.json").text) for guest in guests]

    wait_until(lambda: {each["state"] for each in statuses()} == {"offered"})
    at_once(*(partial(tab.post, "/find/accept/") for tab in (*guests, *tabs)))
    tables = [each["table"] for each in statuses()]
    assert sorted(Counter(tables).values()) == [2, 2]
    seats = [guest.sit(table.split("/")[2]) for guest, table in zip(guests, tables, strict=True)]
    # It counts only once everyone has moved.
    play_until(seats, lambda seat: len({entry["seat"] for entry in log_of(seat)}) == 2)
    at_once(*(partial(seat.send, "resign") for seat in seats))
    for seat in seats:
        seat.until(lambda snapshot: snapshot["match"]["winner"] is not None)
        seat.close()
    ratings = [json.loads(guest.get("/rating.json").text)["closed"] for guest in guests]
    assert [each["matches"] for each in ratings] == [1] * 4
    assert sum(each["rating"] for each in ratings) == 4 * 1500


def two_tables_send_their_last_hands_twice(here, there):
    organiser = here.guest()
    fields = {"title": "Quinta", "mode": "1v1", "rounds": 1, "hands": 1, "real_cards": "true"}
    club, names = organiser.post("/tournaments/", **fields).location, "Ana\nBia\nCaio\nDavi"
    checked = re.search(
        r'"checked" value="(\w+)', organiser.post(f"{club}names/", names=names).text
    )
    organiser.post(f"{club}names/", names=names, checked=checked[1], take="true", entry=range(4))
    organiser.post(f"{club}start/", round=1)
    tabs = organiser, there.guest(session=organiser.jar["sessionid"])
    opening = (partial(tab.post, f"{club}tables/{n}/", round=1) for n in (1, 2) for tab in tabs)
    pads = {reply.location for reply in at_once(*opening)}
    hand = {"hand": 1, "us": 500, "them": 0}
    replies = at_once(*(partial(tab.post, f"{pad}hands/", **hand) for pad in pads for tab in tabs))
    assert [reply.status for reply in replies] == [302] * 4
    state = json.loads(organiser.get(f"{club}state.json").text)
    assert state["over"] and [line["points"] for line in state["standings"]] == [500, 500, 0, 0]


RACES = [
    two_tables_send_their_last_hands_twice,
    two_people_for_the_last_seat,
    deal_pressed_twice,
    join_during_the_deal,
    a_new_day_met_twice,
    four_people_confirm_twice_and_resign_at_once,
]
