// At a table against the computer, for someone who is waiting for people: the call when one is ready.

import { find, findDialog } from "../../games/dom.js";
import { holdOffTaps } from "../../games/input/second-taps.js";
import { table } from "../../games/table.js";
import { keepAsking, state } from "./asking.js";
import { postInPlace } from "./posting.js";

const dialog = findDialog("call");
/** @type {HTMLFormElement} */
const form = find("#answer");

const ask = keepAsking({
  wanted: () => state() !== "idle",
  answered() {
    find("#looking").hidden = state() === "idle";
    if ("missed" in find("#place").dataset) table.prompt.explain(form.dataset.missed ?? "", "news");
    if (state() === "waiting" || state() === "idle") dialog.close();
    if (state() !== "offered" || dialog.open) return;
    // Over whatever else is open, which is still there afterwards.
    dialog.showModal();
    holdOffTaps(dialog);
  },
});
postInPlace(form, ask);
const remind = () => table.prompt.explain(find("#looking span").textContent ?? "", "news");
table.addEventListener("shown", remind, { once: true });
