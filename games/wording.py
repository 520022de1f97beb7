"""The games and the house rules, in players' words."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from .rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class GameWords(NamedTuple):
    label: "StrOrPromise"
    name: "StrOrPromise"
    """For the middle of a sentence."""
    line: "StrOrPromise"
    """What tells it from the others."""


GAME_WORDS = {
    "open": GameWords(pgettext_lazy("game", "Open"), _("open buraco"), _("Open pile, no sets")),
    "closed": GameWords(
        pgettext_lazy("game", "Closed"), _("closed buraco"), _("Closed pile, with sets")
    ),
    "stbl": GameWords("STBL", _("STBL buraco"), _("Closed pile, no sets")),
    "tranca": GameWords("Tranca", _("tranca"), _("Black 3s lock the pile")),
    "burraco": GameWords("Burraco", _("Italian burraco"), _("Italian: open pile, with sets")),
}
GAME_LABELS = {game: words.label for game, words in GAME_WORDS.items()}


class Ruling(NamedTuple):
    """A point that tables disagree on."""

    question: "StrOrPromise"
    answer: "StrOrPromise"


class RuleWords(NamedTuple):
    """The explanation and the answers may quote `%(setting)s`, the game's `%(usual)s` setting, and
    the content pages' figures, such as `%(morto_penalty)s`."""

    label: "StrOrPromise"
    explanation: "StrOrPromise"
    rulings: tuple[Ruling, ...] = ()


HOUSE_RULES: dict[str, dict[bool | int, RuleWords]] = {
    "sets": {
        False: RuleWords(_("No sets"), _("Cards of one rank are not a meld.")),
        True: RuleWords(
            _("With sets"), _("Besides sequences, you may lay cards of one rank, in any suits.")
        ),
    },
    "closed_pile": {
        False: RuleWords(
            _("Open pile"), _("The whole pile shows, and you may take it without using any of it.")
        ),
        True: RuleWords(
            _("Closed pile"),
            _("Only the top card shows, and you must put it down at once to take the pile."),
        ),
    },
    "clean_to_go_out": {
        True: RuleWords(
            _("Go out with a clean canastra"),
            _("Your team cannot go out until it has a canastra with no wild card."),
        ),
        False: RuleWords(
            _("Go out with any canastra"), _("A dirty canastra is enough for your team to go out.")
        ),
    },
    "jokers": {
        0: RuleWords(
            _("No jokers: only the 2s are wild"),
            _("The %(usual)s jokers stay in the box, and you play with %(deck_size)s cards."),
        )
    },
    "joker_points": {
        20: RuleWords(
            _("A joker is worth 20"),
            _(
                "It counts %(setting)s instead of %(usual)s, "
                "for you on the table and against you in the hand."
            ),
        )
    },
    "throw_back": {
        False: RuleWords(
            _("A lone card taken cannot go straight back"),
            _(
                "Whoever takes an open pile of one card may not discard that card, or its twin, "
                "in the same turn. With a closed pile this rule changes nothing."
            ),
            (
                Ruling(
                    _("Does the ban on discarding a lone card ever lift?"),
                    _(
                        "Yes: once you put that card or its twin on the table, "
                        "or when you hold no other card."
                    ),
                ),
            ),
        )
    },
    "forgive_morto": {
        True: RuleWords(
            _("No penalty for a morto that was gone"),
            _(
                "A team that never took a morto pays the %(morto_penalty)s points only if one is "
                "still on the table when the hand ends. If it became the stock, they pay nothing. "
                "A morto that was taken and is still face down costs %(morto_penalty)s as usual."
            ),
        )
    },
    "opening": {
        75: RuleWords(
            _("A vulnerable team opens with 75"),
            _(
                "A team that begins a hand with half of the target or more is vulnerable. "
                "Its first melds of that hand go down together, and their cards must add up to "
                "%(setting)s points or more."
            ),
            (
                Ruling(
                    _("What counts towards the opening?"),
                    _(
                        "Only the cards in the new melds, which may include the top card of a "
                        "closed pile. Bonuses, red 3s and the cards under that top card do not."
                    ),
                ),
                Ruling(
                    _("Does the minimum rise if my opening falls short?"),
                    _("No. The table refuses a short opening, and the minimum stays %(setting)s."),
                ),
            ),
        )
    },
    "redraw": {
        True: RuleWords(
            _("The first card may be drawn again"),
            _(
                "Whoever begins the hand may throw the first card drawn onto the pile and draw "
                "the next. Only once, and before playing anything."
            ),
        )
    },
    "ace_sets": {
        True: RuleWords(
            _("Aces make a set"),
            _(
                "%(shortest_meld)s or more aces are a meld, even where other sets are not. "
                "It may hold one wild card, and %(canastra_length)s cards make it a canastra."
            ),
        )
    },
    "long_canastras": {
        False: RuleWords(
            _("No canastras of 500 or 1,000"),
            _("A clean canastra earns %(clean_bonus)s points, however long it is."),
        )
    },
    "black_three_points": {
        10: RuleWords(
            _("A black 3 in the hand costs only 10"),
            _("If you still hold it when the hand ends, it costs %(setting)s, not %(usual)s."),
        )
    },
}
"""Each setting that can be a house rule. The forms, the summary and the house rules' page list
them from here."""

_IN_OTHER_TERMS: dict[str, dict[str, dict[bool | int, RuleWords]]] = {
    "italian": {
        "clean_to_go_out": {
            True: RuleWords(
                _("Close with a burraco pulito"),
                _("Your team cannot close until it has a burraco with no wild card."),
            ),
            False: RuleWords(
                _("Close with any burraco"), _("A burraco sporco is enough for your team to close.")
            ),
        }
    }
}

GAME_SWITCHES = {"sets": _("Sets"), "closed_pile": _("The pile"), "clean_to_go_out": _("Going out")}
"""Those that tell open, closed and STBL buraco apart. Every game's description states them."""


def rule_words(switch: str, terms: str) -> dict[bool | int, RuleWords]:
    return _IN_OTHER_TERMS.get(terms, {}).get(switch, HOUSE_RULES[switch])


def settings_in_words(switch: str, terms: str) -> dict[bool | int, "StrOrPromise"]:
    return {setting: words.label for setting, words in rule_words(switch, terms).items()}


SETTINGS = {switch: settings_in_words(switch, Rules.terms) for switch in HOUSE_RULES}
"""The labels alone."""


def house_in_words(rules: Rules) -> list[str]:
    house = rules.house
    return [str(settings_in_words(switch, rules.terms)[house[switch]]) for switch in house]


def in_words(rules: Rules) -> list[str]:
    """What tells this game from the others, and then its other house rules."""
    settings = {switch: getattr(rules, switch) for switch in GAME_SWITCHES} | rules.house
    words = [settings_in_words(switch, rules.terms)[settings[switch]] for switch in settings]
    threes = [_("Black 3s lock the pile")] if rules.special_threes else []
    return list(map(str, threes + words))


def title(rules: Rules) -> str:
    """Such as "closed buraco with house rules"."""
    name = GAME_WORDS[rules.name].name
    return str(_("%(game)s with house rules") % {"game": name} if rules.house else name)


def length(target: int | None, hands: int | None) -> str:
    """Such as "to 3,000 points" or "3 hands"."""
    if hands:
        return ngettext("%(hands)s hand", "%(hands)s hands", hands) % {"hands": hands}
    written = number_format(target or 0, force_grouping=True)
    return str(_("to %(target)s points") % {"target": written})
