// Asking for a computer's seat at a table that cannot be watched.

import { find } from "../../games/dom.js";
import { Channel } from "../live/channel.js";
import { postOnClick } from "../live/posting.js";

/** @type {HTMLFormElement} */
const form = find("#ask");
const { socket = "", table = "", waiting = "", declined = "" } = form.dataset;
const channel = new Channel(socket);

postOnClick(form, channel);

channel.on("room", ({ seated, requests: [mine] }) => {
  if (seated) location.replace(table);
  find("[role=status]", form).textContent = mine ? (mine.declined ? declined : waiting) : "";
});
