from .accounts import User
from .duplicate import Challenge, ChallengeAttempt, DailyAttempt, DailyDeal, LeadCount, Ranking
from .kept import Knock, Member, QueuePlace, Tally
from .rooms import (
    KEPT_ROOM_LIFETIME,
    ROOM_LIFETIME,
    STRANGER_SEAT_KEPT,
    Hold,
    Room,
    RoomMatch,
    RoomSeat,
)
from .strangers import Lock, Outcome, Profile, RatedSeat, Rating, Seeker
from .talk import MESSAGE_LIFETIME, Attendee, Message, SeatRequest

__all__ = [
    "KEPT_ROOM_LIFETIME",
    "MESSAGE_LIFETIME",
    "ROOM_LIFETIME",
    "STRANGER_SEAT_KEPT",
    "Attendee",
    "Challenge",
    "ChallengeAttempt",
    "DailyAttempt",
    "DailyDeal",
    "Hold",
    "Knock",
    "LeadCount",
    "Lock",
    "Member",
    "Message",
    "Outcome",
    "Profile",
    "QueuePlace",
    "Ranking",
    "RatedSeat",
    "Rating",
    "Room",
    "RoomMatch",
    "RoomSeat",
    "SeatRequest",
    "Seeker",
    "Tally",
    "User",
]
