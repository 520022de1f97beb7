// A page that is gone back to is not fetched again, and what it says of a match may be past.
// One with forms marks the parts that go stale, so that what was chosen or typed stays.

async function refresh() {
  const parts = document.querySelectorAll("[data-goes-stale]");
  if (!parts.length) return location.reload();
  const response = await fetch(location.href, { cache: "reload" }).catch(() => null);
  if (!response?.ok) return addEventListener("online", refresh, { once: true });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of parts) part.replaceWith(page.getElementById(part.id) ?? part);
}

addEventListener("pageshow", ({ persisted }) => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (persisted || (arrival?.type === "back_forward" && !arrival.transferSize)) refresh();
});

export {};
