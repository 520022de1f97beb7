// The score sheet's word on the rating, once the match has ended or someone has left it.

import { find } from "../../games/dom.js";
import { table } from "../../games/table.js";

const box = find("#rating-change");
let fetchedFor = "";

async function follow() {
  if (!table.shown) return;
  const { match, seats } = table.shown;
  const gone = seats.filter(({ forfeited }) => forfeited).length;
  const ending = match.winner === null && !gone ? "" : `${match.winner} ${gone}`;
  if (ending === fetchedFor) return;
  fetchedFor = ending;
  try {
    const response = await fetch(box.dataset.source ?? "");
    if (!response.ok) throw new Error(response.statusText);
    box.innerHTML = (await response.text()).trim();
  } catch {
    // Reconnecting shows the table again, and that tries again.
    fetchedFor = "";
  }
}

table.addEventListener("shown", follow);
follow();
