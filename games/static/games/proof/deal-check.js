// Notes what the table shows of each deal, and has it checked when the hand is over.

import { find } from "../dom.js";
import { gettext } from "../text.js";
import { EvidenceLog } from "./evidence.js";

/** @import {LiveTable} from "../live/live-table.js" */

/** @param {LiveTable} table */
export function setUpDealCheck(table) {
  const evidenceLog = new EvidenceLog(table.notes.key);
  /** @type {string[]} By hand, the commitments that everyone is shown. */
  let published = [];
  const check = async () => {
    const { shown, log } = table.state;
    if (!shown) return;
    evidenceLog.watch(shown, log, table.notes.notes.seeds ?? {});
    // The hashes stay out of a first visit, but come long before the hand can end.
    if (!shown.view?.result && !log.some(({ seat }) => seat === shown.seat)) return hideVerdict();
    const verdicts = await loadVerdicts().catch(() => null);
    if (shown !== table.shown) return;
    if (!shown.view?.result) hideVerdict();
    else if (verdicts) verdicts.showVerdict(shown, log, evidenceLog.evidenceOn(shown), published[shown.match.hand - 1]);
    else sayNotLoaded();
  };
  table.addEventListener("shown", check);

  const address = document.getElementById("public-deal")?.getAttribute("href");
  if (!address) return;
  // Asked with no cookie, as anyone might. With no answer the deal is only partly checked.
  fetch(address, { credentials: "omit" })
    .then((response) => response.json())
    .then((facts) => (published = facts.commitments ?? [facts.commitment]))
    .then(check, () => {});
}

async function loadVerdicts() {
  return await import("./verdict.js");
}

function hideVerdict() {
  find("#deal-check").hidden = true;
  find("#sheet").setAttribute("aria-describedby", "sheet-lead");
}

function sayNotLoaded() {
  const node = find("#deal-check");
  node.hidden = false;
  Object.assign(node.dataset, { kind: "partial", finding: "not_loaded" });
  find("strong", node).textContent = gettext("Deal not checked");
  find("span", node).textContent = gettext("The check could not be loaded. Reload the page to run it.");
}
