import { cardStrip } from "../board/card.js";
import { element, find } from "../dom.js";
import { moveOpening, readMove, tookMorto } from "../words.js";

/** @import {Company, LogEntry} from "../types.js" */

/**
 * This hand's moves, a turn to an item and the latest turn first.
 * @param {Company} company
 * @param {LogEntry[]} log
 */
export function drawMoveList(company, log) {
  /** @type {HTMLElement[]} */
  const turns = [];
  log.forEach((entry, at) => {
    if (entry.seat !== log[at - 1]?.seat) {
      turns.unshift(element("li", entry.seat % 2 === company.seat % 2 ? "is-ours" : "is-theirs"));
    }
    const { cards } = readMove(entry);
    turns[0].append(
      element("p", "", moveOpening(company, entry), ...(cards.length ? [cardStrip(cards)] : [])),
    );
    if (entry.morto)
      turns[0].append(element("p", "", element("strong", "", tookMorto(company, entry.seat))));
  });
  find("#moves ol").replaceChildren(...turns);
  find("#moves .nothing-yet").hidden = log.length > 0;
}
