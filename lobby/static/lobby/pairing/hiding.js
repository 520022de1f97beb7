// What a table with strangers adds: a button for each, which hides them or shows them again.

import { element, find, findAll } from "../../games/dom.js";
import { isSecondTap } from "../../games/input/second-taps.js";
import { table } from "../../games/table.js";
import { gettext } from "../../games/text.js";
import { seatName } from "../../games/words.js";
import { postOnClick } from "../live/posting.js";
import { setUpTurnAlert } from "../push/turn-alert.js";

const forms = /** @type {HTMLFormElement[]} */ (findAll(".hiding"));
let drawn = "";

function draw() {
  const { shown } = table;
  if (!shown) return;
  const strangers = shown.seats.flatMap(({ level, stranger, hidden }, at) => {
    if (level || at === shown.seat || !(stranger || shown.seats[shown.seat].stranger)) return [];
    const name = { name: seatName(shown, at) };
    const label = hidden ? gettext("Show %(name)s again", name) : gettext("Hide %(name)s", name);
    return [{ at, label, field: hidden ? "show" : "seat" }];
  });
  if (drawn === JSON.stringify(strangers)) return;
  drawn = JSON.stringify(strangers);
  for (const form of forms) {
    const buttons = strangers.map(({ at, label, field }) =>
      Object.assign(element("button", "button", label), { name: field, value: String(at) }),
    );
    find("div", form).replaceChildren(...buttons);
  }
}

for (const form of forms) {
  // The button turns into its opposite, which a second tap must not press.
  form.addEventListener("click", (event) => {
    if (!isSecondTap(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  postOnClick(form);
}
table.addEventListener("shown", draw);
draw();
// In a room, the room's own script does this.
if (!document.querySelector(".room-menu")) setUpTurnAlert(table);
