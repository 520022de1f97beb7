// Keeps a form true to its choices. Only the chosen game's own are shown and sent, as the server
// has marked them. The count of house rules is all that shows of those once they are folded.

/** @param {HTMLFormElement} form */
function follow(form) {
  const chosen = new FormData(form);
  const [game, hasTarget] = [String(chosen.get("rules")), !chosen.get("hands")];
  for (const part of all(form, "[data-games], [data-needs-target]")) {
    const { games, needsTarget } = part.dataset;
    const isInGame = games?.split(" ").includes(game) ?? true;
    part.hidden = !isInGame || (needsTarget !== undefined && !hasTarget);
  }
  for (const part of all(form, "[data-in-mode]")) part.hidden = part.dataset.inMode !== chosen.get("mode");
  for (const part of all(form, "[data-on-phones]")) part.hidden = chosen.get("real_cards") === "true";
  for (const group of all(form, ".choices, .switches .tick, [data-on-phones] .tick")) offerWhatShows(group);

  const houseRules = all(form, ":is(.switches, .length) :checked:enabled:not([value=''])").length;
  for (const badge of all(form, ".house summary b")) badge.textContent = String(houseRules);
  for (const part of all(form, ".house summary b, [data-with-house-rules]"))
    part.hidden = !houseRules;
  for (const part of all(form, ".tick.rated")) part.hidden = houseRules > 0;
}

/**
 * If the chosen button has gone, the usual one takes its place, or else the last.
 * @param {HTMLElement} group
 */
function offerWhatShows(group) {
  const inputs = [...group.querySelectorAll("input")];
  for (const input of inputs) input.disabled = Boolean(input.closest("[hidden]:not(form)"));
  const offered = inputs.filter((input) => !input.disabled && input.type === "radio");
  if (!offered.length || offered.some((input) => input.checked)) return;
  (offered.find((input) => "usual" in input.dataset) ?? offered[offered.length - 1]).checked = true;
}

/** @param {HTMLElement} root @param {string} selector */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

function followAll() {
  for (const form of document.forms) if (form.querySelector(".games")) follow(form);
}

// Going back restores the ticks, after the page is shown.
addEventListener("pageshow", () => setTimeout(followAll));
addEventListener("change", followAll);

export {};
