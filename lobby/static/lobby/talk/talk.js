// A room's talk socket, which only listens, and the posts that go with it. See docs/rooms.md.

import { find } from "../../games/dom.js";

/** @typedef {{id: number, name: string, text: string, sent_at: string, mine: boolean}} ChatMessage */
/** @typedef {{type: "chat", whole: boolean, messages: ChatMessage[]}} Chatter */
/** @typedef {{id: number, name: string, seat: number, agreed: number[], waiting_for: number[], declined: boolean, mine: boolean}} SeatRequest */

/**
 * @typedef {object} RoomNews
 * @property {"room"} type
 * @property {string} link
 * @property {string | null} match
 * @property {boolean} kept
 * @property {boolean} watching
 * @property {string[]} watchers
 * @property {boolean} seated
 * @property {string[]} newcomers Who waits to play, and was not in this match.
 * @property {boolean} queued
 * @property {boolean} called Whether the visitor has a seat in a kept room's next match.
 * @property {SeatRequest[]} requests
 */

const SHUT_OUT = [4403, 4429];
const LONGEST_RETRY = 8000;
const PATIENCE = 15_000;

export class Talk {
  /** @type {((chatter: Chatter) => void)[]} */
  onChat = [];
  /** @type {((news: RoomNews) => void)[]} */
  onRoom = [];
  /** @type {(() => void)[]} */
  onShutOut = [];
  /** @type {(() => void)[]} Told when a first post has made the visitor a player. */
  onEnrolled = [];
  /** @type {WebSocket | undefined} */
  #socket;
  #address;
  #failures = 0;
  #retry = 0;

  /** @param {string} path */
  constructor(path) {
    this.#address = location.origin.replace("http", "ws") + path;
    // A phone freezes the page while its owner is in WhatsApp, and the socket dies without a word.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    this.connect();
  }

  connect() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = new WebSocket(this.#address);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#failures = 0;
      if (message.type === "chat") for (const listener of this.onChat) listener(message);
      if (message.type === "room") for (const listener of this.onRoom) listener(message);
    };
    this.#socket.onclose = ({ code }) => {
      if (SHUT_OUT.includes(code)) return this.onShutOut.forEach((listener) => listener());
      const delay = Math.min(LONGEST_RETRY, 400 * 2 ** this.#failures++);
      this.#retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    };
  }

  /**
   * Post a form, and show any refusal in its status line. Until an answer comes the form keeps its
   * ticket, so pressing again does it once.
   * @param {HTMLFormElement} form
   * @param {Record<string, string>} [more] Fields beside the form's own.
   * @returns {Promise<boolean>} Whether it was done.
   */
  async post(form, more = {}) {
    const body = new URLSearchParams(more);
    new FormData(form).forEach((value, name) => body.append(name, String(value)));
    const status = find("[role=status]", form);
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE);
    try {
      const answer = await fetch(form.action, { method: "POST", body, signal: giveUp.signal });
      const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
      find("[name=ticket]", form).setAttribute("value", ticket);
      status.textContent = answer.ok ? "" : (await answer.json()).message;
      // A first post makes the visitor a player, whom the open socket does not know.
      if (answer.headers.has("X-New-Player")) {
        this.connect();
        for (const listener of this.onEnrolled) listener();
      }
      return answer.ok;
    } catch {
      status.textContent = form.dataset.failed ?? "";
      addEventListener("online", () => (status.textContent = ""), { once: true });
      return false;
    }
  }
}
