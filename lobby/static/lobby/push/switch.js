// The one switch for notifications: this page's own, and those that the server pushes.

import { find } from "../../games/dom.js";
import { prefer, preferences } from "../../games/preferences.js";
import { post } from "../live/posting.js";

/** @import {Channel} from "../live/channel.js" */

export const canNotify = "Notification" in window && "serviceWorker" in navigator;

export function isWanted() {
  return canNotify && preferences.turnAlert && Notification.permission === "granted";
}

/**
 * The page has lobby/push/switch.html. Permission is asked for on its tap, and at no other time.
 * @param {Channel} [channel]
 */
export function setUpCallSwitch(channel) {
  /** @type {HTMLFormElement} */
  const form = find("#turn-alert");
  /** @type {HTMLInputElement} */
  const box = find("[role=switch]", form);
  const status = find("[role=status]", form);
  let pending = Promise.resolve();
  /** One after the other, so that the last tap stands. */
  const follow = () => {
    pending = pending
      .then(() => (isWanted() ? subscribe(form, channel) : unsubscribe(form)))
      .catch(() => void (status.textContent = (box.checked && form.dataset.unable) || ""));
  };

  form.hidden = !canNotify;
  box.checked = isWanted();
  if (box.checked !== "subscribed" in form.dataset) follow();
  box.addEventListener("change", async () => {
    const blocked = box.checked && (await Notification.requestPermission()) !== "granted";
    if (blocked) box.checked = false;
    prefer({ turnAlert: box.checked });
    status.textContent = blocked ? (form.dataset.blocked ?? "") : "";
    if (!blocked) follow();
  });
}

/** @param {HTMLFormElement} form @param {Channel} [channel] */
async function subscribe(form, channel) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: form.dataset.key };
  // The server may have dropped the old one as dead, or have a new key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint = "", keys } = (await pushManager.subscribe(options)).toJSON();
  await post(form, channel, { endpoint, ...keys });
}

/** @param {HTMLFormElement} form */
async function unsubscribe(form) {
  await post(form, undefined, {}, form.dataset.off);
  if (!canNotify) return;
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}
