// Asking for a computer's seat at a table that cannot be watched.

import { find } from "../../games/dom.js";
import { Talk } from "./talk.js";

/** @type {HTMLFormElement} */
const form = find("#ask");
const { socket = "", table = "", waiting = "", declined = "" } = form.dataset;
const talk = new Talk(socket);

form.addEventListener("click", async (event) => {
  if (!(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (await talk.post(form, { seat: event.target.value })) talk.connect();
});

talk.onRoom.push(({ seated, requests: [mine] }) => {
  if (seated) location.replace(table);
  find("[role=status]", form).textContent = mine ? (mine.declined ? declined : waiting) : "";
});
