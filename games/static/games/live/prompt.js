// The line above the hand that says what is going on, and the bubble that says why not.

import { announce } from "../announce.js";
import { find, findAll } from "../dom.js";
import { isDoubleTap } from "../input/second-taps.js";
import { state } from "../state.js";
import { gettext } from "../text.js";

const URGENT_SECONDS = 10;

/** What is said while an answer is late. */
export const LATE_SENTENCE = gettext("Waiting for the connection…");

export class Prompt {
  #line = find("#prompt");
  #clocks = findAll("[role=timer]");
  #bubble = find("#bubble");
  #title = document.title;
  #bubbleTimer = 0;
  /** @type {PointerEvent | undefined} */
  #lastTouch;

  constructor() {
    setInterval(() => this.#tick(), 250);
    addEventListener("keydown", () => this.explain(""), true);
    addEventListener("pointerdown", (event) => this.#touched(event), true);
    addEventListener("online", () => this.#dropStale());
  }

  /** @param {string | null} sentence @param {boolean} yourTurn */
  say(sentence, yourTurn) {
    document.title = yourTurn ? "● " + gettext("Your turn") + " · " + this.#title : this.#title;
    if (!sentence || sentence === this.#line.textContent) return;
    this.#line.textContent = sentence;
    announce(sentence);
  }

  /**
   * A sentence beside the cards, until the next touch or a change of situation.
   * @param {string} sentence
   * @param {string} [kind]
   */
  explain(sentence, kind = "refusal") {
    clearTimeout(this.#bubbleTimer);
    this.#bubble.textContent = sentence;
    this.#bubble.dataset.kind = kind;
    if (kind === "news") this.#bubbleTimer = setTimeout(() => this.explain(""), 6000);
  }

  /**
   * What the bubble says was true of one situation, and goes with it. News goes by the clock.
   * @param {unknown[]} facts
   */
  follow(...facts) {
    if (facts.join() !== state.words.situation) this.#dropStale();
    state.words.situation = facts.join();
  }

  /** A double tap must not wipe the answer to its first half. @param {PointerEvent} event */
  #touched(event) {
    if (!isDoubleTap(this.#lastTouch, event)) this.explain("");
    this.#lastTouch = event;
  }

  #dropStale() {
    if (this.#bubble.dataset.kind !== "news") this.explain("");
  }

  /** @param {number | null} deadline A time by `Date.now`. @param {string} name */
  countDownTo(deadline, name) {
    state.words.countdown = deadline;
    for (const clock of this.#clocks) clock.title = name;
    this.#tick();
  }

  #tick() {
    const [first] = this.#clocks;
    const { countdown } = state.words;
    if (countdown === null && first.hidden) return;
    const seconds = Math.max(0, Math.ceil(((countdown ?? 0) - Date.now()) / 1000));
    const urgent = countdown !== null && seconds <= URGENT_SECONDS;
    if (urgent && !first.classList.contains("is-urgent")) {
      announce(gettext("Seconds left: %(seconds)s.", { seconds }));
    }
    for (const clock of this.#clocks) {
      clock.hidden = countdown === null;
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      clock.classList.toggle("is-urgent", urgent);
    }
  }
}
