"""The content pages. An entry in `PAGES` and a template of its name make a page, with its
address in each language, its tags for search engines, and its place in menus and the sitemap."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules import GAMES, OPEN, Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, eq=False)
class Page:
    name: str
    """Names the URL, `content:<name>`, and the template, `content/<name>.html`."""
    route: str
    menu: Literal["learn", "games", "about"] | None
    label: "StrOrPromise"
    """What a menu calls it."""
    title: "StrOrPromise"
    description: "StrOrPromise"
    rules: Rules | None
    """What its numbers and examples follow. With `None`, the query string says."""

    def get_absolute_url(self) -> str:
        return reverse(f"content:{self.name}")


PAGES = (
    Page(
        "home",
        "",
        menu=None,
        label=_("Play"),
        title=_("Play buraco online, free"),
        description=_(
            "Play buraco, tranca or Italian burraco with friends or the computer. "
            "No ads, no sign-up."
        ),
        rules=OPEN,
    ),
    Page(
        "rules",
        "rules/",
        menu="learn",
        label=pgettext_lazy("the page on open buraco", "How to play"),
        title=_("How to play buraco"),
        description=_(
            "The rules of buraco for beginners: the deal, a turn, canastras, the morto and points."
        ),
        rules=OPEN,
    ),
    Page(
        "sequences",
        "rules/sequences/",
        menu="learn",
        label=_("Sequences and wilds"),
        title=_("Sequences and wild cards in buraco"),
        description=_(
            "What you can lay in buraco and how 2s and jokers work. Try any cards and see why."
        ),
        rules=None,
    ),
    Page(
        "canastras",
        "rules/canastras/",
        menu="learn",
        label=_("Canastras"),
        title=_("Canastras: clean, dirty and royal"),
        description=_(
            "The four canastras of buraco, what each is worth, and how a dirty one comes clean."
        ),
        rules=OPEN,
    ),
    Page(
        "morto",
        "rules/morto/",
        menu="learn",
        label=_("Morto and going out"),
        title=_("The morto and going out in buraco"),
        description=_(
            "How to take the morto, when you may go out, and what happens when the stock ends."
        ),
        rules=OPEN,
    ),
    Page(
        "points",
        "rules/points/",
        menu="learn",
        label=_("Points"),
        title=_("How to score buraco"),
        description=_(
            "The value of each card and canastra in buraco, with a hand scored line by line."
        ),
        rules=OPEN,
    ),
    Page(
        "tips",
        "tips/",
        menu="learn",
        label=_("Tips for winning"),
        title=_("Tips for winning at buraco"),
        description=_(
            "Buraco strategy: when to take the pile, where to use wild cards, what to discard."
        ),
        rules=OPEN,
    ),
    Page(
        "summary",
        "rules/summary/",
        menu="learn",
        label=_("Printable summary"),
        title=_("Buraco rules on one page"),
        description=_(
            "A one-page summary of the rules and points of buraco, to print for your table."
        ),
        rules=None,
    ),
    Page(
        "glossary",
        "glossary/",
        menu="learn",
        label=_("Glossary"),
        title=_("Buraco glossary"),
        description=_(
            "Lixo, morto, canastra, trinca, pozzetto, pinella: the words of the table, explained."
        ),
        rules=OPEN,
    ),
    Page(
        "daily",
        "daily/",
        menu="games",
        label=_("Deal of the day"),
        title=_("The buraco deal of the day"),
        description=_(
            "One hand of buraco a day, with the same cards for everyone. See how you compare."
        ),
        rules=None,
    ),
    Page(
        "score",
        "score/",
        menu="games",
        label=_("Score pad"),
        title=_("A score pad for buraco, tranca and burraco"),
        description=_(
            "Keep the score of a game with real cards. It adds up each hand, and others can follow."
        ),
        rules=OPEN,
    ),
    Page(
        "which",
        "rules/which/",
        menu="games",
        label=_("Find your game"),
        title=_("Which game is yours?"),
        description=_(
            "Buraco, tranca or burraco? Answer a few questions and find the one your family plays."
        ),
        rules=OPEN,
    ),
    Page(
        "differences",
        "rules/differences/",
        menu="games",
        label=_("Compare the games"),
        title=_("Open, closed, STBL, tranca and burraco: the differences"),
        description=_("The five games side by side: the pile, sets, wild cards and going out."),
        rules=OPEN,
    ),
    Page(
        "closed",
        "rules/closed/",
        menu="games",
        label=_("Closed buraco"),
        title=_("Closed buraco: the rules and how to play"),
        description=_(
            "How to take the closed pile, lay sets and go out, with examples. Play it free online."
        ),
        rules=GAMES["closed"],
    ),
    Page(
        "stbl",
        "rules/stbl/",
        menu="games",
        label=_("Buraco STBL"),
        title=_("STBL buraco: no sets, go out with a clean canastra"),
        description=_(
            "What STBL means and how closed buraco STBL is played, with examples. Play it free."
        ),
        rules=GAMES["stbl"],
    ),
    Page(
        "tranca",
        "rules/tranca/",
        menu="games",
        label=_("Tranca"),
        title=_("Tranca: the rules and how to play"),
        description=_(
            "Red 3s, black 3s, the locked pile and the points, with examples. Play it free online."
        ),
        rules=GAMES["tranca"],
    ),
    Page(
        "burraco",
        "rules/burraco/",
        menu="games",
        label=pgettext_lazy("title", "Italian burraco"),
        title=_("Italian burraco: the rules and how to play"),
        description=_(
            "Pinelle, the pozzetto, closing and the points, with examples. Play it free online."
        ),
        rules=GAMES["burraco"],
    ),
    Page(
        "house",
        "rules/house/",
        menu="games",
        label=_("House rules"),
        title=_("Buraco house rules: play it your family’s way"),
        description=_(
            "A minimum opening, no jokers, sets of aces, victory points: the rules you can choose."
        ),
        rules=OPEN,
    ),
    Page(
        "questions",
        "questions/",
        menu="about",
        label=_("Questions"),
        title=_("Questions about buraco"),
        description=_(
            "Is the deal fair? Does the computer peek? And how each disputed rule is settled here."
        ),
        rules=OPEN,
    ),
    Page(
        "proof",
        "fair-deal/",
        menu="about",
        label=_("Check the deal"),
        title=_("How to check that the deal was fair"),
        description=_(
            "Your own browser checks every shuffle. How it works, and what it does not prove."
        ),
        rules=OPEN,
    ),
    Page(
        "privacy",
        "privacy/",
        menu="about",
        label=_("Privacy"),
        title=_("Your privacy"),
        description=_("What Buracowise keeps about you, why, and how to download or delete it."),
        rules=OPEN,
    ),
)


def menu(name: str | None) -> list[Page]:
    return [page for page in PAGES if page.menu == name]
