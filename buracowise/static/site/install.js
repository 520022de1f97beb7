// Registers the service worker that shows the offline page. Browsers offer it only over HTTPS
// and on localhost, and the site works the same without it.
addEventListener("load", () => {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});

export {};
