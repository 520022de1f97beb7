import { element } from "../dom.js";
import { cardNames } from "../words.js";

/** @import {Card} from "../types.js" */

/**
 * A card's face, as cards.css draws it.
 * @param {Card} card
 * @param {string} [tag]
 */
export function cardNode(card, tag = "span") {
  const joker = card === "JK";
  const node = element(tag, "card", element("b", "", joker ? card : card[0].replace("T", "10")));
  Object.assign(node.dataset, {
    card,
    rank: joker ? "joker" : card[0],
    suit: joker ? "" : card[1],
  });
  return node;
}

/**
 * Overlapping cards that wrap like text.
 * @param {Card[]} cards
 * @param {number | null} [wild]
 * @param {string} [kind] Of the meld that they make or join.
 */
export function cardStrip(cards, wild = null, kind = "") {
  const nodes = cards.map((card) => cardNode(card));
  if (wild !== null) nodes[wild].classList.add("is-wild");
  const strip = element("span", kind === "set" ? "strip is-set" : "strip", ...nodes);
  strip.setAttribute("role", "img");
  strip.setAttribute("aria-label", cardNames(cards));
  return strip;
}

/**
 * A node for each card, reusing the ones that `parent` already has.
 * @param {HTMLElement} parent
 * @param {Card[]} cards
 */
export function cardNodes(parent, cards) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.children]);
  return cards.map((card) => {
    const at = spare.findIndex((node) => node.dataset.card === card);
    return at < 0 ? cardNode(card) : spare.splice(at, 1)[0];
  });
}
