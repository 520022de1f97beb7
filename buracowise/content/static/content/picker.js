// The box that tries a sequence: its Clear button, and what it says while it has no verdict.

const LATE_MS = 1500;

const form = /** @type {HTMLElement} */ (document.querySelector("#try form"));
const verdict = /** @type {HTMLElement} */ (document.querySelector("#verdict"));
let late = 0;

// Clear unticks the cards and keeps the game.
form.addEventListener("reset", () => {
  for (const input of document.querySelectorAll("input")) {
    if (input.name === "rules") input.defaultChecked = input.checked;
  }
});

/** The verdict on show is about other cards, so this takes its place. @param {string} [textContent] */
function tell(textContent) {
  clearTimeout(late);
  const notice = Object.assign(document.createElement("p"), { className: "notice warning", textContent });
  verdict.replaceChildren(notice);
}

form.addEventListener("htmx:beforeRequest", () => {
  clearTimeout(late);
  late = setTimeout(() => tell(verdict.dataset.late), LATE_MS);
});
form.addEventListener("htmx:afterSwap", () => clearTimeout(late));
for (const failure of ["sendError", "timeout", "responseError"])
  form.addEventListener(`htmx:${failure}`, () => tell(verdict.dataset.failed));

export {};
