// One question, answered yes or no. Escape and the first button are always no.

import { cardStrip } from "../board/card.js";
import { find, findDialog } from "../dom.js";
import { preferences } from "../preferences.js";
import { gettext } from "../text.js";

/** @import {Card, Slip} from "../types.js" */

/** @typedef {{title: string, detail: string, yes: string, cards?: Card[]}} Question */

const SLIPS = {
  wild: {
    title: gettext("Discard a wild card?"),
    detail: gettext("The next player could take it from the pile."),
    yes: gettext("Discard"),
  },
  fits: {
    title: gettext("Discard a card that fits?"),
    detail: gettext("You could add it to one of your sequences."),
    yes: gettext("Discard"),
  },
  dirties: {
    title: gettext("Dirty a clean canastra?"),
    detail: gettext("With a wild card it is worth only 100, and no longer lets you go out."),
    yes: gettext("Add"),
  },
};

/** @param {Question} question @returns {Promise<boolean>} */
export function ask({ title, detail, yes, cards = [] }) {
  const dialog = findDialog("confirm");
  if (dialog.open) return Promise.resolve(false);
  find("h2", dialog).textContent = title;
  find("#confirm-detail", dialog).textContent = detail;
  find("[value=yes]", dialog).textContent = yes;
  find(".confirm-cards", dialog).replaceChildren(...(cards.length ? [cardStrip(cards)] : []));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * Ask before a likely mis-tap, unless the player turned that off.
 * @param {Slip} slip
 * @param {Card[]} cards
 */
export async function confirmSlip(slip, cards) {
  return !preferences.confirm || ask({ ...SLIPS[slip], cards });
}
