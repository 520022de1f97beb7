// A room's talk at its table, for players and watchers. All of it is in the phrases' dialog, which
// only a tap opens. Outside it there are marks on its button, and a line of news over the score.

import { announce } from "../../games/announce.js";
import { element, find, findAll, findDialog, setPixels } from "../../games/dom.js";
import { playSound } from "../../games/sound.js";
import { gettext, ngettext } from "../../games/text.js";
import { listOf } from "../../games/words.js";
import { Chat } from "../chat/chat.js";
import { Channel } from "../live/channel.js";
import { setUpWatchingSwitch } from "./watching-switch.js";

/** @import {Snapshot} from "../../games/types.js" */
/** @import {RoomNews} from "./types.js" */

const NEWS_LASTS = 6000;

export class TableTalk {
  /** Which of the room's tables this is. */
  number = Number(find("#room-news").dataset.table);
  channel = new Channel(find("#chat").dataset.socket + (this.number > 1 ? `?table=${this.number}` : ""));
  /** @type {RoomNews | undefined} */
  room;
  #dialog = findDialog("phrases");
  #buttons = findAll("[data-open=phrases][data-when]");
  #news = find("#room-news");
  /** The match on this page, which the room may have left behind. */
  match = this.#news.dataset.match;
  #unread = 0;
  #passing = "";
  /** @type {Record<string, string>} */
  #questions = {};
  #pinned = "";
  #timer = 0;

  /** @param {EventTarget & {shown?: Snapshot}} table */
  constructor(table) {
    const chat = new Chat(this.channel, find("[name=phrases]", this.#dialog));
    const marks = /** @type {HTMLTemplateElement} */ (find("#talk-marks"));
    this.#dialog.classList.add("with-chat");
    for (const button of this.#buttons) {
      // In a room there may be someone to talk to even when the other seats are computers.
      delete button.dataset.when;
      button.hidden = false;
      button.append(marks.content.cloneNode(true));
    }
    chat.onHeard.push(({ name, text }) => {
      if (this.#dialog.open) return;
      this.#unread++;
      this.tell(`\u2068${name || find("#chat").dataset.someone}\u2069: ${text}`);
      playSound("said");
    });
    this.#dialog.addEventListener("opening", () => {
      this.#unread = 0;
      this.tell("");
      document.body.classList.add("is-talking");
      requestAnimationFrame(() => chat.scrollToEnd());
    });
    this.#dialog.addEventListener("close", () =>
      document.body.classList.toggle("is-talking", this.#dialog.open),
    );
    this.channel.on("room", (/** @type {RoomNews} */ room) => this.#follow(room));
    setUpWatchingSwitch(this.channel);
    reconnectWith(table, this.channel);
    fitAboveKeyboard();
    // What the page before had to say, such as that the room is now kept.
    this.tell(this.#news.textContent ?? "");
  }

  /** News that passes. @param {string} sentence */
  tell(sentence) {
    clearTimeout(this.#timer);
    this.#passing = sentence;
    this.#draw();
    if (!sentence) return;
    announce(sentence);
    this.#timer = setTimeout(() => this.tell(""), NEWS_LASTS);
    // The score sheet covers the news, so it repeats it.
    const quote = element("p", "", sentence);
    find("#sheet-said").replaceChildren(quote);
    setTimeout(() => quote.remove(), NEWS_LASTS);
  }

  /** A question, which stays until it is taken back with "". @param {string} about @param {string} sentence */
  pin(about, sentence) {
    if (sentence === (this.#questions[about] ?? "")) return;
    this.#questions[about] = sentence;
    this.#pinned = Object.values(this.#questions).find(Boolean) ?? "";
    this.#draw();
    if (!sentence) return;
    announce(sentence);
    playSound("said");
  }

  /** @param {RoomNews} room */
  #follow(room) {
    this.room = room;
    if (room.door || !find("#door").hidden) this.#askAtTheDoor();
    const line = find("#watchers");
    line.hidden = !room.watchers.length;
    line.textContent = gettext("Watching: %(names)s", { names: namesOf(room.watchers) });
    for (const link of findAll("[data-room=back]")) {
      link.setAttribute("href", `${room.link}?stay`);
      link.hidden = !room.kept;
    }
    for (const link of findAll("[data-room=keep]")) link.hidden = room.kept;
    this.#draw();
  }

  /** Few tables ever need it, so it is fetched only then. */
  async #askAtTheDoor() {
    const { showDoor } = await import("./door.js");
    if (this.room) showDoor(this, this.room);
  }

  #draw() {
    const sentence = this.#pinned || this.#passing;
    this.#news.hidden = !sentence;
    this.#news.classList.toggle("is-question", Boolean(this.#pinned));
    find("span", this.#news).textContent = sentence;
    const [watchers, unread] = [this.room?.watchers.length ?? 0, this.#unread];
    const label = [
      find("h2", this.#dialog).textContent,
      unread && ngettext("%(count)s new message", "%(count)s new messages", unread),
      watchers && gettext("%(count)s watching", { count: watchers }),
      this.#pinned,
    ];
    for (const button of this.#buttons) {
      button.setAttribute("aria-label", label.filter(Boolean).join(". "));
      find(".watcher-count", button).hidden = !watchers;
      find(".watcher-count b", button).textContent = String(watchers);
      find(".unread", button).hidden = !unread && !this.#pinned;
      find(".unread", button).textContent = this.#pinned ? "?" : unread > 9 ? "9+" : String(unread);
    }
  }
}

/** @param {string[]} names Empty for someone who has given none. */
export function namesOf(names) {
  const named = names.filter(Boolean);
  const others = names.length - named.length;
  const rest = ngettext("%(count)s guest", "%(count)s guests", others);
  return listOf(others ? [...named, rest] : named);
}

/**
 * The table's heartbeat is quicker, and what killed its socket has probably killed this one too.
 * @param {EventTarget & {shown?: Snapshot}} table
 * @param {Channel} channel
 */
function reconnectWith(table, channel) {
  let opening = table.shown;
  table.addEventListener("shown", () => {
    // The whole log comes with a connection's first snapshot.
    if (!table.shown?.log || table.shown === opening) return;
    if (opening) channel.connection.connect();
    opening = table.shown;
  });
}

/** An on-screen keyboard covers the page without making it shorter. */
function fitAboveKeyboard() {
  const visible = window.visualViewport;
  if (!visible) return;
  const fit = () =>
    setPixels(document.body, { "--visible-top": visible.offsetTop, "--visible-height": visible.height });
  for (const event of ["resize", "scroll"]) visible.addEventListener(event, fit);
}
