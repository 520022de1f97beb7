// A finished hand, as games/views/replay_frames.py wrote it into the page.

import { momentsBetween } from "../board/moments.js";

/** @import {Card, Company, LogEntry, Seat, View} from "../types.js" */

/**
 * A seat's view, with the score as the table stands and every card that the view hides.
 * @typedef {View & {score: number[], all_hands: Card[][], pile_cards: Card[], stock_cards: Card[], morto_cards: Card[][]}} Frame
 */

/**
 * @typedef {object} Written
 * @property {number} hand
 * @property {number} seat
 * @property {boolean} seated Whether the onlooker played this seat, rather than was sent a link.
 * @property {Seat[]} seats
 * @property {LogEntry[]} log
 * @property {Partial<Frame>[]} frames Each has the keys that changed.
 */

export class RecordedHand {
  /** @param {Written} written */
  constructor({ hand, seat, seated, seats, log, frames }) {
    let frame = /** @type {Frame} */ ({});
    this.hand = hand;
    this.log = log;
    /** Frame `n` follows `n` moves. */
    this.frames = frames.map((changes) => (frame = { ...frame, ...changes }));
    /** @type {Company} */
    this.company = { seat, seats };
    /** @type {Company} For sentences: nobody is "You" to someone who was sent a link. */
    this.named = { seat: seated ? seat : -1, seats };
    this.end = log.length;
  }

  /**
   * The nearest frame in a direction that begins a turn, or else the end.
   * @param {number} from
   * @param {number} direction 1 or -1.
   */
  turnFrom(from, direction) {
    let at = from + direction;
    while (this.frames[at]?.phase === "play") at += direction;
    return at;
  }

  /** @param {number} from @param {number} to */
  moments(from, to) {
    const events = this.log.slice(from, to);
    return momentsBetween(this.named, this.frames[from], this.frames[to], events);
  }
}
