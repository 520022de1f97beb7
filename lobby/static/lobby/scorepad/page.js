// A pad's page, for whoever reads it. `writer.js` adds the pen.

import { find } from "../../games/dom.js";
import { setWaiting, stayAwake } from "../../games/live/wake-lock.js";
import { Channel, showWhenOffline } from "../live/channel.js";
import { draw, drawRefused } from "./drawing.js";
import { PadNotes } from "./notes.js";
import { Outbox, withWaiting } from "./outbox.js";

/** @import {Sheet} from "./types.js" */

const token = find("#pad").dataset.token ?? "";
/** @type {Sheet} */
const served = JSON.parse(find("#sheet").textContent ?? "");

export const address = `/score/${token}/`;
export const notes = new PadNotes(token);
export const outbox = new Outbox(address, notes, receive);
export const channel = new Channel(`/ws/pad/${token}/`);

let known = served;
/** @type {Promise<typeof import("./picture.js")> | undefined} */
let picture;

/** With no connection this page may be an old copy, and another tab may know more too. */
export function sheetNow() {
  const { sheet, waiting } = notes.read();
  if (sheet && sheet.revision > known.revision) known = sheet;
  return withWaiting(known, waiting);
}

/** @param {Sheet} [sheet] */
function receive(sheet) {
  if (sheet && sheet.revision >= sheetNow().revision) {
    known = sheet;
    if (sheet.is_writer) notes.write({ sheet });
  }
  const shown = sheetNow();
  draw(shown);
  drawRefused(notes.read().refused);
  channel.tell("drawn", shown);
  // Fetched beforehand, since Safari opens the share sheet only straight after a tap.
  if (shown.ending) picture ??= loadPicture();
  else stayAwake();
}

async function loadPicture() {
  return await import("./picture.js");
}

channel.on("pad", (/** @type {Sheet} */ sheet) => {
  const [before, now] = [served, sheet].map((each) => JSON.stringify([each.is_writer, each.game]));
  // By its own address, since this page may be the answer to a post.
  if (before !== now) return location.replace(address);
  receive(sheet);
  outbox.send();
});
showWhenOffline(channel);

find("#picture").addEventListener("click", async () => (await (picture ?? loadPicture())).shareSheet(sheetNow()));
find("#refused button").addEventListener("click", () => {
  notes.write({ refused: null });
  receive();
});
addEventListener("online", () => outbox.send());
for (const type of ["storage", "pageshow"]) addEventListener(type, () => receive());
addEventListener("beforeunload", (event) => notes.read().waiting.length && !notes.isStored && event.preventDefault());

if (!served.is_writer && notes.read().undo) notes.write({ undo: null });
setWaiting(true);
receive(served);
outbox.send();
