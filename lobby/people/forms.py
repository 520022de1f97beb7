from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.utils.translation import gettext_lazy as _

from .models import User

NAME_TAKEN = _("That name is taken. Try another.")
EMAIL_HELP = _(
    "Only for resetting your password. Without it, a forgotten password cannot be replaced."
)
PASSWORD_HELP = _("At least 8 characters, and not an obvious one.")


class UsernameField(auth_forms.UsernameField):
    """Kept in lower case, because phones capitalise as they please."""

    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Account name"), max_length=150, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


def _password(label: Any, autocomplete: str, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, help_text=help_text)


def _email() -> forms.EmailField:
    return forms.EmailField(
        label=_("E-mail (optional)"),
        required=False,
        max_length=254,
        help_text=EMAIL_HELP,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class SignUpForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    username = UsernameField(
        help_text=_("Letters and numbers, with no spaces."),
        error_messages={
            "invalid": _("Use only letters and numbers, with no spaces."),
            "unique": NAME_TAKEN,
        },
    )
    email = _email()
    password1 = _password(_("Password"), "new-password", PASSWORD_HELP)
    password2 = _password(_("The same password again"), "new-password")

    class Meta:
        model = User
        fields = ("username", "email")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.EMAIL_URL:
            del self.fields["email"]

    def save(self, commit: bool = True) -> Any:
        self.instance.new_email, self.instance.email = self.instance.email, ""
        return super().save(commit)


class LoginForm(auth_forms.AuthenticationForm):
    username = UsernameField()
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Check them and try again."),
    }


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _password(_("New password"), "new-password", PASSWORD_HELP)
    new_password2 = _password(_("The same password again"), "new-password")


class ChangePasswordForm(NewPasswordForm, auth_forms.PasswordChangeForm):
    old_password = _password(_("Current password"), "current-password")


class ConfirmForm(forms.Form):
    """Asks for the password of whoever is logged in. A guest has none to give."""

    password = _password(_("Your password"), "current-password")

    def __init__(self, user: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if not user.is_authenticated:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(ConfirmForm):
    email = _email()
    field_order = ["email"]
