"""Changing a password, and resetting it by e-mail where the operator has set up mail."""

from typing import Any

from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from . import limits
from .forms import ChangePasswordForm, NewPasswordForm


class ChangeView(auth_views.PasswordChangeView):
    template_name = "lobby/accounts/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("accounts:account")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, _("Your password has been changed."))
        return super().form_valid(form)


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
        messages.info(
            self.request,
            _("If an account has that address, a link is on its way. Check your spam folder too."),
        )
        if limits.mails_by_recipient.spend(form.cleaned_data["email"].casefold()):
            return super().form_valid(form)
        return redirect(self.success_url)


class NewPasswordView(auth_views.PasswordResetConfirmView):
    template_name = "lobby/accounts/new_password.html"
    form_class = NewPasswordForm
    success_url = reverse_lazy("accounts:login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_logins(username=form.user.username)
        messages.success(self.request, _("Your password has been changed."))
        return super().form_valid(form)
