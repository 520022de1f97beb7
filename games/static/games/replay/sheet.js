// What the live table's score sheet offers for a finished hand: its replay, and playing it again.

import { find, findAll } from "../dom.js";
import { gettext, number } from "../text.js";

/** @import {LiveTable} from "../live/live-table.js" */
/** @import {Snapshot} from "../types.js" */

/** @param {LiveTable} table */
export function setUpLookingBack(table) {
  table.addEventListener("shown", () => {
    if (!table.shown) return;
    offerReplay(table.shown);
    compareResults(table.shown);
  });
}

/** @param {Snapshot} snapshot */
function offerReplay({ match, view }) {
  const hand = String(match.scores.length);
  const over = match.winner !== null;
  const link = /** @type {HTMLAnchorElement} */ (find("#replay-link"));
  link.hidden = !match.scores.length;
  link.textContent = gettext("Replay hand %(number)s", { number: hand });
  link.search = `hand=${hand}`;
  // In the middle of a match, the player stays at the table.
  link.target = over ? "" : "_blank";
  const form = find("#deal-again");
  form.hidden = !over || !view?.result || match.first_score !== null;
  find("button", form).setAttribute("value", hand);
}

/** @param {Snapshot} snapshot */
function compareResults({ match, seat, view }) {
  const { first_score: first, totals } = match;
  const table = find("#both-results");
  table.hidden = !first;
  find("#sheet .races").hidden = Boolean(first);
  if (!first) return;
  const [us, them] = [seat % 2, 1 - (seat % 2)];
  const rows = findAll("tbody tr", table);
  rows[1].hidden = !view?.result;
  [first, totals].forEach((score, at) => {
    const points = [score[us], score[them], score[us] - score[them]];
    findAll("td", rows[at]).forEach((cell, column) => (cell.textContent = number(points[column])));
  });
}
