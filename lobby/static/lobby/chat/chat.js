// The chat of lobby/chat/chat.html. It never takes the focus, so no keyboard opens by surprise.

import { element, find } from "../../games/dom.js";
import { prefer, preferences } from "../../games/preferences.js";
import { post } from "../live/posting.js";

/** @import {Channel} from "../live/channel.js" */

/** @typedef {{id: number, name: string, text: string, sent_at: string, mine: boolean}} ChatMessage */

const MESSAGES_SHOWN = 100;
const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });

export class Chat {
  /** @type {((message: ChatMessage) => void)[]} Told of each that someone else sends from now on. */
  onHeard = [];
  #root = find("#chat");
  #list = find("[role=log]", this.#root);
  /** @type {number | undefined} */
  #last;

  /**
   * @param {Channel} channel
   * @param {HTMLInputElement} hearing The switch that mutes the chat and the table's phrases alike.
   */
  constructor(channel, hearing) {
    channel.on("chat", ({ whole, messages }) => this.#show(messages, whole));
    hearing.checked = !this.muted;
    hearing.addEventListener("change", () => {
      prefer({ phrases: hearing.checked });
      this.#applyMute();
    });
    this.#applyMute();

    /** @type {HTMLFormElement} */
    const form = find("form", this.#root);
    /** @type {HTMLInputElement} */
    const field = find("[name=text]", form);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const sent = field.value;
      if ((await post(form, channel)) && field.value === sent) field.value = "";
    });
  }

  get muted() {
    return !preferences.phrases;
  }

  scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #applyMute() {
    this.#root.classList.toggle("is-muted", this.muted);
    this.scrollToEnd();
  }

  /** @param {ChatMessage[]} messages @param {boolean} whole */
  #show(messages, whole) {
    const list = this.#list;
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    const { scrollTop } = list;
    if (whole) list.replaceChildren();
    list.append(...messages.map((message) => this.#draw(message)));
    while (list.children.length > MESSAGES_SHOWN) list.children[0].remove();
    if (wasAtEnd || (!whole && messages.some(({ mine }) => mine))) this.scrollToEnd();
    else if (whole) list.scrollTop = scrollTop;
    const last = this.#last;
    this.#last = Math.max(last ?? 0, ...messages.map(({ id }) => id));
    if (last === undefined || this.muted) return;
    for (const message of messages.filter(({ id, mine }) => id > last && !mine))
      for (const listener of this.onHeard) listener(message);
  }

  /** @param {ChatMessage} message */
  #draw({ name, text, sent_at: sentAt, mine }) {
    const { you = "", someone = "" } = this.#root.dataset;
    const who = element("b", "", element("bdi", "", mine ? you : name || someone));
    const when = element("small", "", clock.format(new Date(sentAt)));
    return element("p", mine ? "is-mine" : "", who, " ", element("bdi", "", text), " ", when);
  }
}
