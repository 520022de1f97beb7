// A match as a watcher sees it: the players' board, pace and words, with no hand and no moves.

import { finishMotion } from "../board/motion.js";
import { drawSeats } from "../board/seats.js";
import { openDialog } from "../dialogs/menu.js";
import { drawMoveList } from "../dialogs/move-list.js";
import { drawScoreSheet, drawTotals, headline } from "../dialogs/score-sheet.js";
import { closest, find, findDialog } from "../dom.js";
import { listenForEnlarging } from "../input/enlarge.js";
import { holdOffTaps, isSecondTap, watchForSecondTaps } from "../input/second-taps.js";
import { WATCHER } from "../words.js";
import { newsBetween, showSpeech } from "./company.js";
import { Connection } from "./connection.js";
import { narrate } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { LATE_SENTENCE, Prompt } from "./prompt.js";
import { clockName, connectionSentence, watchedSentence } from "./sentences.js";

/** @import {Board} from "../board/board.js" */
/** @import {LogEntry, Message, Snapshot} from "../types.js" */

/** In milliseconds. The players may deal again before a watcher has read the score. */
const SHEET_LASTS = 8000;

/** It dispatches `shown` whenever what it shows has changed. */
export class WatchedTable extends EventTarget {
  /** @type {Snapshot | undefined} */
  shown;
  prompt = new Prompt();
  /** @type {LogEntry[]} */
  #log = [];
  /** @type {number | null} When the newest deadline falls, by `Date.now`. */
  #deadline = null;
  /** What to say once the server will not let us watch. */
  #farewell = "";
  #sheet = findDialog("sheet");
  /** The ending for which the sheet last opened by itself. */
  #openedFor = "";
  #sheetTimer = 0;

  /** @param {Board} board @param {string} socketPath */
  constructor(board, socketPath) {
    super();
    this.board = board;
    this.pacer = new Pacer(
      (snapshot, beat) => this.#show(snapshot, beat),
      () => this.#refresh(),
    );
    this.connection = new Connection(socketPath, {
      message: (message) => this.#receive(message),
      status: () => this.#refresh(),
      late: () => this.#refresh(),
    });
    watchForSecondTaps();
    listenForEnlarging(board, isSecondTap);
    board.root.addEventListener("click", (event) => this.#tap(event));
    addEventListener("keydown", ({ key }) => key === "Escape" && board.open(null));
    findDialog("moves").addEventListener("opening", () => this.#listMoves());
    this.#sheet.addEventListener("opening", () => {
      clearTimeout(this.#sheetTimer);
      if (this.shown) drawScoreSheet(this.shown);
    });
    for (const event of ["pointerdown", "wheel", "keydown"])
      this.#sheet.addEventListener(event, () => clearTimeout(this.#sheetTimer), { passive: true });
    this.#refresh();
  }

  /** @param {string} sentence */
  explainDismissal(sentence) {
    this.#farewell = sentence;
    this.#refresh();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "said" && this.shown) showSpeech(this.shown, message.seat, message.phrase);
    if (message.type !== "view") return;
    const { view, deadline, log } = message;
    this.#deadline = deadline && Date.now() + deadline.seconds * 1000;
    const snapshot = { ...message, seat: WATCHER, view: view && { ...view, seat: WATCHER } };
    this.pacer.add(snapshot, log !== undefined);
  }

  /** @param {Snapshot} snapshot @param {number} beat @returns {number} Beats to linger. */
  #show(snapshot, beat) {
    const { board, shown: before } = this;
    const { view, events, seat, seats } = snapshot;
    this.shown = snapshot;
    this.#log = snapshot.log ?? [...this.#log.slice(0, snapshot.events_from), ...events];
    const beats = narrate(board.root, before, snapshot, beat);
    if (view && snapshot.version !== before?.version) {
      board.draw({ seat, seats, view, hand: [] }, before ? beat : 0, events);
    } else {
      drawSeats(board.seats, snapshot, view);
      if (board.scene) board.scene.seats = seats;
    }
    drawTotals(snapshot);
    const news = before && newsBetween(before, snapshot);
    if (news) this.prompt.explain(news, "news");
    if (findDialog("moves").open) this.#listMoves();
    if (this.#sheet.open && hasEnded(snapshot)) drawScoreSheet(snapshot);
    // The pacer lingers over the last move, and the score comes after it.
    if (hasEnded(snapshot)) setTimeout(() => this.#showScore(snapshot), beats * beat);
    this.#refresh();
    return beats;
  }

  /** It does not replace a dialog that the watcher opened. @param {Snapshot} snapshot */
  #showScore(snapshot) {
    const { hand, winner } = snapshot.match;
    if (this.#openedFor === `${hand} ${winner}`) return;
    this.#openedFor = `${hand} ${winner}`;
    if (document.querySelector("dialog[open]:not(#sheet)")) return;
    openDialog("sheet");
    drawScoreSheet(snapshot);
    holdOffTaps(this.#sheet);
    clearTimeout(this.#sheetTimer);
    if (winner === null) this.#sheetTimer = setTimeout(() => this.#closeScore(), SHEET_LASTS);
  }

  #closeScore() {
    if (this.shown?.match.waiting) this.#sheetTimer = setTimeout(() => this.#closeScore(), 500);
    else this.#sheet.close();
  }

  #listMoves() {
    if (this.shown) drawMoveList(this.shown, this.#log);
  }

  #refresh() {
    const { shown, connection } = this;
    const { status } = connection;
    const over = Boolean(shown && shown.match.winner !== null);
    const trouble =
      status === "open" || over
        ? null
        : connection.dismissed
          ? this.#farewell
          : connectionSentence(status);
    const late = connection.late && !over;
    const sentence = late ? LATE_SENTENCE : (trouble ?? (shown ? watchedSentence(shown) : null));
    this.board.root.classList.toggle("is-late", late);
    const state = over ? "match-over" : trouble === null ? "watching" : "offline";
    Object.assign(this.board.root.dataset, { state, version: shown?.version ?? "" });
    this.prompt.say(sentence, false);
    const counting = state === "watching" && !this.pacer.behind;
    this.prompt.countDownTo(counting ? this.#deadline : null, clockName(shown?.deadline));
    find("#sheet-now").textContent = shown && sentence === headline(shown) ? "" : sentence;
    this.dispatchEvent(new Event("shown"));
  }

  /** A tap unfolds a meld, or else skips ahead. @param {MouseEvent} event */
  #tap({ target }) {
    const { board } = this;
    const meld = board.closeUp.hidden ? closest(target, ".meld") : null;
    const melds = board.scene?.view.melds[closest(target, ".is-ours") ? 0 : 1];
    board.open(meld && melds ? melds[Number(meld.dataset.meld)] : null);
    if (meld || !this.pacer.behind || closest(target, ".bar, .actions")) return;
    this.pacer.skip();
    finishMotion(board.root);
  }
}

/** @param {Snapshot} snapshot */
function hasEnded({ match, view }) {
  return match.winner !== null || Boolean(view?.result);
}
