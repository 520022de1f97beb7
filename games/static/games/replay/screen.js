// Showing one frame of a recorded hand on the board.

import { cardStrip } from "../board/card.js";
import { showMoment } from "../board/moments.js";
import { nameNode, othersFromLeft } from "../board/seats.js";
import { element, find, findAll } from "../dom.js";
import { compareCards, followHand, forgetNew } from "../input/hand-order.js";
import { readMove } from "../log.js";
import { state } from "../state.js";
import { gettext, number } from "../text.js";
import { doer, handEnding, leftToDraw, moveOpening, moveSentence, putDownThrees, seatName } from "../words.js";

/** @import {Board} from "../board/board.js" */
/** @import {Card} from "../types.js" */
/** @import {Frame, RecordedHand} from "./recorded-hand.js" */

export class Screen {
  /** How many moves have been played. */
  at = 0;
  /** Whether everyone's cards are face up. */
  open = false;

  /** @param {Board} board @param {RecordedHand} recorded */
  constructor(board, recorded) {
    this.board = board;
    this.recorded = recorded;
  }

  get frame() {
    return this.recorded.frames[this.at];
  }

  /**
   * @param {number} at
   * @param {number} beat Milliseconds for a card's journey. Cards only ever travel forwards.
   * @returns {boolean} Whether a morto, a canastra or the end is being shown.
   */
  show(at, beat) {
    const { board, recorded } = this;
    const events = beat ? recorded.log.slice(this.at, at) : [];
    const moment = events.length ? recorded.moments(this.at, at).pop() : undefined;
    const drawn = at === this.at + 1;
    this.at = at;
    const { frame } = this;
    const { seat } = recorded.company;
    const view = this.open ? faceUp(frame) : frame;

    state.view = view;
    forgetNew();
    followHand(view.hand, recorded.hand, drawn);
    this.#drawOpenHands();
    this.#drawCaption();
    board.open(null);
    board.draw({ ...recorded.company, view, hand: state.hand.held }, events.length && beat, events);
    for (const card of findAll(".card", board.hand)) card.tabIndex = -1;
    find("#total-us").textContent = number(frame.score[seat % 2]);
    find("#total-them").textContent = number(frame.score[1 - (seat % 2)]);
    find(".moments").replaceChildren();
    if (moment) showMoment(board.root, moment, Math.max(1100, beat * 4));
    return Boolean(moment);
  }

  /** What has just happened, in words. */
  get sentence() {
    const { named, log } = this.recorded;
    const { result } = this.frame;
    if (!this.at) return gettext("The cards as they were dealt");
    const entry = log[this.at - 1];
    const threes = entry.threes ? ` ${putDownThrees(named, entry.seat, entry.threes.length)}.` : "";
    const move = moveSentence(named, entry) + threes;
    return result ? `${move} ${handEnding(named, result.went_out)}` : move;
  }

  /** @param {HTMLElement} body */
  drawFaceDown(body) {
    const { stock_cards: stock, morto_cards: mortos } = this.frame;
    /** @param {string} title @param {Card[]} cards */
    const heap = (title, cards) =>
      cards.length ? [element("h3", "", title), cardStrip(cards)] : [];
    body.replaceChildren(
      ...heap(gettext("The stock, from the next card"), stock.slice(0, leftToDraw(this.frame))),
      ...heap(gettext("Never drawn"), stock.slice(leftToDraw(this.frame))),
      ...mortos.flatMap((cards, at) =>
        heap(at ? gettext("The other morto") : gettext("The next morto"), [...cards].sort(compareCards)),
      ),
    );
  }

  #drawCaption() {
    const { named, log, frames, company } = this.recorded;
    const { result } = this.frame;
    const entry = log[this.at - 1];
    const caption = find("#prompt");
    if (!entry) return caption.replaceChildren(this.sentence);
    if (result) return caption.replaceChildren(handEnding(named, result.went_out));
    const showsDraw = entry.move === "draw" && (this.open || entry.seat === company.seat);
    const groups = showsDraw ? [frames[this.at - 1].stock_cards.slice(0, 1)] : readMove(entry).groups;
    // A large pile would not fit the line.
    const strips = groups.flat().length <= 8 ? groups.map((cards) => cardStrip(cards)) : [];
    // Short of room, it is the name that is cut.
    const name = (entry.seat === named.seat ? doer : seatName)(named, entry.seat);
    const [before, ...after] = moveOpening(named, entry).split(name);
    const words = element("span", "", before, nameNode(name), after.join(name));
    caption.replaceChildren(words, ...strips);
  }

  #drawOpenHands() {
    const { company } = this.recorded;
    const list = find(".open-hands");
    list.hidden = !this.open;
    list.replaceChildren(
      ...(this.open ? othersFromLeft(this.board.root, company) : []).map((seat) => {
        const cards = this.frame.all_hands[seat];
        return element(
          "li",
          seat % 2 === company.seat % 2 ? "is-ours" : "is-theirs",
          nameNode(seatName(company, seat)),
          ...(cards.length ? [cardStrip([...cards].sort(compareCards))] : []),
        );
      }),
    );
  }
}

/**
 * With all cards shown, a closed pile is spread like an open one.
 * @param {Frame} frame
 */
function faceUp(frame) {
  const { all_hands, seat, pile_cards: pile, rules } = frame;
  const open = { ...rules, closed_pile: false };
  return { ...frame, hand: all_hands[seat], face_down: [], pile, rules: open };
}
