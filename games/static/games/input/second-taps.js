// Presses that were not meant for what they land on: the second half of a double tap, a key held
// or drummed, and a tap that was on its way when the screen changed.

import { closest } from "../dom.js";
import { beat } from "../preferences.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
/** How long a finger takes to stop, in milliseconds. */
const REACTION = 200;

/** @type {WeakSet<MouseEvent>} */
const secondTaps = new WeakSet();
/** @type {WeakMap<HTMLElement, number>} */
const holds = new WeakMap();

/**
 * A second tap, or the same key again, must not play a second move.
 * @param {MouseEvent} event
 */
export function isSecondTap(event) {
  return secondTaps.has(event);
}

/**
 * Something has just changed by itself. While the node `is-early`, the style sheets let taps fall
 * past whatever in it cannot be undone.
 * @param {HTMLElement} node
 */
export function holdOffTaps(node) {
  const release = () => node.classList.remove("is-early");
  node.classList.add("is-early");
  clearTimeout(holds.get(node));
  holds.set(node, setTimeout(release, beat() + REACTION));
}

export function watchForSecondTaps() {
  const [tapsAgain, keysAgain] = [watchTaps(), watchKeys()];
  /** @type {HTMLElement | null} Where the first press fell. */
  let dialog = null;

  /** @param {MouseEvent} event */
  const note = (event) => {
    if (event.detail ? tapsAgain(event) : keysAgain()) secondTaps.add(event);
    else dialog = closest(event.target, "dialog");
    // It would shut the fold that the first press opened.
    if (isSecondTap(event) && closest(event.target, "summary")) event.preventDefault();
    if (!isSecondTap(event) || dialog === closest(event.target, "dialog")) return;
    // The first press opened or closed a dialog, so the player never aimed at what is here now.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", note, true);
}

/** @param {MouseEvent | undefined} first @param {MouseEvent} second */
export function isDoubleTap(first, second) {
  return (
    first !== undefined &&
    Math.abs(second.timeStamp - first.timeStamp) < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

/** Browsers count a mouse's clicks, but not all of them count a finger's taps. */
function watchTaps() {
  let byFinger = false;
  /** @type {MouseEvent | undefined} */
  let last;
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);

  return (/** @type {MouseEvent} */ event) => {
    const follows = isDoubleTap(last, event);
    last = event;
    return event.detail > 1 || (byFinger && follows);
  };
}

function watchKeys() {
  /** @type {KeyboardEvent | undefined} */
  let last;
  let again = false;

  /** @param {KeyboardEvent} event */
  const note = (event) => {
    // Left alone, a held Enter presses whichever button has the focus, over and over.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    again = event.key === last?.key && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    last = event;
  };
  addEventListener("keydown", note, true);
  // Space clicks as it comes up. Any later click is a screen reader's or a script's.
  addEventListener("keyup", () => {
    const released = last;
    setTimeout(() => (again &&= last !== released));
  });
  addEventListener("pointerdown", () => ([last, again] = [undefined, false]), true);
  return () => again;
}
