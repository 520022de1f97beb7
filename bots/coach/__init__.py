"""The coach: a hint for a turn, and the review of a finished hand. Plain Python, like `bots.mind`.

Every choice is judged from the view that its seat had, and every reason is a fact that was
checked against that view by the rules.
"""

from .facts import Reason
from .hint import Hint, hint_for
from .lessons import Habit, Mistake
from .review import Job, SeatReview, review_hand
from .verdict import chief_theme, luck_to_tell, points_lost

__all__ = [
    "Habit",
    "Hint",
    "Job",
    "Mistake",
    "Reason",
    "SeatReview",
    "chief_theme",
    "hint_for",
    "luck_to_tell",
    "points_lost",
    "review_hand",
]
