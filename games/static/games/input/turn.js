// The player's selection, and the moves made with it. Taps, drags and keys all end up here.
// Whether a move is legal is the server's to say: a doubtful one is sent, and its refusal shown.

import { confirmSlip } from "../dialogs/confirm.js";
import { gettext } from "../text.js";

/** @import {HandOrder} from "./hand-order.js" */
/** @import {Card, Options, View} from "../types.js" */

/**
 * Whoever runs the game.
 * @typedef {object} Referee
 * @property {(move: string) => void} play
 * @property {(cards: Card[]) => Promise<Options | null>} optionsFor Null if it cannot be known now.
 * @property {() => boolean} mayPlay Whether a move would be heard. If not, the referee says why.
 * @property {(sentence: string) => void} explain
 * @property {() => void} changed The selection, its options or the hand's order changed.
 */

export class Turn {
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Options | null} Where the selection can go, once known. */
  options = null;
  /** @type {View | undefined} */
  #view;
  /** @type {Promise<Options | null>} */
  #asking = Promise.resolve(null);

  /** @param {HandOrder} order @param {Referee} referee */
  constructor(order, referee) {
    this.order = order;
    this.referee = referee;
  }

  get cards() {
    return this.order.held.filter(({ id }) => this.selected.has(id)).map(({ card }) => card);
  }

  /** Whether the player has drawn and is now to lay, add or discard. */
  get hasDrawn() {
    return this.#view?.phase === "play" && this.#view.turn === this.#view.seat;
  }

  /** @param {View} view @param {boolean} moved Whether the player has just made a move. */
  follow(view, moved) {
    this.#view = view;
    const held = this.order.held.map(({ id }) => id);
    this.select(moved ? [] : held.filter((id) => this.selected.has(id)));
  }

  /** @param {number[]} ids */
  select(ids) {
    this.selected = new Set(ids);
    this.options = null;
    const asking =
      ids.length && this.hasDrawn ? this.referee.optionsFor(this.cards) : Promise.resolve(null);
    this.#asking = asking;
    this.referee.changed();
    asking.then((options) => {
      if (asking !== this.#asking || !options) return;
      this.options = options;
      this.referee.changed();
    });
  }

  /** @param {number} id */
  toggle(id) {
    const others = [...this.selected].filter((each) => each !== id);
    this.select(this.selected.has(id) ? others : [...others, id]);
  }

  /** @param {"draw" | "take" | "undo"} move */
  play(move) {
    if (this.referee.mayPlay()) this.referee.play(move);
  }

  lay() {
    return this.#withSelection((cards) => `lay ${cards.join(" ")}`);
  }

  /** @param {number} meld */
  add(meld) {
    return this.#withSelection(async (cards, { lay, add, dirties }) => {
      // On a full table, cards meant for a free spot land on a meld.
      if (lay && !add?.includes(meld)) return `lay ${cards.join(" ")}`;
      if (dirties?.includes(meld) && !(await confirmSlip("dirties", cards))) return;
      return `add ${meld} ${cards.join(" ")}`;
    });
  }

  /** Lay the selection, or add it to the one meld that takes it. */
  async putDown() {
    const asking = this.#asking;
    const { lay, add = [] } = (await asking) ?? {};
    if (asking !== this.#asking) return;
    if (lay || !add.length) return this.lay();
    if (add.length === 1) return this.add(add[0]);
    this.referee.explain(gettext("More than one sequence takes this. Tap the one you want."));
  }

  discard() {
    return this.#withSelection(async (cards, { caution }) => {
      if (cards.length > 1)
        return this.referee.explain(gettext("Select just one card to discard."));
      if (caution && !(await confirmSlip(caution, cards))) return;
      return `discard ${cards[0]}`;
    });
  }

  /** @param {(cards: Card[], options: Options) => string | Promise<string | void>} choose */
  async #withSelection(choose) {
    if (!this.referee.mayPlay()) return;
    const { cards } = this;
    if (!this.hasDrawn) return this.referee.explain(gettext("First draw a card or take the pile."));
    if (!cards.length)
      return this.referee.explain(gettext("First tap the cards you want to play."));
    const view = this.#view;
    const options = (await this.#asking) ?? (await this.referee.optionsFor(cards));
    const move = options && (await choose(cards, options));
    // The turn clock may have run out while the player was thinking it over.
    if (move && this.hasDrawn && view?.stock === this.#view?.stock) this.referee.play(move);
  }
}
