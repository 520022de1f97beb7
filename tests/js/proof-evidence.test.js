import assert from "node:assert/strict";
import { test } from "node:test";

import { newStorage } from "./proof-page.js";
import { EvidenceLog } from "../../games/static/games/proof/evidence.js";

const NOTHING = { commitments: [], seeds: [], sightings: [] };
const scores = (hands) => Array(hands).fill([0, 0]);
const before = (hand, commitment) => ({
  seat: 0,
  match: { waiting: true, commitment, scores: scores(hand - 1) },
});
const after = (hand, seat = 0) => ({ seat, match: { scores: scores(hand) } });

test("tabs pool what they saw, and a later commitment replaces no earlier one", () => {
  newStorage();
  new EvidenceLog("table").watch(before(1, "c1"), [], { c1: "a" });
  new EvidenceLog("table").watch(before(1, "c2"), [], { c2: "b" });
  const pooled = { commitments: ["c1", "c2"], seeds: ["a", "b"], sightings: [] };
  assert.deepEqual(new EvidenceLog("table").evidenceOn(after(1)), pooled);
});

test("evidence belongs to one table, seat and hand", () => {
  newStorage();
  const log = new EvidenceLog("table");
  log.watch(before(1, "c"), [], {});
  assert.deepEqual(log.evidenceOn(after(2)), NOTHING);
  assert.deepEqual(log.evidenceOn(after(1, 1)), NOTHING);
  assert.deepEqual(new EvidenceLog("other").evidenceOn(after(1)), NOTHING);
});

test("a page remembers for itself when storage is full", () => {
  newStorage().setItem = () => assert.fail("full");
  const log = new EvidenceLog("table");
  log.watch(before(1, "c"), [], {});
  assert.deepEqual(log.evidenceOn(after(1)).commitments, ["c"]);
});

test("only the latest 24 hands are stored", () => {
  newStorage();
  for (let hand = 1; hand <= 25; hand++) new EvidenceLog("table").watch(before(hand, "c"), [], {});
  const stored = (hand) => new EvidenceLog("table").evidenceOn(after(hand)).commitments;
  assert.deepEqual([1, 2, 25].map(stored), [[], ["c"], ["c"]]);
});
