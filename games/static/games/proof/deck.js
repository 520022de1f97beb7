// The deal of docs/formats.md, worked out again, and which of its cards reach each seat.

import { readMove } from "../words.js";
import { bytesToHex, hexToBytes, hmac, sha256 } from "./vendor/noble-hashes.js";

/** @import {Card, LogEntry, View} from "../types.js" */

const PACK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const DECK = [...PACK, ...PACK, "JK", "JK", "JK", "JK"];
const HAND_SIZE = 11;

/** @param {string} secret In hex. */
export function commitmentTo(secret) {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** @param {string} secret @param {string[]} seeds @returns {Card[]} */
export function shuffledDeck(secret, seeds) {
  const [key, encoder] = [hexToBytes(secret), new TextEncoder()];
  /** @param {number} at */
  const digest = (at) => bytesToHex(hmac(sha256, key, encoder.encode(`1|${seeds}|${at}`)));
  return DECK.map((card, at) => [digest(at), card])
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
  let stock = DECK.map((_, at) => at);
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
  const cards = [...hand, ...moves.flatMap(({ verb, cards }) => (verb === "take" ? [] : cards))];
  for (const card of moves.flatMap(({ verb, cards }) => (verb === "take" ? cards : []))) {
    // A card that was taken and is nowhere stays in the list, where it cannot match.
    if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
    else cards.push(`-${card}`);
  }
  return cards.sort();
}
