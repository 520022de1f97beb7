// The shuffle of docs/formats.md, worked out again.

import { deckFor } from "./deck.js";
import { bytesToHex, hexToBytes, hmac, sha256 } from "./vendor/noble-hashes.js";

/** @import {Card, Rules} from "../types.js" */

/** @param {string} secret In hex. */
export function commitmentTo(secret) {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** @param {string} secret @param {string[]} seeds @param {Rules} rules @returns {Card[]} */
export function shuffledDeck(secret, seeds, rules) {
  const [key, encoder] = [hexToBytes(secret), new TextEncoder()];
  /** @param {number} at */
  const digest = (at) => bytesToHex(hmac(sha256, key, encoder.encode(`1|${seeds}|${at}`)));
  return deckFor(rules)
    .map((card, at) => [digest(at), card])
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, card]) => card);
}
