import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";

import "./proof-page.js";
import { cardsReceived, placesReceived } from "../../games/static/games/proof/deck.js";
import { bytesToHex, hmac, sha256 } from "../../games/static/games/proof/vendor/noble-hashes.js";

const VIEW = { hand_sizes: [11, 11], face_down: [], pile: [], rules: { jokers: 4 } };
const eleven = (first) => Array.from({ length: 11 }, (_, at) => first + at);

test("the bundled hashes are OpenSSL's, at every length around a block's", () => {
  const bytes = (length) => Uint8Array.from({ length }, (_, at) => at * 37 + length);
  for (let size = 0; size < 300; size++) {
    const [key, text] = [bytes(size % 65), bytes(size)];
    assert.equal(bytesToHex(sha256(text)), createHash("sha256").update(text).digest("hex"));
    const expected = createHmac("sha256", key).update(text).digest("hex");
    assert.equal(bytesToHex(hmac(sha256, key, text)), expected);
  }
});

test("a seat receives its hand, and its own draws from behind the mortos", () => {
  const log = [0, 1, 0].map((seat) => ({ seat, move: "draw" }));
  assert.deepEqual(placesReceived(0, VIEW, log), [...eleven(0), 44, 46]);
  assert.deepEqual(placesReceived(1, VIEW, log), [...eleven(11), 45]);
});

test("a morto is received only once it is turned up", () => {
  const log = [1, 0].map((seat) => ({ seat, move: "discard 5H", morto: true }));
  assert.deepEqual(placesReceived(0, VIEW, log), [...eleven(0), ...eleven(33)]);
  assert.deepEqual(placesReceived(0, { ...VIEW, face_down: [0] }, log), eleven(0));
});

test("a red 3 is replaced from the stock, and then from a morto that becomes the stock", () => {
  const view = { ...VIEW, rules: { jokers: 0, closed_pile: true } };
  const others = Array.from({ length: 58 }, () => ({ seat: 1, move: "draw" }));
  const log = [...others, { seat: 0, move: "draw", threes: ["3H", "3D"] }];
  assert.deepEqual(placesReceived(0, view, log), [...eleven(0), 102, 103, 22]);
});

test("cards from the pile are not from the deck, and one that vanished cannot match", () => {
  const log = [
    { seat: 1, move: "discard 5H" },
    { seat: 1, move: "discard 9C" },
    { seat: 0, move: "take", cards: ["5H", "9C"] },
    { seat: 0, move: "add 0 5H" },
    { seat: 0, move: "discard KD" },
    { seat: 1, move: "discard 3S" },
  ];
  assert.deepEqual(cardsReceived(0, ["9C", "5H"], VIEW, log), ["5H", "KD"]);
  assert.deepEqual(cardsReceived(0, ["5H"], VIEW, log), ["-9C", "5H", "KD"]);
});
