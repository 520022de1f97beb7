"""What the pages say of one visitor's days. Nothing here names a card."""

from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import rules
from games.kinds import Kind
from games.models import Hand, Match
from games.people import Person
from games.rules.scoring import ScoreSheet
from games.visitors import person_of
from games.web.links import shareable_url
from games.wording import GAME_LABELS

from ..calendar import today
from ..own_game import last_rules
from . import deals, ranking
from .chart import chart_of
from .models import DailyAttempt, DailyDeal

# All of these are old enough for any phone to draw.
CLEAN, SEMI_CLEAN, DIRTY, LONG = "🔵", "🔷", "🔶", "👑"
MORTO, POZZETTO, WENT_OUT = "💀", "🎁", "🏁"


def streak_context(person: Person | None) -> dict[str, Any]:
    finished = DailyAttempt.objects.of(person).exclude(lead=None)
    days = set(finished.values_list("deal__day", flat=True))
    return {"streak": ranking.streak_of(days), "played_today": today() in days}


def attempts_on(person: Person | None, days: list[date]) -> dict[tuple[date, str], DailyAttempt]:
    """By day and game. An account may have joined two, and then the earlier one counts."""
    attempts = DailyAttempt.objects.of(person).filter(deal__day__in=days)
    attempts = attempts.select_related("deal", "match", "ranking").defer("ranking__par_moves")
    return {(each.deal.day, each.deal.rules): each for each in attempts.order_by("-pk")}


def attempt_at(person: Person | None, deal: DailyDeal) -> DailyAttempt | None:
    return attempts_on(person, [deal.day]).get((deal.day, deal.rules))


def today_context(request: HttpRequest, game: str | None) -> dict[str, Any]:
    """Today's page, for a game or else for the one that the visitor played last."""
    week = deals.past_week()
    attempts = attempts_on(person_of(request), [today(), *week])
    game = game or next((played for _day, played in attempts), last_rules(request)["rules"])
    deal = deals.deal_of(today(), game)
    assert deal
    return day_context(request, deal) | {
        "tabs": [
            (name, label, attempts.get((deal.day, name))) for name, label in GAME_LABELS.items()
        ],
        "week": [(day, attempts.get((day, game))) for day in week],
    }


def day_context(request: HttpRequest, deal: DailyDeal) -> dict[str, Any]:
    person, is_over = person_of(request), deals.is_over(deal)
    attempt = attempt_at(person, deal)
    context = {
        "deal": deal,
        "rules": rules.GAMES[deal.rules],
        "commitment": rules.commitment_to(bytes.fromhex(deal.secret)),
        "is_over": is_over,
        "level": deals.levels_at(deal)[deals.SEAT].label,
        "attempt": attempt,
        **streak_context(person),
        "players": ranking.players_of(deal),
    }
    if is_over or (attempt and attempt.match.over):
        context |= _results(deal, attempt)
    if is_over:
        context["practice"] = _last_practice(person, deal)
    if attempt and attempt.lead is not None:
        todays = reverse(settings.TEMPLATE_LINKS["daily"], query={"rules": deal.rules})
        page = deal.get_absolute_url() if is_over else todays
        context |= {
            "symbols": symbols_of(attempt.match.hands.get().sheets[deals.SEAT], deal),
            "over_par": attempt.lead - attempt.ranking.par,
            "link": shareable_url(request, page),
        }
        context["as_text"] = render_to_string("lobby/daily/share.txt", context).strip()
    return context


def symbols_of(sheet: ScoreSheet, deal: DailyDeal) -> list[tuple[str, str]]:
    """What the team did, as symbols and in words."""
    counts = sheet["canastra_counts"]
    clean, semi, dirty = (counts.get(kind, 0) for kind in ("clean", "semi_clean", "dirty"))
    long = sum(counts.values()) - clean - semi - dirty
    has_morto, went_out = not sheet["morto"], WENT_OUT * bool(sheet["going_out"])
    if rules.GAMES[deal.rules].terms == "italian":
        feats = [
            (CLEAN * clean, ngettext("burraco pulito", "burrachi puliti", clean)),
            (SEMI_CLEAN * semi, ngettext("burraco semipulito", "burrachi semipuliti", semi)),
            (DIRTY * dirty, ngettext("burraco sporco", "burrachi sporchi", dirty)),
            (POZZETTO * has_morto, _("pozzetto")),
            (went_out, _("closing")),
        ]
    else:
        feats = [
            (LONG * long, ngettext("canastra of 500 or 1000", "canastras of 500 or 1000", long)),
            (CLEAN * clean, ngettext("clean canastra", "clean canastras", clean)),
            (DIRTY * dirty, ngettext("dirty canastra", "dirty canastras", dirty)),
            (MORTO * has_morto, _("morto")),
            (went_out, _("went out")),
        ]
    return [(symbols, words) for symbols, words in feats if symbols]


def _last_practice(person: Person | None, deal: DailyDeal) -> int | None:
    """The lead that it ended with."""
    matches = Match.objects.of(person).filter(kind=Kind.PRACTICE)
    hand = (
        Hand.objects.finished().filter(match__in=matches, secret=deal.secret).order_by("pk").last()
    )
    return hand.lead_of(deals.SEAT) if hand else None


def _results(deal: DailyDeal, attempt: DailyAttempt | None) -> dict[str, Any]:
    theirs = attempt.ranking if attempt else ranking.main_ranking(deal)
    field, lead = ranking.field_of(theirs), attempt.lead if attempt and attempt.ranked else None
    results = {"ranking": theirs, "field": field}
    if field.is_small:
        return results
    percent = None if lead is None else field.percent_beaten_by(lead)
    return results | {"chart": chart_of(field, theirs.par, lead), "percent": percent}
