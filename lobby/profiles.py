"""A person's profile, which is made when they first need one."""

from django.db import transaction

from games.models import Player
from games.visitors import Visitor

from .models import Lock, Profile


def find_profile(visitor: Visitor) -> Profile | None:
    return Profile.objects.of(visitor).first()


@transaction.atomic
def profile_for(player_id: int) -> Profile:
    """Call it inside the transaction that uses it, since logging in replaces a guest's."""
    Lock.take("profiles")
    user_id = Player.objects.values_list("user_id", flat=True).get(pk=player_id)
    if user_id:
        return Profile.objects.get_or_create(user_id=user_id)[0]
    return Profile.objects.get_or_create(guest_id=player_id)[0]


def kept_apart(profile_ids: list[int]) -> dict[int, set[int]]:
    """For each of these, those among them whom they hid or who hid them."""
    apart: dict[int, set[int]] = {each: set() for each in profile_ids}
    hidings = Profile.hidden.through.objects.filter(
        from_profile__in=profile_ids, to_profile__in=profile_ids
    )
    for one, other in hidings.values_list("from_profile_id", "to_profile_id"):
        apart[one].add(other)
        apart[other].add(one)
    return apart
