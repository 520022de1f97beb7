// Keeps the screen on while there is play, or a wait for it. Over plain HTTP browsers have no such lock.

/** A page left alone this long lets the phone sleep. */
const IDLE = { playing: 5 * 60_000, waiting: 60 * 60_000 };

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let idleTimer = 0;
let isWaiting = false;

// The browser lets go of the lock whenever the page is hidden, and Safari may want a touch for it.
for (const event of ["visibilitychange", "pointerup"])
  addEventListener(event, () => idleTimer && stayAwake());

/** A phone that sleeps misses the call to a table. @param {boolean} waiting */
export function setWaiting(waiting) {
  if (waiting === isWaiting) return;
  isWaiting = waiting;
  stayAwake();
}

export async function stayAwake() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(async () => (await lock)?.release(), isWaiting ? IDLE.waiting : IDLE.playing);
  const asked = lock;
  const held = await asked;
  if (asked !== lock || document.hidden || (held && !held.released)) return;
  lock = navigator.wakeLock?.request("screen").catch(() => {});
}
