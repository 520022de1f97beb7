// The two large buttons. They change their job and are never removed or disabled, so the focus
// stays put, and pressing one that is dimmed explains why.

import { find } from "../dom.js";
import { gettext, pgettext } from "../text.js";
import { isRepeat } from "./taps.js";

/** @import {View} from "../types.js" */
/** @import {Turn} from "./turn.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [dimmed]
 * @property {string} [key]
 */

export const KEYS = {
  draw: pgettext("key for Draw", "D"),
  take: pgettext("key for Take the pile", "T"),
  lay: pgettext("key for Lay", "L"),
  discard: pgettext("key for Discard", "X"),
};

export class ActionBar {
  #buttons = [find("#first-action"), find("#second-action")];
  /** @type {Action[]} */
  #actions = [];

  constructor() {
    this.#buttons.forEach((button, at) => {
      button.addEventListener("click", (event) => isRepeat(event) || this.#actions[at]?.run());
    });
  }

  /** @param {Action[]} actions One or two. */
  offer(actions) {
    this.#actions = actions;
    if (actions.length < 2 && document.activeElement === this.#buttons[1]) this.#buttons[0].focus();
    this.#buttons.forEach((button, at) => {
      const action = actions[at];
      button.hidden = !action;
      button.dataset.action = action?.name ?? "";
      if (!action) return;
      if (button.textContent !== action.label) button.textContent = action.label;
      button.setAttribute("aria-disabled", String(Boolean(action.dimmed)));
      button.setAttribute("aria-keyshortcuts", action.key ?? "");
    });
  }
}

/**
 * What the buttons do during a hand.
 * @param {View | null} view
 * @param {Turn} turn
 * @returns {Action[]}
 */
export function turnActions(view, turn) {
  if (!view || !turn.hasDrawn) {
    const waiting = !view || view.turn !== view.seat || view.phase === "over";
    const simple = (/** @type {"draw" | "take"} */ name) => ({
      name,
      key: KEYS[name],
      run: () => turn.play(name),
    });
    return [
      { ...simple("draw"), label: gettext("Draw"), dimmed: waiting },
      { ...simple("take"), label: gettext("Take the pile"), dimmed: waiting || !view.may_take },
    ];
  }
  const { lay, add } = turn.options ?? {};
  const adding = Boolean(add && !lay);
  const team = view.seat % 2;
  const goingOut = view.hand.length === 1 && view.took_morto[team] && view.clean_canastra[team];
  return [
    {
      name: adding ? "add" : "lay",
      label: adding ? gettext("Add") : gettext("Lay"),
      key: KEYS.lay,
      dimmed: !lay && !add,
      run: () => turn.putDown(),
    },
    {
      name: "discard",
      label: goingOut ? gettext("Go out") : gettext("Discard"),
      key: KEYS.discard,
      dimmed: turn.selected.size !== 1,
      run: () => turn.discard(),
    },
  ];
}
