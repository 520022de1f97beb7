// Dragging one card, or the whole selection, to a meld, the table, the pile or a place in the hand.
// A closed pile's top card can be dragged too, and takes the selection along.

import { cardNode } from "../board/card.js";
import { closest, element, find, findAll, setPixels } from "../dom.js";
import { selection, state } from "../state.js";
import { moveCards } from "./hand-order.js";
import { facesClosedPile } from "./takes.js";
import { targetOf } from "./taps.js";

/** @import {Board} from "../board/board.js" */
/** @import {Turn} from "./turn.js" */

/** An unsteady finger is still tapping within this many pixels. */
const SLACK = 12;
const TARGETS = ".meld, .team, .pile, .hand";

/** @param {Board} board @param {Turn} turn */
export function listenForDrags(board, turn) {
  /** @type {Drag | null} */
  let drag = null;
  let dropped = false;

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const card = closest(event.target, facesClosedPile(state.view) ? ".hand .card, .pile .card" : ".hand .card");
    drag?.cancel();
    drag = card && event.button === 0 ? new Drag(board, turn, card, event) : null;
    dropped = false;
  });
  addEventListener("pointermove", (event) => event.isPrimary && drag?.moveTo(event));
  addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    dropped = drag?.drop(event) ?? false;
    drag = null;
  });
  addEventListener("pointercancel", () => {
    drag?.cancel();
    drag = null;
  });
  // Left alone, Chrome takes a quick drag for a fling and spends the next tap on stopping it.
  for (const zone of [board.hand, board.pile]) {
    zone.addEventListener("touchmove", (event) => drag?.begun && event.preventDefault(), {
      passive: false,
    });
  }
  // A mouse ends its drag with a click, which is not a tap.
  addEventListener(
    "click",
    (event) => dropped && event.detail > 0 && event.stopPropagation(),
    true,
  );
  board.root.addEventListener(
    "contextmenu",
    (event) => closest(event.target, ".card") && event.preventDefault(),
  );
}

class Drag {
  /** @type {HTMLElement | null} The cards under the finger, once the drag has begun. */
  #ghost = null;
  /** @type {HTMLElement | null} */
  #over = null;

  /**
   * @param {Board} board
   * @param {Turn} turn
   * @param {HTMLElement} card
   * @param {PointerEvent} start
   */
  constructor(board, turn, card, start) {
    this.board = board;
    this.turn = turn;
    this.id = Number(card.dataset.id);
    this.fromPile = board.pile.contains(card) ? [card.dataset.card ?? ""] : [];
    this.start = start;
    this.selectedBefore = [...state.selected.ids];
    this.adviceBefore = state.selected.advice;
  }

  get begun() {
    return this.#ghost !== null;
  }

  /** @param {PointerEvent} event */
  moveTo(event) {
    const { clientX: x, clientY: y } = event;
    if (!this.#ghost && Math.hypot(x - this.start.clientX, y - this.start.clientY) < SLACK) return;
    this.#ghost ??= this.#lift();
    setPixels(this.#ghost, { left: x, top: y });
    const target = targetAt(event);
    this.#hover(target === this.board.hand ? (this.#cardAfter(event) ?? null) : target);
  }

  /** @param {PointerEvent} event @returns {boolean} Whether this was a drag and not a tap. */
  drop(event) {
    if (!this.#ghost) return false;
    const { board, turn } = this;
    const target = targetAt(event);
    const place = findAll(".card", board.hand).findIndex((card) => card === this.#over);
    const ids = [...state.selected.ids];
    this.#land();
    const destination = targetOf(target);
    const withTop = this.fromPile.length > 0;
    if (withTop && target === board.pile) turn.tapPile();
    else if (withTop && target === board.hand) turn.play({ verb: "take" });
    else if (destination) turn.play({ ...destination, withTop });
    else {
      const moved = target && moveCards(ids, place < 0 ? state.hand.held.length : place);
      turn.select(this.selectedBefore, this.adviceBefore);
      // A card that went nowhere was a tap that slipped.
      if (target && !moved) turn.toggle(this.id);
    }
    return true;
  }

  cancel() {
    if (this.#ghost) this.turn.select(this.selectedBefore, this.adviceBefore);
    this.#land();
  }

  #lift() {
    const { board, turn } = this;
    if (!this.fromPile.length && !state.selected.ids.has(this.id)) turn.select([this.id]);
    board.mark("is-lifted", { cards: [...state.selected.ids] });
    const cards = [...selection().cards, ...this.fromPile];
    const ghost = element("span", "ghost card-run", ...cards.map((card) => cardNode(card)));
    ghost.style.setProperty("--index", board.hand.style.getPropertyValue("--index"));
    find(".flights", board.root).append(ghost);
    return ghost;
  }

  #land() {
    this.#ghost?.remove();
    this.#hover(null);
    this.board.mark("is-lifted", {});
  }

  /** @param {HTMLElement | null} target */
  #hover(target) {
    this.#over?.classList.remove("is-under-drag");
    this.#over = target;
    target?.classList.add("is-under-drag");
  }

  /**
   * The card before which a drop in the hand would go.
   * @param {PointerEvent} event
   */
  #cardAfter({ clientX, clientY }) {
    const cards = findAll(".card", this.board.hand);
    const frame = this.board.hand.getBoundingClientRect();
    const [x, y] = [clientX - frame.left, clientY - frame.top];
    const row = Math.max(
      cards[0]?.offsetTop,
      ...cards.map((card) => card.offsetTop).filter((top) => top <= y),
    );
    return cards.find(
      (card) => card.offsetTop > row || (card.offsetTop === row && card.offsetLeft + SLACK > x),
    );
  }
}

/** @param {PointerEvent} event */
function targetAt(event) {
  return closest(document.elementFromPoint(event.clientX, event.clientY), TARGETS);
}
