// The page's one socket to the lobby. It only listens: what people do is posted.

import { find, findAll } from "../../games/dom.js";
import { Connection } from "../../games/live/connection.js";

const HEARTBEAT = 40_000;

let isPressing = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (isPressing = type === "pointerdown"), true);

/**
 * Its listeners are told of each message by its `type`, of `html` after a part of the page has been
 * replaced, and of the connection's `status`.
 */
export class Channel {
  /** @type {Record<string, ((message: any) => void)[]>} */
  #listeners = {};
  /** @type {Map<string, HTMLElement>} */
  #waiting = new Map();

  /** @param {string} path */
  constructor(path) {
    const listener = {
      /** @param {any} message */
      message: (message) =>
        message.type === "html" ? this.#receive(message.html) : this.tell(message.type, message),
      status: () => this.tell("status", this.connection.status),
      late() {},
    };
    this.connection = new Connection(path, listener, HEARTBEAT);
    // A post has just got through, so the line is back.
    this.on("posted", () => this.connection.status === "lost" && this.connection.connect());
    // The socket does not know the person whom a first post makes.
    this.on("enrolled", () => this.connection.connect());
  }

  /** @param {string} type @param {(message: any) => void} listener */
  on(type, listener) {
    (this.#listeners[type] ??= []).push(listener);
  }

  /** @param {string} type @param {unknown} [message] */
  tell(type, message) {
    for (const listener of this.#listeners[type] ?? []) listener(message);
  }

  /** @param {string} html */
  #receive(html) {
    const parts = findAll("body > [id]", new DOMParser().parseFromString(html, "text/html"));
    for (const part of parts) this.#waiting.set(part.id, part);
    this.#swapIn();
  }

  /** A button that is replaced under a finger loses its tap. */
  #swapIn() {
    for (const [id, part] of this.#waiting) {
      const old = document.getElementById(id);
      if (isPressing && old?.matches(":active")) return void setTimeout(() => this.#swapIn(), 200);
      this.#waiting.delete(id);
      if (old && !old.isEqualNode(part)) keepingPlace(old, () => old.replaceWith(part));
      this.tell("html", part);
    }
  }
}

/** For a page with an `#offline` notice. @param {Channel} channel */
export function showWhenOffline(channel) {
  let wasOpen = false;
  channel.on("status", (status) => {
    find("#offline").hidden = status === "open";
    wasOpen ||= status === "open";
    // If what it followed has gone, the page says why.
    if (wasOpen && channel.connection.dismissed) setTimeout(() => location.reload(), 3000);
  });
}

/**
 * Someone else's doing must not shut a menu or drop the focus.
 * @param {HTMLElement} part
 * @param {() => void} replace
 */
export function keepingPlace(part, replace) {
  const open = findAll("details[open]", part).map((fold) => fold.id);
  const active = part.contains(document.activeElement) ? document.activeElement : null;
  const fold = active?.matches("summary") && active.parentElement?.id;
  const focused = fold ? `#${fold} > summary` : active?.id && `#${active.id}`;
  replace();
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (focused) findAll(focused)[0]?.focus({ preventScroll: true });
}
