// Keeps the count of house rules true, since it is all that shows of them once they are folded.

function count() {
  for (const fold of document.querySelectorAll(".house")) {
    const chosen = fold.querySelectorAll(".switches :checked:not([value=''])").length;
    const badge = /** @type {HTMLElement} */ (fold.querySelector("summary b"));
    badge.textContent = String(chosen);
    badge.hidden = !chosen;
  }
}

// Going back restores the ticks, after the page is shown.
addEventListener("pageshow", () => setTimeout(count));
addEventListener("change", count);

export {};
