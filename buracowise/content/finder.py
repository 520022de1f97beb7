"""Finding someone's game from a few plain questions. The answers so far are the query string."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _

from games.rules import GAMES, Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ANSWERS = {"yes": _("Yes"), "no": _("No"), "unsure": _("I don’t know")}


class Question(NamedTuple):
    key: str
    holds: Callable[[Rules], bool]
    text: "StrOrPromise"
    explanation: "StrOrPromise"
    cards: str = ""
    """A picture, where one helps."""


QUESTIONS = (
    Question(
        "threes",
        lambda game: game.special_threes,
        _("Do 3s lock the pile?"),
        _("When someone discards a black 3, the next player cannot take the pile."),
        "3S 3C",
    ),
    Question(
        "closed",
        lambda game: game.closed_pile,
        _("Must you use the top card to take the pile?"),
        _("Only the last discard shows, and whoever takes the pile lays that card at once."),
    ),
    Question(
        "pozzetto",
        lambda game: game.terms == "italian",
        _("Do you say “pozzetto” and “pinella”?"),
        _("Those are the words in Italy. In Brazil they are “morto” and “curinga”."),
    ),
    Question(
        "sets",
        lambda game: game.sets,
        _("Can you lay three cards of one rank?"),
        _("Three queens, for example, whatever their suits."),
        "QS QH QC",
    ),
)


class Search(NamedTuple):
    answers: dict[str, str]
    games: list[Rules]
    """Those that fit the answers. There is always one."""
    question: Question | None
    """The next one, if any tells those games apart."""

    def choices(self) -> list[tuple["StrOrPromise", str]]:
        """Each answer to the question, and the query string that gives it."""
        keys = [self.question.key] if self.question else []
        return [
            (label, urlencode(self.answers | {key: answer}))
            for key in keys
            for answer, label in ANSWERS.items()
        ]

    def previous(self) -> str:
        """The query string without the last answer."""
        return urlencode(list(self.answers.items())[:-1])

    def best(self, usual: Rules) -> Rules:
        """Where the answers leave several games, the one usual in the visitor's language."""
        return usual if usual in self.games else self.games[0]


def search(query: Mapping[str, object]) -> Search:
    answers: dict[str, str] = {}
    games = list(GAMES.values())
    for question in QUESTIONS:
        if len(set(map(question.holds, games))) == 1:
            continue
        answer = str(query.get(question.key))
        if answer not in ANSWERS:
            return Search(answers, games, question)
        answers[question.key] = answer
        if answer != "unsure":
            games = [game for game in games if question.holds(game) == (answer == "yes")]
    return Search(answers, games, None)
