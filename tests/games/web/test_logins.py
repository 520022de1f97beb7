"""An open table lasts as long as the login that opened it, and no longer."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.accounts import NEW_PASSWORD, PASSWORD, confirm_email, log_in, reset_links, sign_up
from tests.positions import start


@pytest.fixture
def match(mailing_site):
    return mailing_site.stage(start("5D 6D 7D 9C", "KS QS"), ["Ana", "Bia"])


def why_turned_out(seat):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            seat.receive()
    assert closed.value.rcvd.code == 4403
    assert seat.received[-1]["type"] == "dismissed"
    return seat.received[-1]["reason"]


def test_a_table_opened_as_a_guest_outlasts_signing_up_but_not_logging_out(match):
    ana = match.guests[0]
    seat = ana.sit(match.id)
    sign_up(ana)
    assert seat.move("draw") is None
    ana.post("/account/logout/")
    assert why_turned_out(seat) == "logged_out"


def test_logging_out_leaves_the_accounts_other_devices_playing(mailing_site, match):
    phone, laptop = match.guests[0], mailing_site.guest()
    log_in(laptop, sign_up(phone))
    on_phone, on_laptop = phone.sit(match.id), laptop.sit(match.id)
    laptop.post("/account/logout/")
    assert why_turned_out(on_laptop) == "logged_out"
    assert on_phone.move("draw") is None


def test_a_new_password_closes_the_other_devices_tables_and_not_this_ones(mailing_site, match):
    phone, laptop = match.guests[0], mailing_site.guest()
    log_in(laptop, sign_up(phone))
    on_phone, on_laptop = phone.sit(match.id), laptop.sit(match.id)
    phone.post("/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    assert why_turned_out(on_laptop) == "logged_out"
    assert on_phone.move("draw") is None


def test_a_reset_closes_every_table(mailing_site, match):
    account, owner = sign_up(match.guests[0]), mailing_site.guest()
    confirm_email(mailing_site, match.guests[0], account)
    seat = match.guests[0].sit(match.id)
    owner.post("/account/reset/", email=account["email"])
    owner.post(owner.get(*reset_links(mailing_site, account)).location, **NEW_PASSWORD)
    assert why_turned_out(seat) == "logged_out"


def test_a_password_set_by_the_operator_closes_them_too(mailing_site, match):
    account = sign_up(match.guests[0])
    seat = match.guests[0].sit(match.id)
    change = f"User.objects.filter(username={account['username']!r}).update(password='!')"
    assert mailing_site.manage("shell", "-c", change).returncode == 0
    assert why_turned_out(seat) == "logged_out"


def test_deleting_ones_data_says_so(match):
    seat = match.guests[0].sit(match.id)
    match.guests[0].post("/account/delete/")
    assert why_turned_out(seat) == "deleted"


def test_ones_own_table_offers_the_way_back_in(match):
    ana, table = match.guests[0], f"/table/{match.id}/"
    account = sign_up(ana)
    ana.post("/account/logout/")
    login = f"/account/login/?next={table}"
    assert f'href="{login}"' in ana.get(table).text
    assert ana.post(login, username=account["username"], password=PASSWORD).location == table
