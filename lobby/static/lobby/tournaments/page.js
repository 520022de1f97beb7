// A tournament's own page: it takes its visitor to their table.

import { closest, find, findAll } from "../../games/dom.js";
import { setWaiting } from "../../games/live/wake-lock.js";
import { setUpCallSwitch } from "../push/switch.js";
import { channel, leave } from "./live.js";

function markOwnLine() {
  const { entrant } = find(".tournament").dataset;
  for (const line of findAll(`#board [data-entrant="${entrant}"]`)) line.classList.add("you");
}

/** @param {HTMLElement} part */
function follow(part) {
  markOwnLine();
  if (part.id !== "now") return;
  setWaiting("waiting" in part.dataset);
  const { go } = part.dataset;
  if (go) leave(() => location.assign(go));
}

// Only the socket's word leads on, so a page that is gone back to does not bounce.
channel.on("html", follow);
markOwnLine();
if (findAll("#turn-alert").length) setUpCallSwitch(channel);

// Fetched beforehand, since Safari opens the share sheet only straight after a tap.
const podium = findAll("#podium").length ? import("./podium.js") : null;
document.addEventListener("click", async ({ target }) => {
  if (closest(target, "#picture")) (await (podium ?? import("./podium.js"))).sharePodium(find("#podium"));
});
