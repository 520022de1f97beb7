// The order of the cards in the player's hand, and which of them are new.

import { prefer, preferences } from "../preferences.js";
import { state } from "../state.js";

/** @import {Hand} from "../state.js" */
/** @import {Card, Held} from "../types.js" */

/** Black and red alternate, so that neighbouring suits are easy to tell apart. */
const SUITS = "SHCD";
const RANKS = "23456789TJQKA";

const { hand } = state;

/** @param {Hand | undefined} saved */
export function restoreHand(saved) {
  if (!Array.isArray(saved?.held)) return;
  Object.assign(hand, saved, { held: saved.held.map((held, id) => ({ ...held, id })) });
  hand.nextId = hand.held.length;
}

/** "suit" or "rank". Games with sets have an order of their own. */
export function sortedBy() {
  return state.view?.rules.sets ? preferences.sortWithSets : preferences.sort;
}

/** @param {Card} a @param {Card} b */
export function compareCards(a, b) {
  return sortKey(a) - sortKey(b) || 0;
}

/**
 * Follow the server's hand, keeping the cards that stay where they are. Of two twins, the selected
 * one goes.
 * @param {Card[]} cards
 * @param {number} handNumber
 * @param {boolean} drawn
 * @returns {Card[]} The cards that came.
 */
export function followHand(cards, handNumber, drawn) {
  if (handNumber !== hand.handNumber) Object.assign(hand, { held: [], arranged: false, handNumber });
  const come = [...cards];
  const { ids } = state.selected;
  const byClaim = [...hand.held].sort((a, b) => Number(ids.has(a.id)) - Number(ids.has(b.id)));
  const staying = byClaim.filter(
    ({ card }) => come.includes(card) && come.splice(come.indexOf(card), 1),
  );
  const fresh = drawn && staying.length > 0;
  hand.held = hand.held.filter((held) => staying.includes(held));
  hand.held.push(...come.map((card) => ({ id: hand.nextId++, card, fresh })));
  settle();
  return come;
}

export function forgetNew() {
  for (const held of hand.held) held.fresh = false;
}

/** Back to sorted if arranged by hand; else from by suit to by rank, and back. */
export function sortHand() {
  const other = sortedBy() === "rank" ? "suit" : "rank";
  if (!hand.arranged) prefer(state.view?.rules.sets ? { sortWithSets: other } : { sort: other });
  hand.arranged = false;
  settle();
}

/**
 * Put cards before the one now at `place`.
 * @param {number[]} ids
 * @param {number} place
 * @returns {boolean} Whether the order changed.
 */
export function moveCards(ids, place) {
  const staying = (/** @type {Held} */ held) => !ids.includes(held.id);
  const moving = hand.held.filter((held) => !staying(held));
  const [before, after] = [hand.held.slice(0, place), hand.held.slice(place)];
  const order = [...before.filter(staying), ...moving, ...after.filter(staying)];
  if (order.every((held, at) => held === hand.held[at])) return false;
  Object.assign(hand, { held: order, arranged: true });
  return true;
}

function settle() {
  if (!hand.arranged) hand.held.sort((a, b) => compareCards(a.card, b.card) || a.id - b.id);
}

/** @param {Card} card */
function sortKey(card) {
  if (card === "JK") return Infinity;
  const [rank, suit] = [RANKS.indexOf(card[0]), SUITS.indexOf(card[1])];
  // Ranks that have no place in a suit lie together at the end, with the 2s where jokers would.
  if (rank < RANKS.indexOf(state.view?.lowest_rank ?? "2")) return (100 - rank) * SUITS.length + suit;
  return sortedBy() === "rank" ? rank * SUITS.length + suit : suit * RANKS.length + rank;
}
