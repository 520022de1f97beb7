// The conversation with the server: what was last heard, and what may be asked.

import { state } from "../state.js";
import { WATCHER } from "../words.js";
import { showSpeech } from "./company.js";
import { Connection } from "./connection.js";

/** @import {TableNotes} from "../storage.js" */
/** @import {Card, Message, Options, Snapshot} from "../types.js" */

/**
 * @typedef {object} SessionListener
 * @property {(snapshot: Snapshot, atOnce: boolean) => void} snapshot
 *   `atOnce` if it answers the player's own move or opens a connection.
 * @property {(sentence: string) => void} refused
 * @property {() => void} status The connection came or went.
 * @property {() => void} changed A request left or was given up, or an answer is late.
 */

const { requests } = state;

export class Session {
  #notes;
  #listener;

  /** @param {string} path @param {TableNotes} notes @param {SessionListener} listener */
  constructor(path, notes, listener) {
    this.#notes = notes;
    this.#listener = listener;
    this.connection = new Connection(path, {
      message: (message) => this.#receive(message),
      status: () => {
        this.#giveUpWaiting();
        listener.status();
      },
      late: () => listener.changed(),
    });
  }

  /** @param {string} move @param {string} [preface] */
  play(move, preface = "") {
    if (requests.move && move === "undo") requests.undos++;
    if (requests.move) return;
    if (this.connection.send({ type: "move", version: state.latest?.version, move }))
      requests.move = { preface };
    this.#listener.changed();
  }

  /** @param {Card[]} cards @returns {Promise<Options | null>} */
  async optionsFor(cards) {
    if (!cards.length) return state.latest?.top_options ?? {};
    if (cards.length === 1) return state.latest?.options?.[cards[0]] ?? {};
    if (!this.connection.send({ type: "preview", version: state.latest?.version, cards }))
      return null;
    const key = previewKey(state.latest?.version, cards);
    return new Promise((resolve) =>
      requests.previews.set(key, [...(requests.previews.get(key) ?? []), resolve]),
    );
  }

  /**
   * Ask for the deal, with this browser's share of the shuffle. The seed is noted with the
   * commitment that it answers, to send again if it is lost and to check the deal against.
   */
  ready() {
    if (!state.latest?.match.waiting) return;
    const { commitment } = state.latest.match;
    const seeds = this.#notes.notes.seeds ?? {};
    const seed = seeds[commitment] ?? randomSeed();
    this.#notes.write("seeds", { ...seeds, [commitment]: seed });
    this.connection.send({ type: "ready", commitment, seed });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "view") this.#follow(message.seat === null ? forWatcher(message) : message);
    if (message.type === "pong") this.#askForDeal();
    if (message.type === "said" && state.shown) showSpeech(state.shown, message.seat, message.phrase);
    if (message.type === "preview") {
      const key = previewKey(message.version, message.cards);
      for (const resolve of requests.previews.get(key) ?? []) resolve(message.options);
      requests.previews.delete(key);
    }
    if (message.type === "refused") {
      const sentence = `${requests.move?.preface ?? ""} ${message.message}`.trim();
      this.#giveUpWaiting();
      // A snapshot follows a stale move, and says all there is to say.
      if (message.reason !== "stale") this.#listener.refused(sentence);
    }
  }

  /** @param {Snapshot} snapshot */
  #follow(snapshot) {
    const { deadline } = snapshot;
    const opening = snapshot.log !== undefined || !state.latest;
    const answered = requests.move !== null && snapshot.version !== state.latest?.version;
    if (answered) requests.move = null;
    state.latest = snapshot;
    state.deadline = deadline && Date.now() + deadline.seconds * 1000;
    if (opening) this.#askForDeal();
    this.#listener.snapshot(snapshot, answered || opening);
    if (!snapshot.view?.may_undo && !requests.move) requests.undos = 0;
    if (answered && requests.undos) {
      requests.undos--;
      this.play("undo");
    }
  }

  /** The first deal needs no press, and a request that was lost or refused is made again. */
  #askForDeal() {
    if (!state.latest) return;
    const { match, seats, seat } = state.latest;
    const wanted = match.hand === 0 || this.#notes.notes.seeds?.[match.commitment];
    if (wanted && seat !== WATCHER && !seats[seat].ready) this.ready();
  }

  #giveUpWaiting() {
    requests.move = null;
    requests.undos = 0;
    for (const resolve of [...requests.previews.values()].flat()) resolve(null);
    requests.previews.clear();
    this.#listener.changed();
  }
}

/** The server gives a watcher no seat, and the board needs one to look from. @param {Snapshot} snapshot */
function forWatcher({ view, ...snapshot }) {
  return { ...snapshot, seat: WATCHER, view: view && { ...view, seat: WATCHER } };
}

/** @param {number | undefined} version @param {Card[]} cards */
function previewKey(version, cards) {
  return [version, ...[...cards].sort()].join(" ");
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
