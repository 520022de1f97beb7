// The coach at the table: the Hint button, and the score sheet's link to the review.

import { ask } from "../games/dialogs/confirm.js";
import { hasCompany } from "../games/dialogs/score-sheet.js";
import { find, findAll } from "../games/dom.js";
import { table } from "../games/table.js";
import { gettext } from "../games/text.js";

const PATIENCE_MS = 10_000;

const button = find("#hint");
/** @type {HTMLAnchorElement} */
const reviewLink = find("#review-link");

function follow() {
  if (!table.shown) return;
  const { match, seat, view } = table.shown;
  reviewLink.hidden = !match.scores.length || !view?.result || match.sealed;
  reviewLink.search = `hand=${match.hand}`;
  for (const node of findAll("#hint, [data-when=hints]"))
    node.hidden = hasCompany(table.shown) || !match.hints;
  const toMove = view?.turn === seat && !view.result && !match.over;
  button.setAttribute("aria-disabled", String(!toMove));
}

/** In a rated match the page has a warning, which is given before the first hint. */
async function isWanted() {
  const warning = document.querySelector("#hint-warning");
  if (!warning || button.getAttribute("aria-disabled") === "true") return true;
  const detail = warning.getAttribute("content") ?? "";
  return ask({ title: gettext("Take a hint?"), detail, yes: gettext("Show the hint") });
}

async function showHint() {
  if (!table.shown || button.hidden || button.getAttribute("aria-busy") === "true") return;
  if (!(await isWanted())) return;
  const { version } = table.shown;
  button.setAttribute("aria-busy", "true");
  const { move, message } = await fetchHint(version);
  button.setAttribute("aria-busy", "false");
  if (move) document.querySelector("#hint-warning")?.remove();
  if (version !== table.shown.version) return;
  if (move) table.controls.turn.advise(move);
  table.prompt.explain(message, move ? "hint" : "refusal");
}

/** @param {number} version @returns {Promise<{move?: string, message: string}>} */
async function fetchHint(version) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const address = `${button.dataset.url}?version=${version}`;
    return await (await fetch(address, { signal: giveUp.signal })).json();
  } catch {
    return { message: button.dataset.failure ?? "" };
  }
}

follow();
table.addEventListener("shown", follow);
button.addEventListener("click", showHint);
