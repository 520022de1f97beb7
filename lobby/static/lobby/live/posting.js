// Sending a form without leaving the page.

import { closest, find } from "../../games/dom.js";
import { newTicket } from "../../site/forms.js";

/** @import {Channel} from "./channel.js" */

const PATIENCE = 15_000;

/**
 * Any refusal is shown in the form's status line. Until an answer comes the form keeps its ticket,
 * so pressing again does it once.
 * @param {HTMLFormElement} form
 * @param {Channel} [channel]
 * @param {Record<string, string>} [more] Fields beside the form's own.
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function post(form, channel, more = {}, address = form.action) {
  const body = new URLSearchParams(more);
  new FormData(form).forEach((value, name) => body.append(name, String(value)));
  const status = find("[role=status]", form);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const answer = await fetch(address, { method: "POST", body, redirect: "manual", signal: giveUp.signal });
    const isDone = answer.ok || answer.type === "opaqueredirect";
    find("[name=ticket]", form).setAttribute("value", newTicket());
    status.textContent = isDone ? "" : (await answer.json()).message;
    channel?.tell(answer.headers.has("X-New-Person") ? "enrolled" : "posted");
    return isDone;
  } catch {
    status.textContent = form.dataset.failed ?? "";
    addEventListener("online", () => (status.textContent = ""), { once: true });
    return false;
  }
}

/**
 * By click, since before Safari 15.4 a submit event does not name its button.
 * @param {HTMLFormElement} form
 * @param {Channel} [channel]
 * @param {() => void} [done]
 */
export function postOnClick(form, channel, done) {
  document.addEventListener("click", async (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (closest(event.target, "button"));
    if (!button || button.form !== form) return;
    event.preventDefault();
    const fields = button.name ? { [button.name]: button.value } : {};
    if (await post(form, channel, fields, button.getAttribute("formaction") ?? form.action)) done?.();
  });
}
