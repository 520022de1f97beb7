// Keeps the screen on while there is play. Over plain HTTP browsers have no such lock.

/** A table left alone this long lets the phone sleep. */
const IDLE = 5 * 60_000;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let idleTimer = 0;

export async function stayAwake() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(async () => (await lock)?.release(), IDLE);
  const asked = lock;
  const held = await asked;
  // The browser lets go of the lock whenever the page is hidden.
  if (asked !== lock || document.hidden || (held && !held.released)) return;
  lock = navigator.wakeLock?.request("screen").catch(() => {});
}
