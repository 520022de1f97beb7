// Keeps what a form says of its choices true: the count of house rules, which is all that shows of
// them once they are folded, whether the match can be rated, and the offer of a lesson.

/** @param {HTMLFormElement} form */
function follow(form) {
  /** @param {string} selector @param {boolean} shown */
  const show = (selector, shown) =>
    form.querySelector(selector)?.toggleAttribute("hidden", !shown);
  const houseRules = form.querySelectorAll(".switches :checked:not([value=''])").length;
  const badge = form.querySelector(".house summary b");
  if (badge) badge.textContent = String(houseRules);
  show(".house summary b", houseRules > 0);
  show(".tick.rated", !houseRules);
  show("[data-with-house-rules]", houseRules > 0);
  show(".closed-lesson", Boolean(form.querySelector(".games [value=closed]:checked")));
}

const followAll = () => document.querySelectorAll("form").forEach(follow);

// Going back restores the ticks, after the page is shown.
addEventListener("pageshow", () => setTimeout(followAll));
addEventListener("change", followAll);

export {};
