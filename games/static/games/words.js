// Cards, melds, seats and moves, in the player's words.

import { distinctNames } from "./names.js";
import { gettext, ngettext, pgettext } from "./text.js";

/** @import {Card, Company, LogEntry, Meld} from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = {
  A: pgettext("card", "ace"),
  T: "10",
  J: pgettext("card", "jack"),
  Q: pgettext("card", "queen"),
  K: pgettext("card", "king"),
};

/** @type {Record<string, string>} */
const SUITS = {
  S: gettext("spades"),
  H: gettext("hearts"),
  D: gettext("diamonds"),
  C: gettext("clubs"),
};

/** @type {Record<number, {kind: string, tag: string, name: string}>} By bonus. */
export const CANASTRAS = {
  100: { kind: "dirty", tag: gettext("dirty"), name: gettext("Dirty canastra") },
  200: { kind: "clean", tag: gettext("clean"), name: gettext("Clean canastra") },
  500: { kind: "ace_to_king", tag: "A–K", name: gettext("Ace-to-king canastra") },
  1000: { kind: "ace_to_ace", tag: gettext("royal"), name: gettext("Royal canastra") },
};

/** Computers need names to be told apart. These are Brazilian animals, by seat. */
const COMPUTERS = ["Mico", "Arara", "Sabiá", "Tatu"];

/** @param {Card} card */
export function cardName(card) {
  if (card === "JK") return gettext("joker");
  return gettext("%(rank)s of %(suit)s", { rank: RANKS[card[0]] ?? card[0], suit: SUITS[card[1]] });
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return cards.map(cardName).join(", ");
}

/** @param {number} count */
export function cardCount(count) {
  return ngettext("%(count)s card", "%(count)s cards", count);
}

/** @param {Meld} meld */
export function meldName(meld) {
  const cards = meld.cards.map((card, at) =>
    at === meld.wild
      ? gettext("%(card)s as a wild card", { card: cardName(card) })
      : cardName(card),
  );
  const kind = CANASTRAS[meld.bonus]?.name ?? gettext("Sequence");
  return `${kind}: ${cards.join(", ")}`;
}

/**
 * No two seats at a table have the same name.
 * @param {Company} company
 * @param {number} seat
 */
export function seatName(company, seat) {
  const seats = company.seats.map(({ name, level }, at) => ({
    name: level ? COMPUTERS[at] : name || gettext("Player %(number)s", { number: at + 1 }),
    chosen: Boolean(name) && !level,
  }));
  return distinctNames(seats, [gettext("You")])[seat];
}

/**
 * Like `seatName`, but the onlooker is "You".
 * @param {Company} company
 * @param {number} seat
 */
export function seatLabel(company, seat) {
  return seat === company.seat ? gettext("You") : seatName(company, seat);
}

/** @param {LogEntry} entry @returns {{verb: string, cards: Card[]}} */
export function readMove(entry) {
  const [verb, ...rest] = entry.move.split(" ");
  return { verb, cards: entry.cards ?? (verb === "add" ? rest.slice(1) : rest) };
}

/**
 * Who did what, up to the cards.
 * @param {Company} company
 * @param {LogEntry} entry
 */
export function moveOpening(company, entry) {
  const who = { name: seatLabel(company, entry.seat) };
  switch (readMove(entry).verb) {
    case "draw":
      return gettext("%(name)s drew a card", who);
    case "take":
      return gettext("%(name)s took the pile", who);
    case "lay":
      return gettext("%(name)s laid", who);
    case "add":
      return gettext("%(name)s added", who);
    default:
      return gettext("%(name)s discarded", who);
  }
}

/** @param {Company} company @param {LogEntry} entry */
export function moveSentence(company, entry) {
  const { cards } = readMove(entry);
  return moveOpening(company, entry) + (cards.length ? `: ${cardNames(cards)}.` : ".");
}

/** @param {Company} company @param {number} seat */
export function tookMorto(company, seat) {
  return gettext("%(name)s took the morto", { name: seatLabel(company, seat) });
}

/** @param {Company} company @param {number | null} wentOut */
export function handEnding(company, wentOut) {
  if (wentOut === null) return gettext("The stock ran out");
  return gettext("%(name)s went out!", { name: seatLabel(company, wentOut) });
}
