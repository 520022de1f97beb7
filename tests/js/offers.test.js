import "./browser-globals.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  buttonsFor,
  outcomeOf,
  promptFor,
  readTarget,
} from "../../games/static/games/input/offers.js";

const VIEW = {
  seat: 0,
  turn: 0,
  phase: "play",
  hand: ["9S", "TS", "JS", "KC"],
  may_take: true,
  melds: [[{}, {}], []],
  took_morto: [true, false],
  canastra_to_go_out: [true, false],
  rules: { sets: false, closed_pile: false },
};
const [ONE, THREE] = [["9S"], ["9S", "TS", "JS"]];
const [LAY, ADD, DISCARD] = [{ verb: "lay" }, { verb: "add" }, { verb: "discard" }];
const BOTH = { lay: true, add: [1] };
const onMeld = (meld) => ({ verb: "add", meld });

/** The labels, with the main one starred and the dimmed ones in brackets. */
function buttons(selection, view = {}) {
  return buttonsFor({ ...VIEW, ...view }, selection)
    .map(({ label, main, dimmed }) => (dimmed ? `(${label})` : label) + (main ? "*" : ""))
    .join(" ");
}

function outcome(cards, options, target, advice = null) {
  return outcomeOf(VIEW, { cards, options, advice }, target);
}

test("cards that fit a meld and form a sequence are offered both, adding first", () => {
  assert.equal(buttons({ cards: THREE, options: BOTH }), "Add* Lay");
  assert.deepEqual(outcome(THREE, BOTH, ADD), { move: "add 1 9S TS JS" });
  assert.deepEqual(outcome(THREE, BOTH, LAY), { move: "lay 9S TS JS" });
  assert.match(promptFor(VIEW, { cards: THREE, options: BOTH }), /^Add them, or lay them/);
});

test("otherwise the second button discards", () => {
  assert.equal(buttons({ cards: [], options: null }), "(Lay)* (Discard)");
  assert.equal(buttons({ cards: ONE, options: {} }), "(Lay)* Discard");
  assert.equal(buttons({ cards: ONE, options: { add: [0] } }), "Add* Discard");
  assert.equal(buttons({ cards: THREE, options: { lay: true } }), "Lay* (Discard)");
  assert.equal(buttons({ cards: ONE, options: {} }, { hand: ONE }), "(Lay)* Discard and go out");
});

test("before the draw and out of turn, they draw and take", () => {
  const none = { cards: [], options: null };
  assert.equal(buttons(none, { phase: "draw" }), "Draw* Take the pile");
  assert.equal(buttons(none, { phase: "draw", may_take: false }), "Draw* (Take the pile)");
  assert.equal(buttons(none, { turn: 1 }), "(Draw)* (Take the pile)");
});

test("a button keeps its job, and the prompt its words, while the server is being asked", () => {
  const asking = { cards: THREE, options: null, lastOptions: { add: [0] } };
  assert.equal(buttons(asking), "(Add)* (Discard)");
  assert.equal(promptFor(VIEW, asking), null);
});

test("a hinted move has the main button, in one place before and after the options come", () => {
  const hinted = (advice, options, lastOptions) =>
    buttons({ cards: THREE, options, lastOptions, advice });
  assert.equal(hinted(LAY, null, BOTH), "(Lay)* (Discard)");
  assert.equal(hinted(LAY, BOTH), "Lay* Add");
  assert.equal(hinted(onMeld(1), null, { lay: true }), "(Add)* (Discard)");
  assert.equal(hinted(onMeld(1), BOTH), "Add* Lay");
  assert.equal(buttons({ cards: ONE, options: { add: [0] }, advice: DISCARD }), "Add Discard*");
});

test("of several melds, Add takes the hinted one or asks which", () => {
  const options = { add: [0, 1] };
  assert.match(outcome(ONE, options, ADD).refusal, /^More than one/);
  assert.deepEqual(outcome(ONE, options, ADD, onMeld(1)), { move: "add 1 9S" });
  assert.deepEqual(outcome(ONE, options, onMeld(0), onMeld(1)), { move: "add 0 9S" });
});

test("adding never lays, and laying never adds", () => {
  assert.deepEqual(outcome(THREE, { lay: true }, onMeld(0)), { move: "add 0 9S TS JS" });
  assert.match(outcome(THREE, { lay: true }, ADD).refusal, /fits none/);
  assert.match(outcome(THREE, BOTH, { ...onMeld(1), theirs: true }).refusal, /theirs/);
  assert.match(outcome(ONE, { add: [0] }, LAY).refusal, /add it/);
});

test("cards that fit but must be kept are sent as an add, for the server to say so", () => {
  const options = { blocked: [1] };
  assert.equal(buttons({ cards: ONE, options }), "(Add)* Discard");
  assert.match(promptFor(VIEW, { cards: ONE, options }), /too few cards/);
  for (const target of [ADD, LAY])
    assert.deepEqual(outcome(ONE, options, target), { move: "add 1 9S" });
  assert.deepEqual(outcome(THREE, { ...options, lay: true }, LAY), { move: "lay 9S TS JS" });
});

test("a card that goes nowhere is told both reasons, once there are melds", () => {
  assert.match(outcome(ONE, {}, LAY).refusal, /fits none.*three cards/);
  assert.deepEqual(outcome(THREE, {}, LAY), { move: "lay 9S TS JS" });
  const bare = { ...VIEW, melds: [[], [{}]] };
  assert.deepEqual(outcomeOf(bare, { cards: ONE, options: {} }, LAY), { move: "lay 9S" });
});

test("a likely slip is asked about, unless it is the hinted move", () => {
  const options = { add: [0, 1], dirties: [1], caution: "wild" };
  const slip = (target, advice) => outcome(["JK"], options, target, advice).slip;
  assert.equal(slip(DISCARD), "wild");
  assert.equal(slip(DISCARD, onMeld(1)), "wild");
  assert.equal(slip(DISCARD, DISCARD), undefined);
  assert.equal(slip(onMeld(0)), undefined);
  assert.equal(slip(onMeld(1), onMeld(0)), "dirties");
  assert.equal(slip(ADD, onMeld(1)), undefined);
  assert.match(outcome(THREE, {}, DISCARD).refusal, /just one/);
});

test("a move names its target and its cards", () => {
  assert.deepEqual(readTarget("add 10 9S TS"), { verb: "add", meld: 10, cards: ["9S", "TS"] });
  assert.deepEqual(readTarget("take"), { verb: "take", cards: [] });
});
