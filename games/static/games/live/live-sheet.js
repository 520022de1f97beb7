// When the score sheet opens and what it shows. It covers the table, so it repeats the prompt. Only
// the player closes it, and it waits for any dialog that they have open.

import { openDialog } from "../dialogs/menu.js";
import { drawScoreSheet, isDecidedEarly, rematchLabel } from "../dialogs/score-sheet.js";
import { find, findDialog } from "../dom.js";
import { holdOffTaps } from "../input/second-taps.js";

/** @import {Snapshot} from "../types.js" */

export class LiveSheet {
  #dialog = findDialog("sheet");
  #now = find("#sheet-now");
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** The ending for which it last opened by itself. */
  #openedFor = "";
  /** @type {Snapshot | undefined} */
  #drawn;
  /** Whether it is waiting for another dialog to close. */
  #isPutOff = false;

  constructor() {
    this.#dialog.addEventListener("opening", () => {
      this.#openedFor = this.#ending;
      this.#dialog.classList.remove("stays");
      this.#draw();
    });
    addEventListener("close", () => this.#isPutOff && this.openIfDue(), true);
  }

  /** Whether a hand or the match has ended, and the player has yet to be shown how. */
  get due() {
    if (!this.#snapshot || this.#ending === this.#openedFor) return false;
    const { match, view, seat, seats } = this.#snapshot;
    if (isDecidedEarly(this.#snapshot) && !this.#openedFor.endsWith("early")) return true;
    return match.winner !== null || Boolean(view?.result && !seats[seat].ready);
  }

  get #ending() {
    if (!this.#snapshot) return "";
    const { match, view } = this.#snapshot;
    const early = isDecidedEarly(this.#snapshot) ? "early" : "";
    return `${match.hand} ${Boolean(view?.result)} ${match.winner} ${early}`;
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    this.#snapshot = snapshot;
    if (!this.#dialog.open) return;
    const inPlay = snapshot.match.winner === null && !snapshot.view?.result;
    // Someone still reading the last hand's score keeps it when the next is dealt.
    if (inPlay && this.#drawn?.view?.result) find("#next-hand").hidden = true;
    else this.#draw();
  }

  /** The seat is gone, so no score is owed. */
  giveUp() {
    this.#isPutOff = false;
  }

  /** Taps meant for the table may still be coming, and must neither close it nor answer it. */
  openIfDue() {
    this.#isPutOff = this.due && Boolean(document.querySelector("dialog[open]:not(#sheet)"));
    if (!this.due || this.#isPutOff) return;
    this.#openedFor = this.#ending;
    openDialog("sheet");
    this.#dialog.classList.add("stays");
    holdOffTaps(this.#dialog);
  }

  /** @param {string | null} sentence Null leaves the last one. */
  say(sentence) {
    if (sentence !== null && sentence !== this.#now.textContent) this.#now.textContent = sentence;
  }

  #draw() {
    this.#drawn = this.#snapshot;
    if (!this.#snapshot) return;
    const { match, view } = this.#snapshot;
    drawScoreSheet(this.#snapshot);
    find("#next-hand").hidden = !match.waiting || !view?.result;
    find("#rematch button").textContent = rematchLabel(this.#snapshot);
    find("#rematch").hidden ||= Boolean(wayOnward().id);
    wayOnward().autofocus = match.winner !== null;
  }
}

/**
 * What follows a match: its results beside other people's, another table, or else a rematch.
 * @returns {HTMLElement}
 */
export function wayOnward() {
  return document.querySelector("#results, #onward") ?? find("#rematch button");
}
