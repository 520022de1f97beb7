// The deal of docs/formats.md, worked out again, and which of its cards reach each seat.

import { readMove } from "../log.js";
import { bytesToHex, hexToBytes, hmac, sha256 } from "./vendor/noble-hashes.js";

/** @import {Card, LogEntry, Rules, View} from "../types.js" */

const PACK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const HAND_SIZE = 11;

/** @param {Rules} rules @returns {Card[]} */
function deckFor({ jokers }) {
  return [...PACK, ...PACK, ...["JK", "JK", "JK", "JK"].slice(0, jokers)];
}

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

/**
 * Where in the deck lay each card that a seat has been dealt, drawn or picked up in a morto.
 * @param {number} seat
 * @param {View} view
 * @param {LogEntry[]} log Up to `view`.
 * @returns {number[]}
 */
export function placesReceived(seat, view, log) {
  let stock = [...deckFor(view.rules).keys()];
  const eleven = () => stock.splice(0, HAND_SIZE);
  const places = view.hand_sizes.map(eleven)[seat];
  const mortos = [eleven(), eleven()];
  for (const { seat: mover, move, morto } of log) {
    const drawn = move === "draw" ? stock.splice(0, 1) : [];
    const won = (morto && mortos.shift()) || [];
    if (mover === seat) places.push(...drawn, ...(view.face_down.includes(seat) ? [] : won));
    if (move.startsWith("discard") && !stock.length) stock = mortos.shift() ?? [];
  }
  return places;
}

/**
 * The cards that must have lain there: those the seat holds or has played, less those it took
 * from the pile. Laying a card or undoing that does not change them.
 * @param {number} seat
 * @param {Card[]} hand
 * @param {LogEntry[]} log
 * @returns {Card[]} Sorted.
 */
export function cardsReceived(seat, hand, log) {
  const moves = log.filter((entry) => entry.seat === seat).map(readMove);
  const played = moves.filter(({ verb, laying }) => laying || verb === "discard");
  const cards = [...hand, ...played.flatMap((move) => move.cards)];
  for (const card of cardsTaken(seat, log)) {
    // A card that was taken and is nowhere stays in the list, where it cannot match.
    if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
    else cards.push(`-${card}`);
  }
  return cards.sort();
}

/**
 * A closed take does not name its cards: they are the discards since the take before.
 * @param {number} seat
 * @param {LogEntry[]} log
 */
function cardsTaken(seat, log) {
  /** @type {Card[]} */
  const pile = [];
  return log.flatMap((entry) => {
    const { verb, cards } = readMove(entry);
    if (verb === "discard") pile.push(...cards);
    if (verb !== "take") return [];
    const discards = pile.splice(0);
    return entry.seat === seat ? (entry.cards ?? discards) : [];
  });
}
