// Where the visitor stands in the queue. An open socket is what shows that they are there.

import { find } from "../../games/dom.js";
import { setWaiting } from "../../games/live/wake-lock.js";
import { playSound } from "../../games/sound.js";
import "../countdown.js";

/** @import {Channel} from "../live/channel.js" */

export function state() {
  return find("#place").dataset.state;
}

export function isLooking() {
  return state() === "waiting" || state() === "offered";
}

/**
 * Whoever was waiting goes to their table.
 * @param {Channel} channel
 * @param {() => void} changed Told when the state has.
 */
export function followPlace(channel, changed) {
  let [before, wasLooking] = [state(), isLooking()];
  setWaiting(wasLooking);
  channel.on("html", ({ id }) => {
    if (id === "place") find("#answer [role=status]").textContent = "";
    if (state() === before) return;
    const { table } = find("#place").dataset;
    if (table && wasLooking) location.replace(table);
    if (state() === "offered") {
      playSound("out");
      navigator.vibrate?.([200, 100, 200]);
    }
    [before, wasLooking] = [state(), isLooking()];
    setWaiting(wasLooking);
    changed();
  });
}
