// Buttons that ask first (`data-confirm`), copy a field (`data-copy`), share text (`data-share`), print,
// or change a number's sign.

import { closest, find, findAll } from "../games/dom.js";

/** @param {Event} event A click: before Safari 15.4, a submit event does not name its button. */
function askFirst(event) {
  const question = closest(event.target, "[data-confirm]")?.dataset.confirm;
  if (!question || confirm(question)) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", askFirst, true);

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the text is left selected.
    field.closest("details")?.setAttribute("open", "");
    field.select();
    return document.execCommand("copy");
  }
}

for (const button of findAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    if (!(await copy(find(`#${button.dataset.copy}`)))) return;
    button.textContent = button.dataset.done ?? label;
    setTimeout(() => (button.textContent = label), 2500);
  });
}

for (const button of findAll("[data-share]")) {
  button.hidden = !navigator.share;
  // It rejects when the sheet is closed, which needs no answer.
  const share = () => navigator.share({ text: button.dataset.share }).catch(() => {});
  button.addEventListener("click", share);
}

for (const button of findAll("[data-print]")) button.addEventListener("click", () => print());

// An iPhone's number keypad has no minus.
for (const button of findAll("[data-sign]")) {
  /** @type {HTMLInputElement} */
  const field = find(`[name="${button.dataset.sign}"]`);
  // Or the keypad would close and open again.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const bare = field.value.replace(/^[\s+−\p{Pd}]+/u, "");
    field.value = /^\s*[−\p{Pd}]/u.test(field.value) ? bare : `−${bare}`;
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
