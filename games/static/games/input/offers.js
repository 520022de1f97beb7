// What a selection offers: its buttons, its prompt, and the move that each target makes of it.
// These only read the server's options. A doubtful move is sent, so that its refusal says why.

import { readMove } from "../log.js";
import { gettext, pgettext } from "../text.js";
import { leftToDraw, meldWords } from "../words.js";
import { facesClosedPile, openPileOutcome, takeOutcome, takePrompt, takesPile } from "./takes.js";

/** @import {Card, Options, Slip, View} from "../types.js" */

/** @typedef {"draw" | "redraw" | "take" | "lay" | "add" | "discard" | "undo"} Verb */

/**
 * Where the cards are sent. An `add` without a meld leaves the choice of it to the options.
 * `take` is the whole move, when a hint takes a closed pile, and `opening` when it lays several
 * melds. `withTop` if a closed pile's top card was dragged.
 * @typedef {{verb: Verb, meld?: number, theirs?: boolean, take?: string, opening?: string, withTop?: boolean}} Target
 */

/**
 * @typedef {object} Selection
 * @property {Card[]} cards
 * @property {Options | null} options Null until the server has said.
 * @property {Options} [lastOptions] Those of the selection before, which stand till then.
 * @property {Target | null} [advice] Where a hint sends these cards.
 * @property {string[]} [takes] The ways to take a closed pile, whatever is selected.
 * @property {Record<string, Options>} [singles] The options of each card alone, and under "" of none.
 */

/** @typedef {{name: Verb, label: string, key: string, dimmed: boolean, main: boolean}} Button */

/**
 * A `preface` goes before the server's refusal of the move.
 * @typedef {{move: string, slip?: Slip, preface?: string} | {ways: string[]} | {refusal: string}} Outcome
 */

/** @type {Record<Verb, string>} */
export const KEYS = {
  draw: pgettext("key for Draw", "D"),
  redraw: pgettext("key for Draw again", "R"),
  take: pgettext("key for Take the pile", "T"),
  lay: pgettext("key for Lay", "L"),
  add: pgettext("key for Add", "A"),
  discard: pgettext("key for Discard", "X"),
  undo: pgettext("key for Undo", "U"),
};

/** @type {Record<Verb, string>} */
const LABELS = {
  draw: gettext("Draw"),
  redraw: gettext("Draw again"),
  take: gettext("Take the pile"),
  lay: gettext("Lay"),
  add: gettext("Add"),
  discard: gettext("Discard"),
  undo: gettext("Take it back"),
};

/**
 * The two large buttons during a hand. Each makes only the move that it names.
 * @param {View | null} view
 * @param {Selection} selection
 * @returns {Button[]}
 */
export function buttonsFor(view, selection) {
  const { cards, options, advice } = selection;
  const mine = view !== null && view.turn === view.seat;
  const drawing = mine && view.phase === "draw";
  const playing = mine && view.phase === "play";
  const closed = facesClosedPile(view);
  const possible = {
    draw: drawing,
    take: closed ? selection.takes?.length : drawing && view.may_take,
    redraw: view?.may_redraw,
    lay: options?.lay || advice?.opening,
    add: options?.add,
    discard: cards.length === 1 && !options?.barred,
    undo: true,
  };
  /** @type {Verb[]} */
  const verbs = playing ? verbsFor(view, selection) : ["draw", "take"];
  const usual = closed && cards.length && takesPile(selection) ? "take" : verbs[0];
  const main = verbs.find((verb) => verb === advice?.verb) ?? usual;
  return verbs.map((name) => ({
    name,
    label:
      name === "discard" && view && isLastCard(view) ? gettext("Discard and go out") : LABELS[name],
    key: KEYS[name],
    dimmed: !possible[name],
    main: name === main,
  }));
}

/**
 * Cards that can be laid are too many to discard, which frees a button when they also fit a meld.
 * No turn ends on a half-made opening, so the way out of one takes the place of Discard.
 * @param {View} view
 * @param {Selection} selection
 * @returns {Verb[]}
 */
function verbsFor({ drafted }, { options, lastOptions, advice }) {
  if (advice?.verb === "redraw") return ["redraw", "discard"];
  const { lay, add, blocked } = options ?? (advice ? {} : (lastOptions ?? {}));
  if (lay && add) return advice?.verb === "lay" ? ["lay", "add"] : ["add", "lay"];
  const adds = add || advice?.verb === "add" || (blocked && !lay);
  return [adds ? "add" : "lay", drafted === undefined ? "discard" : "undo"];
}

/** @param {View} view */
function progressOf({ drafted = 0, opening, seat }) {
  return { points: drafted, due: opening?.[seat % 2] ?? 0 };
}

/** With nothing selected. @param {View} view */
function idlePrompt(view) {
  const progress = progressOf(view);
  if (view.drafted !== undefined)
    return gettext("%(points)s of %(due)s: lay more, or take it back", progress);
  if (view.dead_stock && !leftToDraw(view)) return gettext("Last turn: the hand ends with your discard");
  if (progress.due) return gettext("Open with melds worth %(due)s, or discard", progress);
  return gettext("Tap cards to lay, add or discard");
}

/** @param {View} view */
function isLastCard({ hand, seat, took_morto, canastra_to_go_out }) {
  return hand.length === 1 && took_morto[seat % 2] && canastra_to_go_out[seat % 2];
}

/**
 * Null while the server is being asked about the selection: the last sentence stands till then.
 * @param {View} view On the player's turn.
 * @param {Selection} selection
 */
export function promptFor(view, selection) {
  const { cards, options } = selection;
  const words = meldWords(view.rules);
  if (facesClosedPile(view)) return takePrompt(selection);
  if (view.phase === "draw") {
    return view.may_take
      ? gettext("Your turn: draw, or take the pile")
      : gettext("Your turn: draw a card");
  }
  if (!cards.length) return idlePrompt(view);
  if (selection.advice?.opening) return gettext("These make your opening: lay them");
  if (!options) return null;
  if (options.lay && options.add) return words.addOrLay;
  if (options.lay) return words.lay;
  if (options.add) return words.fits;
  if (options.blocked) return gettext("It fits, but would leave you too few cards");
  if (options.lay_blocked) return gettext("That would leave you too few cards");
  if (view.drafted !== undefined) return idlePrompt(view);
  if (options.barred) return gettext("It cannot go straight back: discard another");
  if (cards.length === 1) return gettext("Discard it, or select more cards");
  return words.rule;
}

/**
 * What comes of sending the selection to a target, by button, key, tap or drop.
 * @param {View} view
 * @param {Selection & {options: Options}} selection
 * @param {Target} target
 * @returns {Outcome}
 */
export function outcomeOf(view, selection, target) {
  const { cards, options, advice } = selection;
  const { verb, meld, theirs } = target;
  const words = meldWords(view.rules);
  const { lay, add = [], blocked = [], dirties = [], caution } = options;
  const advised = advice?.verb === verb ? advice : null;
  /** @param {number} index @returns {Outcome} */
  const addTo = (index) => ({
    move: `add ${index} ${cards.join(" ")}`,
    ...(dirties.includes(index) && advised?.meld !== index && { slip: "dirties" }),
  });

  if (theirs) return { refusal: gettext("That side is theirs. You can only play on your own.") };
  if (facesClosedPile(view)) return takeOutcome(view, selection, target);
  if (view.phase === "draw") return openPileOutcome(view, selection, target);
  if (advised?.opening) return { move: advised.opening };
  if (verb === "discard") {
    if (view.drafted !== undefined) {
      const sentence = gettext(
        "Your opening has %(points)s of %(due)s points. Lay more, or take it back before you discard.",
        progressOf(view),
      );
      return { refusal: sentence };
    }
    if (cards.length > 1) return { refusal: gettext("Select just one card to discard.") };
    return { move: `discard ${cards[0]}`, ...(caution && !advised && { slip: caution }) };
  }
  if (verb === "add") {
    const chosen = meld ?? advised?.meld;
    if (chosen !== undefined) return addTo(chosen);
    if (add.length > 1) return { refusal: words.which };
    if (add.length || blocked.length) return addTo(add[0] ?? blocked[0]);
    return { refusal: words.fitsNone };
  }
  if (!lay && add.length) return { refusal: words.onlyFits };
  if (!lay && blocked.length) return addTo(blocked[0]);
  if (cards.length <= 2 && view.melds[view.seat % 2].length) return { refusal: words.tooFew };
  return { move: `lay ${cards.join(" ")}` };
}

/** @param {string} move In the notation of docs/formats.md. @returns {Target & {cards: Card[]}} */
export function readTarget(move) {
  const { verb, laying, meld, cards, groups } = readMove({ move });
  return {
    verb: /** @type {Verb} */ (verb),
    ...(meld !== undefined && { meld }),
    ...(verb === "take" && laying && { take: move }),
    ...(verb === "lay" && groups.length > 1 && { opening: move }),
    cards,
  };
}
