from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import rules
from games.score_terms import term

from ..content.figures import figures
from .course import OffScriptError, Progress, follow
from .script import FIRST, Lesson


@require_safe
def page(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    end = follow((step.move for step in lesson.steps), lesson).position
    context = {
        "title": _(lesson.title),
        "is_first": lesson is FIRST,
        "in_force": end.rules,
        "steps": len(lesson.steps),
        "passed": _(lesson.passed),
        "tip": _(lesson.tip) % figures(end.rules),
        "lines": _score_lines(end),
        "total": rules.score(end)[0],
    }
    return render(request, "buracowise/lesson.html", context)


@require_safe
def referee(request: HttpRequest, lesson: Lesson) -> JsonResponse:
    """The table after each `move` so far or, given some `card`s, where those can go."""
    try:
        progress = follow(request.GET.getlist("move"), lesson)
        cards = tuple(map(rules.parse_card, request.GET.getlist("card")))
    except rules.MoveError as error:
        return JsonResponse({"refusal": _(error.reason.sentence(lesson.start.rules.terms))})
    except OffScriptError:
        sentence = _("That is allowed in a match. For now, follow the lesson's step.")
        return JsonResponse({"refusal": sentence})
    if cards:
        return JsonResponse({"options": rules.options_for(progress.position, cards)})
    frames = [
        {
            "view": rules.view_of(position, seat=0) | {"may_undo": False},
            "events": rules.log_entries(position.log[-1:]),
        }
        for position in progress.positions
    ]
    return JsonResponse({"frames": frames, "step": _step(progress)})


def _score_lines(end: rules.Position) -> list[tuple[str, int]]:
    """The learner has gone out, so nothing counts against them."""
    sheet = rules.score_sheet(end, team=0)
    points = {
        "table": sheet["table"],
        **sheet["canastra_points"],
        "threes": sheet.get("threes", 0),
        "going_out": sheet["going_out"],
    }
    return [(str(term(end.rules, line)), each) for line, each in points.items() if each]


def _step(progress: Progress) -> dict[str, Any] | None:
    if progress.step is None:
        return None
    return {
        "number": progress.done + 1,
        "title": _(progress.step.title),
        "text": _(progress.step.text) % figures(progress.position.rules),
        "cards": progress.cards_to_play,
        "stock": progress.step.move == "draw",
        "pile": progress.step.move.startswith("take"),
        "top_options": rules.options_for(progress.position, ()),
        "takes": list(map(str, rules.ways_to_take(progress.position))),
    }
