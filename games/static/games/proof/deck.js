// Which of the deck's cards reach each seat, by the deal of docs/formats.md.

import { readMove, throwsCard } from "../log.js";

/** @import {Card, LogEntry, Rules, View} from "../types.js" */

const PACK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const HAND_SIZE = 11;

/** @param {Rules} rules @returns {Card[]} */
export function deckFor({ jokers }) {
  return [...PACK, ...PACK, ...["JK", "JK", "JK", "JK"].slice(0, jokers)];
}

/**
 * Where in the deck lay each card that a seat has been dealt, drawn or picked up in a morto, or
 * that everyone saw turned up.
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
  const refill = () => stock.length || (stock = mortos.shift() ?? []);
  places.push(...stock.splice(0, turnedUp(view, log).length));
  for (const { seat: mover, move, morto, threes = [] } of log) {
    const drawn = move === "draw" || move === "redraw" ? stock.splice(0, 1) : [];
    const won = (morto && mortos.shift()) || [];
    for (let owed = threes.length; owed; owed--) {
      refill();
      drawn.push(...stock.splice(0, 1));
    }
    if (mover === seat) places.push(...drawn, ...(view.face_down.includes(seat) ? [] : won));
    if (move.startsWith("discard")) refill();
  }
  return places;
}

/**
 * The cards that began an open pile: they lie under those thrown before its first take.
 * @param {View} view
 * @param {LogEntry[]} log
 */
export function turnedUp(view, log) {
  if (view.rules.closed_pile) return [];
  const take = log.findIndex(({ move }) => move === "take");
  const pile = log[take]?.cards ?? view.pile;
  const thrown = (take < 0 ? log : log.slice(0, take)).filter(throwsCard);
  return pile.slice(0, Math.max(0, pile.length - thrown.length));
}

/**
 * The cards that must have lain there: those the seat holds or has played, less those it took
 * from the pile. Laying a card or undoing that does not change them.
 * @param {number} seat
 * @param {Card[]} hand
 * @param {View} view
 * @param {LogEntry[]} log
 * @returns {Card[]} Sorted.
 */
export function cardsReceived(seat, hand, view, log) {
  const cards = [...hand, ...turnedUp(view, log)];
  for (const entry of log.filter((each) => each.seat === seat)) {
    const { laying, cards: named } = readMove(entry);
    cards.push(...(laying || throwsCard(entry) ? named : []), ...(entry.threes ?? []));
  }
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
    if (throwsCard(entry)) pile.push(...cards);
    if (verb !== "take") return [];
    const discards = pile.splice(0);
    return entry.seat === seat ? (entry.cards ?? discards) : [];
  });
}
