// What the two large buttons do in each stage of the table.

import { openDialog } from "../dialogs/menu.js";
import { rematchLabel } from "../dialogs/score-sheet.js";
import { find } from "../dom.js";
import { turnActions } from "../input/actions.js";
import { gettext } from "../text.js";
import { wayOnward } from "./live-sheet.js";

/** @import {Action} from "../input/actions.js" */
/** @import {SeatedTable} from "./seated-table.js" */

/** @param {SeatedTable} table @returns {Action[]} */
export function actionsFor(table) {
  const { shown, connection, stage } = table;
  const { status } = connection;
  const score = action("score", gettext("Score"), () => openDialog("sheet"));

  if (connection.dismissed) {
    const mayLogIn = status === "logged_out" || status === "no_seat";
    return (mayLogIn ? ["log-in", "home"] : ["home"]).map(followLink);
  }
  if (status === "lost" || status === "too_many") {
    return [action("reconnect", gettext("Reconnect"), () => connection.connect())];
  }
  if (stage === "stood-in") {
    return [action("back", gettext("I’m back"), () => connection.send({ type: "back" }))];
  }
  if (shown && stage === "match-over") {
    const onward = wayOnward();
    const label = onward.id ? (onward.textContent ?? "") : rematchLabel(shown);
    return [action(onward.id || "rematch", label, () => onward.click()), score];
  }
  if (shown?.view && shown.match.waiting) {
    const next = action("next", gettext("Next hand"), () => table.nextHand());
    return [{ ...next, dimmed: stage === "dealing" }, score];
  }
  return turnActions(shown?.view ?? null, table.controls.turn);
}

/** @param {string} name @param {string} label @param {() => unknown} run */
function action(name, label, run) {
  return { name, label, run };
}

/** @param {string} id One of the menu's links. */
function followLink(id) {
  const link = find(`#${id}`);
  return action(id, link.textContent ?? "", () => link.click());
}
