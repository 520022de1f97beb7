// Melds too small for a finger open larger, to be looked at or chosen. A tap that leaves no doubt
// goes through as it is.

import { closest, findAll } from "../dom.js";

/** @import {Board} from "../board/board.js" */

/** A finger lands within this many pixels of where it was aimed. */
const REACH = 22;
const byFinger = matchMedia("(pointer: coarse)");

/** @param {Board} board @param {(event: MouseEvent) => boolean} isSecondTap */
export function listenForEnlarging(board, isSecondTap) {
  /** @param {MouseEvent} event */
  const open = (event) => {
    const team = closest(event.target, ".team.is-small, .team.is-enlarged");
    if (board.enlarged) {
      // A bare spot among enlarged melds is a miss, not a place for a new one.
      const missed = team === board.enlarged && !closest(event.target, ".meld");
      if (missed || (team && isSecondTap(event))) event.stopPropagation();
      if (missed && !isSecondTap(event)) board.enlarge(null);
    } else if (team && event.detail && !isSecondTap(event) && needsCloserLook(board, team, event)) {
      event.stopPropagation();
      board.open(null);
      board.enlarge(team);
    }
  };
  board.root.addEventListener("click", open, true);
  // After the tap has done its work. Cards may be selected meanwhile, and a meld unfolded.
  addEventListener("click", (event) => {
    if (closest(event.target, ".hand, .close-up") || !board.closeUp.hidden) return;
    if (!isSecondTap(event)) board.enlarge(null);
  });
  addEventListener("keydown", (event) => event.key === "Escape" && board.enlarge(null));
}

/** @param {Board} board @param {HTMLElement} team @param {MouseEvent} event */
function needsCloserLook(board, team, event) {
  if (closest(event.target, "header")) return true;
  if (!byFinger.matches) return false;
  if (team !== board.ours || !board.hand.querySelector("[aria-pressed=true]")) return true;
  const tapped = closest(event.target, ".meld");
  const others = findAll(".meld.is-lit", team).filter((meld) => meld !== tapped);
  if (tapped?.matches(":not(.is-lit)")) return others.length > 0;
  return others.some((meld) => isInReach(meld, event));
}

/** @param {HTMLElement} meld @param {MouseEvent} event */
function isInReach(meld, { clientX: x, clientY: y }) {
  const { left, top, right, bottom } = meld.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < REACH;
}
