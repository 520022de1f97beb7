// Tells a player who is in another app that their turn has come. The phone may freeze this page, so
// the server is told that it is hidden, and pushes the same notification.

import { hasCompany } from "../../games/dialogs/score-sheet.js";
import { find } from "../../games/dom.js";
import { gettext } from "../../games/text.js";
import { canNotify, isWanted, setUpCallSwitch } from "./switch.js";

/** @import {LiveTable} from "../../games/live/live-table.js" */

/** @param {LiveTable} table */
export function setUpTurnAlert(table) {
  const root = find("#turn-alert");
  let wasOurTurn = false;
  let alerting = false;
  /** One after the other, so that a notification is never shown after it was cleared. */
  let pending = Promise.resolve();

  /** @param {boolean} wanted */
  const alert = (wanted) => {
    alerting = wanted;
    navigator.setAppBadge?.(Number(wanted)).catch(() => {});
    pending = pending.then(() => notify(wanted, root.dataset.icon)).catch(() => {});
  };
  const tellServer = () => isWanted() && table.connection.send({ type: "hidden", hidden: document.hidden });

  const follow = () => {
    if (!table.shown) return;
    const { log, match, seat, seats, view } = table.shown;
    const inPlay = !match.over && !match.waiting && !seats[seat].stand_in;
    const ourTurn = hasCompany(table.shown) && inPlay && view?.turn === seat;
    root.hidden = !canNotify || !hasCompany(table.shown);
    // The whole log comes with a connection's first snapshot.
    if (log && document.hidden) tellServer();
    if (ourTurn && !wasOurTurn && document.hidden) alert(true);
    else if (!ourTurn && alerting) alert(false);
    wasOurTurn = ourTurn;
  };

  setUpCallSwitch();
  table.addEventListener("shown", follow);
  addEventListener("visibilitychange", () => {
    tellServer();
    if (!document.hidden) alert(false);
  });
  follow();
  // The browser may have discarded the page that showed one.
  alert(false);
}

/** Phones show a notification only through the service worker. @param {boolean} wanted @param {string} [icon] */
async function notify(wanted, icon) {
  if (!isWanted()) return;
  const worker = await navigator.serviceWorker.ready;
  const tag = location.pathname;
  for (const shown of await worker.getNotifications({ tag })) shown.close();
  if (!wanted) return;
  const body = gettext("The table is waiting for you.");
  const data = { address: location.href };
  await worker.showNotification(gettext("Your turn"), { body, tag, icon, data });
}
