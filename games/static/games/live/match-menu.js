// The menu's ways out of a match, and the preset phrases.

import { ask } from "../dialogs/confirm.js";
import { closeDialogs } from "../dialogs/menu.js";
import { hasCompany } from "../dialogs/score-sheet.js";
import { find, findAll } from "../dom.js";
import { gettext } from "../text.js";
import { isAtStake, patienceSentence } from "./sentences.js";

/** @import {LiveTable} from "./live-table.js" */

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
  const told = (detail) => `${detail} ${table.shown ? patienceSentence(table.shown) : ""}`.trim();

  table.addEventListener("shown", () => {
    if (!table.shown) return;
    const { match, seat, seats } = table.shown;
    const inCompany = hasCompany(table.shown);
    for (const node of findAll("[data-when=company]")) node.hidden = !inCompany;
    find("#leave").hidden = !inCompany || match.winner !== null;
    find("#resign").hidden = !match.may_resign || match.winner !== null;
    if (leaving && seats[seat].stand_in === "left") find("#home").click();
  });

  find("#resign").addEventListener("click", async () => {
    closeDialogs();
    const detail =
      table.shown?.match.kind === "daily"
        ? gettext("You will have no result and no second attempt, and it adds nothing to your streak.")
        : gettext("The match ends now, and the other side wins.");
    if (await ask({ title: gettext("Resign the match?"), detail: told(detail), yes: gettext("Resign") }))
      send({ type: "resign" });
  });

  find("#leave").addEventListener("click", async () => {
    closeDialogs();
    const detail =
      table.shown && isAtStake(table.shown)
        ? gettext("It counts as a loss. If you leave often, you will have to wait to be paired.")
        : gettext("The computer plays your cards until you come back.");
    leaving =
      (await ask({ title: gettext("Leave the table?"), detail: told(detail), yes: gettext("Leave") })) &&
      send({ type: "leave" });
  });

  for (const button of findAll("[data-phrase]")) {
    button.addEventListener("click", () => send({ type: "say", phrase: button.dataset.phrase }));
  }
}
