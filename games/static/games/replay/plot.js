// The hand's course: each team's score as the table stood, with its mortos and canastras.

import { element, find } from "../dom.js";
import { gettext } from "../text.js";

/** @import {Film} from "./film.js" */

/** @param {HTMLElement} plot @param {Film} film */
export function drawPlot(plot, film) {
  const scores = film.frames.flatMap(({ score }) => score);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const x = (/** @type {number} */ move) => (100 * move) / film.end;
  const y = (/** @type {number} */ score) => (100 * (high - score)) / (high - low);
  const side = (/** @type {number} */ team) =>
    team === film.company.seat % 2 ? "is-ours" : "is-theirs";

  find(".zero", plot).setAttribute("d", `M0 ${y(0)}H100`);
  for (const team of [0, 1]) {
    const points = film.frames.map(({ score }, move) => `${x(move)},${y(score[team])}`);
    find(`polyline.${side(team)}`, plot).setAttribute("points", points.join(" "));
  }

  const described = [gettext("The score through the hand.")];
  film.log.forEach(({ seat }, before) => {
    const [move, team] = [before + 1, seat % 2];
    for (const { kind, title, detail } of film.moments(before, move)) {
      if (kind === "out") continue;
      const mark = element("i", `landmark ${side(team)}`);
      Object.assign(mark.dataset, { kind, move });
      mark.style.left = `${x(move)}%`;
      mark.style.top = `${y(film.frames[move].score[team])}%`;
      plot.append(mark);
      described.push(gettext("Move %(move)s: %(what)s.", { move, what: `${title} ${detail}` }));
    }
  });
  plot.setAttribute("aria-label", described.join(" "));
}
