// What is offered before a closed pile, and under the other rules that open buraco lacks.

import "./browser-globals.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  buttonsFor,
  outcomeOf,
  promptFor,
  readTarget,
} from "../../games/static/games/input/offers.js";
import { cardsFromHand, pileVerb } from "../../games/static/games/input/takes.js";
import { withoutBuried } from "../../games/static/games/log.js";

const VIEW = {
  seat: 0,
  turn: 0,
  phase: "draw",
  hand: ["5H", "6H", "7H", "KC"],
  pile: ["7H"],
  may_take: true,
  melds: [[{}, {}], []],
  rules: { sets: true, closed_pile: true },
};
const PLAYING = { ...VIEW, phase: "play" };
const [LAID, ADDED] = ["take lay 5H 6H 7H", "take add 1 7H"];
const [TAKE, TWO] = [{ verb: "take" }, ["5H", "6H"]];

const selection = (cards, options, more) => ({ cards, options, takes: [ADDED, LAID], ...more });
const outcome = (cards, options, target, more) =>
  outcomeOf(VIEW, selection(cards, options, more), target);

/** The labels, with the main one starred and the dimmed ones in brackets. */
function buttons(chosen, view = VIEW) {
  return buttonsFor(view, chosen)
    .map(({ label, main, dimmed }) => (dimmed ? `(${label})` : label) + (main ? "*" : ""))
    .join(" ");
}

test("cards that go with the top card make Take the main button, and it takes with them", () => {
  assert.equal(buttons(selection(TWO, { lay: true })), "Draw Take the pile*");
  assert.match(promptFor(VIEW, selection(TWO, { lay: true })), /take the pile$/);
  assert.deepEqual(outcome(TWO, { lay: true }, TAKE), { move: LAID });
});

test("one selected card may be meant as a discard, so nothing takes the pile at once", () => {
  const open = { ...VIEW, rules: {} };
  const one = selection(["6H"], { add: [0] });
  for (const [view, way] of [[VIEW, "take add 0 6H 7H"], [open, "take"]]) {
    assert.equal(pileVerb(view, one), "discard");
    assert.match(outcomeOf(view, one, { verb: "discard" }).refusal, /^Draw before you discard/);
    assert.deepEqual(outcomeOf(view, one, TAKE), { ways: [way] });
    assert.equal(pileVerb(view, { cards: [] }), "take");
    assert.equal(pileVerb(view, { ...one, advice: TAKE }), "take");
  }
  assert.deepEqual([VIEW, open].map((view) => pileVerb(view, { cards: TWO })), ["take", "discard"]);
});

test("a refusal names the cause that stopped what the player tried", () => {
  const blocked = { blocked: [1] };
  const tooFew = { move: "take add 1 6H 7H" };
  assert.deepEqual(outcome(["6H"], blocked, TAKE), tooFew);
  assert.deepEqual(outcome(["6H"], blocked, { verb: "add", meld: 1 }), tooFew);
  assert.deepEqual(outcome([], {}, TAKE, { takes: [], singles: { "": {}, "6H": blocked } }), tooFew);
  assert.deepEqual(outcome(["KC"], {}, TAKE, { takes: [], singles: { "": blocked } }), { move: ADDED });
  assert.match(promptFor(VIEW, selection(["6H"], blocked)), /too few cards/);
  assert.deepEqual(outcome([], {}, { verb: "add", meld: 1, withTop: true }), { move: ADDED });
  assert.equal(outcome(["KC"], {}, { verb: "lay" }, { takes: [] }).refusal, "First draw a card.");
});

test("cards that can go to two places are asked which", () => {
  assert.deepEqual(outcome(TWO, { lay: true, add: [0] }, TAKE), {
    ways: ["take add 0 5H 6H 7H", LAID],
  });
});

test("the pile alone shows the ways, even a single one, and so does a stray card", () => {
  assert.equal(buttons(selection([], { add: [1] })), "Draw* Take the pile");
  assert.deepEqual(outcome([], { add: [1] }, TAKE, { takes: [ADDED] }), { ways: [ADDED] });
  assert.deepEqual(outcome(["KC"], {}, TAKE), { ways: [ADDED, LAID] });
});

test("with no way, Take is dimmed and says why, or has the server say so", () => {
  const none = { takes: [] };
  assert.equal(buttons(selection([], {}, none)), "Draw* (Take the pile)");
  assert.equal(promptFor(VIEW, selection([], {}, none)), "Your turn: draw a card");
  assert.match(outcome([], {}, TAKE, none).refusal, /top card down at once/);
  assert.equal(outcome(["5H", "KC"], {}, TAKE).move, "take lay 5H KC 7H");
});

test("a meld, the table and a drop on the pile offer a take, and never make one", () => {
  assert.deepEqual(outcome([], { add: [0, 1] }, { verb: "add", meld: 1 }), { ways: [ADDED] });
  for (const verb of ["lay", "discard"])
    assert.deepEqual(outcome(TWO, { lay: true }, { verb }), { ways: [LAID] });
  assert.match(outcome(TWO, { lay: true }, { verb: "add", meld: 0 }).refusal, /^First draw/);
  assert.match(outcome(["KC"], {}, { verb: "discard" }).refusal, /^Draw before/);
});

test("a hinted take is played as hinted, and leaves the top card's twin in the hand", () => {
  const advice = readTarget(ADDED);
  assert.deepEqual(advice, { verb: "take", meld: 1, take: ADDED, cards: ["7H"] });
  assert.deepEqual(outcome([], { add: [0, 1] }, TAKE, { advice }), { move: ADDED });
  assert.deepEqual(cardsFromHand(VIEW, LAID), TWO);
  assert.deepEqual(cardsFromHand(VIEW, "take lay 7H 7H 7S"), ["7H", "7S"]);
});

test("a barred card is not offered as a discard", () => {
  assert.equal(buttons(selection(["KC"], { barred: true }), PLAYING), "(Lay)* (Discard)");
  assert.match(promptFor(PLAYING, selection(["KC"], { barred: true })), /cannot go straight back/);
});

test("where there are sets, no prompt or refusal says sequence", () => {
  const all = [{}, { lay: true }, { add: [0, 1] }, { lay: true, add: [0] }];
  const said = all.flatMap((options) => [
    promptFor(PLAYING, selection(TWO, options)),
    ...["lay", "add"].map((verb) => outcomeOf(PLAYING, selection(TWO, options), { verb }).refusal),
  ]);
  assert.equal(new Set(said.filter(Boolean)).size, 8);
  assert.doesNotMatch(said.join(), /sequence/);
});

test("a discard is named only while it is on top, or once the hand is over", () => {
  const log = ["discard 3C", "draw", "discard 7H", LAID, "discard KC"].map((move) => ({ move }));
  const shown = (length, view) => withoutBuried(log.slice(0, length), view).map(({ move }) => move);
  assert.deepEqual(shown(3, VIEW), ["discard", "draw", "discard 7H"]);
  assert.deepEqual(shown(4, VIEW), ["discard", "draw", "discard", LAID]);
  assert.equal(shown(5, { ...VIEW, result: {} })[0], "discard 3C");
  assert.equal(shown(5, { rules: { closed_pile: false } })[0], "discard 3C");
});
