// Taps and clicks on the board. Enter and Space arrive here too, since every target is a button.

import { closest } from "../dom.js";

/** @import {Board} from "../board/board.js" */
/** @import {Turn} from "./turn.js" */

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

/** @type {WeakSet<MouseEvent>} */
const repeats = new WeakSet();

/**
 * The second half of a double tap must not play a second move.
 * @param {MouseEvent} event
 */
export function isRepeat(event) {
  return repeats.has(event);
}

/** Browsers count a mouse's clicks, but not all of them count a finger's taps. */
function watchForRepeats() {
  let byFinger = false;
  /** @type {MouseEvent | undefined} */
  let last;
  /** @type {HTMLElement | null} Where the first tap fell. */
  let dialog = null;

  /** @param {MouseEvent} event */
  const follows = ({ timeStamp, clientX, clientY }) =>
    last &&
    Math.abs(timeStamp - last.timeStamp) < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels;

  /** @param {MouseEvent} event */
  const note = (event) => {
    if (!event.detail) return;
    if (event.detail > 1 || (byFinger && follows(event))) repeats.add(event);
    else dialog = closest(event.target, "dialog");
    last = event;
    if (dialog === closest(event.target, "dialog")) return;
    // The first tap opened or closed a dialog, so the player never aimed at what is here now.
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("click", note, true);
}

/** @param {Board} board @param {Turn} turn */
export function listenForTaps(board, turn) {
  /** @type {HTMLElement | null} */
  let opened = null;
  watchForRepeats();

  board.root.addEventListener("click", (event) => {
    const card = closest(event.target, ".hand .card");
    const meld = closest(event.target, ".meld");
    const ours = closest(event.target, ".is-ours .melds");
    const placing = turn.hasDrawn && turn.selected.size > 0;
    const wasOpen = !board.closeUp.hidden && meld === opened;
    board.open(null);

    if (card) return turn.toggle(Number(card.dataset.id));
    if (isRepeat(event) || closest(event.target, ".close-up")) return;
    if (closest(event.target, ".stock")) return turn.play("draw");
    if (closest(event.target, ".pile")) return turn.hasDrawn ? turn.discard() : turn.play("take");
    if (ours && placing) return meld ? turn.add(Number(meld.dataset.meld)) : turn.lay();
    if (meld && !wasOpen && board.scene) {
      const { melds, seat } = board.scene.view;
      opened = meld;
      board.open(melds[(seat + (ours ? 0 : 1)) % 2][Number(meld.dataset.meld)]);
    }
  });
}
