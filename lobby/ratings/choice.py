"""A match against the computer is rated only by choice."""

from games.visitors import Visitor

from ..models import Profile, RoomSeat, Seeker
from ..profiles import find_profile


def plays_rated(visitor: Visitor) -> bool:
    """Their last choice. Until they make one, whether they have a rating."""
    profile = find_profile(visitor)
    if profile is None:
        return False
    return profile.ratings.exists() if profile.plays_rated is None else profile.plays_rated


def remember(profile: Profile, rated: bool) -> None:
    if profile.plays_rated != rated:
        Profile.objects.filter(pk=profile.pk).update(plays_rated=rated)


def is_waiting(visitor: Visitor) -> bool:
    """For a table with people, which may call them away from any other match."""
    in_queue = Seeker.objects.of(visitor).looking()
    return in_queue.exists() or RoomSeat.objects.awaiting_deal(visitor).exists()
