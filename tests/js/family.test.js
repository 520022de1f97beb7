// What is offered and said in tranca and burraco, and with an opening or a redraw.

import "./proof-page.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { headline } from "../../games/static/games/dialogs/score-sheet.js";
import { compareCards } from "../../games/static/games/input/hand-order.js";
import { buttonsFor, outcomeOf, promptFor, readTarget } from "../../games/static/games/input/offers.js";
import { readMove, withoutBuried } from "../../games/static/games/log.js";
import { state } from "../../games/static/games/state.js";
import { WATCHER, moveSentence } from "../../games/static/games/words.js";

const VIEW = {
  seat: 0,
  turn: 0,
  phase: "play",
  hand: ["5H", "6H", "KC"],
  pile: [],
  melds: [[], []],
  rules: { sets: true },
};
const DRAFT = { ...VIEW, opening: [75, 0], drafted: 55 };
const NOTHING = { cards: [], options: {} };
const COMPANY = { seat: 0, seats: [{ name: "Ana" }, { name: "Bia" }] };
const OPENING = "lay QH KH AH / TC JC QC";

test("a half-made opening shows its points, and offers the way out in place of Discard", () => {
  const one = { cards: ["KC"], options: { caution: "wild" } };
  assert.match(promptFor(DRAFT, NOTHING), /^55 of 75/);
  assert.deepEqual(buttonsFor(DRAFT, one).map(({ name, dimmed }) => [name, dimmed]), [["lay", true], ["undo", false]]);
  assert.match(outcomeOf(DRAFT, one, { verb: "discard" }).refusal, /55 of 75 points/);
});

test("a hinted opening is played whole by the gold button", () => {
  const { cards, ...advice } = readTarget(OPENING);
  const selection = { cards, options: {}, advice };
  const [{ name, dimmed, main }] = buttonsFor({ ...VIEW, opening: [75, 0] }, selection);
  assert.deepEqual([name, dimmed, main], ["lay", false, true]);
  assert.deepEqual(outcomeOf(VIEW, selection, { verb: "lay" }), { move: OPENING });
});

test("an opening is read meld by meld", () => {
  assert.deepEqual(readMove({ move: `take ${OPENING}` }).groups, [["QH", "KH", "AH"], ["TC", "JC", "QC"]]);
  assert.match(moveSentence(COMPANY, { seat: 1, move: OPENING }), /ace of hearts; 10 of clubs/);
});

test("a card thrown by a redraw is buried like any other", () => {
  const log = [{ seat: 1, move: "redraw", cards: ["9C"] }, { seat: 1, move: "discard 4D" }];
  const said = (entries) => moveSentence(COMPANY, withoutBuried(entries, { rules: { closed_pile: true } })[0]);
  assert.equal(said(log.slice(0, 1)), "Bia drew again, throwing away: 9 of clubs.");
  assert.equal(said(log), "Bia drew again.");
});

test("a locked pile gets the server's reason even from a player who forgot to draw", () => {
  const locked = { ...VIEW, phase: "draw", locked: true, may_take: false };
  assert.deepEqual(outcomeOf(locked, { cards: ["KC"], options: {} }, { verb: "discard" }), { move: "take" });
});

test("the last turn before a dead stock says so", () => {
  const prompts = [3, 2].map((stock) => promptFor({ ...VIEW, stock, dead_stock: 2 }, NOTHING));
  assert.deepEqual(prompts.map((prompt) => prompt.startsWith("Last turn")), [false, true]);
});

test("ranks that no sequence holds are sorted apart from their suits", () => {
  const sorted = (view) => {
    state.view = { rules: {}, ...view };
    return ["2S", "AS", "3S", "4H", "4S", "3C"].sort(compareCards).join(" ");
  };
  assert.equal(sorted({}), "2S 3S 4S AS 4H 3C");
  assert.equal(sorted({ lowest_rank: "4" }), "4S AS 4H 3S 3C 2S");
});

test("a level match is over though nobody won it", () => {
  const match = { over: true, winner: null, verdict: "level" };
  assert.equal(headline({ ...COMPANY, match }), "The match ends level");
  assert.equal(headline({ ...COMPANY, seat: WATCHER, match: { ...match, verdict: null } }), "The match ends level");
});

test("a meld that the hand cannot spare is not called no meld", () => {
  const selection = { cards: ["5H", "6H", "7H"], options: { lay_blocked: true } };
  assert.equal(promptFor(VIEW, selection), "That would leave you too few cards");
});

test("a language may conjugate for the player and for the others", (context) => {
  const sentences = {
    "who did it\x04You": "Hai",
    "who did it\x04%(name)s": "%(name)s ha",
    "%(name)s drew a card": "%(name)s pescato",
  };
  Object.assign(catalogue.sentences, sentences);
  context.after(() => Object.keys(sentences).forEach((key) => delete catalogue.sentences[key]));
  const said = [0, 1].map((seat) => moveSentence(COMPANY, { seat, move: "draw" }));
  assert.deepEqual(said, ["Hai pescato.", "Bia ha pescato."]);
});
