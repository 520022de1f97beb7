// While a review is being made: ask until it is there, and then show it.

const STILL_WORKING = 202;
const PAUSE_MS = 500;

async function check() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response && response.status !== STILL_WORKING) location.reload();
  else setTimeout(check, PAUSE_MS);
}

check();

export {};
