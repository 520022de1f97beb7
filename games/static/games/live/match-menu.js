// The menu's ways out of a match, and the preset phrases.

import { ask } from "../dialogs/confirm.js";
import { closeDialogs } from "../dialogs/menu.js";
import { hasCompany } from "../dialogs/score-sheet.js";
import { find, findAll } from "../dom.js";
import { gettext } from "../text.js";
import { patienceSentence } from "./sentences.js";

/** @import {LiveTable} from "./live-table.js" */
/** @import {Match} from "../types.js" */

/** @param {LiveTable} table */
export function setUpMatchMenu(table) {
  let leaving = false;

  /** @param {{type: string, phrase?: string}} message */
  const send = (message) => {
    const sent = table.session.connection.send(message);
    if (!sent) table.prompt.explain(gettext("There is no connection. Try again in a moment."));
    return sent;
  };

  /** @param {string} detail */
  const told = (detail) => {
    // In a rated match, the page says what a loss would cost.
    const cost = document.querySelector("#loss-warning")?.getAttribute("content");
    const { shown } = table;
    const more = shown ? [shown.match.at_stake && cost, patienceSentence(shown)] : [];
    return [detail, ...more].filter(Boolean).join(" ");
  };

  table.addEventListener("shown", () => {
    if (!table.shown) return;
    const { match, seat, seats } = table.shown;
    const inCompany = hasCompany(table.shown);
    for (const node of findAll("[data-when=company]")) node.hidden = !inCompany;
    table.board.root.toggleAttribute("data-verdict", match.verdict !== null);
    find("#leave").hidden = !inCompany || match.winner !== null;
    find("#resign").hidden = !match.may_resign || match.winner !== null;
    if (leaving && seats[seat].stand_in === "left") find("#home").click();
  });

  find("#resign").addEventListener("click", async () => {
    closeDialogs();
    const detail = table.shown ? ifResigned(table.shown.match) : "";
    if (await ask({ title: gettext("Resign the match?"), detail: told(detail), yes: gettext("Resign") }))
      send({ type: "resign" });
  });

  find("#leave").addEventListener("click", async () => {
    closeDialogs();
    const detail = table.shown ? ifLeft(table.shown.match) : "";
    leaving =
      (await ask({ title: gettext("Leave the table?"), detail: told(detail), yes: gettext("Leave") })) &&
      send({ type: "leave" });
  });

  for (const button of findAll("[data-phrase]")) {
    button.addEventListener("click", () => send({ type: "say", phrase: button.dataset.phrase }));
  }
}

/** @param {Match} match */
function ifResigned({ kind, at_stake }) {
  if (kind === "daily")
    return gettext("You will have no result and no second attempt, and it adds nothing to your streak.");
  return at_stake
    ? gettext("The match ends now, and the other side wins.")
    : gettext("The match ends now, and your rating stays as it is.");
}

/** @param {Match} match */
function ifLeft({ kind, at_stake }) {
  if (kind !== "paired") return gettext("The computer plays your cards until you come back.");
  return at_stake
    ? gettext("It counts as a loss. If you leave often, you will have to wait to be paired.")
    : gettext("The computer plays on, and your rating stays as it is.");
}
