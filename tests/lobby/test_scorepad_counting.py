"""Counting what lies on a real table."""

from collections import Counter, deque

import pytest

from games import rules
from tests.positions import random_hand, random_rules

from .kitchen import Kitchen

pytestmark = pytest.mark.django_db

VARIANTS = [*rules.GAMES.values()] * 4 + [random_rules(seed) for seed in range(20)]
WENT_OUT = {"clean": 1, "table": 100, "went_out": "true"}


def as_counted(position, team, keys):
    """What a person at the table would enter, tapping each card in."""
    variant, seats = position.rules, range(team, len(position.hands), 2)
    value = {key.label: key.points for key in keys}

    def tapped(cards):
        labels = ("Joker" if card == "JK" else card[0].replace("T", "10") for card in cards)
        colours = ("♥♦" if card[1] in "HD" else "♠♣" for card in cards)
        pairs = zip(labels, colours, strict=True)
        return sum(value.get(label) or value[label + colour] for label, colour in pairs)

    unopened = [seat for seat in seats if seat in position.face_down]
    held = [seat for seat in seats if seat not in unopened or variant.face_down_morto_counts]
    if not position.took_morto[team]:
        morto = "gone" if variant.forgive_morto and not position.mortos else "missed"
    else:
        morto = "face_down" if unopened and not variant.face_down_morto_counts else "taken"
    return {
        **Counter(meld.canastra for meld in position.melds[team] if meld.canastra),
        "table": sum(tapped(meld.cards) for meld in position.melds[team]),
        "in_hand": sum(tapped(position.hands[seat]) for seat in held),
        "threes": len(position.threes[team]),
        "went_out": "true" if position.went_out in seats else "",
        "morto": morto,
    }


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_the_pad_gives_the_engines_score_and_questions_no_real_hand(seed):
    variant, seats = VARIANTS[seed], 2 + seed % 2 * 2
    kitchen = Kitchen(**rules.fields_of(variant), mode="1v1" if seats == 2 else "2v2")
    keys = kitchen.writer.get(kitchen.url).context["keys"]
    positions = list(random_hand(seed, seats, variant))
    # A hand can end at almost any point, and random play seldom ends with a morto unopened.
    unopened = deque((each for each in positions if each.face_down), maxlen=1)
    for position in (positions[len(positions) // 2], *unopened, positions[-1]):
        hand = kitchen.count(*(as_counted(position, team, keys) for team in rules.TEAMS))
        assert kitchen.score["hands"] == [rules.score(position)]
        assert hand["questions"] == []


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ({"rules": "open"}, "dirty clean ace_to_king ace_to_ace"),
        ({"rules": "closed", "long_canastras": "false"}, "dirty clean"),
        ({"rules": "tranca"}, "dirty clean threes"),
        ({"rules": "burraco"}, "dirty semi_clean clean"),
    ],
)
def test_only_what_the_game_has_is_shown(game, shown):
    kitchen = Kitchen(**game)
    page = kitchen.writer.get(kitchen.url)
    assert [fields[0].name for fields, _ in page.context["steppers"]] == shown.split()
    assert ("Joker" in page.text) == (game["rules"] != "tranca")
    assert ("Pozzetto" in page.text) == (game["rules"] == "burraco")


@pytest.mark.parametrize(
    ("fields", "us", "them", "question"),
    [
        ({}, WENT_OUT, WENT_OUT, "Did both sides go out? Only one can."),
        ({}, WENT_OUT | {"morto": "missed"}, {}, "Ana: went out without taking the morto?"),
        ({}, {}, WENT_OUT | {"clean": 0}, "Them: went out with no canastra?"),
        ({}, WENT_OUT | {"clean": 0, "dirty": 1}, {}, "Ana: went out with no clean canastra?"),
        ({"mode": "1v1"}, WENT_OUT | {"in_hand": 5}, {}, "Ana: went out, and still held cards?"),
        ({}, {"clean": 2, "table": 65}, {}, "Ana: were the canastras’ own cards counted"),
        ({}, {"table": 900}, {"table": 900}, "Are the cards right?"),
        ({}, {}, {}, "Were there no cards"),
        ({"rules": "tranca"}, {"threes": 3, "table": 30}, {"threes": 2}, "Are the red 3s right?"),
        ({"rules": "burraco"}, WENT_OUT | {"clean": 0}, {}, "Ana: closed with no burraco?"),
    ],
)
def test_what_cannot_be_is_questioned_by_name(fields, us, them, question):
    (asked,) = Kitchen(us="Ana", **fields).count(us, them)["questions"]
    assert asked.startswith(question)


def test_cards_in_hand_are_taken_off_however_they_are_signed():
    assert Kitchen().count({"in_hand": "−35"}, {"in_hand": "35"})["scores"] == [-35, -35]


@pytest.mark.parametrize(
    "fault", [{"us-table": "-5"}, {"us-table": ""}, {"them-clean": "99"}, {"us-morto": "gone"}]
)
def test_a_bad_count_changes_nothing(fault):
    kitchen = Kitchen()
    sums = {f"{side}-{name}": 10 for side in ("us", "them") for name in ("table", "in_hand")}
    fields = {"hand": 1, "counted": "true"} | sums | fault
    assert kitchen.post("hands", **fields).status_code == 400
    assert kitchen.writer.get(f"{kitchen.url}count/", fields).status_code == 400
    assert kitchen.score["hands"] == []


def test_a_counted_hand_can_be_entered_again_from_its_own_fields():
    kitchen = Kitchen(rules="tranca")
    hand = kitchen.count(WENT_OUT | {"threes": 2}, {"threes": 1, "in_hand": 130, "morto": "missed"})
    assert hand["scores"] == [600, -330]
    assert kitchen.post("hands", hand=2, **hand["fields"]).json()["hands"] == [hand, hand]
