// The other players, clockwise from the onlooker's left.

import { find, findAll, setChildren } from "../dom.js";
import { gettext } from "../text.js";
import { cardCount, seatName } from "../words.js";

/** @import {Company, Seat, View} from "../types.js" */

const LEVELS = { easy: gettext("Easy"), medium: gettext("Medium"), hard: gettext("Hard") };

/** @param {HTMLElement} list @param {Company} company @param {View | null} view */
export function drawSeats(list, company, view) {
  const known = findAll(".seat", list);
  const nodes = company.seats.slice(1).map((_, at) => {
    const node = known[at] ?? blankSeat();
    drawSeat(node, company, (company.seat + at + 1) % company.seats.length, view);
    return node;
  });
  setChildren(list, nodes);
}

function blankSeat() {
  const template = /** @type {HTMLTemplateElement} */ (find("#seat-template"));
  return document.importNode(find(".seat", template.content), true);
}

/**
 * @param {HTMLElement} node
 * @param {Company} company
 * @param {number} at
 * @param {View | null} view
 */
function drawSeat(node, company, at, view) {
  const seat = company.seats[at];
  const name = seatName(company, at);
  const partner = at % 2 === company.seat % 2;
  const toMove = view?.turn === at && view.phase !== "over";
  const cards = view?.hand_sizes[at] ?? 0;
  node.dataset.seat = String(at);
  node.classList.toggle("is-partner", partner);
  node.classList.toggle("is-computer", Boolean(seat.level || seat.stand_in));
  node.classList.toggle("is-away", !seat.level && !seat.present);
  node.setAttribute("aria-current", String(toMove));
  find(".seat-initial", node).textContent = [...name][0].toUpperCase();
  find(".seat-name", node).textContent = name;
  find(".seat-note", node).textContent = noteOn(seat, partner);
  const count = find(".seat-cards", node);
  count.textContent = String(cards);
  count.setAttribute("aria-label", cardCount(cards));
}

/** @param {Seat} seat @param {boolean} partner */
function noteOn(seat, partner) {
  if (seat.stand_in === "left") return gettext("left");
  if (seat.stand_in === "clock" && seat.present) return gettext("out of time");
  if (!seat.level && (seat.stand_in || !seat.present)) return gettext("away");
  if (partner) return gettext("partner");
  return seat.level ? LEVELS[seat.level] : gettext("online");
}
