// At the table, a member is asked to confirm who someone is, as they would be on the room's page.

import { closeDialogs } from "../../games/dialogs/menu.js";
import { find } from "../../games/dom.js";
import { gettext } from "../../games/text.js";
import "../buttons.js";
import { keepingPlace } from "../live/channel.js";
import { postOnClick } from "../live/posting.js";

/** @import {TableTalk} from "./table-talk.js" */
/** @import {RoomNews} from "./types.js" */

/** @type {HTMLFormElement} */
const form = find("#door");
/** @type {string | undefined} */
let drawn;

/** @param {TableTalk} tableTalk @param {RoomNews} room */
export function showDoor(tableTalk, { door, knocking }) {
  if (drawn === undefined) postOnClick(form, tableTalk.channel, closeDialogs);
  if (door === drawn) return;
  keepingPlace(form, () => (find("div", form).innerHTML = drawn = door));
  form.hidden = !door;
  const name = knocking[0] || (find("#chat").dataset.someone ?? "");
  tableTalk.pin("door", door && gettext("Do you know %(name)s? Answer", { name }));
}
