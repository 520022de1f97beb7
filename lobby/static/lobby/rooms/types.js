// What a room's socket says. See lobby/rooms/feeds.py.

/** @typedef {{id: number, name: string, seat: number, agreed: number[], waiting_for: number[], declined: boolean, mine: boolean}} SeatRequest */

/**
 * @typedef {object} RoomNews
 * @property {"room"} type
 * @property {string} link
 * @property {string | null} match
 * @property {number | null} your_table Where the visitor sits or plays.
 * @property {string | null} your_match
 * @property {boolean} kept
 * @property {boolean} watching
 * @property {string[]} watchers
 * @property {boolean} seated
 * @property {number[]} vacant The seats that a latecomer may ask for.
 * @property {string[]} newcomers Who waits to play, and was not in this match.
 * @property {boolean} queued
 * @property {boolean} called Whether the visitor has a seat in a kept room's next match.
 * @property {string | null} too_late_for A match whose result does not count for this latecomer.
 * @property {string[]} knocking The names of those whom this member is asked to confirm.
 * @property {string} door The same, as HTML with its buttons.
 * @property {SeatRequest[]} requests
 */

export {};
