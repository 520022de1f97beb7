// The player's selection, and the moves made with it. Taps, drags and keys all end up here.

import { confirmSlip } from "../dialogs/confirm.js";
import { chooseWay } from "../dialogs/ways.js";
import { hasDrawn, isOwnTurn, selection, state } from "../state.js";
import { gettext } from "../text.js";
import { whyLocked } from "../words.js";
import { outcomeOf, readTarget } from "./offers.js";
import { cardsFromHand, facesClosedPile, pileVerb } from "./takes.js";

/** @import {Selection, Target} from "./offers.js" */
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
 * @property {() => void} [dropDraft] Take back a half-made opening, if there is one.
 * @property {() => void} changed The selection, its options or the hand's order changed.
 */

const { selected } = state;

export class Turn {
  /** @param {Referee} referee */
  constructor(referee) {
    this.referee = referee;
  }

  /** @returns {Selection} */
  get selection() {
    return { ...selection(), takes: facesClosedPile(state.view) ? this.referee.takes() : [] };
  }

  /** Keep what is still held of the selection. @param {Target | null} [advice] */
  reselect(advice = null) {
    this.select(state.hand.held.map(({ id }) => id).filter((id) => selected.ids.has(id)), advice);
  }

  /**
   * Select a move's cards, and have the buttons make that very move.
   * @param {string} move
   */
  advise(move) {
    this.referee.dropDraft?.();
    const { cards: named, ...target } = readTarget(move);
    const cards = target.take && state.view ? cardsFromHand(state.view, move) : named;
    const ids = state.hand.held
      .filter(({ card }) => cards.includes(card) && cards.splice(cards.indexOf(card), 1))
      .map(({ id }) => id);
    this.select(ids, target);
  }

  /** @param {number[]} ids @param {Target | null} [advice] */
  select(ids, advice = null) {
    const lastOptions = ids.length ? (selected.options ?? selected.lastOptions) : {};
    Object.assign(selected, { ids: new Set(ids), advice, lastOptions, options: null });
    const mayLay = facesClosedPile(state.view) || (ids.length && hasDrawn());
    const asking = mayLay ? this.referee.optionsFor(selection().cards) : Promise.resolve(null);
    selected.asking = asking;
    this.referee.changed();
    asking.then((options) => {
      if (asking !== selected.asking || !options) return;
      selected.options = options;
      this.referee.changed();
    });
  }

  /** @param {number} id */
  toggle(id) {
    const others = [...selected.ids].filter((each) => each !== id);
    this.select(selected.ids.has(id) ? others : [...others, id]);
  }

  undo() {
    if (this.referee.mayPlay("undo")) this.referee.play("undo");
  }

  tapPile() {
    const { view } = state;
    const isForMove = isOwnTurn() && (!hasDrawn() || selected.ids.size > 0);
    if (view?.locked && !isForMove) this.referee.explain(whyLocked(view));
    else if (view) this.play({ verb: pileVerb(view, selection()) });
  }

  /** @param {Target} target */
  async play(target) {
    const { referee } = this;
    const { cards, advice, takes } = this.selection;
    const { verb } = target;
    const { view } = state;
    if (!referee.mayPlay(verb) || !view) return;
    if (verb === "draw" && state.draft)
      return referee.explain(gettext("Finish your opening, or take it back."));
    if (["draw", "redraw", "undo"].includes(verb)) return referee.play(verb);
    if (hasDrawn() && !cards.length && !(state.draft && verb === "discard"))
      return referee.explain(gettext("First tap the cards you want to play."));
    const mayLay = hasDrawn() || facesClosedPile(view);
    const options = mayLay ? ((await selected.asking) ?? (await referee.optionsFor(cards))) : {};
    if (!options) return;
    const singles = referee.singles();
    const outcome = outcomeOf(view, { cards, options, advice, takes, singles }, target);
    if ("refusal" in outcome) return referee.explain(outcome.refusal);
    const move = "ways" in outcome ? await chooseWay(view, outcome.ways) : outcome.move;
    if (!move) return;
    const slip = "slip" in outcome ? outcome.slip : await this.#slipInTake(view, move);
    if (slip && !(await confirmSlip(slip, readTarget(move).cards, view.rules))) return;
    // The clock may have run out, or the line dropped, while the player was thinking it over.
    if (view !== state.view || !referee.mayPlay(verb)) return;
    referee.play(move, "preface" in outcome ? outcome.preface : "");
  }

  /** @param {View} view @param {string} move @returns {Promise<"dirties" | undefined>} */
  async #slipInTake(view, move) {
    const { take, meld } = readTarget(move);
    if (!take || meld === undefined || take === selected.advice?.take) return;
    const options = await this.referee.optionsFor(cardsFromHand(view, take));
    return options?.dirties?.includes(meld) ? "dirties" : undefined;
  }
}
