from .accounts import User
from .duplicate import Challenge, ChallengeAttempt, DailyAttempt, DailyDeal, LeadCount, Ranking
from .kept import Knock, Member, QueuePlace, Tally
from .rooms import KEPT_ROOM_LIFETIME, ROOM_LIFETIME, Hold, Room, RoomMatch, RoomSeat
from .talk import MESSAGE_LIFETIME, Attendee, Message, SeatRequest

__all__ = [
    "KEPT_ROOM_LIFETIME",
    "MESSAGE_LIFETIME",
    "ROOM_LIFETIME",
    "Attendee",
    "Challenge",
    "ChallengeAttempt",
    "DailyAttempt",
    "DailyDeal",
    "Hold",
    "Knock",
    "LeadCount",
    "Member",
    "Message",
    "QueuePlace",
    "Ranking",
    "Room",
    "RoomMatch",
    "RoomSeat",
    "SeatRequest",
    "Tally",
    "User",
]
