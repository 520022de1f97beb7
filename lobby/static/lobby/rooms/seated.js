// What a room adds to a player's table starts here.

import { openDialog } from "../../games/dialogs/menu.js";
import { find } from "../../games/dom.js";
import { table } from "../../games/table.js";
import { gettext } from "../../games/text.js";
import { setUpTurnAlert } from "../push/turn-alert.js";
import { TableTalk, namesOf } from "./table-talk.js";
import { carryOnUnfinished } from "./unfinished.js";

/** @import {RoomNews} from "./types.js" */

/** How long the last score stays once the player has been dealt in again, in milliseconds. */
const LAST_LOOK = 2500;

const tableTalk = new TableTalk(table);

/** When others are waiting to play, or already have, the way on is the room and not a rematch. */
function showWayOn() {
  const { room, match } = tableTalk;
  if (!room || !table.shown) return;
  const hasMovedOn = room.match !== null && room.match !== match && !table.shown.match.rematch;
  const elsewhere = room.your_table !== tableTalk.number && room.your_table;
  const leadsToRoom = room.kept && (hasMovedOn || Boolean(elsewhere) || room.newcomers.length > 0);
  const link = find("#room-next [data-room=back]");
  find("#sheet").classList.toggle("leads-to-room", leadsToRoom);
  link.classList.toggle("is-main", leadsToRoom);
  if (hasMovedOn || elsewhere) link.setAttribute("href", room.link);
  const late = gettext("You played less than half of the hands, so this result does not count for you.");
  let next = leadsToRoom ? gettext("Waiting to play: %(names)s.", { names: namesOf(room.newcomers) }) : "";
  if (leadsToRoom && hasMovedOn) next = gettext("The next match has begun.");
  if (elsewhere) next = gettext("Your next match is at table %(number)s.", { number: elsewhere });
  find("#room-next p").textContent = `${room.too_late_for === match ? late : ""} ${next}`.trim();
}

/** @type {string | null | undefined} */
let yourMatch;
/** A deal that is made while this page is open leads on. A rematch is only offered. @param {RoomNews} room */
function followTheDeal({ your_match: dealt, your_table: number, link }) {
  const isNew = yourMatch !== undefined && dealt && dealt !== yourMatch && dealt !== tableTalk.match;
  yourMatch = dealt;
  const isRematch = () => table.shown?.match.rematch && number === tableTalk.number;
  if (isNew) setTimeout(() => table.shown?.match.over && !isRematch() && location.assign(link), LAST_LOOK);
}

/** @type {Promise<unknown> | undefined} */
let seatRequests;
/** Few tables ever get one, so its script is fetched only then. */
async function followSeatRequests() {
  const { setUpSeatRequests } = await import("./seat-requests.js");
  setUpSeatRequests(table, tableTalk);
}

/** @type {string[] | undefined} */
let watchers;
tableTalk.channel.on("room", (/** @type {RoomNews} */ room) => {
  // A watcher whose phone wakes up comes again, and is not news again.
  const came = watchers ? room.watchers.filter((name) => !watchers?.includes(name)) : [];
  if (came.length) tableTalk.tell(gettext("Watching: %(names)s", { names: namesOf(room.watchers) }));
  watchers = [...(watchers ?? room.watchers), ...came];
  if (room.requests.length) seatRequests ??= followSeatRequests().catch(() => (seatRequests = undefined));
  showWayOn();
  followTheDeal(room);
});
table.addEventListener("shown", showWayOn);
setUpTurnAlert(table);
carryOnUnfinished(openDialog);
