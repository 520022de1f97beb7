// A watcher's ways into play: asking for a computer's seat, and a kept room's queue.

import { closeDialogs } from "../../games/dialogs/menu.js";
import { closest, element, find, findAll, findDialog } from "../../games/dom.js";
import { gettext } from "../../games/text.js";
import { listOf, seatName } from "../../games/words.js";
import { post } from "../live/posting.js";

/** @import {Company, Snapshot} from "../../games/types.js" */
/** @import {Channel} from "../live/channel.js" */
/** @import {RoomNews, SeatRequest} from "./types.js" */

export class Joining {
  /** @type {HTMLFormElement} */
  #ask = find("#ask");
  /** @type {HTMLFormElement} */
  #queue = find("#queue");
  /** @type {HTMLInputElement} */
  #name = find("#join-name");
  /** @type {SeatRequest | undefined} The last one made here, which may be gone by now. */
  #asked;
  #queued = false;
  #offered = "";

  /** @param {Channel} channel */
  constructor(channel) {
    /** @param {HTMLFormElement} form @param {Record<string, string>} fields */
    const send = async (form, fields) => {
      if (await post(form, channel, { name: this.#name.value, ...fields })) closeDialogs();
    };
    this.#ask.addEventListener("click", (event) => {
      const seat = closest(event.target, "button")?.getAttribute("value");
      if (seat) send(this.#ask, { seat });
    });
    this.#queue.addEventListener("submit", (event) => {
      event.preventDefault();
      send(this.#queue, this.#queued ? { leave: "" } : {});
    });
    // The chat asks for a name too.
    const names = /** @type {HTMLInputElement[]} */ (findAll("[name=name]"));
    for (const typed of names)
      typed.addEventListener("input", () => {
        for (const other of names) if (other !== typed) other.value = typed.value;
      });
  }

  get isPossible() {
    return !this.#ask.hidden || !this.#queue.hidden;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {RoomNews} room
   * @returns {string} Where the watcher stands.
   */
  follow(snapshot, room) {
    const inPlay = !snapshot.match.over && room.match !== null;
    const free = [...snapshot.seats.keys()].filter((seat) => inPlay && room.vacant.includes(seat));
    this.#offer(snapshot, free);
    this.#queued = room.queued;
    this.#queue.hidden = !room.kept || !inPlay;
    if (!this.isPossible) findDialog("join").close();
    const button = find("button", this.#queue);
    const label = button.dataset[room.queued ? "leave" : "join"] ?? "";
    if (button.textContent !== label) button.textContent = label;

    const request = room.requests.find(({ mine }) => mine);
    const lost = inPlay && !request && !this.#asked?.declined ? this.#asked : undefined;
    this.#asked = request ?? this.#asked;
    if (room.called) return gettext("You have a seat in the next match.");
    if (inPlay && request && !request.declined) return waitingSentence(snapshot, request);
    if (room.queued) return gettext("You are in the queue for the next match.");
    if (inPlay && request) return gettext("They said not now. You can ask again in two minutes.");
    if (!lost) return gettext("You are watching.");
    return free.includes(lost.seat)
      ? gettext("They did not answer in time. You can ask again.")
      : gettext("Someone else got that seat.");
  }

  /** The buttons are not drawn again under a finger. @param {Company} company @param {number[]} free */
  #offer(company, free) {
    const labels = free.map((seat) => offerOf(company, seat));
    this.#ask.hidden = !free.length;
    if (labels.join() === this.#offered) return;
    this.#offered = labels.join();
    const buttons = free.map((value, at) =>
      Object.assign(element("button", "button is-main", labels[at]), { type: "button", value }),
    );
    find("div", this.#ask).replaceChildren(...buttons);
  }
}

/** @param {Company} company @param {number} seat */
function offerOf(company, seat) {
  return company.seats.length === 4
    ? gettext("Be %(name)s’s partner", { name: seatName(company, (seat + 2) % 4) })
    : gettext("Play against %(name)s", { name: seatName(company, 1 - seat) });
}

/** @param {Company} company @param {SeatRequest} request */
function waitingSentence(company, request) {
  const names = listOf(request.waiting_for.map((seat) => seatName(company, seat)));
  if (names) return gettext("Waiting for a yes from %(names)s…", { names });
  return request.agreed.length
    ? gettext("They agreed. You sit down after this turn.")
    : gettext("Waiting for a player to come back and agree…");
}
