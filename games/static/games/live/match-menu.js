// The menu's ways out of a match, and the preset phrases.

import { ask, reword } from "../dialogs/confirm.js";
import { closeDialogs } from "../dialogs/menu.js";
import { hasCompany } from "../dialogs/score-sheet.js";
import { find, findAll, findDialog } from "../dom.js";
import { state } from "../state.js";
import { gettext } from "../text.js";
import { patienceSentence } from "./sentences.js";

/** @import {LiveTable} from "./live-table.js" */
/** @import {Match, Snapshot} from "../types.js" */

/** @param {LiveTable} table */
export function setUpMatchMenu(table) {
  /** @param {{type: string, phrase?: string, if_free?: boolean}} message */
  const send = (message) => {
    const sent = table.connection.send(message);
    if (!sent) table.prompt.explain(gettext("There is no connection. Try again in a moment."));
    return sent;
  };

  /**
   * The others' moves can change what it costs, so the question follows the table.
   * @param {"resign" | "leave"} type
   * @param {{title: string, yes: string}} question
   */
  const giveUp = async (type, question) => {
    closeDialogs();
    const detail = () => (table.shown ? priceOf(type, table.shown) : "");
    const follow = () => reword(detail());
    table.addEventListener("shown", follow);
    const agreed = await ask({ ...question, detail: detail() });
    table.removeEventListener("shown", follow);
    return agreed && send({ type, if_free: table.shown?.match.at_stake === false });
  };

  table.addEventListener("shown", () => {
    if (!table.shown) return;
    const { match, seat, seats } = table.shown;
    const inCompany = hasCompany(table.shown);
    for (const node of findAll("[data-when=company]")) node.hidden = !inCompany;
    table.board.root.toggleAttribute("data-verdict", match.verdict !== null);
    find("#leave").hidden = !inCompany || match.over;
    find("#resign").hidden = !match.may_resign || match.over;
    // There is nothing left to leave, resign or play.
    if (match.over) findDialog("confirm").close();
    if (!state.requests.leaving || seats[seat].stand_in !== "left") return;
    state.requests.leaving = false;
    find("#home").click();
  });

  find("#resign").addEventListener("click", () =>
    giveUp("resign", { title: gettext("Resign the match?"), yes: gettext("Resign") }),
  );

  find("#leave").addEventListener("click", async () => {
    const question = { title: gettext("Leave the table?"), yes: gettext("Leave") };
    state.requests.leaving = await giveUp("leave", question);
  });

  for (const button of findAll("[data-phrase]")) {
    button.addEventListener("click", () => send({ type: "say", phrase: button.dataset.phrase }));
  }
}

/** @param {"resign" | "leave"} type @param {Snapshot} snapshot */
function priceOf(type, snapshot) {
  const { match } = snapshot;
  // In a rated match, the page says what a loss would cost.
  const cost = document.querySelector("#loss-warning")?.getAttribute("content");
  return [
    type === "resign" ? ifResigned(match) : ifLeft(match),
    type === "leave" && document.querySelector("#leave-warning")?.getAttribute("content"),
    match.at_stake && cost,
    match.forfeits?.counts_as_leaving.includes(type) &&
      gettext("If you leave often, you will have to wait to be paired."),
    patienceSentence(snapshot),
  ]
    .filter(Boolean)
    .join(" ");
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
function ifLeft({ forfeits, at_stake }) {
  if (!forfeits) return gettext("The computer plays your cards until you come back.");
  return at_stake
    ? gettext("It counts as a loss.")
    : gettext("The computer plays on, and your rating stays as it is.");
}
