// Reading moves and the hand's log, as docs/formats.md writes them.

/** @import {Card, LogEntry, View} from "./types.js" */

/**
 * @typedef {object} Move
 * @property {string} verb
 * @property {string} [laying] `lay` or `add`, if it puts cards down, as a closed pile's take does.
 * @property {number} [meld] The one added to.
 * @property {Card[]} cards Those that it names, or an open pile's.
 */

/** @param {{move: string, cards?: Card[]}} entry @returns {Move} */
export function readMove({ move, cards }) {
  const words = move.split(" ");
  const [verb] = words;
  const [action, ...rest] = verb === "take" ? words.slice(1) : words;
  if (action === "add") return { verb, laying: action, meld: Number(rest[0]), cards: rest.slice(1) };
  return { verb, ...(action === "lay" && { laying: action }), cards: cards ?? rest };
}

/**
 * Whether a move takes the pile or covers its top card.
 * @param {LogEntry} entry
 */
export function changesPile(entry) {
  return ["discard", "take"].includes(readMove(entry).verb);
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
    at < top && readMove(entry).verb === "discard" ? { ...entry, move: "discard" } : entry,
  );
}
