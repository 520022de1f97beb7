// At a table against the computer, for someone who is waiting for people: the call when one is ready.

import { find, findDialog } from "../../games/dom.js";
import { holdOffTaps } from "../../games/input/second-taps.js";
import { table } from "../../games/table.js";
import { Channel } from "../live/channel.js";
import { postOnClick } from "../live/posting.js";
import { followPlace, state } from "./place.js";

const dialog = findDialog("call");
/** @type {HTMLFormElement} */
const form = find("#answer");

const channel = new Channel("/ws/call/");

followPlace(channel, () => {
  find("#looking").hidden = state() === "idle";
  if ("missed" in find("#place").dataset) table.prompt.explain(form.dataset.missed ?? "", "news");
  if (state() === "waiting" || state() === "idle") dialog.close();
  if (state() !== "offered" || dialog.open) return;
  // Over whatever else is open, which is still there afterwards.
  dialog.showModal();
  holdOffTaps(dialog);
});
postOnClick(form, channel);

const remind = () => table.prompt.explain(find("#looking span").textContent ?? "", "news");
table.addEventListener("shown", remind, { once: true });
