// A red 3, the morto, a canastra and the batida each get a moment.

import { element, find } from "../dom.js";
import { gettext } from "../text.js";
import { CANASTRAS, handEnding, isWatching, putDownThrees, teamPlayers, tookMorto } from "../words.js";

/** @import {Company, LogEntry, View} from "../types.js" */

/** @typedef {{kind: "three" | "morto" | "canastra" | "out", title: string, detail: string}} Moment */

/**
 * What is worth a moment between two views of a hand, the greatest last.
 * @param {Company} company
 * @param {View} before
 * @param {View} view
 * @param {LogEntry[]} events
 */
export function momentsBetween(company, before, view, events) {
  /** @type {Moment[]} */
  const moments = [];
  if (before.phase === "over" || !events.length) return moments;
  for (const { seat, threes } of events) {
    const detail = threes && putDownThrees(company, seat, threes.length);
    if (detail) moments.push({ kind: "three", title: gettext("Red 3!"), detail });
  }
  view.melds.forEach((melds, team) => {
    melds.forEach(({ bonus, canastra }, at) => {
      if (!canastra || bonus <= (before.melds[team][at]?.bonus ?? 0)) return;
      const detail = bonusFor(company, team, bonus);
      moments.push({ kind: "canastra", title: `${CANASTRAS[canastra].name}!`, detail });
    });
  });
  for (const { seat, morto } of events) {
    if (morto)
      moments.push({ kind: "morto", title: gettext("Morto!"), detail: tookMorto(company, seat) });
  }
  if (view.result) {
    const title = view.result.went_out === null ? gettext("End of the hand") : gettext("Batida!");
    moments.push({ kind: "out", title, detail: handEnding(company, view.result.went_out) });
  }
  return moments;
}

/** @param {Company} company @param {number} team @param {number} bonus */
function bonusFor(company, team, bonus) {
  if (isWatching(company))
    return gettext("%(bonus)s for %(names)s", { bonus, names: teamPlayers(company, team) });
  return team === company.seat % 2
    ? gettext("%(bonus)s for us", { bonus })
    : gettext("%(bonus)s for them", { bonus });
}

/** @param {HTMLElement} root @param {Moment} moment @param {number} duration */
export function showMoment(root, { kind, title, detail }, duration) {
  const banner = element(
    "div",
    "moment",
    element("strong", "", title),
    element("span", "", detail),
  );
  banner.dataset.kind = kind;
  find(".moments", root).replaceChildren(banner);
  const fade = banner.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.85, 1] }, duration);
  fade.onfinish = () => banner.remove();
}
