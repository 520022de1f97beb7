// What is going on at the table, in one sentence.

import { hasCompany, headline } from "../dialogs/score-sheet.js";
import { promptFor } from "../input/offers.js";
import { selection, viewInPlay } from "../state.js";
import { gettext } from "../text.js";
import { isWatching, seatName } from "../words.js";

/** @import {Deadline, Snapshot, View} from "../types.js" */
/** @import {Status} from "./connection.js" */

/** @param {Exclude<Status, "open">} status */
export function connectionSentence(status) {
  return {
    connecting: gettext("Connecting…"),
    lost: gettext("Connection lost. Reconnecting…"),
    too_many: gettext("Too many tables are open. Close one and reconnect."),
    moved: gettext("Your seat has moved to another browser."),
    logged_out: gettext("You were logged out. Log in to carry on."),
    deleted: gettext("Your data was deleted, and this seat with it."),
    no_seat: gettext("This browser no longer holds the seat."),
  }[status];
}

/** Null if the last sentence should stand. @param {Snapshot} snapshot */
export function tableSentence(snapshot) {
  const { match, seat, seats, view, takes } = snapshot;
  if (match.over) return headline(snapshot);
  if (seats[seat]?.stand_in) return stoodInSentence(snapshot);
  if (snapshot.halted && isWatching(snapshot))
    return gettext("The match is paused until someone is back.");
  if (match.waiting || !view) return waitingSentence(snapshot);
  if (view.turn === seat) return promptFor(viewInPlay() ?? view, { ...selection(), takes });
  return turnSentence(snapshot, view);
}

/** @param {Snapshot} snapshot @param {View} view At someone else's turn. */
function turnSentence(snapshot, view) {
  const { seat, seats, deadline } = snapshot;
  const who = { name: seatName(snapshot, view.turn) };
  if (deadline?.kind === "away")
    return gettext("%(name)s is away. The computer steps in soon.", who);
  if (seats[view.turn].stand_in) return gettext("The computer is playing for %(name)s…", who);
  if (view.face_down.includes(seat)) return gettext("Your morto opens on your next turn.");
  return gettext("%(name)s is playing…", who);
}

/**
 * The same for the score sheet, less what its heading already says.
 * @param {Snapshot} snapshot
 * @param {string | null} sentence The table's.
 */
export function sheetSentence(snapshot, sentence) {
  if (snapshot.match.rematch && hasCompany(snapshot) && !isWatching(snapshot))
    return gettext("A rematch is waiting for you.");
  return sentence === headline(snapshot) ? "" : sentence;
}

/** @param {Deadline | null | undefined} deadline */
export function clockName(deadline) {
  return {
    clock: gettext("Time left for this turn"),
    away: gettext("Time until the computer steps in"),
    deal: gettext("Time until the deal"),
  }[deadline?.kind ?? "clock"];
}

/** @param {Snapshot} snapshot What is worth knowing before giving up on opponents who have gone. */
export function patienceSentence({ match }) {
  const advice = match.forfeits?.opponents_gone;
  if (!advice) return "";
  return advice === "wait"
    ? gettext("Play on: if the other side stays away for three minutes, the win is yours.")
    : gettext("You can leave without a loss.");
}

/** @param {Snapshot} snapshot */
function stoodInSentence({ match, seat, seats, halted }) {
  const { stand_in: why, forfeited } = seats[seat];
  const timedOut = why === "clock";
  if (match.verdict === "absent")
    return gettext("You lost for being away. You may still play it out.");
  if (forfeited) return gettext("You have left this match. You may still play it out.");
  if (match.forfeits && match.at_stake && !halted)
    return gettext("The computer plays for you. Three minutes without a move lose the match.");
  if (halted) {
    return timedOut
      ? gettext("Your time ran out. The match is paused.")
      : gettext("The match is paused until someone is back.");
  }
  return timedOut
    ? gettext("Your time ran out. The computer plays for you.")
    : gettext("The computer is playing for you.");
}

/** A sentence that ends in a colon is followed by the clock. @param {Snapshot} snapshot */
function waitingSentence(snapshot) {
  const { seat, seats, view, deadline } = snapshot;
  if (view && !isWatching(snapshot) && !seats[seat].ready)
    return deadline ? gettext("Waiting for you. The next hand starts in:") : headline(snapshot);
  const names = seats
    .flatMap(({ ready }, at) => (ready || at === seat ? [] : [seatName(snapshot, at)]))
    .join(", ");
  if (!names) return gettext("Dealing…");
  return deadline
    ? gettext("Waiting for %(names)s. The hand starts in:", { names })
    : gettext("Waiting for %(names)s…", { names });
}
