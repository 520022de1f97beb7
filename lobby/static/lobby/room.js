// What htmx leaves to do on a room's page: following the room on, and reconnecting.

import { findAll } from "../games/dom.js";
import { setWaiting } from "../games/live/wake-lock.js";

const NO_ROOM = 4403;
const FIRST_OWN_CODE = 4000;
/** A seat, a place in the queue, or a request to be let in. */
const WAITING = ".place.you, #leave-queue, #knocked";
const htmx = Reflect.get(window, "htmx");
const offline = /** @type {HTMLElement} */ (document.querySelector("#offline"));

/** @type {{reconnect(): void} | undefined} */
let socket;
/** @type {WebSocket | undefined} */
let newest;
/** @type {string[]} */
let openMenus = [];
let focused = "";

/**
 * @param {string} name
 * @param {(detail: any) => void} handle
 */
function onHtmx(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => {
    handle(/** @type {CustomEvent} */ (event).detail);
  });
}

onHtmx("wsOpen", (detail) => {
  socket = detail.socketWrapper;
  offline.hidden = true;
});
onHtmx("wsClose", (detail) => {
  socket = detail.socketWrapper;
  const { code } = detail.event;
  offline.hidden = false;
  // htmx tries again only after the standard codes. Without the room, its page says why.
  if (code === NO_ROOM) setTimeout(() => location.reload(), 5000);
  else if (code >= FIRST_OWN_CODE) setTimeout(() => socket?.reconnect(), 5000);
});
for (const failure of ["sendError", "timeout", "responseError"]) {
  onHtmx(failure, () => {
    const problem = /** @type {HTMLElement} */ (document.querySelector("#problem"));
    const notice = Object.assign(document.createElement("p"), { className: "notice error" });
    notice.textContent = problem.dataset.failed ?? "";
    problem.replaceChildren(notice);
  });
}

// htmx closes the socket that it replaces only if it is open, and would leave one that is still
// connecting to open and stay. Unheard, the old one's end sets off no further try.
htmx.createWebSocket = (/** @type {string} */ address) => {
  if (newest) Object.assign(newest, { onclose: null, onerror: null }).close();
  newest = new WebSocket(address);
  return newest;
};

// Left to itself, htmx would wait up to a minute between tries.
htmx.config.wsReconnectDelay = (/** @type {number} */ tries) =>
  Math.min(4000, 400 * 2 ** tries) * (0.5 + Math.random() / 2);

// A phone freezes the page while its owner is in WhatsApp, and the socket dies without a word.
document.addEventListener("visibilitychange", () => document.hidden || socket?.reconnect());
addEventListener("online", () => socket?.reconnect());
addEventListener("offline", () => {
  offline.hidden = false;
  socket?.reconnect();
});

// Someone else sitting down redraws the chart, which must not shut a menu or drop the focus.
onHtmx("oobBeforeSwap", () => {
  openMenus = [...document.querySelectorAll("#chart details[open]")].map((menu) => menu.id);
  const { activeElement: active } = document;
  const fold = active?.matches("summary") && active.parentElement?.id;
  focused = fold ? `#${fold} > summary` : active?.id ? `#${active.id}` : "";
});
onHtmx("oobAfterSwap", () => {
  for (const id of openMenus) document.getElementById(id)?.setAttribute("open", "");
  if (focused) findAll(focused)[0]?.focus({ preventScroll: true });
  const mayArrange = Boolean(document.querySelector("#chart[data-arranges]"));
  document.getElementById("change-settings")?.toggleAttribute("hidden", !mayArrange);
  setWaiting(findAll(WAITING).length > 0);
  const next = document.getElementById("chart")?.dataset.go;
  if (next) location.replace(next);
});
