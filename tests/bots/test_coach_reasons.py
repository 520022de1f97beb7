"""Every sentence of the coach is true. Each claim is checked again here, on the whole position."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from types import SimpleNamespace

import pytest
from django.utils import translation

from benchmarks.blunders import play
from bots.coach import hint_for
from bots.coach.facts import reason
from bots.coach.faults import fault_of_discard, fault_of_laying
from bots.coach.hint import why_draw
from bots.coach.review import decisions_of
from bots.coach_site import sentences
from bots.mind import choose_move
from games import rules
from tests.positions import CLEAN_CANASTRA, after, start

from .coached import GOING_OUT, WAY_OUT
from .seats import LONG_STOCK, bot_view

HANDS = [(1, ["easy", "medium"]), (2, ["medium", "easy"] * 2)]


def fits(card, melds):
    return any(rules.find_meld([*meld.cards, card]) for meld in melds)


def close(card, other):
    """With one more card of the suit they would be a clean sequence."""
    runs = (rules.find_meld([card, other, rank + card[1]]) for rank in rules.RANKS)
    return card != "JK" and any(run and run.clean for run in runs)


def holds(cards, some):
    return Counter(some) <= Counter(cards)


def laid(melds):
    return [card for meld in melds for card in meld.cards]


def bonuses(melds):
    return sum(meld.bonus for meld in melds)


def hard_turn(position):
    """Where Hard gets to with the cards that it holds."""
    seat, mortos = position.turn, position.took_morto
    while position.turn == seat and not position.over and position.took_morto == mortos:
        position = after(position, choose_move("hard", bot_view(position)))
    return position


def case(position, fact, better, played=()):
    """`better` and `played` are lists of moves."""
    team, first = position.team, after(position, better[0])
    melds = position.melds[team]
    changed = [at for at, meld in enumerate(first.melds[team]) if meld not in melds[at : at + 1]]
    return SimpleNamespace(
        at=position,
        hand=position.hand,
        pile=position.pile,
        ours=melds,
        theirs=position.melds[1 - team],
        card=[*fact["cards"], None][0],
        other=[*fact["cards"], None, None][1],
        meld=rules.find_meld(fact["meld"]),
        number=fact["number"],
        move=better[0],
        rest=list((Counter(position.hand) - Counter(better[0].split())).elements()),
        new=first.melds[team][changed[0]] if changed else None,
        end=lambda: after(position, *better) if better[1:] else finish(first, position),
        better=after(position, *better).melds[team],
        played=after(position, *played).melds[team],
        played_moves=list(played),
        went_out=after(position, *played).went_out,
    )


def finish(position, before):
    done = position.took_morto != before.took_morto or position.turn != before.turn
    return position if done else hard_turn(position)


def goes_out(c):
    return c.end().went_out == c.at.turn


def gets_morto(c):
    return c.end().took_morto[c.at.team] > c.at.took_morto[c.at.team]


def discards(c):
    return c.move == f"discard {c.card}"


def threw(c):
    return c.played_moves == [f"discard {c.card}"]


def is_safe(c):
    return discards(c) and not fits(c.card, c.theirs)


def grows(c):
    return c.meld in c.ours and holds(c.new.cards, c.meld.cards)


def dirties(c):
    at = c.ours.index(c.meld)
    return c.meld.clean and c.better[at].clean and not c.played[at].clean


def pile_is_useless(c):
    trios = combinations(set(c.hand + c.pile), 3)
    runs = [run for run in map(rules.find_meld, trios) if run and run.clean]
    return not any(fits(card, c.ours) or card in laid(runs) for card in c.pile)


CLAIMS = {
    "pile_is_empty": lambda c: not c.pile,
    "pile_is_barred": lambda c: len(c.pile) == 1 and c.at.idle_takes[c.at.turn] >= 3,
    "pile_is_useless": pile_is_useless,
    "pile_swells_hand": lambda c: len(after(c.at, "take").hand) == c.number > len(c.hand) + 1,
    "pile_delays_going_out": lambda c: (
        len(after(c.at, "take").hand) == c.number and c.at.took_morto[c.at.team]
    ),
    "pile_is_held": lambda c: c.pile == (c.card,) and c.card in c.hand,
    "stock_is_better": lambda c: c.pile == (c.card,) and c.move == "draw",
    "pile_goes_out": lambda c: c.move == "take" and goes_out(c),
    "pile_reaches_morto": lambda c: c.move == "take" and gets_morto(c),
    "pile_makes_canastra": lambda c: (
        c.card in c.pile
        and any(c.card in m.cards and m.bonus == c.number for m in c.end().melds[c.at.team])
    ),
    "pile_fits": lambda c: c.card in c.pile and c.meld in c.ours and fits(c.card, [c.meld]),
    "pile_has_wild": lambda c: c.card in c.pile and rules.is_wild(c.card),
    "pile_makes_run": lambda c: (
        c.card in c.pile and c.card in c.meld.cards and holds(c.hand + c.pile, c.meld.cards)
    ),
    "pile_feeds_them": lambda c: c.card in c.pile and c.meld in c.theirs and fits(c.card, [c.meld]),
    "pile_is_near": lambda c: c.card in c.pile and c.other in c.hand and close(c.card, c.other),
    "pile_is_more": lambda c: len(c.pile) == c.number > 1,
    "pile_spares_stock": lambda c: after(c.at, c.move).stock == c.at.stock,
    "goes_out": goes_out,
    "reaches_morto": gets_morto,
    "starts_going_out": lambda c: goes_out(c) and c.rest,
    "starts_for_morto": lambda c: gets_morto(c) and c.rest,
    "plays_on": lambda c: c.move.startswith("discard") and not c.end().over,
    "lays_canastra": lambda c: c.move.startswith("lay") and c.new.bonus == c.number > 0,
    "lays_clean": lambda c: c.new == c.meld and c.new.clean and c.new.points == c.number,
    "lays_with_wild": lambda c: c.new.cards[c.new.wild] == c.card and c.new.points == c.number,
    "makes_canastra": lambda c: grows(c) and c.meld.bonus == 0 < c.new.bonus == c.number,
    "raises_bonus": lambda c: grows(c) and 0 < c.meld.bonus < c.new.bonus == c.number,
    "cleans": lambda c: grows(c) and c.new.clean and not c.meld.clean,
    "nears_canastra": lambda c: grows(c) and len(c.new.cards) == c.number < 7,
    "nears_dirty": lambda c: (
        grows(c) and c.meld.clean and not c.new.clean and len(c.new.cards) == c.number
    ),
    "adds_points": lambda c: (
        grows(c)
        and c.meld.bonus
        and c.new.points + c.new.bonus - c.meld.points - c.meld.bonus == c.number
    ),
    "sheds_points": lambda c: rules.points_of(c.hand) - rules.points_of(c.rest) == c.number,
    "last_discard": lambda c: discards(c) and c.end().over and rules.POINTS[c.card] == c.number,
    "nothing_is_safe": lambda c: all(rules.is_wild(x) or fits(x, c.theirs) for x in c.hand),
    "spare_twin": lambda c: is_safe(c) and c.hand.count(c.card) == 2,
    "loose_card": lambda c: (
        is_safe(c) and not fits(c.card, c.ours) and not any(close(c.card, x) for x in c.rest)
    ),
    "safer_than": lambda c: (
        is_safe(c) and c.other in c.hand and c.meld in c.theirs and fits(c.other, [c.meld])
    ),
    "safe_card": is_safe,
    "missed_least": discards,
    "feeds_them": lambda c: threw(c) and c.meld in c.theirs and fits(c.card, [c.meld]),
    "gives_wild": lambda c: threw(c) and rules.is_wild(c.card),
    "fits_ours": lambda c: threw(c) and c.meld in c.ours and fits(c.card, [c.meld]),
    "breaks_run": lambda c: (
        threw(c)
        and holds(c.hand, c.meld.cards)
        and not holds(Counter(c.hand) - Counter([c.card]), c.meld.cards)
    ),
    "parts_neighbours": lambda c: threw(c) and c.other in c.hand and close(c.card, c.other),
    "dirties_canastra": lambda c: dirties(c) and c.meld.is_clean_canastra,
    "dirties_run": dirties,
    "ends_early": lambda c: c.went_out == c.at.turn and not c.end().over,
    "throws_match": lambda c: c.went_out == c.at.turn and not c.end().over,
    "misses_bonus": lambda c: bonuses(c.better) - bonuses(c.played) == c.number > 0,
    "spends_wild": lambda c: (
        laid(c.played).count(c.card) > laid(c.better).count(c.card)
        and any(not m.clean and m.cards[m.wild] == c.card and m not in c.ours for m in c.played)
    ),
    "splits_suit": lambda c: (
        c.meld in c.played[len(c.ours) :] and sum(m.suit == c.meld.suit for m in c.played) > 1
    ),
    "lays_too_few": lambda c: (
        len(laid(c.better)) > len(laid(c.played))
        and laid(c.better).count(c.card) > laid(c.played).count(c.card)
    ),
    "lays_too_soon": lambda c: (
        laid(c.played).count(c.card) > laid(c.better).count(c.card)
        and c.card in c.end().hands[c.at.turn]
        and not c.end().over
    ),
    "lays_otherwise": lambda c: c.better != c.played,
}


@cache
def hand_of(index):
    job = play(*HANDS[index]).job
    return job, list(rules.replay(job["hand"]))


def check(position, fact, better, played=()):
    where = rules.view_of(position, position.turn), fact, better, played
    assert CLAIMS[fact["code"]](case(position, fact, better, played)), where
    return fact["code"]


def test_a_hint_is_the_move_of_hard_with_a_true_reason():
    codes = set()
    for position in (each for index in range(len(HANDS)) for each in hand_of(index)[1][:-1]):
        hint = hint_for(bot_view(position))
        assert hint["move"] == choose_move("hard", bot_view(position))
        codes.add(check(position, hint["reason"], [hint["move"]]))
    assert len(codes) >= 15


def test_the_reason_against_a_decision_is_true():
    codes = set()
    for job, positions in map(hand_of, range(len(HANDS))):
        for seat in range(len(positions[0].hands)):
            for each in decisions_of(job, seat):
                if each.estimate > 0:
                    position = positions[len(each.view["log"])]
                    codes.add(check(position, each.reason, each.better, each.played))
    assert len(codes) >= 12


def test_a_barred_pile_is_explained():
    position = after(start("3C 9D", "4C 8D", pile="KS", stock=LONG_STOCK))
    hint = hint_for(bot_view(replace(position, idle_takes=(3, 0, 0, 0))))
    assert hint == {"move": "draw", "reason": reason("pile_is_barred")}


def test_a_hint_to_play_on_is_given_only_where_going_out_loses():
    def last_hint(totals):
        position = after(WAY_OUT, "draw")
        while True:
            hint = hint_for(bot_view(position, {"target": 1500, "totals": totals}))
            if hint["move"].startswith("discard") or after(position, hint["move"]).over:
                return check(position, hint["reason"], [hint["move"]])
            position = after(position, hint["move"])

    ours, theirs = rules.score(after(WAY_OUT, *GOING_OUT))
    assert ours < 1500 <= 1400 + theirs
    assert last_hint([0, 1400]) == "plays_on"
    assert last_hint([1400, 0]) == "goes_out"


def test_reasons_that_play_seldom_calls_for():
    table = {"stock": LONG_STOCK, "ours": [CLEAN_CANASTRA]}
    held = after(start("5H 6H 9D KC", "4C", pile="5H", ours=["7H 8H 9H", "2H 3H 4H"]))
    assert check(held, why_draw(bot_view(held)), ["draw"]) == "pile_is_held"
    wild = after(start("JK 9D 3C", "4C", **table), "draw")
    fact = fault_of_discard(bot_view(wild), "JK", "3C")
    assert check(wild, fact, ["discard 3C"], ["discard JK"]) == "gives_wild"
    early = after(start("TS JS", "4C", **table), "draw")
    played, better = ["add 0 TS JS", "discard KH"], ["add 0 TS", "discard KH"]
    fact = fault_of_laying(bot_view(early), played, better)
    assert check(early, fact, better, played) == "ends_early"


def test_every_reason_has_a_claim_and_one_sentence_in_each_language():
    assert CLAIMS.keys() == sentences.REASONS.keys()
    for code in CLAIMS:
        fact = reason(code, "QS", "JK", meld=rules.read_meld(["4S", "5S", "6S"]), number=5)
        said = set()
        for language in ("en", "pt-br"):
            with translation.override(language):
                said.add(sentences.sentence(fact))
        assert len(said) == 2
        assert all(text.endswith(".") and text.count(".") == 1 for text in said)


@pytest.mark.parametrize(
    ("language", "card", "expected"),
    [
        ("en", "8S", "The 8♠ extends their 4–7♠."),
        ("pt-br", "JK", "O curinga encaixa no jogo 4–7♠ deles."),
        ("pt-br", "QS", "A Q♠ encaixa no jogo 4–7♠ deles."),
    ],
)
def test_cards_are_named_as_players_name_them(language, card, expected):
    fact = reason("feeds_them", card, meld=rules.read_meld(["4S", "5S", "6S", "7S", "2H"]))
    with translation.override(language):
        assert sentences.sentence(fact).replace(sentences.AS_TEXT, "") == expected
