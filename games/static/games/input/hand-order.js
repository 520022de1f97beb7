// The order of the cards in the player's hand, and which of them are new.

import { prefer, preferences } from "../preferences.js";

/** @import {TableNotes} from "../storage.js" */
/** @import {Card, Held} from "../types.js" */

/** Black and red alternate, so that neighbouring suits are easy to tell apart. */
const SUITS = "SHCD";
const RANKS = "23456789TJQKA";

/** @param {Card} card @param {string} by */
function sortKey(card, by) {
  if (card === "JK") return Infinity;
  const [rank, suit] = [RANKS.indexOf(card[0]), SUITS.indexOf(card[1])];
  return by === "rank" ? rank * SUITS.length + suit : suit * RANKS.length + rank;
}

export class HandOrder {
  /** @type {Held[]} */
  held = [];
  /** Games with sets have an order of their own. */
  withSets = false;
  #nextId = 0;
  #handNumber = 0;
  #arranged = false;
  #notes;

  /** @param {Pick<TableNotes, "notes" | "write">} notes */
  constructor(notes) {
    this.#notes = notes;
    const saved = notes.notes.order;
    if (!Array.isArray(saved?.held)) return;
    this.held = saved.held.map((/** @type {Held} */ held) => ({ ...held, id: this.#nextId++ }));
    this.#handNumber = saved.handNumber;
    this.#arranged = saved.arranged;
  }

  /** "suit" or "rank". */
  get by() {
    return this.withSets ? preferences.sortWithSets : preferences.sort;
  }

  /** @param {Card[]} cards */
  sorted(cards) {
    return [...cards].sort((a, b) => this.#compare(a, b));
  }

  /** @param {Card} a @param {Card} b */
  #compare(a, b) {
    return sortKey(a, this.by) - sortKey(b, this.by) || 0;
  }

  /**
   * Follow the server's hand, keeping the cards that stay where they are.
   * @param {Card[]} cards
   * @param {number} handNumber
   * @param {{played: Set<number>, drawn: boolean}} change Of two twins, the one in `played` goes.
   * @returns {Card[]} The cards that came.
   */
  follow(cards, handNumber, { played, drawn }) {
    if (handNumber !== this.#handNumber) [this.held, this.#arranged] = [[], false];
    this.#handNumber = handNumber;
    const come = [...cards];
    const byClaim = [...this.held].sort(
      (a, b) => Number(played.has(a.id)) - Number(played.has(b.id)),
    );
    const staying = byClaim.filter(
      ({ card }) => come.includes(card) && come.splice(come.indexOf(card), 1),
    );
    const fresh = drawn && staying.length > 0;
    this.held = this.held.filter((held) => staying.includes(held));
    this.held.push(...come.map((card) => ({ id: this.#nextId++, card, fresh })));
    this.#settle();
    return come;
  }

  forgetNew() {
    for (const held of this.held) held.fresh = false;
    this.#settle();
  }

  /** Back to sorted if arranged by hand; else from by suit to by rank, and back. */
  sort() {
    const other = this.by === "rank" ? "suit" : "rank";
    if (!this.#arranged) prefer(this.withSets ? { sortWithSets: other } : { sort: other });
    this.#arranged = false;
    this.#settle();
  }

  /**
   * Put cards before the one now at `place`.
   * @param {number[]} ids
   * @param {number} place
   * @returns {boolean} Whether the order changed.
   */
  move(ids, place) {
    const staying = (/** @type {Held} */ held) => !ids.includes(held.id);
    const moving = this.held.filter((held) => !staying(held));
    const [before, after] = [this.held.slice(0, place), this.held.slice(place)];
    const order = [...before.filter(staying), ...moving, ...after.filter(staying)];
    if (order.every((held, at) => held === this.held[at])) return false;
    [this.held, this.#arranged] = [order, true];
    this.#settle();
    return true;
  }

  #settle() {
    if (!this.#arranged) this.held.sort((a, b) => this.#compare(a.card, b.card) || a.id - b.id);
    this.#notes.write("order", {
      held: this.held,
      handNumber: this.#handNumber,
      arranged: this.#arranged,
    });
  }
}
