from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from games.live.hub import turn_unseen
from games.models import Match, Seat

from ..people.models import User
from . import calls
from .models import Subscription
from .views import of_this_browser


@receiver(turn_unseen)
def call_to_their_turn(match: Match, seat: Seat, **signal: Any) -> None:
    if seat.player_id:
        calls.call_now([seat.player_id], calls.your_turn(match.get_absolute_url()))


@receiver(user_logged_out)
def forget_this_browser(request: HttpRequest, **signal: Any) -> None:
    of_this_browser(request).delete()


@receiver(pre_save, sender=User)
def forget_all_browsers(instance: User, **signal: Any) -> None:
    """A new password logs the others out. One that is still logged in subscribes again."""
    changed = User.objects.filter(pk=instance.pk or 0).exclude(password=instance.password)
    Subscription.objects.filter(person__user__in=changed).delete()
