// The review's graph is one stop for Tab, and the arrow keys go from turn to turn.
// The line below it reads out the turn that is pointed at.

import { find, findAll } from "../games/dom.js";

const turns = findAll(".graph svg > a");
const reading = find(".graph .reading");

/** @param {Element} turn */
function read(turn) {
  reading.textContent = turn.querySelector("title")?.textContent ?? "";
}

turns.forEach((turn, at) => {
  turn.tabIndex = at ? -1 : 0;
  turn.addEventListener("pointerenter", () => read(turn));
  turn.addEventListener("focus", () => {
    for (const each of turns) each.tabIndex = each === turn ? 0 : -1;
    read(turn);
  });
  turn.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: turns.length - 1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    turns[to]?.focus();
  });
});
