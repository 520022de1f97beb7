// Cards, melds, seats and moves, in the player's words.

import { readMove } from "./log.js";
import { distinctNames } from "./names.js";
import { gettext, ngettext, pgettext } from "./text.js";

/** @import {Card, Company, LogEntry, Meld, Rules, View} from "./types.js" */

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

/** @type {Record<string, {tag: string, name: string}>} By kind. */
export const CANASTRAS = {
  dirty: { tag: gettext("dirty"), name: gettext("Dirty canastra") },
  semi_clean: { tag: pgettext("canastra", "semi"), name: gettext("Semi-clean canastra") },
  clean: { tag: gettext("clean"), name: gettext("Clean canastra") },
  ace_to_king: { tag: "A–K", name: gettext("Ace-to-king canastra") },
  ace_to_ace: { tag: gettext("royal"), name: gettext("Royal canastra") },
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
  return `${meldTitle(meld)}: ${cards.join(", ")}`;
}

/** @param {Meld} meld */
export function meldTitle({ kind, canastra }) {
  if (!canastra) return kind === "set" ? pgettext("meld", "Set") : gettext("Sequence");
  const { name } = CANASTRAS[canastra];
  return kind === "set" ? gettext("%(canastra)s (set)", { canastra: name }) : name;
}

/** A watcher looks on from the first team's side, with a number that no seat has. */
export const WATCHER = 4;

/** @param {Company} company */
export function isWatching({ seat }) {
  return seat === WATCHER;
}

/** For a watcher, to whom neither is "us". @param {Company} company @param {number} team */
export function teamName({ seats }, team) {
  const values = { number: team + 1 };
  return seats.length === 4 ? gettext("Team %(number)s", values) : gettext("Side %(number)s", values);
}

/** @param {Company} company @param {number} team */
export function teamPlayers(company, team) {
  const seats = [...company.seats.keys()].filter((seat) => seat % 2 === team);
  return listOf(seats.map((seat) => seatName(company, seat)));
}

/** As in "Ana, Bia and Caio". @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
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

/**
 * How a sentence about a move begins. A language may put its auxiliary here: "Hai", "Ana ha".
 * @param {Company} company
 * @param {number} seat
 */
export function doer(company, seat) {
  if (seat === company.seat) return pgettext("who did it", "You");
  return pgettext("who did it", "%(name)s", { name: seatName(company, seat) });
}

/**
 * Who did what, up to the cards.
 * @param {Company} company
 * @param {LogEntry} entry
 */
export function moveOpening(company, entry) {
  const who = { name: doer(company, entry.seat) };
  const { verb, laying, cards } = readMove(entry);
  if (entry.count) {
    const values = { ...who, count: cardCount(entry.count) };
    return laying === "lay"
      ? gettext("%(name)s took the pile (%(count)s) and laid", values)
      : gettext("%(name)s took the pile (%(count)s) and added", values);
  }
  switch (verb) {
    case "draw":
      return gettext("%(name)s drew a card", who);
    case "redraw":
      return cards.length
        ? gettext("%(name)s drew again, throwing away", who)
        : gettext("%(name)s drew again", who);
    case "take":
      return gettext("%(name)s took the pile", who);
    case "lay":
      return gettext("%(name)s laid", who);
    case "add":
      return gettext("%(name)s added", who);
    default:
      return cards.length
        ? gettext("%(name)s discarded", who)
        : gettext("%(name)s discarded a card", who);
  }
}

/** @param {Company} company @param {LogEntry} entry */
export function moveSentence(company, entry) {
  const cards = readMove(entry).groups.map(cardNames).join("; ");
  return moveOpening(company, entry) + (cards ? `: ${cards}.` : ".");
}

/** @param {Company} company @param {number} seat @param {number} count */
export function putDownThrees(company, seat, count) {
  return ngettext(
    "%(name)s put down a red 3 and drew again",
    "%(name)s put down %(count)s red 3s and drew again",
    count,
    { name: doer(company, seat) },
  );
}

/** @param {View} view One whose pile is locked. */
export function whyLocked({ pile }) {
  const card = cardName(pile[pile.length - 1]);
  return gettext("The %(card)s locks the pile until another card covers it.", { card });
}

/** How many cards of the stock can still be drawn. @param {View} view */
export function leftToDraw({ stock, dead_stock: dead = 0 }) {
  return Math.max(0, stock - dead);
}

/** @param {View} view One with a dead stock. */
export function deadStockSentence(view) {
  const values = { left: leftToDraw(view), dead: view.dead_stock ?? 0 };
  return gettext("Cards left to draw: %(left)s. The stock’s last %(dead)s are never drawn.", values);
}

/** @param {Company} company @param {number} seat */
export function tookMorto(company, seat) {
  return gettext("%(name)s took the morto", { name: doer(company, seat) });
}

/** @param {Company} company @param {number | null} wentOut */
export function handEnding(company, wentOut) {
  if (wentOut === null) return gettext("The stock ran out");
  return gettext("%(name)s went out!", { name: doer(company, wentOut) });
}

/** Sentences that name a meld. Where it can only be a sequence, they use that plainer word. */
const SEQUENCES = {
  addOrLay: gettext("Add them, or lay them as a new sequence"),
  lay: gettext("These make a sequence: lay them"),
  fits: gettext("It fits: tap the lit sequence"),
  rule: gettext("A sequence is three or more of a suit in a row"),
  which: gettext("More than one sequence takes this. Tap the one you want."),
  fitsNone: gettext("That fits none of your sequences."),
  onlyFits: gettext("That is no sequence by itself, but it fits the lit one: add it."),
  tooFew: gettext("That fits none of your sequences. A new one needs three cards."),
  couldAdd: gettext("You could add it to one of your sequences."),
};

/** @type {typeof SEQUENCES} */
const MELDS = {
  addOrLay: gettext("Add them, or lay them as a new meld"),
  lay: gettext("These make a meld: lay them"),
  fits: gettext("It fits: tap the lit meld"),
  rule: gettext("Three of a suit in a row, or three of a rank"),
  which: gettext("More than one meld takes this. Tap the one you want."),
  fitsNone: gettext("That fits none of your melds."),
  onlyFits: gettext("That is no meld by itself, but it fits the lit one: add it."),
  tooFew: gettext("That fits none of your melds. A new one needs three cards."),
  couldAdd: gettext("You could add it to one of your melds."),
};

/** @param {Rules} rules */
export function meldWords({ sets, ace_sets: aceSets }) {
  if (sets) return MELDS;
  return aceSets ? { ...MELDS, rule: gettext("Three of a suit in a row, or three aces") } : SEQUENCES;
}
