// The offline page stands in for another, at that one's address, and reloads once it can be had.

const PAUSE_MS = 3000;

async function reloadIfReachable() {
  // The page itself is not asked for: a proxy's error would replace this one and never retry.
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}

async function keepTrying() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!document.hidden) await reloadIfReachable();
  }
}

if (location.pathname !== document.body.dataset.address) {
  addEventListener("online", reloadIfReachable);
  keepTrying();
}

export {};
