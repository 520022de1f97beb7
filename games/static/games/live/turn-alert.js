// Tells a player who is in another app that their turn has come. There is no push server, so it
// works only while the browser keeps this page running.

import { hasCompany } from "../dialogs/score-sheet.js";
import { find } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { gettext } from "../text.js";

/** @import {LiveTable} from "./live-table.js" */

const canNotify = "Notification" in window && "serviceWorker" in navigator;

/** The page has games/table/turn_alert.html. @param {LiveTable} table */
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

  const follow = () => {
    if (!table.shown) return;
    const { match, seat, seats, view } = table.shown;
    const inPlay = !match.over && !match.waiting && !seats[seat].stand_in;
    const ourTurn = hasCompany(table.shown) && inPlay && view?.turn === seat;
    root.hidden = !canNotify || !hasCompany(table.shown);
    if (ourTurn && !wasOurTurn && document.hidden) alert(true);
    else if (!ourTurn && alerting) alert(false);
    wasOurTurn = ourTurn;
  };

  setUpSwitch(root);
  table.addEventListener("shown", follow);
  addEventListener("visibilitychange", () => document.hidden || alert(false));
  follow();
  // The browser may have discarded the page that showed one.
  alert(false);
}

/** Permission is asked for on this tap, and at no other time. @param {HTMLElement} root */
function setUpSwitch(root) {
  /** @type {HTMLInputElement} */
  const box = find("input", root);
  box.checked = isWanted();
  box.addEventListener("change", async () => {
    const blocked = box.checked && (await Notification.requestPermission()) !== "granted";
    if (blocked) box.checked = false;
    prefer({ turnAlert: box.checked });
    find("[role=status]", root).textContent = blocked ? (root.dataset.blocked ?? "") : "";
  });
}

function isWanted() {
  return canNotify && preferences.turnAlert && Notification.permission === "granted";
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
