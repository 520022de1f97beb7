// A socket that keeps itself alive. Every connection begins with a whole snapshot, so connecting
// again is also how the table catches up.

/** @import {Message} from "../types.js" */

/**
 * Why the seat is no longer this browser's. On connecting the server gives no reason: `no_seat`.
 * @typedef {"moved" | "logged_out" | "deleted" | "no_seat"} Dismissal
 */
/** @typedef {"connecting" | "open" | "lost" | "too_many" | Dismissal} Status */

/** How long a silence may last before the server is asked whether it is there. */
const HEARTBEAT = 15_000;
/** How long a silent server is given before the socket counts as dead. */
const PATIENCE = 8_000;
const FIRST_RETRY = 400;
const LONGEST_RETRY = 10_000;
const NO_SEAT = 4403;
const TOO_MANY = 4429;

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Dismissal} What it would mean if this socket were closed for having no seat. */
  #dismissal = "no_seat";
  #version = -1;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #heartbeat = 0;
  #url;
  #listener;

  /** @param {string} path @param {{message(message: Message): void, status(): void}} listener */
  constructor(path, listener) {
    this.#url = location.origin.replace("http", "ws") + path;
    this.#listener = listener;
    for (const event of ["online", "pageshow", "visibilitychange"])
      addEventListener(event, () => this.#wake());
    addEventListener("pagehide", () => this.#lose());
    addEventListener("offline", () => this.#lose());
    this.connect();
  }

  /** Whether the seat is gone, so that connecting again is of no use. */
  get dismissed() {
    return this.status === this.#dismissal;
  }

  connect() {
    this.#drop();
    this.#dismissal = "no_seat";
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) =>
      this.#lose(code === NO_SEAT ? this.#dismissal : code === TOO_MANY ? "too_many" : "lost");
    this.#expectAnswer(PATIENCE * Math.min(1 + this.#failures, 3));
  }

  /**
   * @param {{type: string} & Record<string, unknown>} message
   * @returns {boolean} Whether it left.
   */
  send(message) {
    if (this.status !== "open" || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (["ping", "move", "preview"].includes(message.type)) this.#expectAnswer(PATIENCE);
    return true;
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.send({ type: "ping" }), HEARTBEAT);
    if (message.type === "view") {
      this.#version = message.version;
      this.#failures = 0;
      this.#dismissal = "moved";
      this.#setStatus("open");
    }
    if (message.type === "dismissed") {
      const { reason } = message;
      this.#dismissal = reason === "logged_out" || reason === "deleted" ? reason : "no_seat";
    }
    // A snapshot is missing. It may be just behind the pong; if not, it was lost.
    if (message.type === "pong" && message.version > this.#version)
      this.#expectAnswer(PATIENCE / 4);
    this.#listener.message(message);
  }

  /** A phone that slept may hold a socket that died without a word. */
  #wake() {
    if (document.hidden) return;
    if (this.status === "lost") this.connect();
    else if (this.send({ type: "ping" })) {
      clearTimeout(this.#watchdog);
      this.#watchdog = setTimeout(() => this.#lose(), PATIENCE / 3);
    }
  }

  /** @param {number} milliseconds */
  #expectAnswer(milliseconds) {
    this.#watchdog ||= setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {Status} [status] */
  #lose(status = "lost") {
    if (!this.#socket) return;
    this.#drop();
    this.#setStatus(status);
    if (status !== "lost") return;
    // The jitter spreads out the tables that lost the same server.
    const delay = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#listener.status();
  }
}
