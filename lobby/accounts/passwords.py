"""Changing a password, and resetting it by e-mail where the operator has set up mail."""

import logging
from email.utils import parseaddr
from smtplib import SMTP, SMTPSenderRefused
from typing import Any

from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.core import mail
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from games.web import logins

from . import limits
from .forms import ChangePasswordForm, NewPasswordForm

logger = logging.getLogger(__name__)


class ChangeView(auth_views.PasswordChangeView):
    template_name = "lobby/accounts/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("accounts:account")

    def form_valid(self, form: Any) -> HttpResponse:
        return _password_changed(self.request, form.user, super().form_valid(form))


class ResetView(auth_views.PasswordResetView):
    template_name = "lobby/accounts/reset.html"
    subject_template_name = "lobby/accounts/reset_subject.txt"
    email_template_name = "lobby/accounts/reset_mail.txt"
    success_url = reverse_lazy("accounts:login")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_URL:
            raise Http404
        # The link never takes its host from the request, which anyone can write.
        self.extra_email_context = {"site_url": settings.SITE_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        """No answer depends on whether an account has the address."""
        if not _mail_server_works():
            form.add_error(None, _("We cannot send mail just now. Please try again later."))
            return self.render_to_response(self.get_context_data(form=form), status=503)
        if not limits.mails_by_recipient.spend(form.cleaned_data["email"].casefold()):
            messages.warning(
                self.request,
                _("That address was asked for many times. Use the last link, or try in an hour."),
            )
            return redirect(self.success_url)
        messages.info(
            self.request,
            _("If an account has that address, a link is on its way. Check your spam folder too."),
        )
        return super().form_valid(form)


class NewPasswordView(auth_views.PasswordResetConfirmView):
    template_name = "lobby/accounts/new_password.html"
    form_class = NewPasswordForm
    success_url = reverse_lazy("accounts:login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_logins(username=form.user.username)
        return _password_changed(self.request, form.user, super().form_valid(form))


def _password_changed(request: HttpRequest, user: Any, response: HttpResponse) -> HttpResponse:
    messages.success(request, _("Your password has been changed."))
    logins.announce_change(request, user.pk)
    return response


def _mail_server_works() -> bool:
    """Whether it answers, lets us in and accepts our sender: all that needs no recipient."""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    try:
        with mail.get_connection() as backend:
            if isinstance(server := getattr(backend, "connection", None), SMTP):
                server.ehlo_or_helo_if_needed()
                code, reply = server.mail(sender)
                if code != 250:
                    raise SMTPSenderRefused(code, reply, sender)
    except OSError as error:
        logger.error("Mail cannot be sent: %r", error)
        return False
    return True
