// A match in play: the session's snapshots, paced onto the board, and the player's moves sent back.

import { finishMotion } from "../board/motion.js";
import { drawSeats } from "../board/seats.js";
import { closeDialogs } from "../dialogs/menu.js";
import { drawMoveList } from "../dialogs/move-list.js";
import { drawTotals } from "../dialogs/score-sheet.js";
import { closest, find, findDialog } from "../dom.js";
import { ActionBar } from "../input/actions.js";
import { Controls } from "../input/controls.js";
import { HandOrder } from "../input/hand-order.js";
import { holdOffTaps, isSecondTap } from "../input/second-taps.js";
import { playSound } from "../sound.js";
import { TableNotes } from "../storage.js";
import { gettext } from "../text.js";
import { newsBetween, showSpeech } from "./company.js";
import { LiveSheet } from "./live-sheet.js";
import { actionsFor } from "./match-actions.js";
import { narrate } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { LATE_SENTENCE, Prompt } from "./prompt.js";
import { clockName, connectionSentence, sheetSentence, tableSentence } from "./sentences.js";
import { Session } from "./session.js";

/** @import {Board} from "../board/board.js" */
/** @import {LogEntry, Snapshot} from "../types.js" */

const NEVER_SKIPS = ".bar, .hand, .enlarged-title, #sort, [data-open], [data-action=back]";

/** It dispatches `shown` after it draws each snapshot. */
export class LiveTable extends EventTarget {
  /** @type {Snapshot | undefined} The snapshot on the board. */
  shown;
  /** @type {LogEntry[]} The hand's log, up to `shown`. */
  log = [];
  prompt = new Prompt();
  #actions = new ActionBar();
  #sheet = new LiveSheet();

  /** @param {Board} board @param {string} socketPath */
  constructor(board, socketPath) {
    super();
    this.board = board;
    this.notes = new TableNotes(socketPath);
    this.pacer = new Pacer(
      (snapshot, beat) => this.#show(snapshot, beat),
      () => this.#rest(),
    );
    this.session = new Session(socketPath, this.notes, {
      snapshot: (snapshot, atOnce) => {
        this.pacer.add(snapshot, atOnce);
        this.#refresh();
      },
      refused: (sentence) => this.#refuse(sentence),
      said: (seat, phrase) => this.shown && showSpeech(this.shown, seat, phrase),
      changed: () => {
        if (this.session.connection.dismissed) {
          this.#sheet.giveUp();
          closeDialogs();
        }
        this.#refresh();
      },
    });
    this.controls = new Controls(board, new HandOrder(this.notes), {
      play: (move, preface) => this.session.play(move, preface),
      optionsFor: (cards) => this.session.optionsFor(cards),
      takes: () => this.session.latest?.takes ?? [],
      singles: () => ({ "": this.session.latest?.top_options ?? {}, ...this.session.latest?.options }),
      mayPlay: (verb) => this.#mayPlay(verb),
      explain: (sentence) => this.#refuse(sentence),
      changed: () => this.#refresh(),
    });
    board.root.addEventListener("click", (event) => this.#skipAhead(event), true);
    findDialog("moves").addEventListener("opening", () => this.#listMoves());
    find("#next-hand").addEventListener("click", () => this.nextHand());
    this.#refresh();
  }

  /** @param {Snapshot} snapshot @param {number} beat @returns {number} Beats to linger. */
  #show(snapshot, beat) {
    const before = this.shown;
    const { view, match, events } = snapshot;
    const changed = snapshot.version !== before?.version;
    this.shown = snapshot;
    this.log = snapshot.log ?? [...this.log.slice(0, snapshot.events_from), ...events];
    // There is nothing left to leave or resign.
    if (match.winner !== null && before?.match.winner === null) findDialog("confirm").close();
    // Taking the pile cannot be undone, and a tap meant to skip ahead may come a moment late.
    if (events.some(({ seat }) => seat !== snapshot.seat)) holdOffTaps(this.board.root);
    const beats = narrate(this.board.root, before, snapshot, beat);
    if (view && changed) {
      this.controls.show(snapshot, view, {
        handNumber: match.hand,
        events,
        duration: before ? beat : 0,
      });
    } else {
      this.#showCompany(snapshot);
    }
    drawTotals(snapshot);
    const news = before && newsBetween(before, snapshot);
    if (news) this.prompt.explain(news, "news");
    this.#sheet.follow(snapshot);
    if (findDialog("moves").open) this.#listMoves();
    this.#refresh();
    this.dispatchEvent(new Event("shown"));
    return beats;
  }

  /**
   * Only presence or readiness changed, so cards in flight fly on.
   * @param {Snapshot} snapshot
   */
  #showCompany(snapshot) {
    const { board, controls } = this;
    drawSeats(board.seats, snapshot, snapshot.view);
    if (!board.scene) return;
    board.scene.seats = snapshot.seats;
    // Options that were being asked for when the connection dropped never came.
    if (snapshot.log) controls.turn.follow(board.scene.view, false);
  }

  #rest() {
    if (!this.session.connection.dismissed) this.#sheet.openIfDue();
    this.#refresh();
  }

  #listMoves() {
    if (this.shown) drawMoveList(this.shown, this.log);
  }

  /** Bring the prompt and the buttons up to date. */
  #refresh() {
    const { shown, session, board } = this;
    const { turn } = this.controls;
    const state = this.#state();
    const yourTurn = state === "draw" || state === "play";
    Object.assign(board.root.dataset, { state, version: shown?.version ?? "" });
    board.root.classList.toggle("is-sending", session.sending);
    board.root.classList.toggle("is-behind", this.pacer.behind);
    board.root.classList.toggle("is-late", session.connection.late);
    const trouble = session.connection.late ? LATE_SENTENCE : this.#trouble();
    const sentence = trouble ?? (shown ? tableSentence(shown, turn) : null);
    const counting = !this.#trouble() && !this.pacer.behind;
    const { latest, connection } = session;
    const standIn = latest?.seats[latest.seat].stand_in;
    this.prompt.follow(connection.status, latest?.version, latest?.match.winner, standIn);
    this.prompt.say(sentence, yourTurn);
    this.prompt.countDownTo(counting ? session.deadline : null, clockName(latest?.deadline));
    this.#sheet.say(trouble ?? (shown ? sheetSentence(shown, sentence) : null));
    this.#actions.offer(actionsFor(this, state));
  }

  #state() {
    if (!this.shown || this.#trouble()) return "offline";
    const { match, view, seat, seats } = this.shown;
    if (match.winner !== null) return "match-over";
    if (seats[seat].stand_in) return "stood-in";
    if (!view || match.waiting) return view && !seats[seat].ready ? "hand-over" : "dealing";
    return view.turn === seat ? view.phase : "watching";
  }

  #trouble() {
    const { status } = this.session.connection;
    return status === "open" ? null : connectionSentence(status);
  }

  nextHand() {
    closeDialogs();
    this.session.ready();
  }

  /** @param {string} verb */
  #mayPlay(verb) {
    if (this.session.sending) return verb === "undo";
    if (this.pacer.behind) return false;
    if (["draw", "play", "stood-in"].includes(this.#state())) return true;
    this.#refuse(
      this.#state() === "watching"
        ? gettext("Wait for your turn.")
        : (find("#prompt").textContent ?? ""),
    );
    return false;
  }

  /** @param {string} sentence */
  #refuse(sentence) {
    this.prompt.explain(sentence);
    playSound("refused");
  }

  /**
   * While the others' moves or a hand's ending are being shown, a tap skips them and does nothing
   * else.
   * @param {MouseEvent} event
   */
  #skipAhead(event) {
    const showing = this.pacer.behind || (this.pacer.busy && this.#sheet.due);
    if (!showing || this.#trouble() || closest(event.target, NEVER_SKIPS)) return;
    event.stopPropagation();
    if (isSecondTap(event)) return;
    this.pacer.skip();
    finishMotion(this.board.root);
  }
}
