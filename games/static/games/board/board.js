// The board draws any scene, and moves the cards there from the scene before. It knows nothing
// of the rules, the socket or the player's input.

import { element, find, findAll } from "../dom.js";
import { CANASTRAS } from "../words.js";
import { cardStrip } from "./card.js";
import { layOut } from "./layout.js";
import { Motion } from "./motion.js";
import { drawSeats } from "./seats.js";
import { drawHand, drawPile, drawStock, drawTeam } from "./zones.js";

/** @import {LogEntry, Meld, Scene} from "../types.js" */

/**
 * Parts of the board to single out.
 * @typedef {object} Marks
 * @property {number[]} [cards] The ids of cards in the hand.
 * @property {number[]} [melds] The indexes of our melds.
 * @property {boolean} [stock]
 * @property {boolean} [pile]
 * @property {boolean} [table] Our side of the table, where a new meld goes.
 */

export class Board {
  /** @type {Scene | undefined} */
  scene;
  largeCards = false;

  /** @param {HTMLElement} root The element around the template games/table/board.html. */
  constructor(root) {
    this.root = root;
    this.seats = find(".seats", root);
    this.theirs = find(".team.is-theirs", root);
    this.ours = find(".team.is-ours", root);
    this.stock = find(".stock", root);
    this.pile = find(".pile", root);
    this.hand = find(".hand", root);
    this.closeUp = find(".close-up", root);
    new ResizeObserver(() => this.redraw()).observe(root);
  }

  /**
   * @param {Scene} scene
   * @param {number} [duration] Milliseconds for a card's journey; 0 for none.
   * @param {LogEntry[]} [events] The moves since the last scene. They say whose cards travel.
   */
  draw(scene, duration = 0, events = []) {
    const { view } = scene;
    const motion = new Motion(this.root, this.scene?.view);
    const us = view.seat % 2;
    this.scene = scene;
    drawSeats(this.seats, scene, view);
    const layout = layOut(this.#room(), {
      hand: view.hand_sizes[view.seat],
      drawn: view.turn === view.seat && view.phase === "play",
      pile: view.pile.length,
      mortos: view.mortos,
      melds: [view.melds[1 - us], view.melds[us]],
      large: this.largeCards,
    });
    drawTeam(this.theirs, view, 1 - us, layout.teams[0]);
    drawTeam(this.ours, view, us, layout.teams[1]);
    drawStock(find(".centre", this.root), view, layout.stock);
    drawPile(this.pile, view, layout.pile);
    drawHand(this.hand, scene, layout.hand);
    this.root.classList.add("is-dealt");
    this.root.classList.toggle("is-cramped", layout.spare < 0);
    motion.play(view, events, duration);
  }

  redraw() {
    if (this.scene) this.draw(this.scene);
  }

  /**
   * Give a class to these parts, and take it from all others.
   * @param {string} name
   * @param {Marks} marks
   */
  mark(name, { cards = [], melds = [], stock = false, pile = false, table = false }) {
    for (const node of findAll(".card", this.hand)) {
      node.classList.toggle(name, cards.includes(Number(node.dataset.id)));
    }
    findAll(".meld", this.ours).forEach((node, at) =>
      node.classList.toggle(name, melds.includes(at)),
    );
    this.stock.classList.toggle(name, stock);
    this.pile.classList.toggle(name, pile);
    this.ours.classList.toggle(name, table);
  }

  /**
   * Show a meld unfolded and large, or with null put it away.
   * @param {Meld | null} meld
   */
  open(meld) {
    this.closeUp.hidden = !meld;
    if (!meld) return;
    const title = meld.bonus
      ? [element("p", "", `${CANASTRAS[meld.bonus].name} · ${meld.bonus}`)]
      : [];
    this.closeUp.replaceChildren(...title, cardStrip(meld.cards, meld.wild));
  }

  /** With the zones emptied, the style sheet gives all spare height to the melds. */
  #room() {
    const [theirs, ours] = [find(".melds", this.theirs), find(".melds", this.ours)];
    for (const zone of [theirs, ours, this.pile, this.hand]) zone.style.height = "0";
    const sideBySide = this.theirs.offsetTop === this.ours.offsetTop;
    const height = ours.clientHeight + (sideBySide ? 0 : theirs.clientHeight) - 1;
    return { width: this.hand.clientWidth, meldsWidth: ours.clientWidth, height, sideBySide };
  }
}
