// A match in play: the session's snapshots, paced onto the board, and the player's moves sent back.

import { finishMotion, hasCardsOnTheirWay } from "../board/motion.js";
import { drawSeats } from "../board/seats.js";
import { closeDialogs, openDialog } from "../dialogs/menu.js";
import { drawMoveList } from "../dialogs/move-list.js";
import { drawScoreSheet, rematchLabel } from "../dialogs/score-sheet.js";
import { closest, find, findDialog } from "../dom.js";
import { ActionBar, turnActions } from "../input/actions.js";
import { Controls } from "../input/controls.js";
import { HandOrder } from "../input/hand-order.js";
import { isRepeat } from "../input/taps.js";
import { playSound } from "../sound.js";
import { TableNotes } from "../storage.js";
import { gettext, number } from "../text.js";
import { newsBetween, showSpeech } from "./company.js";
import { narrate } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { connectionSentence, Prompt, tableSentence } from "./prompt.js";
import { Session } from "./session.js";

/** @import {Board} from "../board/board.js" */
/** @import {Action} from "../input/actions.js" */
/** @import {LogEntry, Snapshot} from "../types.js" */

const NEVER_SKIPS = ".bar, .hand, #sort, [data-action=back], [data-action=reconnect]";

/** It dispatches `shown` after it draws each snapshot. */
export class LiveTable extends EventTarget {
  /** @type {Snapshot | undefined} The snapshot on the board. */
  shown;
  /** @type {LogEntry[]} The hand's log, up to `shown`. */
  log = [];
  prompt = new Prompt();
  #actions = new ActionBar();
  /** The ending for which the score sheet last opened by itself. */
  #sheetOpenedFor = "";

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
        if (snapshot.version !== this.shown?.version) this.prompt.dropRefusal();
        this.pacer.add(snapshot, atOnce);
        this.#refresh();
      },
      refused: (sentence) => this.#refuse(sentence),
      said: (seat, phrase) => this.shown && showSpeech(this.shown, seat, phrase),
      changed: () => this.#refresh(),
    });
    this.controls = new Controls(board, new HandOrder(this.notes), {
      play: (move) => this.session.play(move),
      optionsFor: (cards) => this.session.optionsFor(cards),
      mayPlay: () => this.#mayPlay(),
      explain: (sentence) => this.#refuse(sentence),
      changed: () => this.#refresh(),
    });
    board.root.addEventListener("click", (event) => this.#skipAhead(event), true);
    for (const id of ["sheet", "moves"])
      findDialog(id).addEventListener("opening", () => this.#fillDialog(id));
    find("#next-hand").addEventListener("click", () => this.#nextHand());
    this.#refresh();
  }

  /** @param {Snapshot} snapshot @param {number} beat @returns {number} Beats to linger. */
  #show(snapshot, beat) {
    const before = this.shown;
    const { view, match, events } = snapshot;
    const changed = snapshot.version !== before?.version;
    this.shown = snapshot;
    this.log = snapshot.log ?? [...this.log.slice(0, snapshot.events_from), ...events];
    if (before && match.hand !== before.match.hand) findDialog("sheet").close();
    if (changed) findDialog("confirm").close();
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
    find("#total-us").textContent = number(match.totals[snapshot.seat % 2]);
    find("#total-them").textContent = number(match.totals[1 - (snapshot.seat % 2)]);
    find("#target").textContent = match.first_score
      ? gettext("practice")
      : gettext("to %(target)s", { target: match.target });
    const news = before && newsBetween(before, snapshot);
    if (news) this.prompt.explain(news, "news");
    for (const id of ["sheet", "moves"]) if (findDialog(id).open) this.#fillDialog(id);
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
    if (!this.shown) return;
    const { match, view, seat, seats } = this.shown;
    const ending = `${match.hand} ${match.winner}`;
    const due = match.winner !== null || (view?.result && !seats[seat].ready);
    if (due && ending !== this.#sheetOpenedFor) {
      this.#sheetOpenedFor = ending;
      openDialog("sheet");
    }
    this.#refresh();
  }

  /** @param {string} id */
  #fillDialog(id) {
    if (!this.shown) return;
    if (id === "sheet") drawScoreSheet(this.shown);
    else drawMoveList(this.shown, this.log);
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
    this.prompt.say(this.#trouble() ?? (shown ? tableSentence(shown, turn) : null), yourTurn);
    this.prompt.countDownTo(state === "offline" || this.pacer.behind ? null : session.deadline);
    this.#actions.offer(this.#actionsFor(state));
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

  /** @param {string} state @returns {Action[]} */
  #actionsFor(state) {
    const { connection } = this.session;
    const { shown } = this;
    /** @param {string} name @param {string} label @param {() => unknown} run */
    const action = (name, label, run) => ({ name, label, run });
    const score = action("score", gettext("Score"), () => openDialog("sheet"));

    if (connection.status === "no_seat") {
      return [action("home", gettext("Home"), () => find("#home").click())];
    }
    if (connection.status === "lost" || connection.status === "too_many") {
      return [action("reconnect", gettext("Reconnect"), () => connection.connect())];
    }
    if (state === "stood-in") {
      return [action("back", gettext("I’m back"), () => connection.send({ type: "back" }))];
    }
    if (shown && state === "match-over") {
      return [action("rematch", rematchLabel(shown), () => find("#rematch button").click()), score];
    }
    if (shown?.view && shown.match.waiting) {
      const next = action("next", gettext("Next hand"), () => this.#nextHand());
      return [{ ...next, dimmed: state === "dealing" }, score];
    }
    return turnActions(shown?.view ?? null, this.controls.turn);
  }

  #nextHand() {
    closeDialogs();
    this.session.ready();
  }

  #mayPlay() {
    if (this.session.sending || this.pacer.behind) return false;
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
   * While the others' moves are being shown, a tap skips them and does nothing else. Taking the
   * pile cannot be undone, so for that they last until the final discard has landed.
   * @param {MouseEvent} event
   */
  #skipAhead(event) {
    const taking = this.#state() === "draw" && closest(event.target, ".pile, [data-action=take]");
    const early = taking && event.detail > 0 && hasCardsOnTheirWay(this.board.pile);
    if (!(this.pacer.behind || early) || closest(event.target, NEVER_SKIPS)) return;
    event.stopPropagation();
    if (isRepeat(event)) return;
    this.pacer.skip();
    finishMotion(this.board.root);
  }
}
