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
  const detail = closed
    ? gettext("Its top card goes down at once. This cannot be undone.")
    : gettext("This cannot be undone. To discard, cancel and draw first.");
  const choices = closed ? ways.map((way) => describe(view, way)) : [];
  return ways[await choose({ title, detail, yes: gettext("Take the pile"), ofMove: true }, choices)];
}

/** @param {View} view @param {string} move */
function describe({ melds, seat, pile }, move) {
  const { meld, cards: named } = readMove({ move });
  const cards = [...named].sort(compareCards);
  const strip = cardStrip(cards);
  strip.children[cards.lastIndexOf(pile[0])].classList.add("is-top");
  if (meld === undefined) return element("span", "way", gettext("Lay"), strip);
  const { cards: laid, wild, kind } = melds[seat % 2][meld];
  const to = pgettext("add cards to a meld", "to");
  return element("span", "way", gettext("Add"), strip, to, cardStrip(laid, wild, kind));
}
