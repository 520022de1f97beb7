// One seat's conversation with the server: what was last heard, and what may be asked.

import { Connection } from "./connection.js";

/** @import {TableNotes} from "../storage.js" */
/** @import {Card, Message, Options, Snapshot} from "../types.js" */

/**
 * @typedef {object} SessionListener
 * @property {(snapshot: Snapshot, atOnce: boolean) => void} snapshot
 *   `atOnce` if it answers the player's own move or opens a connection.
 * @property {(sentence: string) => void} refused
 * @property {(seat: number, phrase: string) => void} said
 * @property {() => void} changed The connection's status, its being late or `sending` changed.
 */

export class Session {
  /** @type {Snapshot | undefined} The newest snapshot, which the table may not show yet. */
  latest;
  /** @type {number | null} When the latest snapshot's deadline falls, by `Date.now`. */
  deadline = null;
  /** Whether a move is on its way. */
  sending = false;
  /** Presses of Undo that wait for that move's answer. */
  #undos = 0;
  /** What goes before that move's refusal. */
  #preface = "";
  /** @type {Map<string, ((options: Options | null) => void)[]>} */
  #previews = new Map();
  #notes;
  #listener;

  /** @param {string} path @param {TableNotes} notes @param {SessionListener} listener */
  constructor(path, notes, listener) {
    this.#notes = notes;
    this.#listener = listener;
    this.connection = new Connection(path, {
      message: (message) => this.#receive(message),
      status: () => this.#giveUpWaiting(),
      late: () => listener.changed(),
    });
  }

  /** @param {string} move @param {string} [preface] */
  play(move, preface = "") {
    if (this.sending && move === "undo") this.#undos++;
    if (this.sending) return;
    this.#preface = preface;
    this.sending = this.connection.send({ type: "move", version: this.latest?.version, move });
    this.#listener.changed();
  }

  /** @param {Card[]} cards @returns {Promise<Options | null>} */
  async optionsFor(cards) {
    if (!cards.length) return this.latest?.top_options ?? {};
    if (cards.length === 1) return this.latest?.options?.[cards[0]] ?? {};
    if (!this.connection.send({ type: "preview", version: this.latest?.version, cards }))
      return null;
    const key = previewKey(this.latest?.version, cards);
    return new Promise((resolve) =>
      this.#previews.set(key, [...(this.#previews.get(key) ?? []), resolve]),
    );
  }

  /**
   * Ask for the deal, with this browser's share of the shuffle. The seed is noted with the
   * commitment that it answers, to send again if it is lost and to check the deal against.
   */
  ready() {
    if (!this.latest?.match.waiting) return;
    const { commitment } = this.latest.match;
    const seeds = this.#notes.notes.seeds ?? {};
    const seed = seeds[commitment] ?? randomSeed();
    this.#notes.write("seeds", { ...seeds, [commitment]: seed });
    this.connection.send({ type: "ready", commitment, seed });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "view") this.#follow(message);
    if (message.type === "pong") this.#askForDeal();
    if (message.type === "said") this.#listener.said(message.seat, message.phrase);
    if (message.type === "preview") {
      const key = previewKey(message.version, message.cards);
      for (const resolve of this.#previews.get(key) ?? []) resolve(message.options);
      this.#previews.delete(key);
    }
    if (message.type === "refused") {
      const sentence = `${this.sending ? this.#preface : ""} ${message.message}`.trim();
      this.#giveUpWaiting();
      // A snapshot follows a stale move, and says all there is to say.
      if (message.reason !== "stale") this.#listener.refused(sentence);
    }
  }

  /** @param {Snapshot} snapshot */
  #follow(snapshot) {
    const { deadline } = snapshot;
    const opening = snapshot.log !== undefined || !this.latest;
    const answered = this.sending && snapshot.version !== this.latest?.version;
    if (answered) this.sending = false;
    this.latest = snapshot;
    this.deadline = deadline && Date.now() + deadline.seconds * 1000;
    if (opening) this.#askForDeal();
    this.#listener.snapshot(snapshot, answered || opening);
    if (!snapshot.view?.may_undo && !this.sending) this.#undos = 0;
    if (answered && this.#undos) {
      this.#undos--;
      this.play("undo");
    }
  }

  /** The first deal needs no press, and a request that was lost or refused is made again. */
  #askForDeal() {
    if (!this.latest) return;
    const { match, seats, seat } = this.latest;
    const wanted = match.hand === 0 || this.#notes.notes.seeds?.[match.commitment];
    if (wanted && !seats[seat].ready) this.ready();
  }

  #giveUpWaiting() {
    this.sending = false;
    this.#undos = 0;
    for (const resolve of [...this.#previews.values()].flat()) resolve(null);
    this.#previews.clear();
    this.#listener.changed();
  }
}

/** @param {number | undefined} version @param {Card[]} cards */
function previewKey(version, cards) {
  return [version, ...[...cards].sort()].join(" ");
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
