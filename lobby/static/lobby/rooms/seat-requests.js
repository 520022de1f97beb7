// A latecomer's request, as a player meets it. It waits over the score until the player has time.

import { closeDialogs } from "../../games/dialogs/menu.js";
import { find, findAll } from "../../games/dom.js";
import { holdOffTaps } from "../../games/input/second-taps.js";
import { gettext } from "../../games/text.js";
import { listOf, seatName } from "../../games/words.js";
import { post } from "../live/posting.js";

/** @import {LiveTable} from "../../games/live/live-table.js" */
/** @import {Company} from "../../games/types.js" */
/** @import {TableTalk} from "./table-talk.js" */
/** @import {SeatRequest} from "./types.js" */

/** @param {LiveTable} table @param {TableTalk} tableTalk */
export function setUpSeatRequests(table, tableTalk) {
  /** @type {HTMLFormElement} */
  const form = find("#seat-request");
  const line = find("p", form);
  /** @type {SeatRequest | undefined} */
  let request;

  const follow = () => {
    const [{ shown }, { room, match }] = [table, tableTalk];
    if (!shown || !room) return;
    const all = room.match === match && !shown.match.over ? room.requests : [];
    const declined = all.find(({ id, declined }) => declined && id === request?.id);
    if (declined) tableTalk.tell(gettext("%(name)s will not take a seat for now.", who(declined)));
    const open = all.filter(({ declined }) => !declined);
    const unanswered = open.find(({ agreed }) => !agreed.includes(shown.seat));
    const next = unanswered ?? open[0];
    if (next?.id !== request?.id) holdOffTaps(form);
    request = next;
    form.hidden = !request;
    for (const button of findAll("button", form)) button.hidden = !unanswered;
    tableTalk.pin("seat", unanswered ? gettext("%(name)s asks to play. Answer", who(unanswered)) : "");
    if (!request) return;
    const sentence = unanswered ? question(shown, request) : progress(shown, request);
    if (!unanswered && sentence !== line.textContent) tableTalk.tell(sentence);
    line.textContent = sentence;
  };

  for (const button of findAll("button", form)) {
    button.addEventListener("click", async (event) => {
      event.preventDefault();
      const answer = { request: String(request?.id), answer: button.getAttribute("value") ?? "" };
      if (await post(form, tableTalk.channel, answer)) closeDialogs();
    });
  }
  tableTalk.channel.on("room", follow);
  table.addEventListener("shown", follow);
  follow();
}

/** @param {SeatRequest} request */
function who({ name }) {
  return { name: name || (find("#chat").dataset.someone ?? "") };
}

/** @param {Company} company @param {SeatRequest} request */
function question(company, request) {
  const names = { ...who(request), computer: seatName(company, request.seat) };
  return request.seat % 2 === company.seat % 2
    ? gettext("%(name)s asks to take over from %(computer)s, as your partner.", names)
    : gettext("%(name)s asks to take over from %(computer)s, against you.", names);
}

/** @param {Company} company @param {SeatRequest} request */
function progress(company, request) {
  const names = listOf(request.waiting_for.map((seat) => seatName(company, seat)));
  return names
    ? gettext("%(name)s still needs a yes from %(names)s.", { ...who(request), names })
    : gettext("%(name)s sits down after this turn.", who(request));
}
