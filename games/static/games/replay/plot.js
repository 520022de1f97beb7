// The hand's course: each team's score as the table stood, with its mortos and canastras.

import { element, find } from "../dom.js";
import { gettext } from "../text.js";

/** @import {RecordedHand} from "./recorded-hand.js" */

/** @param {HTMLElement} plot @param {RecordedHand} recorded */
export function drawPlot(plot, recorded) {
  const scores = recorded.frames.flatMap(({ score }) => score);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const x = (/** @type {number} */ move) => (100 * move) / recorded.end;
  const y = (/** @type {number} */ score) => (100 * (high - score)) / (high - low);
  const side = (/** @type {number} */ team) =>
    team === recorded.company.seat % 2 ? "is-ours" : "is-theirs";

  find(".zero", plot).setAttribute("d", `M0 ${y(0)}H100`);
  for (const team of [0, 1]) {
    const points = recorded.frames.map(({ score }, move) => `${x(move)},${y(score[team])}`);
    find(`polyline.${side(team)}`, plot).setAttribute("points", points.join(" "));
  }

  const described = [gettext("The score through the hand.")];
  recorded.log.forEach(({ seat }, before) => {
    const [move, team] = [before + 1, seat % 2];
    for (const { kind, title, detail } of recorded.moments(before, move)) {
      if (kind === "out" || kind === "three") continue;
      const mark = element("i", `landmark ${side(team)}`);
      Object.assign(mark.dataset, { kind, move });
      mark.style.left = `${x(move)}%`;
      mark.style.top = `${y(recorded.frames[move].score[team])}%`;
      plot.append(mark);
      described.push(gettext("Move %(move)s: %(what)s.", { move, what: `${title} ${detail}` }));
    }
  });
  plot.setAttribute("aria-label", described.join(" "));
}
