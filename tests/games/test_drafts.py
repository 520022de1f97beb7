"""An opening in the making, and refusals in a game's own terms, over the table's socket."""

import json

import pytest

from tests.browser.positions import BURRACO, VULNERABLE

TAKE, HEARTS, KINGS = "take lay 9C 9D 9H", "lay 4H 5H 6H", "lay KS KD KC"


@pytest.fixture
def pair(site):
    match = site.stage(VULNERABLE, ["Ana", "Bia"], rules="tranca", house={"opening": 75})
    seats = [guest.sit(match.id) for guest in match.guests]
    for seat in seats:
        seat.sync()
    yield seats
    for seat in seats:
        seat.close()


def test_a_draft_shows_no_buried_card_and_nobody_else_hears_of_it(pair):
    ana, bia = pair
    heard = len(bia.received)
    draft = ana.draft(TAKE, HEARTS)
    view = draft["view"]
    assert (view["drafted"], view["opening"], draft["move"]) == (60, [75, 75], None)
    assert (view["pile"], view["pile_size"], len(view["hand"])) == ([], 2, 6)
    assert not any(card in json.dumps(draft) for card in ("AC", "7C", "??"))
    assert bia.sync()["version"] == draft["version"]
    assert len(bia.received) == heard + 1


def test_a_preview_follows_the_steps_and_enough_is_one_legal_move(pair):
    ana, _ = pair
    ana.send("preview", version=ana.version, cards=["KS", "KD", "KC"], steps=[TAKE])
    assert ana.next("preview")["options"] == {"lay": True}
    assert ana.move(ana.draft(TAKE, HEARTS, KINGS)["move"]) is None
    assert (len(ana.view["melds"][0]), ana.view["opening"]) == (3, [0, 75])


def test_a_bad_draft_is_refused_with_its_reason(pair):
    ana, bia = pair
    for steps, reason in [
        ([], "bad_message"),
        (["open sesame"], "bad_move"),
        ([HEARTS], "draw_first"),
        ([TAKE, "discard JS"], "opening_too_small"),
        ([TAKE, "add 0 7C"], "not_in_hand"),
        ([TAKE, "add 0 7D"], "not_in_hand"),
    ]:
        assert ana.draft(*steps)["reason"] == reason
    assert bia.draft(TAKE)["reason"] == "not_your_turn"
    ana.send("draft", version=ana.version - 1, steps=[TAKE])
    assert ana.next("refused")["reason"] == "stale"


def test_a_refusal_is_in_the_terms_of_the_game(site):
    match = site.stage(BURRACO, ["Ana", "Bia"], rules="burraco")
    ana = match.guests[0].sit(match.id)
    ana.move("take")
    assert "unless you held its twin" in ana.move("discard 9H")["message"]
    ana.close()
