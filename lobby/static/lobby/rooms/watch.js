// The watcher's page starts here.

import { openDialog } from "../../games/dialogs/menu.js";
import { find } from "../../games/dom.js";
import { setWaiting } from "../../games/live/wake-lock.js";
import { gettext } from "../../games/text.js";
import { table } from "../watched-table.js";
import { Joining } from "./joining.js";
import { TableTalk } from "./table-talk.js";
import { carryOnUnfinished } from "./unfinished.js";

/** @import {RoomNews} from "./types.js" */

/** How long the last score stays once the next match has begun, in milliseconds. */
const LAST_LOOK = 4000;

const tableTalk = new TableTalk(table);
const { channel } = tableTalk;
const joining = new Joining(channel);
const [button, standing] = [find("#first-action"), find("#standing")];
let leaving = 0;

/** @returns {[string, () => void]} The large button's label, and what it does. */
function action() {
  const { connection, shown } = table;
  const { room } = tableTalk;
  const isOver = room?.match === null || shown?.match.over;
  /** @type {[string, () => void]} */
  const back = [gettext("Back to the room"), () => location.assign(room?.link ?? "../")];
  if (connection.dismissed || (room?.kept && isOver)) return back;
  if (["lost", "too_many"].includes(connection.status))
    return [gettext("Reconnect"), () => connection.connect()];
  if (room && shown && joining.isPossible) return [gettext("Join in"), () => openDialog("join")];
  return [gettext("Score"), () => openDialog("sheet")];
}

function refresh() {
  const { room } = tableTalk;
  const sentence = table.shown && room ? joining.follow(table.shown, room) : standing.textContent;
  const now = table.connection.dismissed && !room?.called ? "" : sentence;
  if (now !== standing.textContent) standing.textContent = now;
  find("#room-next p").textContent = room?.called || room?.queued ? now : "";
  find("#room-next [data-room=back]").classList.toggle("is-main", Boolean(room?.called));
  const [label] = action();
  if (label !== button.textContent) button.textContent = label;
  button.setAttribute("aria-disabled", "false");
}

channel.on("room", (/** @type {RoomNews} */ room) => {
  // The watcher's address leads to their seat, to the match in play, or else to the room.
  const follow = () => location.replace(`${room.link}watch/${location.search}`);
  if (room.seated) return follow();
  setWaiting(room.queued || room.called || room.requests.some(({ mine }) => mine));
  if (room.match && room.match !== tableTalk.match) leaving ||= setTimeout(follow, LAST_LOOK);
  else if (room.watching && room.match && table.connection.dismissed) table.connection.connect();
  table.explainDismissal(
    room.watching
      ? gettext("This match can no longer be watched.")
      : gettext("The host has turned watching off."),
  );
});
channel.on("status", () => {
  if (channel.connection.dismissed) table.explainDismissal(gettext("This match can no longer be watched."));
});
// The players learn a watcher's name from the socket that watches.
channel.on("enrolled", () => table.connection.connect());
table.addEventListener("shown", refresh);
button.addEventListener("click", () => action()[1]());
carryOnUnfinished(openDialog);
