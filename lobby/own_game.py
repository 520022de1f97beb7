"""Which game a visitor plays: the one chosen last, or else their language's."""

from django.http import HttpRequest
from django.utils import translation

from games.rules import GAMES, OPEN, Rules, fields_of

_KEY = "rules"


def last_rules(request: HttpRequest) -> dict[str, str]:
    """The fields of the visitor's last choice of game and house rules."""
    return request.session.get(_KEY) or fields_of(first_game(request))


def remember_rules(request: HttpRequest, rules: Rules) -> None:
    request.session[_KEY] = fields_of(rules)


def first_game(request: HttpRequest) -> Rules:
    """For a visitor who has chosen none. Each language's catalogue names its own."""
    language = translation.get_language()
    if language == "en":  # The root is everyone's way in, so the browser's language says more.
        language = translation.get_language_from_request(request)
    with translation.override(language):
        # Translators: not a word to translate, but the key of the game that your readers play.
        name = translation.pgettext("first game: open, closed, stbl, tranca or burraco", "open")
    return GAMES.get(name, OPEN)
