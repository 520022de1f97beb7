// The player's side of the board: it joins the hand's order, the selection and every way of
// playing to a board, and shows where the selection can go.

import { announce } from "../announce.js";
import { dropQuestionOfMove } from "../dialogs/confirm.js";
import { find, findAll } from "../dom.js";
import { readMove } from "../log.js";
import { beat } from "../preferences.js";
import { hasDrawn, state } from "../state.js";
import { gettext } from "../text.js";
import { cardNames } from "../words.js";
import { listenForDrags } from "./drag.js";
import { listenForEnlarging } from "./enlarge.js";
import { followHand, forgetNew, restoreHand, sortHand, sortedBy } from "./hand-order.js";
import { keepingFocus, listenForKeys, restFocus } from "./keyboard.js";
import { setUpRedraw } from "./redraw.js";
import { isSecondTap } from "./second-taps.js";
import { facesClosedPile, takesPile } from "./takes.js";
import { listenForTaps } from "./taps.js";
import { Turn } from "./turn.js";

/** @import {Board} from "../board/board.js" */
/** @import {TableNotes} from "../storage.js" */
/** @import {Company, LogEntry, View} from "../types.js" */
/** @import {Referee} from "./turn.js" */

export class Controls {
  #board;
  #offerRedraw;
  #undo = find("#undo");

  /** @param {Board} board @param {TableNotes} notes @param {Referee} referee */
  constructor(board, notes, referee) {
    this.#board = board;
    restoreHand(notes.notes.order);
    const changed = () => {
      notes.write("order", state.hand);
      this.#showSelection();
      referee.changed();
    };
    this.turn = new Turn({ ...referee, changed });
    this.#offerRedraw = setUpRedraw(board, this.turn);
    listenForTaps(board, this.turn);
    listenForEnlarging(board, isSecondTap);
    listenForDrags(board, this.turn);
    listenForKeys(board, this.turn);
    this.#undo.addEventListener("click", () => this.turn.undo());
    find("#sort").addEventListener("click", () => {
      sortHand();
      changed();
      announce(sortedBy() === "rank" ? gettext("Sorted by rank.") : gettext("Sorted by suit."));
    });
  }

  /**
   * Draw a view with the hand in the player's order.
   * @param {Company} company
   * @param {View} view
   * @param {{handNumber: number, events: LogEntry[], duration: number}} change
   */
  show({ seat, seats }, view, { handNumber, events, duration }) {
    const own = events.filter((event) => event.seat === seat);
    const drawn = own.some((event) => ["draw", "redraw", "take"].includes(readMove(event).verb));
    state.view = view;
    const come = followHand(view.hand, handNumber, drawn);
    if (view.turn !== seat) forgetNew();
    const scene = { seat, seats, view, hand: [...state.hand.held] };
    keepingFocus(this.#board, () => this.#board.draw(scene, duration, events));
    if (own.some(({ move }) => move.startsWith("discard"))) restFocus(this.#board);
    this.#undo.setAttribute("aria-disabled", String(!view.may_undo));
    dropQuestionOfMove();
    if (own.length) this.turn.select([]);
    else this.turn.reselect();
    if (come.length) announce(gettext("Into your hand: %(cards)s.", { cards: cardNames(come) }));
  }

  #showSelection() {
    const board = this.#board;
    const { scene } = board;
    if (!scene) return;
    const { held } = state.hand;
    const { ids, options, advice } = state.selected;
    if (held.some((each, at) => each !== scene.hand[at])) {
      keepingFocus(board, () => board.draw({ ...scene, hand: [...held] }, beat()));
    }
    for (const card of findAll(".card", board.hand)) {
      card.setAttribute("aria-pressed", String(ids.has(Number(card.dataset.id))));
    }
    this.#offerRedraw();
    const toDraw = scene.view.turn === scene.seat && scene.view.phase === "draw";
    const mayTake = facesClosedPile(state.view) ? takesPile(this.turn.selection) : scene.view.may_take;
    board.mark("is-lit", {
      stock: toDraw && advice?.verb !== "take",
      pile: toDraw ? mayTake : hasDrawn() && ids.size === 1 && !options?.barred && !state.draft,
      melds: options?.add,
      table: options?.lay,
    });
    board.mark("is-hinted", {
      cards: advice ? [...ids] : [],
      melds: advice?.meld === undefined ? [] : [advice.meld],
      stock: advice?.verb === "draw" || advice?.verb === "redraw",
      pile: advice?.verb === "take" || advice?.verb === "discard",
      table: advice?.take ? advice.meld === undefined : advice?.verb === "lay",
    });
    for (const meld of findAll(".meld", board.ours)) {
      const fits = hasDrawn() ? "takes-selection" : "takes-top-card";
      meld.setAttribute("aria-describedby", meld.classList.contains("is-lit") ? fits : "");
    }
  }
}
