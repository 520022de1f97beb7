// One question, answered yes or no, or with one of a few choices. Escape and Cancel are always no.

import { cardStrip } from "../board/card.js";
import { element, find, findDialog } from "../dom.js";
import { holdOffTaps } from "../input/second-taps.js";
import { preferences } from "../preferences.js";
import { state } from "../state.js";
import { gettext } from "../text.js";
import { meldWords } from "../words.js";

/** @import {Card, Rules, Slip} from "../types.js" */

/**
 * A question stays through the others' moves, unless it is `ofMove`: about a move in this position.
 * @typedef {{title: string, detail: string, yes: string, cards?: Card[], ofMove?: boolean}} Question
 */

/** @param {Rules} rules */
const slipsUnder = (rules) => ({
  wild: {
    title: gettext("Discard a wild card?"),
    detail: gettext("The next player could take it from the pile."),
    yes: gettext("Discard"),
  },
  fits: {
    title: gettext("Discard a card that fits?"),
    detail: meldWords(rules).couldAdd,
    yes: gettext("Discard"),
  },
  dirties: {
    title: gettext("Dirty a clean canastra?"),
    detail: rules.clean_to_go_out
      ? gettext("With a wild card it is worth less, and no longer lets you go out.")
      : gettext("With a wild card it is worth less, though it still lets you go out."),
    yes: gettext("Add"),
  },
});

/** @param {Question} question */
export async function ask(question) {
  return (await choose(question, [])) === 0;
}

/**
 * Several choices are a button each. A single one is only shown, and yes chooses it.
 * @param {Question} question
 * @param {HTMLElement[]} choices
 * @returns {Promise<number>} The index of the one chosen, or -1.
 */
export function choose({ title, detail, yes, cards = [], ofMove = false }, choices) {
  const dialog = findDialog("confirm");
  if (dialog.open) return Promise.resolve(-1);
  const [shown, list] = [find(".confirm-cards", dialog), find(".choices", dialog)];
  const several = choices.length > 1;
  /** @param {HTMLElement} choice @param {number} at */
  const buttonFor = (choice, at) => {
    const button = element("button", "button", choice);
    button.addEventListener("click", () => dialog.close(String(at)));
    return button;
  };
  find("h2", dialog).textContent = title;
  find("#confirm-detail", dialog).textContent = detail;
  Object.assign(find("[value=yes]", dialog), { textContent: yes, hidden: several });
  shown.replaceChildren(...(cards.length ? [cardStrip(cards)] : []));
  list.replaceChildren(...(several ? choices.map(buttonFor) : choices));
  dialog.classList.toggle("with-choices", several);
  dialog.returnValue = "no";
  state.words.isAskingOfMove = ofMove;
  dialog.showModal();
  // A slow second tap may land on an answer.
  if (ofMove) holdOffTaps(dialog);
  return new Promise((resolve) => {
    const answer = () => {
      // These cards may soon be buried in a closed pile.
      for (const node of [shown, list]) node.replaceChildren();
      const { returnValue: value } = dialog;
      resolve(value === "yes" ? 0 : /^\d+$/.test(value) ? Number(value) : -1);
    };
    dialog.addEventListener("close", answer, { once: true });
  });
}

/** @param {string} detail A tap that is on its way answers the old words, so it is held off. */
export function reword(detail) {
  const node = find("#confirm-detail");
  if (node.textContent === detail) return;
  node.textContent = detail;
  holdOffTaps(findDialog("confirm"));
}

/** The position has changed, so a move that was being asked about can no longer be made. */
export function dropQuestionOfMove() {
  if (state.words.isAskingOfMove) findDialog("confirm").close();
}

/**
 * Ask before a likely mis-tap, unless the player turned that off.
 * @param {Slip} slip
 * @param {Card[]} cards
 * @param {Rules} rules
 */
export async function confirmSlip(slip, cards, rules) {
  return !preferences.confirm || ask({ ...slipsUnder(rules)[slip], cards, ofMove: true });
}
