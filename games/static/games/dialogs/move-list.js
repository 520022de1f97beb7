import { cardStrip } from "../board/card.js";
import { element, find, findDialog } from "../dom.js";
import { readMove, withoutBuried } from "../log.js";
import { moveOpening, putDownThrees, tookMorto } from "../words.js";

/** @import {LogEntry, Meld, Snapshot, View} from "../types.js" */

/**
 * This hand's moves, a turn to an item and the latest turn first.
 * @param {Snapshot} snapshot
 * @param {LogEntry[]} log
 */
export function drawMoveList(snapshot, log) {
  /** @type {HTMLElement[]} */
  const turns = [];
  const melds = snapshot.view ? meldsReached(log, snapshot.view) : [];
  withoutBuried(log, snapshot.view).forEach((entry, at) => {
    if (entry.seat !== log[at - 1]?.seat) {
      turns.unshift(element("li", entry.seat % 2 === snapshot.seat % 2 ? "is-ours" : "is-theirs"));
    }
    const strips = readMove(entry).groups.map((cards, group) => {
      const { cards: lying = [], kind } = melds[at]?.[group] ?? {};
      return cardStrip(cards.sort((a, b) => lying.indexOf(a) - lying.indexOf(b)), null, kind);
    });
    turns[0].append(element("p", "", moveOpening(snapshot, entry), ...strips));
    if (entry.morto)
      turns[0].append(element("p", "", element("strong", "", tookMorto(snapshot, entry.seat))));
    if (entry.threes) {
      const sentence = putDownThrees(snapshot, entry.seat, entry.threes.length);
      turns[0].append(element("p", "", sentence, cardStrip(entry.threes)));
    }
  });
  const list = find("#moves ol");
  // New turns come in at the top, and must not push down the one that is being read.
  const body = find("#moves .dialog-body");
  const { scrollTop, scrollHeight } = body;
  list.replaceChildren(...turns);
  if (scrollTop) body.scrollTop = scrollTop + body.scrollHeight - scrollHeight;
  find("#moves .nothing-yet").hidden = log.length > 0;
  // A closed list is not kept up to date, and its last discard will be buried.
  findDialog("moves").onclose = () => findDialog("moves").open || list.replaceChildren();
}

/**
 * The melds that each entry's cards went to. A hand may start with melds, so lays count from the end.
 * @param {LogEntry[]} log
 * @param {View} view
 * @returns {(Meld | undefined)[][]}
 */
function meldsReached(log, { melds }) {
  const unclaimed = melds.map((team) => [...team]);
  const reached = [...log].reverse().map((entry) => {
    const { laying, meld = -1, groups } = readMove(entry);
    const team = entry.seat % 2;
    return laying === "lay" ? unclaimed[team].splice(-groups.length) : [melds[team][meld]];
  });
  return reached.reverse();
}
