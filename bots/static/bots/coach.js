// The coach at the table: the Hint button, and the score sheet's link to the review.

import { find, findAll } from "../games/dom.js";
import { table } from "../games/table.js";

const PATIENCE_MS = 10_000;

const button = find("#hint");
/** @type {HTMLAnchorElement} */
const reviewLink = find("#review-link");

function follow() {
  reviewLink.hidden = !table.shown?.match.scores.length || !table.shown.view?.result;
  if (!table.shown) return;
  const { match, seats, seat, view } = table.shown;
  reviewLink.search = `hand=${match.hand}`;
  button.hidden = seats.filter(({ level }) => !level).length > 1;
  const toMove = view?.turn === seat && !view.result && match.winner === null;
  button.setAttribute("aria-disabled", String(!toMove));
}

async function ask() {
  if (!table.shown || button.hidden || button.getAttribute("aria-busy") === "true") return;
  const { version } = table.shown;
  button.setAttribute("aria-busy", "true");
  const { move, message } = await fetchHint(version);
  button.setAttribute("aria-busy", "false");
  if (version !== table.shown.version) return;
  if (move) point(move);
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

/**
 * Select the move's cards and light where they go. The player still makes the move.
 * @param {string} move
 */
function point(move) {
  const [verb, ...words] = move.split(" ");
  const melds = verb === "add" ? [Number(words.shift())] : [];
  const { turn } = table.controls;
  const cards = turn.order.held
    .filter(({ card }) => words.includes(card) && words.splice(words.indexOf(card), 1))
    .map(({ id }) => id);
  turn.select(cards);
  table.board.mark("is-hinted", {
    cards,
    melds,
    stock: verb === "draw",
    pile: verb === "take" || verb === "discard",
    table: verb === "lay",
  });
}

function stopPointing() {
  table.board.mark("is-hinted", {});
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  const key = button.getAttribute("aria-keyshortcuts");
  return event.key.toUpperCase() === key && !findAll("dialog[open]").length;
}

follow();
table.addEventListener("shown", follow);
button.addEventListener("click", ask);
// The sentence goes at the next touch or key, and the light with it.
for (const event of ["pointerdown", "keydown"]) addEventListener(event, stopPointing, true);
addEventListener("keydown", (event) => isShortcut(event) && ask());
