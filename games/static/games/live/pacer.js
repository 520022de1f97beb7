// The server never waits, so several computers' turns can arrive at once. The pacer shows them one
// after the other, slowly enough to follow.

import { beat } from "../preferences.js";
import { isBehind, state } from "../state.js";

/** @import {Snapshot} from "../types.js" */

/** The beat, in milliseconds, while the player's own clock is running. */
const HURRIED = 90;
/** A longer queue than this is hurried too, or the table would fall ever further behind. */
const LONG_QUEUE = 30;

export class Pacer {
  #show;
  #rest;

  /**
   * @param {(snapshot: Snapshot, beat: number) => number} show Returns how many beats to linger.
   * @param {() => void} rest Called when everything has been shown and lingered over.
   */
  constructor(show, rest) {
    this.#show = show;
    this.#rest = rest;
    addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** @param {Snapshot} snapshot @param {boolean} atOnce */
  add(snapshot, atOnce) {
    const moved = snapshot.version !== state.shown?.version;
    // News of presence need not wait for a pause to end, and must not keep the player waiting.
    if (!moved && state.lingering && !isBehind()) return void this.#show(snapshot, 0);
    state.queue.push(snapshot);
    if (document.hidden) this.skip();
    else if (atOnce) this.skip(1);
    else if (!state.lingering) this.#next();
  }

  /** @param {number} [keep] How many of the latest snapshots still get their time. */
  skip(keep = 0) {
    clearTimeout(state.lingering);
    while (state.queue.length > keep) this.#showAtOnce();
    this.#next();
  }

  #showAtOnce() {
    this.#show(/** @type {Snapshot} */ (state.queue.shift()), 0);
  }

  #next() {
    state.lingering = 0;
    const pace = this.#hurried() ? HURRIED : beat();
    const snapshot = state.queue.shift();
    if (!snapshot) return this.#rest();
    const beats = this.#show(snapshot, pace);
    // News of presence that queued behind it would have the player's next tap taken for a skip.
    while (state.queue[0]?.version === snapshot.version) this.#showAtOnce();
    if (beats) state.lingering = setTimeout(() => this.#next(), beats * pace);
    else this.#next();
  }

  #hurried() {
    const latest = state.queue[state.queue.length - 1];
    const clockRuns = latest?.deadline?.kind === "clock" && latest.view?.turn === latest.seat;
    return clockRuns || state.queue.length > LONG_QUEUE;
  }
}
