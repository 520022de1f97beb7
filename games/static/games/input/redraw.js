// The offer to throw away the card just drawn. It stands over that card, wherever the sort put it.

import { cardStrip } from "../board/card.js";
import { find, findAll, setPixels } from "../dom.js";
import { state } from "../state.js";
import { KEYS } from "./offers.js";
import { isSecondTap } from "./second-taps.js";

/** @import {Board} from "../board/board.js" */
/** @import {Turn} from "./turn.js" */

/** @param {Board} board @param {Turn} turn @returns {() => void} Shows, moves or hides the offer. */
export function setUpRedraw(board, turn) {
  const [button] = findAll("#redraw");
  if (!button) return () => {};

  const follow = () => {
    const { view, hand, selected } = state;
    const copies = hand.held.filter(({ card }) => card === view?.hand[view.hand.length - 1]);
    const drawn = copies.find(({ fresh }) => fresh) ?? copies[0];
    const [card] = findAll(`[data-id="${drawn?.id}"]`, board.hand);
    button.hidden = !view?.may_redraw || !card || [...selected.ids].some((id) => id !== drawn.id);
    button.setAttribute("aria-keyshortcuts", button.hidden ? "" : KEYS.redraw);
    board.root.classList.toggle("with-offer", !button.hidden);
    board.mark("is-offered", { cards: button.hidden ? [] : [drawn.id] });
    if (button.hidden) return;
    find("span", button).replaceChildren(cardStrip([drawn.card]));
    button.classList.toggle("is-above-card", card.offsetTop === find(".card", board.hand).offsetTop);
    const row = find(".prompt", board.root);
    const point = board.hand.offsetLeft - row.offsetLeft + card.offsetLeft + card.offsetWidth / 4;
    const furthest = row.offsetWidth - button.offsetWidth - 4;
    const left = Math.max(4, Math.min(point - button.offsetWidth / 2, furthest));
    setPixels(button, { left, "--point": point - left });
  };

  button.addEventListener("click", (event) => isSecondTap(event) || turn.play({ verb: "redraw" }));
  new ResizeObserver(() => requestAnimationFrame(follow)).observe(board.hand);
  return follow;
}
