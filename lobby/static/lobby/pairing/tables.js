// The page for playing people: it keeps the list and the visitor's place up to date.

import { find } from "../../games/dom.js";
import { openSound } from "../../games/sound.js";
import { isLooking, keepAsking, state } from "./asking.js";

const { title } = document;
const wasInRoom = "inRoom" in find("#place").dataset;

keepAsking({
  wanted: () => isLooking() || !document.hidden,
  failed: () => (find("#offline").hidden = false),
  answered(before) {
    find("#offline").hidden = true;
    const isCalled = state() === "offered";
    document.title = isCalled ? `● ${find("#place h2").textContent}` : title;
    if (state() === before) return;
    find("#find").hidden = find("#elsewhere").hidden = isLooking();
    find("#unseated").hidden = !(wasInRoom && state() === "idle");
    if (isCalled) scrollTo(0, 0);
  },
});

// The tap that led here lets most browsers sound the call.
if (isLooking()) openSound();
