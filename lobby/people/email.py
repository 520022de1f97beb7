"""An account's e-mail address, which gets resets only once it is confirmed.

Confirming takes both the link and the account's login. The link alone would let whoever receives a
mistyped address's mail confirm it, and then reset the password.
"""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from games.web.clients import client_address

from . import limits, outbox
from .forms import EmailForm
from .models import User


class _Tokens(PasswordResetTokenGenerator):
    """A token names neither the account nor the address, and lasts as long as a reset's."""

    key_salt = "confirming an e-mail address"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"{user.pk} {timestamp} {user.email_to_confirm}"


@sensitive_post_parameters()
@login_required
@never_cache
def change(request: HttpRequest) -> HttpResponse:
    user = _account(request)
    posted = request.POST if request.method == "POST" else None
    form = EmailForm(user, posted, initial={"email": user.new_email or user.email})
    if not form.is_valid():
        return render(request, "lobby/people/email.html", {"form": form})
    user.change_email(form.cleaned_data["email"])
    if user.email_to_confirm:
        send_link(request, user)
    else:
        messages.success(request, _("Saved."))
    return redirect("lobby:account")


@require_POST
def resend(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and (user := _account(request)).email_to_confirm:
        send_link(request, user)
    return redirect("lobby:account")


@never_cache
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since mail scanners open links too."""
    if not request.user.is_authenticated:
        messages.info(request, _("Log in to confirm your e-mail address."))
        return redirect_to_login(request.path)
    user = _account(request)
    is_valid = bool(user.email_to_confirm) and _Tokens().check_token(user, token)
    if request.method == "POST" and is_valid:
        if user.confirm_email():
            messages.success(request, _("Your e-mail address is confirmed."))
        return redirect("lobby:account")
    return render(request, "lobby/people/confirm_email.html", {"is_valid": is_valid})


def send_link(request: HttpRequest, user: User) -> None:
    """Mail the link to the address that awaits it, and tell the visitor."""
    address = user.email_to_confirm
    if not (
        limits.confirmations_by_account.spend(user.pk)
        and limits.confirmations_by_address.spend(client_address(request))
        and limits.confirmations_by_recipient.spend(address.casefold())
    ):
        text = _("Too many links were asked for, so no new one was sent. Try again in an hour.")
        messages.warning(request, text)
        return
    token = _Tokens().make_token(user)
    outbox.send_later(lambda: [outbox.message("confirm", address, token=token)])
    text = _("We will try to send a link to %(address)s. Open it to confirm the address.")
    messages.info(request, text % {"address": address})


def remind(request: HttpRequest, user: User) -> None:
    if settings.EMAIL_URL and user.email_to_confirm:
        text = _("Your e-mail address is not confirmed yet. Confirm it under “Account and data”.")
        messages.warning(request, text)


def _account(request: HttpRequest) -> User:
    if not settings.EMAIL_URL:
        raise Http404
    return cast(User, request.user)
