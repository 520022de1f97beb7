// Counts down the seconds that the server put in a timer, until it sends another.

/** @type {WeakMap<Element, number>} */
const ends = new WeakMap();

setInterval(() => {
  for (const timer of document.querySelectorAll("#handover [role=timer], [data-seconds]")) {
    const end = ends.get(timer) ?? Date.now() + Number(timer.textContent) * 1000;
    ends.set(timer, end);
    timer.textContent = String(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
  }
}, 250);

export {};
