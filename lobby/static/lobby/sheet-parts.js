// The part of the score sheet that the server words once the player has a verdict: the change to
// their rating, or how they stand in the deal of the day.

import { find } from "../games/dom.js";
import { table } from "../games/table.js";

const box = find(".sheet-part");
let isFetched = false;

async function follow() {
  if (isFetched || !table.shown?.match.verdict) return;
  isFetched = true;
  try {
    const response = await fetch(box.dataset.source ?? "");
    if (!response.ok) throw new Error(response.statusText);
    box.innerHTML = (await response.text()).trim();
  } catch {
    // Reconnecting shows the table again, and that tries again.
    isFetched = false;
  }
}

table.addEventListener("shown", follow);
addEventListener("online", follow);
follow();
