// The two large buttons. They change their job and are never removed or disabled, so the focus
// stays put, and pressing one that is dimmed explains why.

import { find } from "../dom.js";
import { buttonsFor } from "./offers.js";
import { isSecondTap } from "./second-taps.js";

/** @import {View} from "../types.js" */
/** @import {Turn} from "./turn.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [dimmed]
 * @property {boolean} [main] The one to stand out, if not the first.
 * @property {string} [key]
 */

export class ActionBar {
  #buttons = [find("#first-action"), find("#second-action")];
  /** @type {Action[]} */
  #actions = [];

  constructor() {
    this.#buttons.forEach((button, at) => {
      button.addEventListener("click", (event) => isSecondTap(event) || this.#actions[at]?.run());
    });
  }

  /** @param {Action[]} actions One or two. */
  offer(actions) {
    this.#actions = actions;
    if (actions.length < 2 && document.activeElement === this.#buttons[1]) this.#buttons[0].focus();
    find(".actions").classList.toggle("is-second-main", Boolean(actions[1]?.main));
    this.#buttons.forEach((button, at) => {
      const action = actions[at];
      button.hidden = !action;
      button.dataset.action = action?.name ?? "";
      button.setAttribute("aria-keyshortcuts", action?.key ?? "");
      if (!action) return;
      if (button.textContent !== action.label) button.textContent = action.label;
      button.setAttribute("aria-disabled", String(Boolean(action.dimmed)));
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
  return buttonsFor(view, turn.selection).map((button) => ({
    ...button,
    run: () => turn.play({ verb: button.name }),
  }));
}
