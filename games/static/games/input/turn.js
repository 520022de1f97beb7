// The player's selection, and the moves made with it. Taps, drags and keys all end up here.

import { confirmSlip, dropQuestionOfMove } from "../dialogs/confirm.js";
import { chooseWay } from "../dialogs/ways.js";
import { gettext } from "../text.js";
import { outcomeOf, readTarget } from "./offers.js";
import { cardsFromHand, facesClosedPile, pileVerb } from "./takes.js";

/** @import {HandOrder} from "./hand-order.js" */
/** @import {Target} from "./offers.js" */
/** @import {Card, Options, View} from "../types.js" */

/**
 * Whoever runs the game.
 * @typedef {object} Referee
 * @property {(move: string, preface?: string) => void} play The preface goes before a refusal.
 * @property {(cards: Card[]) => Promise<Options | null>} optionsFor Null if it cannot be known now.
 * @property {() => string[]} takes The ways to take a closed pile.
 * @property {() => Record<string, Options>} singles The options of each card alone, and under "" of none.
 * @property {(verb: string) => boolean} mayPlay Whether it would be heard. If not, it says why.
 * @property {(sentence: string) => void} explain
 * @property {() => void} changed The selection, its options or the hand's order changed.
 */

export class Turn {
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Options | null} Where the selection can go, once known. */
  options = null;
  /** @type {Options} */
  lastOptions = {};
  /** @type {Target | null} The move that a hint named, until the selection or the table changes. */
  advice = null;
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

  get isMine() {
    return this.#view?.phase !== "over" && this.#view?.turn === this.#view?.seat;
  }

  /** Whether the player has drawn and is now to lay, add or discard. */
  get hasDrawn() {
    return this.isMine && this.#view?.phase === "play";
  }

  get facesClosedPile() {
    return facesClosedPile(this.#view);
  }

  get takes() {
    return this.facesClosedPile ? this.referee.takes() : [];
  }

  /** @param {View} view @param {boolean} moved Whether the player has just made a move. */
  follow(view, moved) {
    const advice = view === this.#view ? this.advice : null;
    if (view !== this.#view) dropQuestionOfMove();
    this.#view = view;
    const held = this.order.held.map(({ id }) => id);
    this.select(moved ? [] : held.filter((id) => this.selected.has(id)), advice);
  }

  /**
   * Select a move's cards, and have the buttons make that very move.
   * @param {string} move
   */
  advise(move) {
    const { cards: named, ...target } = readTarget(move);
    const cards = target.take && this.#view ? cardsFromHand(this.#view, move) : named;
    const ids = this.order.held
      .filter(({ card }) => cards.includes(card) && cards.splice(cards.indexOf(card), 1))
      .map(({ id }) => id);
    this.select(ids, target);
  }

  /** @param {number[]} ids @param {Target | null} [advice] */
  select(ids, advice = null) {
    this.selected = new Set(ids);
    this.advice = advice;
    this.lastOptions = ids.length ? (this.options ?? this.lastOptions) : {};
    this.options = null;
    const mayLay = this.facesClosedPile || (ids.length && this.hasDrawn);
    const asking = mayLay ? this.referee.optionsFor(this.cards) : Promise.resolve(null);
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

  undo() {
    if (this.referee.mayPlay("undo")) this.referee.play("undo");
  }

  tapPile() {
    if (this.#view) this.play({ verb: pileVerb(this.#view, this) });
  }

  /** @param {Target} target */
  async play(target) {
    const { referee, cards, advice, takes } = this;
    const { verb } = target;
    const view = this.#view;
    if (!referee.mayPlay(verb) || !view) return;
    if (verb === "draw") return referee.play(verb);
    if (this.hasDrawn && !cards.length)
      return referee.explain(gettext("First tap the cards you want to play."));
    const mayLay = this.hasDrawn || this.facesClosedPile;
    const options = mayLay ? ((await this.#asking) ?? (await referee.optionsFor(cards))) : {};
    if (!options) return;
    const singles = referee.singles();
    const outcome = outcomeOf(view, { cards, options, advice, takes, singles }, target);
    if ("refusal" in outcome) return referee.explain(outcome.refusal);
    const move = "ways" in outcome ? await chooseWay(view, outcome.ways, this.order) : outcome.move;
    if (!move) return;
    const slip = "slip" in outcome ? outcome.slip : await this.#slipInTake(view, move);
    if (slip && !(await confirmSlip(slip, readTarget(move).cards, view.rules))) return;
    // The clock may have run out, or the line dropped, while the player was thinking it over.
    if (view !== this.#view || !referee.mayPlay(verb)) return;
    referee.play(move, "preface" in outcome ? outcome.preface : "");
  }

  /** @param {View} view @param {string} move @returns {Promise<"dirties" | undefined>} */
  async #slipInTake(view, move) {
    const { take, meld } = readTarget(move);
    if (!take || meld === undefined || take === this.advice?.take) return;
    const options = await this.referee.optionsFor(cardsFromHand(view, take));
    return options?.dirties?.includes(meld) ? "dirties" : undefined;
  }
}
