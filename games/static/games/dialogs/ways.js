// The ways to take the pile, for the player to choose one. An open pile has just the one.

import { cardStrip } from "../board/card.js";
import { element } from "../dom.js";
import { compareCards } from "../input/hand-order.js";
import { readMove } from "../log.js";
import { gettext, pgettext } from "../text.js";
import { cardCount } from "../words.js";
import { choose } from "./confirm.js";

/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {string[]} ways
 * @returns {Promise<string | undefined>}
 */
export async function chooseWay(view, ways) {
  const title = gettext("Take the pile (%(count)s)?", { count: cardCount(view.pile_size) });
  const closed = view.rules.closed_pile;
  const detail = warning(view);
  const choices = closed ? ways.map((way) => describe(view, way)) : [];
  return ways[await choose({ title, detail, yes: gettext("Take the pile"), ofMove: true }, choices)];
}

/** @param {View} view */
function warning({ rules, opening, seat }) {
  if (!rules.closed_pile) return gettext("This cannot be undone. To discard, cancel and draw first.");
  return opening?.[seat % 2]
    ? gettext("This cannot be undone. For another opening, cancel and select its first meld.")
    : gettext("Its top card goes down at once. This cannot be undone.");
}

/** @param {View} view @param {string} move */
function describe({ melds, seat, pile }, move) {
  const { meld, groups } = readMove({ move });
  const strips = groups.map((cards) => cardStrip(cards.sort(compareCards)));
  const withTop = groups.findIndex((cards) => cards.includes(pile[0]));
  strips[withTop].children[groups[withTop].lastIndexOf(pile[0])].classList.add("is-top");
  if (meld === undefined) return element("span", "way", gettext("Lay"), ...strips);
  const { cards: laid, wild, kind } = melds[seat % 2][meld];
  const to = pgettext("add cards to a meld", "to");
  return element("span", "way", gettext("Add"), ...strips, to, cardStrip(laid, wild, kind));
}
