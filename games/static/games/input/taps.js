// Taps and clicks on the board. Enter and Space arrive here too, since every target is a button.

import { closest } from "../dom.js";
import { hasDrawn, isOwnTurn, state } from "../state.js";
import { isSecondTap } from "./second-taps.js";

/** @import {Board} from "../board/board.js" */
/** @import {Target} from "./offers.js" */
/** @import {Turn} from "./turn.js" */

/**
 * Where a tap or a drop on this part of the board sends the selection.
 * @param {EventTarget | null} node
 * @returns {Target | null}
 */
export function targetOf(node) {
  const meld = closest(node, ".meld");
  if (closest(node, ".pile")) return { verb: "discard" };
  if (closest(node, ".team.is-theirs")) return { verb: "add", theirs: true };
  if (meld) return { verb: "add", meld: Number(meld.dataset.meld) };
  return closest(node, ".team.is-ours") && { verb: "lay" };
}

/** @param {Board} board @param {Turn} turn */
export function listenForTaps(board, turn) {
  /** @type {HTMLElement | null} */
  let opened = null;
  /** @type {HTMLElement | null} */
  let lastCard = null;

  board.root.addEventListener("click", (event) => {
    const card = closest(event.target, ".hand .card");
    const meld = closest(event.target, ".meld");
    const ours = closest(event.target, ".is-ours .melds");
    const wasOpen = !board.closeUp.hidden && meld === opened;
    // Quick taps on neighbours both count, but a double tap must not put its card back.
    const isSameCard = card === lastCard;
    lastCard = card;
    board.open(null);

    if (card && !(isSameCard && isSecondTap(event))) return turn.toggle(Number(card.dataset.id));
    if (isSecondTap(event) || closest(event.target, ".close-up")) return;
    if (closest(event.target, ".stock")) return turn.play({ verb: "draw" });
    if (closest(event.target, ".pile")) return turn.tapPile();
    const lit = meld?.matches(".is-lit");
    const aimed = isOwnTurn() && (state.selected.ids.size || lit) && (ours || meld);
    const target = aimed && targetOf(event.target);
    if (target) turn.play(target);
    // A meld that cannot take cards now may have been tapped for a closer look.
    if (meld && !wasOpen && board.scene && !(target && ours && (hasDrawn() || lit))) {
      const { melds, seat } = board.scene.view;
      opened = meld;
      board.open(melds[(seat + (ours ? 0 : 1)) % 2][Number(meld.dataset.meld)]);
    }
  });
}
