/** @import {Talk} from "./talk.js" */

/**
 * The host's switch, where the page has it.
 * @param {Talk} talk
 */
export function setUpWatchingSwitch(talk) {
  /** @type {HTMLFormElement | null} */
  const form = document.querySelector("form#watching");
  const box = form?.querySelector("[type=checkbox]");
  if (!form || !(box instanceof HTMLInputElement)) return;
  let watching = box.checked;
  talk.onRoom.push((news) => (box.checked = watching = news.watching));
  box.addEventListener("change", async () => {
    if (!(await talk.post(form))) box.checked = watching;
  });
}
