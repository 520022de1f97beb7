"""Limits on what is costly to answer: hashing a password, sending mail, exporting a history."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from games.web.limits import Throttle

from ..limits import client_address

View: TypeAlias = Callable[..., HttpResponseBase]

posts_by_address = Throttle(120, seconds=600)
mails_by_recipient = Throttle(5, seconds=3600)
downloads_by_address = Throttle(30, seconds=3600)


def too_many(request: HttpRequest) -> HttpResponseBase:
    return render(request, "lobby/accounts/too_many.html", status=429)


def locked_out(request: HttpRequest, *args: Any) -> HttpResponseBase:
    """After too many wrong passwords. Resetting the password lifts the lock."""
    context = {"offers_reset": bool(settings.EMAIL_URL)}
    return render(request, "lobby/accounts/too_many.html", context, status=429)


def limited(view: View) -> View:
    """Count each post against the address it comes from."""

    @wraps(view)
    def counted(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST" and not posts_by_address.spend(client_address(request)):
            return too_many(request)
        return view(request, **kwargs)

    return counted
