from django.db import models
from django.utils import timezone

from games.people import Person


class Subscription(models.Model):
    """A browser that has asked to be called, as its push service knows it."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    endpoint = models.TextField(unique=True)
    p256dh = models.CharField(max_length=100, help_text="The browser's public key.")
    auth = models.CharField(max_length=30, help_text="The browser's secret.")
    language = models.CharField(max_length=10)
    made_at = models.DateTimeField(default=timezone.now)
