// Keeps a tournament's page true, on a phone or on a television.

import { find, findAll } from "../../games/dom.js";
import { Channel } from "../live/channel.js";

export const channel = new Channel(find(".tournament").dataset.socket ?? "");

let wasOpen = false;
channel.on("status", (status) => {
  find("#offline").hidden = status === "open";
  wasOpen ||= status === "open";
  if (wasOpen && channel.connection.dismissed) setTimeout(() => location.reload(), 3000);
});

let isLeaving = false;
addEventListener("pageshow", ({ persisted }) => persisted && (isLeaving = false));

/** Once: on a slow line, each piece of news would begin the loading again. @param {() => void} go */
export function leave(go) {
  if (!isLeaving) go();
  isLeaving = true;
}

// By its own address, since this page may be the answer to a post.
channel.on("html", (/** @type {HTMLElement} */ part) => {
  if ("reload" in part.dataset) leave(() => location.replace(find(".tournament").dataset.address ?? ""));
});

/** @type {WeakMap<Element, number>} */
const ends = new WeakMap();

function countDown() {
  for (const timer of findAll("[data-left]")) {
    const end = ends.get(timer) ?? Date.now() + Number(timer.dataset.left) * 1000;
    ends.set(timer, end);
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
countDown();
channel.on("html", countDown);
setInterval(countDown, 500);
