// Reading moves and the hand's log, as docs/formats.md writes them.

/** @import {Card, LogEntry, View} from "./types.js" */

/**
 * @typedef {object} Move
 * @property {string} verb
 * @property {string} [laying] `lay` or `add`, if it puts cards down, as a closed pile's take does.
 * @property {number} [meld] The one added to.
 * @property {Card[]} cards Those that it names, an open pile's, or the one that a redraw threw.
 * @property {Card[][]} groups The same cards, meld by meld if it is an opening of several.
 */

/** @param {{move: string, cards?: Card[]}} entry @returns {Move} */
export function readMove({ move, cards }) {
  const words = move.split(" ");
  const [verb] = words;
  const [action, ...rest] = verb === "take" ? words.slice(1) : words;
  const meld = action === "add" ? Number(rest.shift()) : undefined;
  const named = (cards ?? rest).join(" ");
  const groups = named ? named.split(" / ").map((group) => group.split(" ")) : [];
  const laying = action === "add" || action === "lay" ? action : undefined;
  return { verb, laying, meld, cards: groups.flat(), groups };
}

/** Whether a move puts a card on the pile. @param {{move: string}} entry */
export function throwsCard(entry) {
  return ["discard", "redraw"].includes(readMove(entry).verb);
}

/**
 * Whether a move takes the pile or covers its top card.
 * @param {LogEntry} entry
 */
export function changesPile(entry) {
  return throwsCard(entry) || readMove(entry).verb === "take";
}

/**
 * The log as a person may see it. Remembering a closed pile is part of the game, so until the hand
 * is over only the discard that still lies on top is named.
 * @param {LogEntry[]} log
 * @param {View | null} view
 * @returns {LogEntry[]}
 */
export function withoutBuried(log, view) {
  if (!view?.rules.closed_pile || view.result) return log;
  const top = log.map(changesPile).lastIndexOf(true);
  return log.map((entry, at) =>
    at < top && throwsCard(entry) ? { ...entry, move: readMove(entry).verb, cards: undefined } : entry,
  );
}
