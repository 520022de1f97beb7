// Taps and clicks on the board. Enter and Space arrive here too, since every target is a button.

import { closest } from "../dom.js";

/** @import {Board} from "../board/board.js" */
/** @import {Turn} from "./turn.js" */

/**
 * The second half of a double tap must not play a second move.
 * @param {MouseEvent} event
 */
export function isRepeat(event) {
  return event.detail > 1;
}

/** @param {Board} board @param {Turn} turn */
export function listenForTaps(board, turn) {
  /** @type {HTMLElement | null} */
  let opened = null;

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
