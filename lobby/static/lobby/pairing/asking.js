// Asks the server again and again where the visitor stands. Asking is what shows that they are there.

import { find, findAll } from "../../games/dom.js";
import { setWaiting } from "../../games/live/wake-lock.js";
import { playSound } from "../../games/sound.js";

/** Milliseconds between questions, by state. */
const PAUSES = { offered: 1000, waiting: 2000, idle: 5000, seated: 5000 };
const PATIENCE = 8000;

/** @typedef {keyof typeof PAUSES} State */

let isPressing = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (isPressing = type === "pointerdown"), true);

/** @returns {State} */
export function state() {
  return /** @type {State} */ (find("#place").dataset.state);
}

export function isLooking() {
  return state() === "waiting" || state() === "offered";
}

/**
 * Each answer's parts replace the page's of the same id. Whoever was waiting goes to their table.
 * @param {{answered: (before: State) => void, failed?: () => void, wanted: () => boolean}} page
 * @returns {() => void} Asks at once.
 */
export function keepAsking(page) {
  let timer = 0;
  /** @type {AbortController | undefined} */
  let latest;

  const ask = async () => {
    clearTimeout(timer);
    latest?.abort();
    const mine = (latest = new AbortController());
    setTimeout(() => mine.abort(), PATIENCE);
    if (page.wanted()) {
      const [before, parts] = [state(), await fetchParts(mine.signal)];
      if (mine !== latest) return;
      if (!parts) page.failed?.();
      else {
        parts.forEach(swapIn);
        setWaiting(isLooking());
        follow(before);
        page.answered(before);
      }
    }
    timer = setTimeout(ask, PAUSES[state()]);
  };

  setWaiting(isLooking());
  timer = setTimeout(ask, PAUSES[state()]);
  addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  return ask;
}

/** @param {AbortSignal} signal */
async function fetchParts(signal) {
  try {
    const response = await fetch(find("#answer").dataset.live ?? "", { signal });
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok ? findAll("body > [id]", answer) : null;
  } catch {
    return null;
  }
}

/** A button that is replaced loses its focus or its tap, so a part stays unless it has changed.
 * @param {HTMLElement} part */
function swapIn(part) {
  const old = find(`#${part.id}`);
  for (const seconds of findAll("[data-seconds]", old))
    seconds.textContent = part.querySelector("[data-seconds]")?.textContent ?? "";
  if (!old.isEqualNode(part) && !(isPressing && old.matches(":active"))) old.replaceWith(part);
}

/** @param {State} before */
function follow(before) {
  const { table } = find("#place").dataset;
  if (table && (before === "waiting" || before === "offered")) location.replace(table);
  if (state() === "offered" && before !== "offered") {
    playSound("out");
    navigator.vibrate?.([200, 100, 200]);
  }
}
