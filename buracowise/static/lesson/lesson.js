// A lesson: the table's own board and controls, with the server as referee.

import { announce } from "../games/announce.js";
import { Board } from "../games/board/board.js";
import { momentsBetween, showMoment } from "../games/board/moments.js";
import { setUpSettings } from "../games/dialogs/menu.js";
import { showWhenMoreIsBelow } from "../games/dialogs/more-below.js";
import { find, findDialog } from "../games/dom.js";
import { ActionBar, turnActions } from "../games/input/actions.js";
import { Controls } from "../games/input/controls.js";
import { watchForSecondTaps } from "../games/input/second-taps.js";
import { LATE_SENTENCE, Prompt } from "../games/live/prompt.js";
import { beat } from "../games/preferences.js";
import { state } from "../games/state.js";
import { TableNotes } from "../games/storage.js";
import { cardNames, moveSentence } from "../games/words.js";

/** @import {Card, Company, LogEntry, Options, View} from "../games/types.js" */

/** @typedef {{view: View, events: LogEntry[]}} Frame */
/** @typedef {{number: number, title: string, text: string, cards: Card[], stock: boolean, pile: boolean, top_options: Options, takes: string[]}} Step */
/** @typedef {{refusal?: string, options?: Options, frames?: Frame[], step?: Step | null}} Ruling */

const PATIENCE_MS = 10_000;
const LATE_MS = 1500;
const RETRY_MS = 3000;

const seated = { name: "", present: true, stand_in: null, ready: true };
/** @type {Company} */
const company = {
  seat: 0,
  seats: [
    { ...seated, level: null },
    { ...seated, level: "easy" },
  ],
};

watchForSecondTaps();
const root = find("#table");
const board = new Board(root);
const prompt = new Prompt();
const actions = new ActionBar();
const controls = new Controls(board, new TableNotes(location.pathname), {
  play: (move) => advance([...moves, move]),
  optionsFor: async (cards) =>
    (cards.length ? (await ask(moves, cards)).options : step?.top_options) ?? null,
  takes: () => step?.takes ?? [],
  singles: () => ({ "": step?.top_options ?? {} }),
  mayPlay: () => !busy,
  explain: (sentence) => prompt.explain(sentence),
  changed: refresh,
});

/** @type {string[]} The history entry keeps them too, so that a reload goes on from here. */
let moves = [];
/** @type {Step | null} */
let step = null;
let busy = false;
let retry = 0;

/** @param {string[]} played @param {Card[]} [cards] @returns {Promise<Ruling>} */
async function ask(played, cards = []) {
  const query = new URLSearchParams();
  for (const move of played) query.append("move", move);
  for (const card of cards) query.append("card", card);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const late = setTimeout(() => {
    prompt.follow("late");
    prompt.explain(LATE_SENTENCE);
  }, LATE_MS);
  /** @type {Ruling | null} */
  const ruling = await fetch(`referee/?${query}`, { signal: giveUp.signal })
    .then((response) => response.json())
    .catch(() => null);
  clearTimeout(late);
  clearTimeout(retry);
  prompt.follow(ruling !== null);
  if (ruling) return ruling;
  prompt.explain(root.dataset.offline ?? "");
  retry = setTimeout(resume, RETRY_MS);
  return {};
}

/** Begin, or carry on once the referee can be reached again. No move is played by itself. */
async function resume() {
  if (busy) return;
  if (!board.scene) return advance(Array.isArray(history.state) ? history.state : []);
  const { frames } = await ask(moves);
  if (frames) controls.turn.reselect(state.selected.advice);
}

/** @param {string[]} played */
async function advance(played) {
  busy = true;
  const ruling = await ask(played);
  if (ruling.refusal) prompt.explain(ruling.refusal);
  if (ruling.frames) {
    [moves, step] = [played, null];
    history.replaceState(moves, "");
    for (const frame of board.scene ? ruling.frames : ruling.frames.slice(-1)) await show(frame);
    teach(ruling.step ?? null);
  }
  busy = false;
  if (ruling.frames && step?.pile) controls.turn.advise("take");
  refresh();
}

/** @param {Frame} frame */
async function show({ view, events }) {
  const before = board.scene?.view;
  const moment = before && momentsBetween(company, before, view, events).pop();
  if (before) for (const event of events) announce(moveSentence(company, event));
  controls.show(company, view, { handNumber: 1, events, duration: before ? beat() : 0 });
  if (moment) showMoment(root, moment, 4 * beat());
  const beats = moment ? 4 : view.turn === view.seat ? 0 : 2;
  await new Promise((resolve) => setTimeout(resolve, beats * beat()));
}

/** @param {Step | null} next */
function teach(next) {
  step = next;
  const progress = /** @type {HTMLProgressElement} */ (find("progress"));
  progress.value = step ? step.number - 1 : progress.max;
  if (!step) return findDialog("passed").showModal();
  find("#step-title").textContent = step.title;
  find("#step-text").textContent = step.text;
  announce(`${step.title}. ${step.text} ${cardNames(step.cards)}`);
}

function refresh() {
  const view = board.scene?.view;
  if (!view) return;
  root.dataset.state = busy ? "watching" : view.phase;
  root.dataset.version = busy ? root.dataset.version : String(moves.length);
  const taught = state.hand.held.filter(({ card }) => step?.cards.includes(card));
  board.mark("is-taught", { ...step, cards: taught.map(({ id }) => id) });
  const score = { name: "score", label: root.dataset.score ?? "", run: () => teach(null) };
  actions.offer(view.result ? [score] : turnActions(view, controls.turn));
}

setUpSettings(board);
showWhenMoreIsBelow();
resume();
addEventListener("online", resume);
