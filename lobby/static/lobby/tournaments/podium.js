// The podium as a square picture, drawn from what the page shows.

import { find, findAll } from "../../games/dom.js";
import { sharePicture } from "../picture.js";

const SIZE = 1080;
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
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const face = getComputedStyle(find("h2", podium)).fontFamily;
  /** Smaller, if it would not fit. @type {(text: string, x: number, y: number, size: number, width: number, colour: string) => void} */
  const write = (text, x, y, size, width, colour) => {
    pen.font = `700 ${size}px ${face}`;
    pen.font = `700 ${size * Math.max(0.6, Math.min(1, width / pen.measureText(text).width))}px ${face}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, width);
  };

  pen.fillStyle = "#14573c";
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.textAlign = "center";
  write(podium.dataset.title ?? "", SIZE / 2, 140, 100, SIZE - 80, "#fffdf6");
  write(podium.dataset.date ?? "", SIZE / 2, 205, 44, SIZE - 80, "#d5e5db");
  write(`Buracowise · ${location.host}`, SIZE / 2, SIZE - 45, 40, SIZE - 80, "#d5e5db");

  for (const [place, { x, height, metal }] of Object.entries(STEPS)) {
    const lines = findAll(`[data-place="${place}"]`, podium);
    if (!lines.length) continue;
    const top = FLOOR - height;
    pen.fillStyle = metal;
    pen.fillRect(x - STEP_WIDTH / 2, top, STEP_WIDTH, height);
    write(place, x, top + 130, 140, STEP_WIDTH, "#1a1d1b");
    write(wordsOf(find("small", lines[0])), x, top + 190, 38, STEP_WIDTH - 20, "#1a1d1b");
    // One pair gets a row for each name, and those who share a place a row each.
    const names = (lines.length > 1 ? lines.map((line) => find("b", line)) : findAll("bdi", lines[0])).map(wordsOf);
    const rows = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `+${names.length - MOST_NAMES + 1}`] : names;
    const size = rows.length > 3 ? 48 : 72;
    rows.reverse().forEach((name, row) => write(name, x, top - 26 - row * size * 1.1, size, STEP_WIDTH - 14, "#fffdf6"));
  }
  return sharePicture(canvas, "buracowise");
}

/** @param {HTMLElement} node */
function wordsOf(node) {
  return (node.textContent ?? "").replace(/\s+/g, " ").trim();
}
