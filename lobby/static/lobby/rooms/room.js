// A room's page: its chart and chat, and following the room on.

import { find, findAll } from "../../games/dom.js";
import { setWaiting } from "../../games/live/wake-lock.js";
import { Chat } from "../chat/chat.js";
import { Channel, showWhenOffline } from "../live/channel.js";
import { setUpCallSwitch } from "../push/switch.js";
import { carryOnUnfinished } from "./unfinished.js";
import { setUpWatchingSwitch } from "./watching-switch.js";

/** A seat, a place in the queue, or a request to be let in. */
const WAITING = ".place.you, #leave-queue, #knocked";

const channel = new Channel(find(".room").dataset.socket ?? "");
showWhenOffline(channel);

channel.on("html", (/** @type {HTMLElement} */ chart) => {
  if (chart.dataset.go) return location.replace(chart.dataset.go);
  document.getElementById("change-settings")?.toggleAttribute("hidden", !("arranges" in chart.dataset));
  setWaiting(findAll(WAITING).length > 0);
});

document.addEventListener("htmx:afterOnLoad", () => channel.tell("posted"));
for (const failure of ["sendError", "timeout", "responseError"]) {
  document.addEventListener(`htmx:${failure}`, () => {
    const notice = Object.assign(document.createElement("p"), { className: "notice error" });
    notice.textContent = find("#problem").dataset.failed ?? "";
    find("#problem").replaceChildren(notice);
  });
}

new Chat(channel, find(".mute input"));
setUpWatchingSwitch(channel);
if (findAll("#turn-alert").length) setUpCallSwitch(channel);
carryOnUnfinished();
