// When the score sheet opens and what it shows. It covers the table, so it repeats the prompt. It
// never takes the place of another dialog, and a player's stays until they close it.

import { openDialog } from "../dialogs/menu.js";
import { drawScoreSheet, isDecidedEarly, rematchLabel } from "../dialogs/score-sheet.js";
import { find, findDialog } from "../dom.js";
import { holdOffTaps } from "../input/second-taps.js";
import { state } from "../state.js";
import { isWatching } from "../words.js";

/** @import {Snapshot} from "../types.js" */

/** In milliseconds. The players may deal again before a watcher has read the score. */
const WATCHERS_LOOK = 8000;

const dialog = findDialog("sheet");
const { sheet } = state;
let closing = 0;

export function setUpSheet() {
  dialog.addEventListener("opening", () => {
    dialog.classList.remove("stays");
    if (!state.shown) return;
    sheet.openedFor = endingOf(state.shown);
    draw(state.shown);
  });
  for (const event of ["opening", "pointerdown", "wheel", "keydown"])
    dialog.addEventListener(event, () => clearTimeout(closing), { passive: true });
  addEventListener("close", () => sheet.isPutOff && openSheetIfDue(), true);
}

/** Whether a hand or the match has ended, and the player has yet to be shown how. */
export function isSheetDue() {
  const { shown } = state;
  if (!shown || endingOf(shown) === sheet.openedFor) return false;
  const { match, view, seat, seats } = shown;
  if (isDecidedEarly(shown) && !sheet.openedFor.endsWith("early")) return true;
  return match.over || Boolean(view?.result && !seats[seat].ready);
}

export function openSheetIfDue() {
  sheet.isPutOff = isSheetDue() && isAnotherOpen();
  if (!state.shown || !isSheetDue() || sheet.isPutOff) return;
  openFor(state.shown);
  dialog.classList.add("stays");
}

/** @param {Snapshot} snapshot @param {number} linger How long the table dwells on it. */
export function followSheet(snapshot, linger) {
  const hasEnded = snapshot.match.over || snapshot.view?.result;
  if (hasEnded && isWatching(snapshot)) setTimeout(() => showWatcher(snapshot), linger);
  if (!dialog.open) return;
  // Someone still reading the last hand's score keeps it when the next is dealt.
  if (hasEnded || !sheet.drawn?.view?.result) draw(snapshot);
  else if (!isWatching(snapshot)) find("#next-hand").hidden = true;
}

/** @param {string | null} sentence Null leaves the last one. */
export function sayOnSheet(sentence) {
  const line = find("#sheet-now");
  if (sentence !== null && sentence !== line.textContent) line.textContent = sentence;
}

/**
 * What follows a match: its results beside other people's, another table, or else a rematch.
 * @returns {HTMLElement}
 */
export function wayOnward() {
  return document.querySelector("#results, #onward") ?? find("#rematch button");
}

/** The deal waits for no watcher, so theirs comes and goes by itself. @param {Snapshot} snapshot */
function showWatcher(snapshot) {
  if (endingOf(snapshot) === sheet.openedFor) return;
  sheet.openedFor = endingOf(snapshot);
  if (isAnotherOpen()) return;
  openFor(snapshot);
  const close = () => (state.shown?.match.waiting ? (closing = setTimeout(close, 500)) : dialog.close());
  clearTimeout(closing);
  if (!snapshot.match.over) closing = setTimeout(close, WATCHERS_LOOK);
}

/** Taps meant for the table may still be coming, and must not answer it. @param {Snapshot} snapshot */
function openFor(snapshot) {
  openDialog("sheet");
  sheet.openedFor = endingOf(snapshot);
  if (sheet.drawn !== snapshot) draw(snapshot);
  holdOffTaps(dialog);
}

/** @param {Snapshot} snapshot */
function draw(snapshot) {
  const { match, view } = snapshot;
  sheet.drawn = snapshot;
  drawScoreSheet(snapshot);
  if (isWatching(snapshot)) return;
  find("#next-hand").hidden = !match.waiting || !view?.result;
  find("#rematch button").textContent = rematchLabel(snapshot);
  find("#rematch").hidden ||= Boolean(wayOnward().id);
  wayOnward().autofocus = match.over;
}

/** @param {Snapshot} snapshot */
function endingOf(snapshot) {
  const { match, view } = snapshot;
  return `${match.hand} ${Boolean(view?.result)} ${match.over} ${isDecidedEarly(snapshot) ? "early" : ""}`;
}

function isAnotherOpen() {
  return document.querySelector("dialog[open]:not(#sheet)") !== null;
}
