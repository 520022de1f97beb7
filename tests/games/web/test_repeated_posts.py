"""Every form, sent twice in each way that a slow line makes it happen."""

import copy
import json
import re
import secrets
import socket
from functools import partial
from urllib.parse import urlencode

import pytest

from tests.accounts import (
    NEW_PASSWORD,
    PASSWORD,
    confirm_email,
    log_in,
    new_account,
    reset_links,
    sign_up,
)
from tests.forms import Form, form_on
from tests.positions import CLEAN_CANASTRA, start
from tests.races import at_once
from tests.site import ROOT


def deaf(guest):
    """The same browser, which will never hear what this copy is answered."""
    return copy.deepcopy(guest)


def both_at_once(guest, form):
    first, second = at_once(partial(form.send, deaf(guest)), partial(form.send, guest))
    assert (first.status, first.location) == (second.status, second.location)
    return second


def after_a_lost_answer(guest, form):
    form.send(deaf(guest))
    return form.send(guest)


def while_the_next_page_loads(guest, form):
    form.send(guest)
    return form.send(guest)


def after_hanging_up(guest, form):
    """A second tap makes the browser drop the first request."""
    body, host = urlencode(form.fields), guest.url.removeprefix("http://")
    headers = guest.headers | {
        "Host": host,
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(body),
    }
    lines = [f"POST {form.action} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items()), "", body]
    with socket.create_connection(("127.0.0.1", int(host.split(":")[1]))) as line:
        line.sendall("\r\n".join(lines).encode())
        guest.get("/robots.txt", Cookie="")  # long enough for the server to begin
    return form.send(guest)


@pytest.fixture(
    params=[both_at_once, after_a_lost_answer, while_the_next_page_loads, after_hanging_up]
)
def twice(request):
    return request.param


@pytest.fixture
def server(mailing_site):
    return mailing_site


def newcomer(server):
    guest = server.guest()
    guest.jar.clear()
    return guest


def matches_of(guest):
    matches = json.loads(guest.get("/account/data.json").text)["matches"]
    return [f"/table/{match['id']}/" for match in matches]


def seated_in(guest, room):
    return re.findall(r"<b>\s*<bdi>(?!Free seat)(.+?)</bdi>", guest.get(room).text)


def finished_match(server):
    match = server.stage(start("5D 6D 7D", "KS", ours=[CLEAN_CANASTRA]), scores=[[1400, 0]])
    seat = match.guests[0].sit(match.id)
    for move in ("draw", "lay 5D 6D 7D", "discard KH"):
        seat.move(move)
    seat.close()
    return match.guests[0], f"/table/{match.id}/"


def seat_link(server):
    match = server.stage()
    page = match.guests[0].get(f"/table/{match.id}/").text
    return re.search(r"(/table/\w+/)seat/#([\w-]+)", page).groups()


def test_every_form_that_posts_has_a_ticket():
    forms = [
        (path.name, form)
        for path in (ROOT / "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text(), re.DOTALL)
    ]
    assert len(forms) > 15
    assert [name for name, form in forms if "{% ticket %}" not in form] == []


@pytest.mark.parametrize("has_played", [False, True])
def test_play(server, twice, has_played):
    guest = newcomer(server)
    earlier = [form_on(guest, "/").send(guest).location] if has_played else []
    table = twice(guest, form_on(guest, "/", "/play/")).location
    assert matches_of(guest) == [table, *earlier]


def test_a_room_from_opening_to_the_deal(server, twice):
    ana, bia, caio = (newcomer(server) for _ in range(3))
    room = twice(ana, form_on(ana, "/", "/rooms/", name="Ana")).location
    assert twice(ana, form_on(ana, room, "settings/", rules="stbl")).location == room
    twice(bia, form_on(bia, room, "join/", name="Bia"))
    twice(caio, form_on(caio, room, "join/", name="Caio"))
    twice(ana, form_on(ana, room, "sit/", seat=1))
    assert seated_in(ana, room) == ["Bia", "Caio", "Ana"]

    def arrange(action, **fields):
        twice(ana, Form(f"{room}{action}/", form_on(ana, room, "sit/", **fields).fields))

    assert twice(caio, form_on(caio, room, "leave/")).location == "/"
    arrange("remove", occupant=re.search(r'"occupant"\s+value="(\d+)', ana.get(room).text)[1])
    arrange("computer", seat=3, level="easy")
    arrange("readmit", member=re.search(r'"member"\s+value="(\d+)', ana.get(room).text)[1])
    assert seated_in(bia, room) == ["Ana", "Computer"]
    table = twice(ana, form_on(ana, room, "deal/")).location
    assert matches_of(ana) == [table]


def test_a_kept_room_from_keeping_to_closing(server, twice):
    ana, bia, caio, new_phone = (newcomer(server) for _ in range(4))
    room = form_on(ana, "/", "/rooms/", name="Ana", mode="1v1").send(ana).location
    twice(ana, form_on(ana, f"{room}keep/", title="Domingo"))
    twice(bia, form_on(bia, room, "knock/", name="Bia"))
    (answer,) = set(re.findall(r'formaction="([^"]+knock=\d+)', ana.get(room).text))
    twice(ana, Form(answer, form_on(ana, room, "sit/", answer="new").fields))
    link = re.search(r"/member/#[\w-]+", bia.get(f"{room}members/").text)[0]
    assert twice(new_phone, form_on(new_phone, "/member/", link=link)).location == room
    form_on(new_phone, room, "join/").send(new_phone)
    twice(caio, form_on(caio, room, "queue/", name="Caio"))
    twice(caio, form_on(caio, room, "say/", text="Oi"))
    assert len(json.loads(caio.get("/account/data.json").text)["messages"]) == 1
    assert (seated_in(ana, room), ana.get(room).text.count("Caio")) == (["Ana", "Bia"], 1)

    def manage(room, action):
        return twice(ana, Form(room + action, form_on(ana, f"{room}members/").fields)).location

    renamed = manage(room, "code/")
    assert len(json.loads(bia.get(f"{renamed}standings.json").text)["people"]) == 2
    assert (manage(renamed, "close/"), bia.get(renamed).status) == ("/", 410)


def test_what_a_finished_match_offers(server, twice):
    guest, table = finished_match(server)
    again = twice(guest, form_on(guest, table, "again/", hand=2)).location
    rematch = twice(guest, form_on(guest, table, "rematch/")).location
    assert matches_of(guest) == [rematch, again, table]
    twice(guest, form_on(guest, f"{table}replay/", "share/"))
    link = re.search(r"/shared/[\w-]+/", guest.get(f"{table}replay/").text)[0]
    assert server.guest().get(link).status == 200
    twice(guest, form_on(guest, f"{table}replay/", "withdraw/"))
    assert server.guest().get(link).status == 404


@pytest.mark.parametrize("pasted", [False, True])
def test_a_seat_link(server, twice, pasted):
    (table, token), guest = seat_link(server), newcomer(server)
    if pasted:
        form = form_on(guest, "/seat/", link=f"Meu lugar: {server.url}{table}seat/#{token}.")
    else:
        form = form_on(guest, f"{table}seat/", token=token)
    assert twice(guest, form).location == table
    assert guest.get(table).status == 200


def test_an_account_from_signing_up_to_deleting(server, twice):
    guest, account = newcomer(server), new_account()
    table = form_on(guest, "/").send(guest).location
    assert twice(guest, form_on(guest, "/account/new/", **account)).location == "/history/"
    assert matches_of(guest) == [table]
    twice(guest, form_on(guest, "/account/", "logout/"))
    assert matches_of(guest) == []
    login = form_on(guest, "/account/login/", username=account["username"], password=PASSWORD)
    assert twice(guest, login).location == "/history/"
    email = form_on(guest, "/account/email/", email="nova@example.org", password=PASSWORD)
    assert twice(guest, email).location == "/account/"
    change = form_on(guest, "/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    assert twice(guest, change).location == "/account/"
    assert matches_of(guest) == [table]
    twice(guest, form_on(guest, "/account/delete/", password=NEW_PASSWORD["new_password1"]))
    assert "has been deleted" in guest.get("/").text


def test_a_password_reset(server, twice):
    owner, guest = server.guest(), newcomer(server)
    account = sign_up(owner)
    confirm_email(server, owner, account)
    twice(guest, form_on(guest, "/account/reset/", email=account["email"]))
    (link,) = reset_links(server, account)
    save = form_on(guest, guest.get(link).location, **NEW_PASSWORD)
    assert "has been changed" in guest.get(twice(guest, save).location).text
    assert log_in(guest, account, NEW_PASSWORD["new_password1"]).status == 302


def test_a_wrong_password_counts_once(server):
    account, guest = sign_up(server.guest()), newcomer(server)
    for _ in range(7):
        login = form_on(guest, "/account/login/", username=account["username"], password="x")
        both_at_once(guest, login)
    assert log_in(guest, account).status == 302


def test_a_first_visitor_who_opens_the_link_again_after_a_lost_answer_has_the_seat(server):
    (table, token), guest = seat_link(server), newcomer(server)
    form_on(guest, f"{table}seat/", token=token).send(deaf(guest))
    assert guest.get(f"{table}seat/").location == table
    assert guest.sit(table.split("/")[2]).snapshot["seat"] == 0


def test_a_first_visitor_who_taps_two_different_buttons_is_one_person(server):
    room, guest = server.guest().post("/rooms/", name="Ana").location, newcomer(server)
    form = form_on(guest, room, "join/", name="Bia")
    other_button = Form(form.action, form.fields | {"seat": 2})
    at_once(partial(form.send, deaf(guest)), partial(other_button.send, guest))
    assert seated_in(guest, room) == ["Ana", "Bia"]


def test_a_post_with_no_ticket_or_a_new_one_runs_each_time(server):
    guest = server.guest()
    tickets = [{}, {}, {"ticket": secrets.token_hex(16)}, {"ticket": secrets.token_hex(16)}]
    assert len({guest.play(**ticket) for ticket in tickets}) == 4


def test_a_refused_post_may_be_tried_again(server):
    ana, bia, caio = server.guest(), server.guest(), newcomer(server)
    room = ana.post("/rooms/", mode="1v1").location
    form = form_on(caio, room, "join/")
    bia.post(f"{room}join/")
    assert form.send(caio).status == 409
    bia.post(f"{room}leave/")
    assert form.send(caio).status == 302


def test_an_answer_goes_to_no_other_browser(server):
    guest, other = newcomer(server), server.guest()
    form = form_on(guest, "/")
    table = form.send(guest).location
    assert form.send(other).status == 403
    assert other.get(table).status == 404


def test_a_login_is_never_handed_to_a_request_that_did_not_send_the_password(server):
    account, guest = sign_up(server.guest()), newcomer(server)
    form = form_on(guest, "/account/login/", username=account["username"], password=PASSWORD)
    form.send(deaf(guest))
    assert account["username"] not in guest.get("/account/").text
