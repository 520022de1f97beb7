from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """An optional account. Its matches are those of its `person`.

    Resets go to `email`. It is unconfirmed only if it was stored before addresses were confirmed.
    """

    email_confirmed = models.BooleanField(default=False)
    new_email = models.EmailField(blank=True, help_text="It replaces `email` once it is confirmed.")

    @property
    def email_to_confirm(self) -> str:
        return self.new_email or ("" if self.email_confirmed else self.email)

    def change_email(self, address: str) -> None:
        """A confirmed address stays until the new one is confirmed. Any other may be a typo."""
        self.new_email = "" if address == self.email else address
        if not address or (self.new_email and not self.email_confirmed):
            self.email, self.email_confirmed = "", False
        self.save(update_fields=["email", "email_confirmed", "new_email"])

    def confirm_email(self) -> bool:
        """False if the address has been changed since it was read."""
        same = User.objects.filter(pk=self.pk, email=self.email, new_email=self.new_email)
        return bool(same.update(email=self.email_to_confirm, email_confirmed=True, new_email=""))
