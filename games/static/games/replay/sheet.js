// What the live table's score sheet offers for a finished hand: its replay, and playing it again.

import { hasCompany } from "../dialogs/score-sheet.js";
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
function offerReplay(snapshot) {
  const { match, view } = snapshot;
  const hand = String(match.scores.length);
  const { over } = match;
  const link = /** @type {HTMLAnchorElement} */ (find("#replay-link"));
  link.hidden = !match.scores.length || match.sealed;
  link.textContent = gettext("Replay hand %(number)s", { number: hand });
  link.search = `hand=${hand}`;
  // In the middle of a match, the player stays at the table.
  link.target = over ? "" : "_blank";
  const revealed = Boolean(view?.result) && !match.sealed;
  const rematchIsTheSame = match.one_hand && !document.getElementById("results");
  find("#deal-again").hidden = !over || !revealed || rematchIsTheSame;
  for (const node of findAll("[data-when=hand-alone]"))
    node.hidden = !revealed || hasCompany(snapshot);
  for (const button of findAll("#sheet-extras [name=hand]")) button.setAttribute("value", hand);
}

/** @param {Snapshot} snapshot */
function compareResults({ match, seat, view }) {
  const { first_score: first, totals } = match;
  const table = find("#both-results");
  table.hidden = !first;
  find("tbody th", table).textContent =
    match.kind === "challenge" ? gettext("To beat") : gettext("First time");
  find("#sheet .races").hidden = match.one_hand;
  if (!first) return;
  const [us, them] = [seat % 2, 1 - (seat % 2)];
  const rows = findAll("tbody tr", table);
  rows[1].hidden = !view?.result;
  [first, totals].forEach((score, at) => {
    const points = [score[us], score[them], score[us] - score[them]];
    findAll("td", rows[at]).forEach((cell, column) => (cell.textContent = number(points[column])));
  });
}
