// The line above the hand that says what is going on, and the bubble that says why not.

import { announce } from "../announce.js";
import { headline } from "../dialogs/score-sheet.js";
import { find } from "../dom.js";
import { gettext } from "../text.js";
import { seatName } from "../words.js";

/** @import {Turn} from "../input/turn.js" */
/** @import {Snapshot, View} from "../types.js" */
/** @import {Status} from "./connection.js" */

const URGENT_SECONDS = 10;

export class Prompt {
  #line = find("#prompt");
  #clock = find("#clock");
  #bubble = find("#bubble");
  #title = document.title;
  #bubbleTimer = 0;
  /** @type {number | null} */
  #deadline = null;

  constructor() {
    setInterval(() => this.#tick(), 250);
    for (const event of ["pointerdown", "keydown"])
      addEventListener(event, () => this.explain(""), true);
  }

  /** @param {string | null} sentence @param {boolean} yourTurn */
  say(sentence, yourTurn) {
    document.title = yourTurn ? "● " + gettext("Your turn") + " · " + this.#title : this.#title;
    if (!sentence || sentence === this.#line.textContent) return;
    this.#line.textContent = sentence;
    announce(sentence);
  }

  /**
   * A sentence beside the cards, until the next touch.
   * @param {string} sentence
   * @param {string} [kind]
   */
  explain(sentence, kind = "refusal") {
    clearTimeout(this.#bubbleTimer);
    this.#bubble.textContent = sentence;
    this.#bubble.dataset.kind = kind;
    if (kind === "news") this.#bubbleTimer = setTimeout(() => this.explain(""), 6000);
  }

  /** The table has moved on, so what was refused is past. */
  dropRefusal() {
    if (this.#bubble.dataset.kind === "refusal") this.explain("");
  }

  /** @param {number | null} deadline A time by `Date.now`. */
  countDownTo(deadline) {
    this.#deadline = deadline;
    this.#tick();
  }

  #tick() {
    if (this.#deadline === null && this.#clock.hidden) return;
    const seconds = Math.max(0, Math.ceil(((this.#deadline ?? 0) - Date.now()) / 1000));
    this.#clock.hidden = this.#deadline === null;
    this.#clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const urgent = this.#deadline !== null && seconds <= URGENT_SECONDS;
    if (urgent && !this.#clock.classList.contains("is-urgent")) {
      announce(gettext("Seconds left: %(seconds)s.", { seconds }));
    }
    this.#clock.classList.toggle("is-urgent", urgent);
  }
}

/** @param {Exclude<Status, "open">} status */
export function connectionSentence(status) {
  return {
    connecting: gettext("Connecting…"),
    lost: gettext("Connection lost. Reconnecting…"),
    no_seat: gettext("Your seat has moved to another browser."),
    too_many: gettext("Too many tables are open. Close one and reconnect."),
  }[status];
}

/**
 * Null while the server is being asked about the selection: the last sentence stands till then.
 * @param {Snapshot} snapshot
 * @param {Turn} turn
 */
export function tableSentence(snapshot, turn) {
  const { match, seat, seats, view, deadline } = snapshot;
  if (match.winner !== null) return headline(snapshot);
  if (seats[seat].stand_in) return gettext("The computer is playing for you.");
  if (match.waiting || !view) {
    if (view && !seats[seat].ready) return headline(snapshot);
    const late = seats.flatMap(({ ready }, at) =>
      ready || at === seat ? [] : [seatName(snapshot, at)],
    );
    return late.length
      ? gettext("Waiting for %(names)s…", { names: late.join(", ") })
      : gettext("Dealing…");
  }
  if (view.turn === seat) return turnSentence(view, turn);
  const who = { name: seatName(snapshot, view.turn) };
  if (deadline?.kind === "away")
    return gettext("%(name)s is away. The computer steps in soon.", who);
  if (seats[view.turn].stand_in) return gettext("The computer is playing for %(name)s…", who);
  if (view.face_down.includes(seat)) return gettext("Your morto opens on your next turn.");
  return gettext("%(name)s is playing…", who);
}

/** @param {View} view @param {Turn} turn */
function turnSentence(view, { selected, options }) {
  if (view.phase === "draw") {
    return view.may_take
      ? gettext("Your turn: draw, or take the pile")
      : gettext("Your turn: draw a card");
  }
  if (selected.size && !options) return null;
  if (options?.lay && options.add) return gettext("Lay them, or tap a lit sequence");
  if (options?.lay) return gettext("These make a sequence: lay them");
  if (options?.add) return gettext("It fits: tap the lit sequence");
  if (selected.size === 1) return gettext("Discard it, or select more cards");
  if (selected.size) return gettext("A sequence is three or more of a suit in a row");
  return gettext("Tap cards to lay, add or discard");
}
