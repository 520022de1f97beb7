// The podium as a square picture, drawn from what the page shows.

import { find, findAll } from "../../games/dom.js";
import { Poster, WIDTH as SIZE } from "../picture.js";

const FLOOR = 960;
const STEP_WIDTH = 330;
const MOST_NAMES = 6;
/** By place: where its step's middle is, how high it is, and its metal. */
const STEPS = {
  1: { x: SIZE / 2, height: 380, metal: "#ffd150" },
  2: { x: SIZE / 2 - STEP_WIDTH - 8, height: 290, metal: "#d9dde0" },
  3: { x: SIZE / 2 + STEP_WIDTH + 8, height: 220, metal: "#e0a36b" },
};

/** @param {HTMLElement} podium */
export function sharePodium(podium) {
  const poster = new Poster(SIZE, podium.dataset.title ?? "", podium.dataset.date ?? "");
  for (const [place, { x, height, metal }] of Object.entries(STEPS)) {
    const lines = findAll(`[data-place="${place}"]`, podium);
    if (!lines.length) continue;
    const top = FLOOR - height;
    poster.fill(x - STEP_WIDTH / 2, top, STEP_WIDTH, height, metal);
    poster.write(place, x, top + 130, 140, STEP_WIDTH, "#1a1d1b");
    poster.write(wordsOf(find("small", lines[0])), x, top + 190, 38, STEP_WIDTH - 20, "#1a1d1b");
    // One pair gets a row for each name, and those who share a place a row each.
    const names = (lines.length > 1 ? lines.map((line) => find("b", line)) : findAll("bdi", lines[0])).map(wordsOf);
    const rows = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `+${names.length - MOST_NAMES + 1}`] : names;
    const size = rows.length > 3 ? 48 : 72;
    rows.reverse().forEach((name, row) => poster.write(name, x, top - 26 - row * size * 1.1, size, STEP_WIDTH - 14));
  }
  return poster.share();
}

/** @param {HTMLElement} node */
function wordsOf(node) {
  return (node.textContent ?? "").replace(/\s+/g, " ").trim();
}
