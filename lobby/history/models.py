from django.db import models

from games.people import Person


class Summary(models.Model):
    """A long history's older figures, added up. It is only a cache."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="+")
    through = models.DateTimeField(help_text="It is of the matches that had ended by then.")
    checksum = models.JSONField(help_text="Of their seats, which a login or a link can change.")
    figures = models.JSONField()
