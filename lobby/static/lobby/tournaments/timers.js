// Counts down, as minutes and seconds, whatever has `data-left`.

import { findAll } from "../../games/dom.js";

/** @type {WeakMap<Element, number>} */
const ends = new WeakMap();

export function countDown() {
  for (const timer of findAll("[data-left]")) {
    const end = ends.get(timer) ?? Date.now() + Number(timer.dataset.left) * 1000;
    ends.set(timer, end);
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

countDown();
setInterval(countDown, 500);
