// The players around the table, from the onlooker's left to their right. seats.css puts them in place.

import { element, find, findAll, setChildren } from "../dom.js";
import { initials, splitName } from "../names.js";
import { gettext } from "../text.js";
import { cardCount, isWatching, seatName, teamName } from "../words.js";

/** @import {Company, View} from "../types.js" */

const LEVELS = { easy: gettext("Easy"), medium: gettext("Medium"), hard: gettext("Hard") };
const MOST_IN_A_FAN = 13;

/** @param {HTMLElement} list @param {Company} company @param {View | null} view */
export function drawSeats(list, company, view) {
  const root = /** @type {HTMLElement} */ (list.closest(".table"));
  const known = findAll(".seat", list);
  const sides = company.seats.length === 4 ? ["left", "opposite", "right"] : ["opposite"];
  const nodes = othersFromLeft(root, company).map((seat, at) => {
    const node = known[at] ?? blankSeat();
    node.dataset.side = sides[at];
    drawSeat(node, company, seat, view);
    return node;
  });
  setChildren(list, nodes);
  root.classList.toggle("with-sides", sides.length > 1);
  root.classList.toggle("is-own-turn", isToMove(view, company.seat));
  if (isWatching(company)) drawNearSeat(find(".near-seat", root), company, view);
  else if (nodes.length) drawOwnSeat(find(".own-seat", root), company);
}

/** @param {HTMLElement} root @param {Company} company */
export function othersFromLeft(root, { seat, seats }) {
  const inTurn = seats.slice(1).map((_, at) => (seat + at + 1) % seats.length);
  return root.dataset.direction === "anticlockwise" ? inTurn.reverse() : inTurn;
}

/**
 * A name that can be cut short without losing the number that tells it from another.
 * @param {string} name
 */
export function nameNode(name) {
  const { head, tail } = splitName(name);
  return element("span", "name", element("bdi", "", head), tail);
}

function blankSeat() {
  const template = /** @type {HTMLTemplateElement} */ (find("#seat-template"));
  return document.importNode(find(".seat", template.content), true);
}

/** @param {View | null} view @param {number} seat */
function isToMove(view, seat) {
  return view?.turn === seat && view.phase !== "over";
}

/**
 * @param {HTMLElement} node
 * @param {Company} company
 * @param {number} at
 * @param {View | null} view
 */
function drawSeat(node, company, at, view) {
  const seat = company.seats[at];
  const partner = at % 2 === company.seat % 2;
  node.dataset.seat = String(at);
  node.classList.toggle("is-partner", partner);
  node.classList.toggle("is-away", !seat.level && !seat.present);
  node.setAttribute("aria-current", String(isToMove(view, at)));
  drawFace(node, company, at);
  find(".seat-name", node).replaceChildren(nameNode(seatName(company, at)));
  find(".seat-note", node).textContent = noteOn(company, at);
  drawBacks(find(".seat-cards", node), view?.hand_sizes[at] ?? 0);
}

/**
 * The player whom a watcher stands behind.
 * @param {HTMLElement} list
 * @param {Company} company
 * @param {View | null} view
 */
function drawNearSeat(list, company, view) {
  const node = findAll(".seat", list)[0] ?? list.appendChild(blankSeat());
  node.dataset.side = "opposite";
  drawSeat(node, company, 0, view);
}

/** @param {HTMLElement} node @param {Company} company */
function drawOwnSeat(node, company) {
  const { name, level } = company.seats[company.seat];
  drawFace(node, company, company.seat);
  node.classList.toggle("is-nameless", !name && !level);
  find(".own-name", node).replaceChildren(nameNode(seatName(company, company.seat)));
}

/** @param {HTMLElement} node @param {Company} company @param {number} at */
function drawFace(node, company, at) {
  const { level, stand_in: standIn } = company.seats[at];
  const people = company.seats.map((seat, each) => (seat.level ? "" : seatName(company, each)));
  node.classList.toggle("is-computer", Boolean(level || standIn));
  find(".seat-face", node).dataset.animal = level ? seatName(company, at) : "";
  find(".seat-initial", node).textContent = initials(people)[at];
}

/** @param {HTMLElement} fan @param {number} count */
function drawBacks(fan, count) {
  const shown = Math.min(count, MOST_IN_A_FAN);
  const backs = Array.from({ length: shown }, (_, at) => {
    const back = element("i", "");
    back.style.setProperty("--lean", String((at - (shown - 1) / 2) / Math.max(shown + 2, 7)));
    return back;
  });
  fan.replaceChildren(...backs, element("b", "", String(count)));
  fan.setAttribute("aria-label", cardCount(count));
}

/** @param {Company} company @param {number} at */
function noteOn(company, at) {
  const seat = company.seats[at];
  if (seat.level && company.seats.some(({ stranger }) => stranger)) return gettext("computer");
  if (seat.stand_in === "left" || (seat.forfeited && seat.stand_in)) return gettext("left");
  if (seat.stand_in === "clock" && seat.present) return gettext("out of time");
  if (!seat.level && (seat.stand_in || !seat.present)) return gettext("away");
  if (isWatching(company)) return teamName(company, at % 2);
  if (at % 2 === company.seat % 2) return gettext("partner");
  return seat.level ? LEVELS[seat.level] : gettext("online");
}
