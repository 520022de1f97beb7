// All that the table knows. A page has one table, so its modules share this one object.

/** @import {Target} from "./input/offers.js" */
/** @import {Draft, Held, LogEntry, Options, Snapshot, View} from "./types.js" */

/**
 * @typedef {object} State
 * @property {Snapshot} [latest] The server's newest snapshot, which may not be shown yet.
 * @property {number | null} deadline When its deadline falls, by `Date.now`.
 * @property {Snapshot[]} queue The snapshots that wait to be shown.
 * @property {number} lingering The timer of the pause after the one that is, or 0.
 * @property {Snapshot} [shown]
 * @property {LogEntry[]} log The hand's log, up to `shown`.
 * @property {View} [view] The position on the board. Only a move, a deal or a draft replaces it.
 * @property {Draft} [draft] The player's half-made opening, which only this page knows of.
 * @property {Hand} hand
 * @property {Selected} selected
 * @property {Requests} requests
 * @property {Sheet} sheet
 * @property {Words} words
 */

/**
 * @typedef {object} Hand
 * @property {Held[]} held In the player's order.
 * @property {number} handNumber
 * @property {boolean} arranged Whether the player chose that order card by card.
 * @property {number} nextId
 */

/**
 * @typedef {object} Selected
 * @property {Set<number>} ids
 * @property {Promise<Options | null>} asking Where these cards can go.
 * @property {Options | null} options The answer, once known.
 * @property {Options} lastOptions The answer for the selection before, which stands till then.
 * @property {Target | null} advice The move that a hint named for them.
 */

/**
 * What the server has yet to answer.
 * @typedef {object} Requests
 * @property {{preface: string} | null} move The preface goes before its refusal.
 * @property {number} undos Presses of Undo that wait for that move's answer.
 * @property {Map<string, ((options: Options | null) => void)[]>} previews
 * @property {boolean} leaving
 */

/**
 * @typedef {object} Sheet
 * @property {Snapshot} [drawn]
 * @property {string} openedFor The ending for which it last opened.
 * @property {boolean} isPutOff Whether it waits for another dialog to close.
 */

/**
 * @typedef {object} Words
 * @property {string} situation What was so when the bubble last spoke.
 * @property {number | null} countdown What the clocks count down to, by `Date.now`.
 * @property {boolean} isAskingOfMove Whether the question is about a move in this position.
 * @property {string} farewell Why a watcher was dismissed.
 */

/** @type {State} */
export const state = {
  deadline: null,
  queue: [],
  lingering: 0,
  log: [],
  hand: { held: [], handNumber: 0, arranged: false, nextId: 0 },
  selected: { ids: new Set(), asking: Promise.resolve(null), options: null, lastOptions: {}, advice: null },
  requests: { move: null, undos: 0, previews: new Map(), leaving: false },
  sheet: { openedFor: "", isPutOff: false },
  words: { situation: "", countdown: null, isAskingOfMove: false, farewell: "" },
};

/** Whether the table shows an older position than the server's. */
export function isBehind() {
  return state.queue.length > 0;
}

/** The position that the player acts on: the shown one, with their half-made opening. */
export function viewInPlay() {
  return state.draft?.view ?? state.shown?.view ?? null;
}

/** The selected cards in the hand's order, with what is known of them. */
export function selection() {
  const { hand, selected } = state;
  const cards = hand.held.filter(({ id }) => selected.ids.has(id)).map(({ card }) => card);
  return { ...selected, cards };
}

export function isOwnTurn() {
  const { view } = state;
  return view !== undefined && view.phase !== "over" && view.turn === view.seat;
}

/** Whether the player has drawn and is now to lay, add or discard. */
export function hasDrawn() {
  return isOwnTurn() && state.view?.phase === "play";
}
