import { post } from "../live/posting.js";

/** @import {RoomNews} from "./types.js" */
/** @import {Channel} from "../live/channel.js" */

/**
 * The host's switch, where the page has it.
 * @param {Channel} channel
 */
export function setUpWatchingSwitch(channel) {
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector("form#watching");
  const box = form?.querySelector("[type=checkbox]");
  if (!form || !(box instanceof HTMLInputElement)) return;
  let watching = box.checked;
  channel.on("room", (/** @type {RoomNews} */ news) => (box.checked = watching = news.watching));
  box.addEventListener("change", async () => {
    if (!(await post(form, channel))) box.checked = watching;
  });
}
