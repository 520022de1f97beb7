"""A round's results, its tables watched and replayed, and its deals once they are unsealed."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import rules
from games.matches.records import match_record
from games.models import Match
from games.views.replay import replay_page
from games.views.sealed import sealed
from games.visitors import seat_of
from games.web.limits import costly

from ..live.watching import watchers_context
from .board import Board
from .lookup import table_in, with_tournament
from .models import Round, Tournament
from .pages import outlook_for
from .screens import Outlook, notes_of, resting_in, table_shown
from .standings import margins_in


@require_safe
@with_tournament
def round_page(request: HttpRequest, tournament: Tournament, round: int) -> HttpResponse:
    outlook = outlook_for(request, tournament)
    board, found = outlook.board, _round_in(outlook.board, round)
    context = {
        "tournament": tournament,
        "board": board,
        "round": found,
        "tables": [table_shown(board, table) for table in board.tables_of(found)],
        "resting": resting_in(board, found),
        "notes": notes_of(board, tournament.notes.filter(table__round=found)),
        "is_organiser": bool(outlook.organiser),
        "may_replay": _takes_part(outlook) and not board.is_sealed(found),
        "commitments": _commitments(found),
    }
    if found.secrets and not board.is_sealed(found):
        context["hands"] = [_compared(board, found, hand) for hand in range(len(found.secrets))]
        context["to_check"] = _to_check(outlook, found)
    return render(request, "lobby/tournaments/round.html", context)


@require_safe
@with_tournament
def deals(request: HttpRequest, tournament: Tournament, round: int) -> HttpResponse:
    """The commitments are public from the start, so each table can see that it has the same."""
    board = Board(tournament)
    found = _round_in(board, round)
    if not found.secrets:
        raise Http404
    facts: dict[str, Any] = {"commitments": _commitments(found)}
    if not board.is_sealed(found):
        seeds = [""] * tournament.settings.mode.seats
        facts["proofs"] = [rules.write_proof(bytes.fromhex(each), seeds) for each in found.secrets]
    return JsonResponse(facts)


@require_safe
@with_tournament
def watch(request: HttpRequest, tournament: Tournament, round: int, table: int) -> HttpResponse:
    found = table_in(tournament, round, table)
    if found.match and seat_of(request, found.match.pk):
        return redirect(found.match)
    if tournament.same_cards:
        raise PermissionDenied(_("On the same cards, no table can be watched."))
    if found.match is None or found.over:
        return redirect("lobby:round", tournament.code, round)
    return render(request, "lobby/tournaments/watch.html", watchers_context(found.match))


@require_safe
@with_tournament
@costly
def replay(request: HttpRequest, tournament: Tournament, round: int, table: int) -> HttpResponse:
    match = _finished(request, tournament, round, table)
    if not match.policy.reveals:
        return sealed(request, tournament.get_absolute_url(), in_round=True)
    record_url = reverse("lobby:table_record", args=[tournament.code, round, table])
    return replay_page(request, match, 0, {"record_url": record_url})


@require_safe
@with_tournament
@costly
def record(request: HttpRequest, tournament: Tournament, round: int, table: int) -> HttpResponse:
    match = _finished(request, tournament, round, table)
    if not match.policy.reveals:
        return sealed(request, tournament.get_absolute_url(), in_round=True)
    return JsonResponse(match_record(match))


def _finished(request: HttpRequest, tournament: Tournament, round: int, table: int) -> Match:
    if not _takes_part(outlook_for(request, tournament)):
        raise PermissionDenied(_("Only the tournament’s players and organisers can see this."))
    match = table_in(tournament, round, table).match
    if match is None or not match.over:
        raise Http404
    return match


def _takes_part(outlook: Outlook) -> bool:
    return bool(outlook.player or outlook.organiser)


def _round_in(board: Board, number: int) -> Round:
    if not 1 <= number <= board.number:
        raise Http404
    return board.rounds[number - 1]


def _commitments(round: Round) -> list[str]:
    return [rules.commitment_to(bytes.fromhex(secret)) for secret in round.secrets or ()]


def _compared(board: Board, played_in: Round, hand: int) -> dict[str, Any]:
    """One hand, counted from 0: its cards, and how it went at each table."""
    chosen, secret, tables = (
        board.tournament.settings,
        played_in.secrets[hand],
        board.tables_of(played_in),
    )
    dealt = rules.deal(bytes.fromhex(secret), [""] * chosen.mode.seats, rules=chosen.rules)
    margins = margins_in(tables, hand)
    played = []
    for table in (each for each in tables if len(each.scores) > hand):
        ours = round(margins[table]) if table in margins else None
        margin = [ours, None if ours is None else -ours]
        sides = zip(table_shown(board, table).sides, table.scores[hand], margin, strict=True)
        played.append((table, list(sides)))
    commitment = _commitments(played_in)[hand]
    return {"secret": secret, "commitment": commitment, "dealt": dealt.hands, "played": played}


def _to_check(outlook: Outlook, round: Round) -> dict[str, Any]:
    """What the browser needs to redo the shuffles, and to find its own notes of them."""
    chosen = outlook.board.tournament.settings
    places = (
        p for p in outlook.board.places if p.round_id == round.pk and p.player == outlook.player
    )
    own = [{"match": place.table.match_id, "seat": place.seat} for place in places if place.table]
    return {
        "rules": chosen.rules.view(),
        "seats": chosen.mode.seats,
        "own": own[0] if own else None,
    }
