"""Limits on what is costly to answer: hashing a password, and sending mail."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from games.web.clients import client_address
from games.web.limits import Throttle, spend

View: TypeAlias = Callable[..., HttpResponseBase]

posts_by_address = Throttle("account posts", 120, seconds=600)
mails_by_recipient = Throttle("mails", 5, seconds=3600)
confirmations_by_account = Throttle("confirmations by account", 5, seconds=3600)
confirmations_by_address = Throttle("confirmations by address", 30, seconds=3600)
# Apart from resets, or a stranger could use those up by typing someone else's address.
confirmations_by_recipient = Throttle("confirmations by recipient", 5, seconds=3600)


def locked_out(request: HttpRequest, *args: Any) -> HttpResponseBase:
    """After too many wrong passwords. Resetting the password lifts the lock."""
    context = {"offers_reset": bool(settings.EMAIL_URL)}
    return render(request, "lobby/people/locked_out.html", context, status=429)


def limited(view: View) -> View:
    """Count each post against the address it comes from."""

    @wraps(view)
    def counted(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST":
            spend(posts_by_address, client_address(request))
        return view(request, **kwargs)

    return counted
