// Drawing each part of the board at the places that layout.js worked out.

import { element, find, findAll, setChildren, setPixels } from "../dom.js";
import { gettext, number } from "../text.js";
import { CANASTRAS, cardCount, cardName, cardNames, deadStockSentence, leftToDraw, meldName, whyLocked } from "../words.js";
import { cardNode, cardNodes } from "./card.js";
import { areTooSmallToTouch, countOutOfSight } from "./layout.js";

/** @import {Held, Meld, Scene, View} from "../types.js" */
/** @import {Fan, Laid, MeldPlace, Melds, Size} from "./layout.js" */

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
  zone.classList.toggle("is-locked", Boolean(view.locked));
  if (view.rules.closed_pile && view.pile_size) return drawClosedPile(zone, view, fan);
  drawFan(zone, cardNodes(zone, pile), fan);
  const values = { count: cardCount(pile.length), cards: cardNames(pile) };
  const name = pile.length ? gettext("Pile, %(count)s: %(cards)s", values) : gettext("Pile, empty");
  zone.setAttribute("aria-label", name);
}

/**
 * The top card, on a few backs that stand for the rest, and the size. A draft may have the top card.
 * @param {HTMLElement} zone
 * @param {View} view
 * @param {Fan} fan
 */
function drawClosedPile(zone, view, fan) {
  const { pile, pile_size: size, locked } = view;
  const count = cardCount(size);
  const [{ left, top }] = fan.places;
  const sameSize = zone.querySelector(".pile-size")?.textContent === count;
  const faces = sameSize ? cardNodes(zone, pile) : pile.map((card) => cardNode(card));
  const length = Math.min(size - pile.length, MOST_BACKS);
  const nodes = [...Array.from({ length }, () => element("span", "back")), ...faces];
  const step = fan.size.index * 0.34;
  nodes.forEach((node, at) => setPixels(node, { left: left + at * step, top }));
  faces[0]?.classList.remove("is-covered");
  const label = element("span", "pile-size", element("b", "", count));
  label.append(locked ? gettext("locked pile") : gettext("closed pile"));
  setPixels(label, { left: left + (nodes.length - 1) * step + fan.size.width });
  sizeZone(zone, fan);
  setChildren(zone, [...nodes, label]);
  const name = pile.length
    ? gettext("Closed pile, %(count)s. On top: %(card)s", { count, card: cardName(pile[0]) })
    : gettext("Closed pile, %(count)s", { count });
  zone.setAttribute("aria-label", locked ? `${name}. ${whyLocked(view)}` : name);
}

/** @param {HTMLElement} row @param {View} view @param {{width: number, height: number}} size */
export function drawStock(row, view, size) {
  setPixels(row, { "--stock-width": size.width, "--stock-height": size.height });
  const stock = find(".stock", row);
  find("b", stock).textContent = String(leftToDraw(view));
  stock.dataset.dead = view.dead_stock ? `+${view.stock - leftToDraw(view)}` : "";
  const name = gettext("Stock, %(count)s", { count: cardCount(view.stock) });
  stock.setAttribute("aria-label", view.dead_stock ? `${name}. ${deadStockSentence(view)}` : name);
  const mortos = find(".mortos", row);
  mortos.dataset.count = String(view.mortos);
  mortos.setAttribute(
    "aria-label",
    gettext("Mortos on the table: %(count)s", { count: view.mortos }),
  );
}

/** @param {HTMLElement} section @param {View} view @param {number} team @param {Melds} layout */
export function drawTeam(section, view, team, layout) {
  const due = view.result ? 0 : (view.opening?.[team] ?? 0);
  const drafted = team === view.seat % 2 ? view.drafted : undefined;
  section.classList.toggle("is-vulnerable", due > 0);
  section.classList.toggle("is-drafting", drafted !== undefined);
  find(".team-points", section).textContent = standing(view.table_points[team], due, drafted);
  find("[data-goal=morto]", section).classList.toggle("is-done", view.took_morto[team]);
  find("[data-goal=clean]", section).classList.toggle("is-done", view.canastra_to_go_out[team]);

  const unseen = countOutOfSight(layout);
  section.classList.toggle("is-small", areTooSmallToTouch(layout));
  section.classList.toggle("is-cramped", unseen > 0);
  find(".magnifier b", section).textContent = unseen ? `+${unseen}` : "";
}

/** @param {number} points @param {number} due Of its opening. @param {number} [drafted] */
function standing(points, due, drafted) {
  if (drafted !== undefined) return gettext("%(points)s of %(due)s", { points: drafted, due });
  if (due) return gettext("vulnerable: %(due)s", { due });
  // The words are tied together, so that where there is no room they give way whole.
  return gettext("%(points)s on the table", { points }).replace(/(\D) /g, "$1\u00a0");
}

/** A team's red 3s, if it has any, and then its melds. @param {View} view @param {number} team @returns {Laid[]} */
export function laidBy({ melds, threes, threes_points: points }, team) {
  const cards = threes?.[team] ?? [];
  if (!cards.length) return melds[team];
  return [{ kind: "threes", cards, wild: null, bonus: points?.[team] ?? 0 }, ...melds[team]];
}

/** @param {HTMLElement} zone @param {View} view @param {number} team @param {Melds} layout */
export function drawMelds(zone, view, team, layout) {
  const [known, laid] = [findAll(".meld", zone), laidBy(view, team)];
  const first = laid.length - view.melds[team].length;
  sizeZone(zone, layout);
  const nodes = view.melds[team].map((meld, at) => {
    const node = known[at] ?? element("button", "meld");
    node.dataset.meld = String(at);
    node.classList.toggle("is-set", meld.kind === "set");
    node.setAttribute("aria-label", meldName(meld));
    drawLaid(node, meld, canastraTag(meld), layout.places[first + at], layout.size);
    return node;
  });
  if (first) nodes.unshift(drawThrees(findAll(".threes", zone)[0], laid[0], layout));
  setChildren(zone, nodes);
}

/** @param {HTMLElement | undefined} known @param {Laid} threes @param {Melds} layout */
function drawThrees(known, threes, { places, size }) {
  const node = known ?? element("span", "threes");
  const points = (threes.bonus > 0 ? "+" : "") + number(threes.bonus);
  const values = { cards: cardNames(threes.cards), points };
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", gettext("Red 3s, worth %(points)s: %(cards)s", values));
  drawLaid(node, threes, element("span", "threes-points", points), places[0], size);
  return node;
}

/** @param {Meld} meld */
function canastraTag({ canastra, bonus }) {
  if (!canastra) return null;
  const tag = element("span", "canastra", element("span", "", CANASTRAS[canastra].tag), String(bonus));
  tag.dataset.kind = canastra;
  return tag;
}

/**
 * @param {HTMLElement} node
 * @param {Laid} meld
 * @param {HTMLElement | null} label
 * @param {MeldPlace} place
 * @param {Size} size
 */
function drawLaid(node, meld, label, { left, top, width, lefts, folded, tag }, size) {
  const children = cardNodes(node, meld.cards);
  children.forEach((card, at) => {
    card.classList.toggle("is-wild", at === meld.wild);
    card.classList.toggle("is-folded", folded[at]);
    card.classList.toggle("is-covered", at < meld.cards.length - 1 || tag > 0);
    setPixels(card, { left: lefts[at], width: Math.min(size.width, width - lefts[at]) });
  });
  if (label) {
    setPixels(label, { width: tag });
    children.push(label);
  }
  setChildren(node, children);
  setPixels(node, { left, top, width });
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
