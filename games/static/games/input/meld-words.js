// The sentences that name a meld. Where a meld can only be a sequence, they use that plainer word.

import { gettext } from "../text.js";

/** @import {Rules} from "../types.js" */

const SEQUENCES = {
  addOrLay: gettext("Add them, or lay them as a new sequence"),
  lay: gettext("These make a sequence: lay them"),
  fits: gettext("It fits: tap the lit sequence"),
  rule: gettext("A sequence is three or more of a suit in a row"),
  which: gettext("More than one sequence takes this. Tap the one you want."),
  fitsNone: gettext("That fits none of your sequences."),
  onlyFits: gettext("That is no sequence by itself, but it fits the lit one: add it."),
  tooFew: gettext("That fits none of your sequences. A new one needs three cards."),
  couldAdd: gettext("You could add it to one of your sequences."),
};

/** @type {typeof SEQUENCES} */
const MELDS = {
  addOrLay: gettext("Add them, or lay them as a new meld"),
  lay: gettext("These make a meld: lay them"),
  fits: gettext("It fits: tap the lit meld"),
  rule: gettext("Three of a suit in a row, or three of a rank"),
  which: gettext("More than one meld takes this. Tap the one you want."),
  fitsNone: gettext("That fits none of your melds."),
  onlyFits: gettext("That is no meld by itself, but it fits the lit one: add it."),
  tooFew: gettext("That fits none of your melds. A new one needs three cards."),
  couldAdd: gettext("You could add it to one of your melds."),
};

/** @param {Rules} rules */
export function meldWords({ sets }) {
  return sets ? MELDS : SEQUENCES;
}
