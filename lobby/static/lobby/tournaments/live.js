// Keeps a tournament's page true, on a phone or on a television.

import { find } from "../../games/dom.js";
import { Channel, showWhenOffline } from "../live/channel.js";
import { countDown } from "./timers.js";

export const channel = new Channel(find(".tournament").dataset.socket ?? "");
showWhenOffline(channel);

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

channel.on("html", countDown);
