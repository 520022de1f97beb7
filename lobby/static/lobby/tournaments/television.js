// Nobody touches a television, so it stays awake and turns its own long lists.

import { findAll } from "../../games/dom.js";
import { stayAwake } from "../../games/live/wake-lock.js";
import { channel } from "./live.js";

const SCREENFUL_LASTS = 8000;
let turn = 0;

/** Each list shows its own next screenful, and then begins again. */
function place() {
  for (const list of findAll(".scrolls")) {
    const step = list.clientHeight * 0.75;
    const screenfuls = 1 + Math.ceil(Math.max(0, list.scrollHeight - list.clientHeight - 2) / step);
    list.scrollTop = (turn % screenfuls) * step;
  }
}

channel.on("html", place);
stayAwake();
setInterval(() => {
  turn++;
  place();
  stayAwake();
}, SCREENFUL_LASTS);
