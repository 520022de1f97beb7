"""Logging in gives the browser's guest to the account, with all that strangers know of them."""

from django.db import transaction
from django.db.models import Min

from games.models import Player

from ..models import Lock, Profile, Seeker, User
from ..pairing.offers import withdraw
from ..ratings.counting import count_from


@transaction.atomic
def adopt_guest(user: User, guest_id: int) -> bool:
    """Whether there was such a guest."""
    Lock.take("queue")
    Lock.take("profiles")
    if not Player.objects.filter(pk=guest_id, user=None).update(user_id=user.pk):
        return False
    guest = Profile.objects.filter(guest_id=guest_id).first()
    account = Profile.objects.filter(user=user).first()
    if guest and account:
        _merge(guest, account)
    elif guest:
        guest.user, guest.guest = user, None
        guest.save()
    return True


def _merge(guest: Profile, account: Profile) -> None:
    # For an account with a rating, no choice yet means yes. A guest's no may be only the default.
    if account.plays_rated is None and not account.ratings.exists():
        account.plays_rated = guest.plays_rated
    first_results = guest.seats.settled().order_by().values_list("rules").annotate(Min("order"))
    firsts = dict(first_results)
    guest.seats.update(profile=account)
    for game, order in firsts.items():
        count_from(order, account.pk, game)

    account.hidden.add(*guest.hidden.exclude(pk=account.pk))
    account.hidden_by.add(*guest.hidden_by.exclude(pk=account.pk))
    account.barred |= guest.barred
    # Being listed is the account's own choice, and a guest's must not undo it.
    account.hides_rating |= guest.hides_rating and not account.on_leaderboard
    account.given_name = account.given_name or guest.given_name
    account.save()

    if Seeker.objects.filter(profile=guest).exists():
        withdraw(account)
        Seeker.objects.filter(profile=guest).update(profile=account)
    guest.delete()
