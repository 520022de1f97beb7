// Shows the offline page when a page cannot be fetched or a form sent. Of other pages it keeps only
// the last score pad: every move is decided by the server, so a stored table would only mislead. It
// also shows the server's calls, and answers a tap on a notification.
const offline = {{ offline|safe }};
const KEPT_PAGE = "kept-page";

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(
    caches.open(offline.cache).then((cache) => cache.addAll([offline.page, ...offline.files])),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(page(event).catch(() => storedFor(request)));
  } else if (request.mode === "navigate") {
    // By a redirect, so that no reload can send the form again.
    event.respondWith(fetch(request).catch(() => Response.redirect(`${offline.page}?unsent`, 303)));
  } else if (offline.files.includes(new URL(request.url).pathname)) {
    event.respondWith(fetch(request).catch(() => caches.match(request, { ignoreVary: true })));
  }
});

self.addEventListener("push", (event) => {
  const { title, body, path, icon } = event.data.json();
  const data = { address: new URL(path, location).href };
  event.waitUntil(self.registration.showNotification(title, { body, icon, data, tag: path, renotify: true }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.data.address));
});

async function returnTo(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const table = pages.find(({ url }) => url === address);
  return table ? table.focus() : self.clients.openWindow(address);
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => ![offline.cache, KEPT_PAGE].includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
  // Without a preload, every page would wait for this worker to wake before being requested.
  await self.registration.navigationPreload?.enable();
}

async function page(event) {
  const response = (await event.preloadResponse) ?? (await fetch(event.request));
  if (response.headers.has("X-Keep-Offline")) event.waitUntil(keep(event.request, response.clone()));
  else if (response.status < 429) event.waitUntil(forget(event.request));
  return response;
}

async function keep(request, response) {
  await caches.delete(KEPT_PAGE);
  await (await caches.open(KEPT_PAGE)).put(request, response);
}

async function forget(request) {
  await (await caches.open(KEPT_PAGE)).delete(request, { ignoreVary: true, ignoreSearch: true });
}

async function storedFor(request) {
  const kept = await caches.match(request, { cacheName: KEPT_PAGE, ignoreVary: true, ignoreSearch: true });
  return kept ?? caches.match(offline.page, { ignoreVary: true });
}
