// No false alarm and no false comfort, on hands that the server's rules dealt and played.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { newStorage } from "./proof-page.js";
import { checkDeal } from "../../games/static/games/proof/check.js";
import { commitmentTo } from "../../games/static/games/proof/shuffle.js";
import { EvidenceLog } from "../../games/static/games/proof/evidence.js";

const hands = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.js.hands"], {
    cwd: new URL("../..", import.meta.url),
    maxBuffer: Infinity,
  }),
);

/** Show a new browser some of a hand's snapshots, and ask for its finding on the last. */
function judge({ snapshots, sent, published }) {
  newStorage();
  const evidenceLog = new EvidenceLog("table");
  for (const snapshot of snapshots) evidenceLog.watch(snapshot, snapshot.log, sent);
  const last = snapshots.at(-1);
  return checkDeal(last, last.log, evidenceLog.evidenceOn(last), published)?.finding;
}

function withSeed({ snapshots, sent }, seed) {
  return { snapshots, sent: { [Object.keys(sent)[0]]: seed } };
}

function tampered(change, at = -1) {
  const hand = structuredClone(hands.plain);
  change(hand.snapshots.at(at));
  return hand;
}

test("honest hands are verified however they go", () => {
  const shown = hands.honest.flatMap((hand) => hand.snapshots);
  assert.ok(shown.some(({ view }) => view.face_down.length));
  assert.ok(shown.some(({ view }) => view.mortos + view.took_morto.filter(Boolean).length < 2));
  assert.ok(shown.some(({ log, seat }) => log.some((each) => each.morto && each.seat === seat)));
  assert.deepEqual(new Set(hands.honest.map(judge)), new Set(["verified"]));
});

test("so are hands with a closed pile, and with 104 cards", () => {
  const ends = hands.variants.map(({ snapshots }) => snapshots.at(-1));
  assert.ok(ends.some(({ log, seat }) => log.some((each) => each.seat === seat && each.count > 2)));
  assert.deepEqual(new Set(hands.variants.map(judge)), new Set(["verified"]));
});

test("so are hands with red 3s, a turned-up card, a redraw and an opening of several melds", () => {
  const entries = hands.family.flatMap(({ snapshots }) => snapshots.at(-1).log);
  assert.ok(entries.some(({ threes }) => threes?.length > 1));
  assert.ok(entries.some(({ move }) => move === "redraw"));
  assert.ok(entries.some(({ move }) => move.includes("/")));
  assert.deepEqual(new Set(hands.family.map(judge)), new Set(["verified"]));
});

test("a forged turned-up card is caught, and so is a red 3's forged replacement", () => {
  assert.deepEqual(hands.forged.map(judge), ["cards", "cards"]);
});

test("what was not seen is not called verified", () => {
  const { snapshots, sent } = hands.plain;
  assert.equal(judge({ snapshots: snapshots.slice(-1), sent }), "unseen");
  assert.equal(judge({ snapshots: [snapshots[0], snapshots.at(-1)], sent }), "missed_cards");
  assert.equal(judge({ snapshots, sent: {} }), "no_seed");
  assert.equal(judge(withSeed(hands.plain, "abcd")), "other_seed");
});

test("the deal of the day waits for its proof, and then needs its public commitment", () => {
  const { snapshots, sent } = structuredClone(hands.seededByNobody);
  const last = snapshots.at(-1);
  assert.deepEqual(
    [last.proof.commitment, commitmentTo("ab".repeat(32)), undefined].map((published) =>
      judge({ snapshots, sent: {}, published }),
    ),
    ["verified", "secret", "no_seed"],
  );
  delete last.proof;
  last.match.sealed = true;
  assert.equal(judge({ snapshots, sent: {} }), "sealed");
  assert.equal(judge(withSeed({ snapshots, sent }, "a0a")), "no_proof");
});

test("a seed can be too late only if someone else asked for the deal", () => {
  assert.equal(judge(withSeed(hands.seededByTheOther, "a0a")), "no_seed");
  assert.equal(judge(withSeed(hands.seededByNobody, "a0a")), "other_seed");
});

test("a swap in the stock, a morto or another hand is caught", () => {
  assert.deepEqual(Object.values(hands.swapped).map(judge), ["cards", "cards", "cards"]);
});

test("a card that was shown and later put right is caught", () => {
  const change = ({ view: { hand } }) => (hand[0] = hand[0] === "JK" ? "3C" : "JK");
  assert.equal(judge(tampered(change, 0)), "cards");
});

test("a proof that is missing, resealed, malformed or seeded for a computer is caught", () => {
  const secret = "00".repeat(32);
  const reseal = ({ proof }) => Object.assign(proof, { secret, commitment: commitmentTo(secret) });
  assert.equal(judge(tampered((last) => delete last.proof)), "no_proof");
  assert.equal(judge(tampered(reseal)), "secret");
  assert.equal(judge(tampered(({ proof }) => (proof.secret = "not hex"))), "secret");
  assert.equal(judge(tampered(({ proof }) => proof.seeds.push("ab"))), "seed");
  assert.equal(judge(tampered((last) => (last.seats[1] = { level: "hard" }))), "seed");
});
