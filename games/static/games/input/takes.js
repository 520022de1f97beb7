// What a selection offers before the draw. A closed pile's top card must go down in the move that
// takes it, so there the server's options are for the selection together with that card.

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
export function takesPile({ cards, options, advice, takes = [] }) {
  if (advice?.take) return true;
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
  if (cards.length && options?.blocked && !takesPile(selection))
    return gettext("It fits, but would leave you too few cards");
  if (!takes.length) return gettext("Your turn: draw a card");
  if (!cards.length) return gettext("Your turn: draw, or take the pile");
  if (!options) return null;
  return takesPile(selection)
    ? gettext("It goes with the top card: take the pile")
    : gettext("Select what goes with the top card, or draw");
}

/**
 * What a tap on the pile means. A take cannot be undone, so a selection that may be from a player
 * who forgot to draw makes it a discard.
 * @param {View} view
 * @param {Pick<Selection, "cards" | "advice">} selection
 * @returns {"take" | "discard"}
 */
export function pileVerb(view, { cards, advice }) {
  if (view.phase !== "draw") return "discard";
  const goWithTop = facesClosedPile(view) && cards.length > 1;
  return !cards.length || goWithTop || advice?.verb === "take" ? "take" : "discard";
}

/**
 * Take lies where Discard will, so with one card selected it asks.
 * @param {View} view
 * @param {Selection} selection
 * @param {Target} target
 * @returns {Outcome}
 */
export function openPileOutcome({ may_take: mayTake, locked }, { cards }, { verb }) {
  if (locked && verb === "discard") return { move: "take" };
  if (verb === "take") return mayTake && cards.length === 1 ? { ways: [verb] } : { move: verb };
  return drawFirst(verb, mayTake, gettext("First draw a card or take the pile."));
}

/**
 * A closed pile is taken at once only when that was asked for by name and can mean one thing.
 * @param {View} view
 * @param {Selection} selection
 * @param {Target} target
 * @returns {Outcome}
 */
export function takeOutcome(view, selection, { verb, meld, withTop }) {
  const { cards, options, advice, takes = [], singles = {} } = selection;
  const { lay, add = [], blocked = [] } = options ?? {};
  /** @param {number} [index] With none, a new meld. */
  const take = (index, used = cards) =>
    ["take", index === undefined ? "lay" : `add ${index}`, ...used, ...view.pile].join(" ");
  const ways = [...add.map((index) => take(index)), ...(lay ? [take()] : [])];

  if (verb !== "take") {
    const aimedAt = ways.filter((way) => (verb === "discard" ? cards.length > 1 : way === take(meld)));
    if (aimedAt.length) return { ways: aimedAt };
    if (withTop || blocked.some((index) => index === meld)) return { move: take(meld) };
    const orTake = gettext("First draw a card, or take the pile with its top card.");
    return drawFirst(verb, takes.length > 0, orTake);
  }
  if (advice?.take) return { move: advice.take };
  if (cards.length && ways.length)
    return ways.length > 1 || cards.length === 1 ? { ways } : { move: ways[0] };
  if (cards.length && blocked.length) return { move: take(blocked[0]) };
  // The server judges the move that it is sent, which may not be the one that the player had in mind.
  if (cards.length > 1)
    return { move: take(), preface: gettext("These cards and the top card cannot be laid together.") };
  if (takes.length) return { ways: takes };
  for (const [card, { blocked: [index] = [] }] of Object.entries(singles))
    if (index !== undefined) return { move: take(index, card ? [card] : []) };
  const due = view.opening?.[view.seat % 2];
  if (due) {
    const sentence = gettext(
      "To take the pile you must open with %(due)s points, its top card included, and you cannot now. Draw a card.",
      { due },
    );
    return { refusal: sentence };
  }
  return {
    refusal: gettext(
      "To take the pile you must put its top card down at once, and the rules allow you no such move now. Draw a card.",
    ),
  };
}

/** @param {string} verb @param {boolean} mayTake @param {string} orTake @returns {Outcome} */
function drawFirst(verb, mayTake, orTake) {
  if (!mayTake) return { refusal: gettext("First draw a card.") };
  if (verb !== "discard") return { refusal: orTake };
  return { refusal: gettext("Draw before you discard. If you want the pile, press “Take the pile”.") };
}
