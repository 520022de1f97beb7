// What a selection offers before a closed pile, whose top card must go down in the move that takes
// it. The options are the server's, for the selection together with that card.

import { readMove } from "../log.js";
import { gettext } from "../text.js";

/** @import {View} from "../types.js" */
/** @import {Outcome, Selection, Target} from "./offers.js" */

/** @param {View | null | undefined} view */
export function facesClosedPile(view) {
  if (!view || view.turn !== view.seat) return false;
  return view.phase === "draw" && view.rules.closed_pile && view.may_take;
}

/**
 * Whether the selection takes the pile or, with none, whether any cards would.
 * @param {Selection} selection
 */
export function takesPile({ cards, options, takes = [] }) {
  return cards.length ? Boolean(options?.lay || options?.add) : takes.length > 0;
}

/**
 * The cards that a take needs from the hand.
 * @param {View} view
 * @param {string} take
 */
export function cardsFromHand({ pile }, take) {
  const { cards } = readMove({ move: take });
  return cards.filter((_, at) => at !== cards.indexOf(pile[0]));
}

/** @param {Selection} selection */
export function takePrompt(selection) {
  const { cards, options, takes = [] } = selection;
  if (!takes.length) return gettext("Your turn: draw a card");
  if (!cards.length) return gettext("Your turn: draw, or take the pile");
  if (!options) return null;
  return takesPile(selection)
    ? gettext("It goes with the top card: take the pile")
    : gettext("Select what goes with the top card, or draw");
}

/**
 * A take cannot be undone, so it is made at once only when it was asked for by name and can mean
 * one thing. Cards sent to a meld or the pile may be from a player who forgot to draw.
 * @param {View} view
 * @param {Selection} selection
 * @param {Target} target
 * @returns {Outcome}
 */
export function takeOutcome(view, { cards, options, advice, takes = [] }, { verb, meld }) {
  const { lay, add = [], blocked = [] } = options ?? {};
  /** @param {number} [index] With none, a new meld. */
  const take = (index) =>
    ["take", index === undefined ? "lay" : `add ${index}`, ...cards, ...view.pile].join(" ");
  const ways = [...add.map(take), ...(lay ? [take()] : [])];

  if (verb !== "take") {
    const aimedAt = ways.filter((way) => verb === "discard" || way === take(meld));
    if (aimedAt.length) return { ways: aimedAt };
    return { refusal: gettext("First draw a card, or take the pile with its top card.") };
  }
  if (advice?.take) return { move: advice.take };
  if (cards.length && ways.length) return ways.length > 1 ? { ways } : { move: ways[0] };
  if (cards.length > 1) return { move: take(blocked[0]) };
  if (takes.length) return { ways: takes };
  if (blocked.length) return { move: take(blocked[0]) };
  return {
    refusal: gettext(
      "To take the pile you must put its top card down at once, and you have no way to. Draw a card.",
    ),
  };
}
