"""Changing the secret key as the guide says, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from games.web import logins
from tests.accounts import NEW_PASSWORD, PASSWORD, log_in, sign_up
from tests.positions import start
from tests.site import patched
from tests.wire import TableSocket

OLD, NEW = "$old, with a space", "new"
CHEAP_PASSWORDS = (
    "from django.contrib.auth import hashers as h; h.PBKDF2PasswordHasher.iterations = 9"
)


@pytest.fixture
def server(own_site):
    return own_site(command=patched(CHEAP_PASSWORDS), BURACOWISE_SECRET_KEY=OLD).start()


def restart(server, key, earlier=""):
    server.stop()
    server.env |= {"BURACOWISE_SECRET_KEY": key, "BURACOWISE_EARLIER_SECRET_KEY": earlier}
    server.start()


def is_logged_in(browser):
    return "Logged in as" in browser.get("/account/").text


def test_those_who_came_back_meanwhile_outlast_the_earlier_key(server):
    match = server.stage(start("5D 6D 7D 9C", "KS", "QS", "JS"), ["Ana", "Bia", "Caio", "Davi"])
    account, by_page, by_socket, absent = match.guests
    table, laptop, absent_laptop = f"/table/{match.id}/", server.guest(), server.guest()
    credentials = sign_up(account)
    log_in(laptop, credentials)
    log_in(absent_laptop, credentials)

    restart(server, NEW, earlier=OLD)
    assert by_page.get(table).status == 200
    assert by_socket.sit(match.id).view["hand"] == ["QS"]
    # An open table reconnects before any page is loaded, and a socket cannot set a cookie.
    assert account.sit(match.id).move("draw") is None
    copies = [server.guest(session=laptop.jar["sessionid"]) for _ in range(3)]
    with ThreadPoolExecutor() as tabs:
        assert all(tabs.map(is_logged_in, copies))

    restart(server, NEW)
    assert is_logged_in(account) and is_logged_in(laptop) and not is_logged_in(absent_laptop)
    assert [guest.get(table).status for guest in match.guests] == [200, 200, 200, 404]

    restart(server, NEW, earlier=OLD)
    assert absent.get(table).status == 200 and is_logged_in(absent_laptop)
    assert "Traceback" not in server.log


def test_a_new_password_still_ends_the_other_logins_and_only_those(server):
    match = server.stage(start("5D 6D 7D 9C", "KS QS"), ["Ana", "Bia"])
    phone, laptop = match.guests[0], server.guest()
    log_in(laptop, sign_up(phone))

    restart(server, NEW, earlier=OLD)
    seat = phone.sit(match.id)
    phone.post("/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    with pytest.raises(TimeoutError):
        while True:
            seat.receive(timeout=logins.CHECK_SECONDS + 1)
    assert seat.move("draw") is None
    assert is_logged_in(phone) and not is_logged_in(laptop)


def test_a_rooms_pass_is_kept_and_signed_again(server):
    room = server.stage(start("5D 6D 7D 9C", "KS QS"), ["Ana", "Bia"], room="")
    link, back, absent = room.room.removeprefix(server.url), server.guest(), server.guest()
    back.get(link)
    absent.get(link)

    def may_watch(visitor):
        with visitor.socket(f"/ws/table/{room.id}/watch/") as socket, suppress(ConnectionClosed):
            return bool(TableSocket(socket).next("view"))
        return False

    restart(server, NEW, earlier=OLD)
    assert may_watch(back) and may_watch(absent) and not may_watch(server.guest())
    back.get(link)

    restart(server, NEW)
    assert may_watch(back) and not may_watch(absent)
