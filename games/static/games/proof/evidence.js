// What this browser saw of each deal before its secret came out. It is only ever added to, so tabs
// can pool theirs, and nothing that the server says later replaces it.

import { recall, remember } from "../storage.js";
import { cardsReceived, placesReceived } from "./deck.js";

/** @import {LogEntry, Snapshot} from "../types.js" */

/**
 * @typedef {object} Evidence
 * @property {string[]} commitments Those shown for the hand. An honest server shows one.
 * @property {string[]} seeds Those sent in answer: each tab has its own.
 * @property {string[]} sightings Places in the deck and the cards from them, as "0,1,44 5H,5S,JK".
 */

const KINDS = /** @type {const} */ (["commitments", "seeds", "sightings"]);
const HANDS_KEPT = 24;

export class EvidenceLog {
  /** @type {Map<string, Evidence>} This page's, which is all there is without storage. */
  #seen = new Map();
  #table;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {LogEntry[]} log Up to the snapshot.
   * @param {Record<string, string>} seedsSent By the commitment that each answered.
   */
  watch({ match, seat, view }, log, seedsSent) {
    const inPlay = view && !view.result;
    if (!match.waiting && !inPlay) return;
    const seed = match.same_cards ? "" : seedsSent[match.commitment];
    const news = {
      commitments: [match.commitment],
      seeds: seed ? [seed] : [],
      sightings: inPlay
        ? [`${placesReceived(seat, view, log)} ${cardsReceived(seat, view.hand, view, log)}`]
        : [],
    };
    const key = this.#key(seat, match.scores.length + 1);
    const known = this.#seen.get(key);
    if (KINDS.every((kind) => news[kind].every((each) => known?.[kind].includes(each)))) return;
    const { [key]: stored, ...others } = recall("deals");
    const evidence = pooled(stored, known, news);
    this.#seen.set(key, evidence);
    const kept = [...Object.entries(others), [key, evidence]].slice(-HANDS_KEPT);
    remember("deals", Object.fromEntries(kept));
  }

  /** @param {Snapshot} snapshot One whose hand is over. */
  evidenceOn({ match, seat }) {
    return this.ofHand(seat, match.scores.length);
  }

  /** @param {number} seat @param {number} hand From 1. */
  ofHand(seat, hand) {
    const key = this.#key(seat, hand);
    return pooled(recall("deals")[key], this.#seen.get(key));
  }

  /** @param {number} seat @param {number} hand */
  #key(seat, hand) {
    return `${this.#table} ${seat} ${hand}`;
  }
}

/** @param {...(Partial<Evidence> | undefined)} sources @returns {Evidence} */
function pooled(...sources) {
  const [commitments, seeds, sightings] = KINDS.map((kind) => [
    ...new Set(sources.flatMap((source) => source?.[kind] ?? [])),
  ]);
  return { commitments, seeds, sightings };
}
