"""All that one seat may know, as JSON.

A view is built up from what is allowed, never by deleting from a position.
"""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict, cast, overload

from .cards import Card
from .melds import Meld
from .position import TEAMS, Phase, Played, Position
from .ruleset import RulesView
from .scoring import ScoreSheet, red_three_points, score_sheet


class MeldView(TypedDict):
    kind: Literal["sequence", "set"]
    cards: list[Card]
    clean: bool
    wild: int | None
    bonus: int
    canastra: str | None


class Result(TypedDict):
    ending: Literal["went_out", "stock_ran_out"]
    went_out: int | None
    scores: list[ScoreSheet]
    hands: list[list[Card]]


class _Seen(TypedDict):
    turn: int
    phase: Phase
    hand: list[Card]
    hand_sizes: list[int]
    pile: list[Card]
    pile_size: int
    may_take: bool
    may_undo: bool
    stock: int
    mortos: int
    took_morto: list[bool]
    face_down: list[int]
    melds: list[list[MeldView]]
    clean_canastra: list[bool]
    canastra_to_go_out: list[bool]
    table_points: list[int]
    rules: RulesView
    threes: NotRequired[list[list[Card]]]
    threes_points: NotRequired[list[int]]
    locked: NotRequired[bool]
    lowest_rank: NotRequired[str]
    dead_stock: NotRequired[int]
    opening: NotRequired[list[int]]
    may_redraw: NotRequired[bool]
    barred: NotRequired[Card]
    result: NotRequired[Result]


class View(_Seen):
    seat: int


class WatcherView(_Seen):
    seat: None


class LogEntry(TypedDict):
    seat: int
    move: str
    cards: NotRequired[list[Card]]
    count: NotRequired[int]
    morto: NotRequired[bool]
    threes: NotRequired[list[Card]]


@overload
def view_of(position: Position, seat: int, *, sealed: bool = False) -> View: ...
@overload
def view_of(position: Position, seat: None = None, *, sealed: bool = False) -> WatcherView: ...
def view_of(position: Position, seat: int | None = None, *, sealed: bool = False) -> Any:
    """A watcher has no seat, and so no hand. If `sealed`, even the end shows no other seat's."""
    public = _public_view(position, sealed)
    return public if seat is None else with_seat(public, position, seat)


def with_seat(public: WatcherView, position: Position, seat: int) -> View:
    """A watcher's view of the position, and what the seat knows besides. They share the rest."""
    view = cast(View, {**public, "seat": seat, "hand": _face_up(position, seat)})
    if seat == position.turn:
        view["may_undo"] = position.before is not None
        if position.may_redraw:
            view["may_redraw"] = True
        if barred := position.barred:
            view["barred"] = barred
    if result := public.get("result"):
        hands = list(result["hands"])
        hands[seat] = _face_up(position, seat)
        view["result"] = {**result, "hands": hands}
    return view


def _public_view(position: Position, sealed: bool) -> WatcherView:
    view = WatcherView(
        seat=None,
        turn=position.turn,
        phase=position.phase,
        hand=[],
        hand_sizes=[len(hand) for hand in position.hands],
        pile=list(position.pile_in_sight),
        pile_size=len(position.pile),
        may_take=position.may_take,
        may_undo=False,
        stock=len(position.stock),
        mortos=len(position.mortos),
        took_morto=list(position.took_morto),
        face_down=sorted(position.face_down),
        melds=[[meld_view(meld) for meld in melds] for melds in position.melds],
        clean_canastra=[position.has_clean_canastra(team) for team in TEAMS],
        canastra_to_go_out=list(map(position.has_canastra_to_go_out, position.melds)),
        table_points=[sum(meld.points + meld.bonus for meld in melds) for melds in position.melds],
        rules=position.rules.view(),
    )
    if position.rules.special_threes:
        view["threes"] = [list(threes) for threes in position.threes]
        view["locked"] = position.pile_is_locked
        view["threes_points"] = [red_three_points(position, team) for team in TEAMS]
        for team in TEAMS:
            view["table_points"][team] += view["threes_points"][team]
    if position.rules.lowest_rank != "A":
        view["lowest_rank"] = position.rules.lowest_rank
    if position.rules.dead_stock:
        view["dead_stock"] = position.rules.dead_stock
    if position.rules.opening:
        view["opening"] = [position.opening_due(team) for team in TEAMS]
    if position.rules.redraw:
        view["may_redraw"] = False
    if position.over:
        view["result"] = Result(
            ending="stock_ran_out" if position.went_out is None else "went_out",
            went_out=position.went_out,
            scores=[score_sheet(position, team) for team in TEAMS],
            hands=[
                [] if sealed else _face_up(position, each) for each in range(len(position.hands))
            ],
        )
    return view


def meld_view(meld: Meld) -> MeldView:
    return MeldView(
        kind=meld.kind,
        cards=list(meld.cards),
        clean=meld.clean,
        wild=meld.wild,
        bonus=meld.bonus,
        canastra=meld.canastra,
    )


def log_of(position: Position) -> list[LogEntry]:
    """The hand's public history. It never names a drawn card, a morto's or a closed pile's."""
    return log_entries(position.log)


def log_entries(log: Iterable[Played]) -> list[LogEntry]:
    entries = []
    for played in log:
        entry: LogEntry = {"seat": played.seat, "move": str(played.move)}
        if played.taken:
            entry["cards"] = list(played.taken)
        if played.thrown:
            entry["cards"] = [played.thrown]
        if played.threes:
            entry["threes"] = list(played.threes)
        if played.pile_size:
            entry["count"] = played.pile_size
        if played.won_morto:
            entry["morto"] = True
        entries.append(entry)
    return entries


def _face_up(position: Position, seat: int) -> list[Card]:
    return [] if seat in position.face_down else list(position.hands[seat])
