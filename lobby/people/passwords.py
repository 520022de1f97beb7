"""Changing a password, and resetting it by e-mail where the operator has set up mail."""

from functools import partial
from typing import Any

from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.web import logins

from . import limits, outbox
from .forms import ChangePasswordForm, NewPasswordForm


class ChangeView(auth_views.PasswordChangeView):
    template_name = "lobby/people/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("lobby:account")

    def form_valid(self, form: Any) -> HttpResponse:
        return _password_changed(self.request, form.user, super().form_valid(form))


class ResetView(auth_views.PasswordResetView):
    template_name = "lobby/people/reset.html"
    success_url = reverse_lazy("lobby:login")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_URL:
            raise Http404
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        """Neither the answer nor its time depends on whether an account has the address."""
        address = form.cleaned_data["email"]
        if limits.mails_by_recipient.spend(address.casefold()):
            outbox.send_later(partial(_reset_messages, address))
            text = _(
                "If an account has that address, we will try to send it a link. If none comes in a"
                " few minutes, check your spam folder, then ask again."
            )
            messages.info(self.request, text)
        else:
            text = _("That address was asked for many times. Use the last link, or try in an hour.")
            messages.warning(self.request, text)
        return redirect(self.success_url)


class NewPasswordView(auth_views.PasswordResetConfirmView):
    template_name = "lobby/people/new_password.html"
    form_class = NewPasswordForm
    success_url = reverse_lazy("lobby:login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_logins(username=form.user.username)
        return _password_changed(self.request, form.user, super().form_valid(form))


def _password_changed(request: HttpRequest, user: Any, response: HttpResponse) -> HttpResponse:
    messages.success(request, _("Your password has been changed."))
    logins.announce_change(request, user.pk)
    return response


def _reset_messages(address: str) -> list[EmailMessage]:
    return [
        outbox.message(
            "reset",
            user.email,
            user=user,
            uid=urlsafe_base64_encode(force_bytes(user.pk)),
            token=default_token_generator.make_token(user),
        )
        for user in PasswordResetForm().get_users(address)
    ]
