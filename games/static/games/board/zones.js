// Drawing each part of the board at the places that layout.js worked out.

import { element, find, findAll, setChildren, setPixels } from "../dom.js";
import { gettext, number } from "../text.js";
import { CANASTRAS, cardCount, cardName, cardNames, meldName } from "../words.js";
import { cardNode, cardNodes } from "./card.js";
import { areTooSmallToTouch, countOutOfSight } from "./layout.js";

/** @import {Held, Meld, Scene, View} from "../types.js" */
/** @import {Fan, MeldPlace, Melds, Size} from "./layout.js" */

const MOST_BACKS = 4;

/** @param {HTMLElement} zone @param {Scene} scene @param {Fan} fan */
export function drawHand(zone, { hand, view }, fan) {
  const known = new Map(findAll(".card", zone).map((node) => [node.dataset.id, node]));
  const nodes = hand.map((held) => drawHeld(known.get(String(held.id)), held));
  if (view.face_down.includes(view.seat))
    nodes.push(...fan.places.map(() => element("span", "back")));
  drawFan(zone, nodes, fan);
}

/** @param {HTMLElement | undefined} known @param {Held} held */
function drawHeld(known, { id, card, fresh }) {
  const node = known?.dataset.card === card ? known : cardNode(card, "button");
  const name = cardName(card);
  node.dataset.id = String(id);
  node.classList.toggle("is-new", fresh);
  node.setAttribute("aria-label", fresh ? gettext("%(card)s, new", { card: name }) : name);
  return node;
}

/** @param {HTMLElement} zone @param {View} view @param {Fan} fan */
export function drawPile(zone, view, fan) {
  const { pile } = view;
  if (view.rules.closed_pile && pile.length) return drawClosedPile(zone, view, fan);
  drawFan(zone, cardNodes(zone, pile), fan);
  const values = { count: cardCount(pile.length), cards: cardNames(pile) };
  const name = pile.length ? gettext("Pile, %(count)s: %(cards)s", values) : gettext("Pile, empty");
  zone.setAttribute("aria-label", name);
}

/**
 * The top card, on a few backs that stand for the rest, and the size.
 * @param {HTMLElement} zone
 * @param {View} view
 * @param {Fan} fan
 */
function drawClosedPile(zone, { pile: [card], pile_size: size }, fan) {
  const count = cardCount(size);
  const [{ left, top }] = fan.places;
  const sameSize = zone.querySelector(".pile-size")?.textContent === count;
  const [face] = sameSize ? cardNodes(zone, [card]) : [cardNode(card)];
  const backs = Array.from({ length: Math.min(size - 1, MOST_BACKS) }, () => element("span", "back"));
  const step = fan.size.index * 0.34;
  [...backs, face].forEach((node, at) => setPixels(node, { left: left + at * step, top }));
  face.classList.remove("is-covered");
  const label = element("span", "pile-size", element("b", "", count), gettext("closed pile"));
  setPixels(label, { left: left + backs.length * step + fan.size.width });
  sizeZone(zone, fan);
  setChildren(zone, [...backs, face, label]);
  const values = { count, card: cardName(card) };
  zone.setAttribute("aria-label", gettext("Closed pile, %(count)s. On top: %(card)s", values));
}

/** @param {HTMLElement} row @param {View} view @param {{width: number, height: number}} size */
export function drawStock(row, view, size) {
  setPixels(row, { "--stock-width": size.width, "--stock-height": size.height });
  const stock = find(".stock", row);
  find("b", stock).textContent = String(view.stock);
  stock.setAttribute("aria-label", gettext("Stock, %(count)s", { count: cardCount(view.stock) }));
  const mortos = find(".mortos", row);
  mortos.dataset.count = String(view.mortos);
  mortos.setAttribute(
    "aria-label",
    gettext("Mortos on the table: %(count)s", { count: view.mortos }),
  );
}

/** @param {HTMLElement} section @param {View} view @param {number} team @param {Melds} layout */
export function drawTeam(section, view, team, layout) {
  const points = number(view.table_points[team]);
  // The words are tied together, so that where there is no room they give way whole.
  const sentence = gettext("%(points)s on the table", { points }).replace(/(\D) /g, "$1\u00a0");
  find(".team-points", section).textContent = sentence;
  find("[data-goal=morto]", section).classList.toggle("is-done", view.took_morto[team]);
  find("[data-goal=clean]", section).classList.toggle("is-done", view.canastra_to_go_out[team]);

  const unseen = countOutOfSight(layout);
  section.classList.toggle("is-small", areTooSmallToTouch(layout));
  section.classList.toggle("is-cramped", unseen > 0);
  find(".magnifier b", section).textContent = unseen ? `+${unseen}` : "";
}

/** @param {HTMLElement} zone @param {Meld[]} melds @param {Melds} layout */
export function drawMelds(zone, melds, layout) {
  const known = findAll(".meld", zone);
  sizeZone(zone, layout);
  const nodes = melds.map((meld, at) => {
    const node = known[at] ?? element("button", "meld");
    node.dataset.meld = String(at);
    drawMeld(node, meld, layout.places[at], layout.size);
    return node;
  });
  setChildren(zone, nodes);
}

/** @param {HTMLElement} node @param {Meld} meld @param {MeldPlace} place @param {Size} size */
function drawMeld(node, meld, { left, top, width, lefts, folded, tag }, size) {
  const children = cardNodes(node, meld.cards);
  children.forEach((card, at) => {
    card.classList.toggle("is-wild", at === meld.wild);
    card.classList.toggle("is-folded", folded[at]);
    card.classList.toggle("is-covered", at < meld.cards.length - 1 || tag > 0);
    setPixels(card, { left: lefts[at], width: Math.min(size.width, width - lefts[at]) });
  });
  node.classList.toggle("is-set", meld.kind === "set");
  if (meld.canastra) {
    const word = CANASTRAS[meld.canastra].tag;
    const label = element("span", "canastra", element("span", "", word), String(meld.bonus));
    label.dataset.kind = meld.canastra;
    setPixels(label, { width: tag });
    children.push(label);
  }
  setChildren(node, children);
  setPixels(node, { left, top, width });
  node.setAttribute("aria-label", meldName(meld));
}

/** @param {HTMLElement} zone @param {HTMLElement[]} nodes @param {Fan} fan */
function drawFan(zone, nodes, fan) {
  sizeZone(zone, fan);
  nodes.forEach((node, at) => {
    const { left, top, covered } = fan.places[at];
    setPixels(node, { left, top });
    node.classList.toggle("is-covered", covered);
  });
  setChildren(zone, nodes);
}

/** @param {HTMLElement} zone @param {{size: Size, height: number}} layout */
function sizeZone(zone, { size, height }) {
  setPixels(zone, {
    height,
    "--index": size.index,
    "--card-width": size.width,
    "--card-height": size.height,
  });
  zone.classList.toggle("is-plain", size.width < size.index * 1.5);
  zone.classList.toggle("with-pips", size.width >= 68 && size.height >= size.index * 3);
}
