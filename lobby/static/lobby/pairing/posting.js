import { closest, find } from "../../games/dom.js";
import { gettext } from "../../games/text.js";

const PATIENCE = 8000;

/**
 * Send a form's buttons without leaving the table. It is by click, since before Safari 15.4 a
 * submit event does not name its button.
 * @param {HTMLFormElement} form
 * @param {() => void} [done]
 */
export function postInPlace(form, done) {
  document.addEventListener("click", async (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (closest(event.target, "button"));
    if (!button || button.form !== form) return;
    event.preventDefault();
    const body = new FormData(form);
    // These posts are safe to repeat, and with one ticket a later press would count as the first.
    body.delete("ticket");
    if (button.name) body.set(button.name, button.value);
    const address = button.getAttribute("formaction") ?? form.action;
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE);
    const { signal } = giveUp;
    const response = await fetch(address, { method: "POST", body, redirect: "manual", signal }).catch(() => {});
    const arrived = response?.ok || response?.type === "opaqueredirect";
    find("[role=status]", form).textContent = arrived
      ? ""
      : gettext("There is no connection. Try again in a moment.");
    done?.();
  });
}
