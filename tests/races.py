"""Races for a seat, to run against one process or two."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier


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


RACES = [
    two_people_for_the_last_seat,
    deal_pressed_twice,
    join_during_the_deal,
    a_new_day_met_twice,
]
