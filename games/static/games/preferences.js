import { recall, remember } from "./storage.js";

/** The player's settings. The menu has a control named after each, except the sorts. */
export const preferences = {
  speed: "normal",
  /** Empty until they choose one: each game's custom then decides. */
  direction: "",
  sort: "suit",
  sortWithSets: "rank",
  sound: true,
  confirm: true,
  largeCards: false,
  fourColours: false,
  phrases: true,
  turnAlert: false,
};

const stored = recall("preferences");
for (const [name, value] of Object.entries(preferences)) {
  if (typeof stored[name] === typeof value) Reflect.set(preferences, name, stored[name]);
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
}

/** How long a card travels, in milliseconds. Every pause is a multiple of it. */
export function beat() {
  return { slow: 650, fast: 170 }[preferences.speed] ?? 380;
}
