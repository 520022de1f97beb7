// The little of a page that the proof's modules touch. Import it before them.

import "./browser-globals.js";

/** Give the page an empty storage, as in a new browser. */
export function newStorage() {
  const items = new Map();
  const value = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return value;
}
