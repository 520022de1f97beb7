"""Accounts, over the wire."""

import re
import secrets
import warnings

from .site import wait_until

PASSWORD = "canastra limpa 7"
NEW_PASSWORD = {"new_password1": "morto na mesa 11", "new_password2": "morto na mesa 11"}


def new_account():
    """What a person types to sign up."""
    name = f"ana{secrets.token_hex(4)}"
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return {"username": name, "email": f"{name}@example.org", **passwords}


def sign_up(guest):
    account = new_account()
    assert guest.post("/account/new/", **account).location == "/history/"
    return account


def log_in(guest, account, password=PASSWORD):
    return guest.post("/account/login/", username=account["username"], password=password)


def reset_links(site, account):
    return _links(site, account, "/account/reset/")


def confirm_email(site, guest, account):
    """As the guest who is logged in to the account."""
    link = _links(site, account, "/account/email/confirm/")[0]
    assert guest.post(link).location == "/account/"


def _links(site, account, start):
    def found():
        # Mails of the same second may share a file. Each ends with a rule.
        files = [path.read_text() for path in (site.data / "mail").glob("*")]
        mails = [mail for text in files for mail in text.split("-" * 79)[:-1]]
        return re.findall(rf"{start}\S+", "".join(m for m in mails if account["email"] in m))

    return wait_until(found, what="the mail")


def downloaded(client):
    """The text of `data.json`, through Django's test client."""
    with warnings.catch_warnings(action="ignore"):  # that it is read in one go
        return b"".join(client.get("/account/data.json")).decode()
