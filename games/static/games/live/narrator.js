// What a change of the table sounds like, what is said of it, and how long it deserves.

import { announce, forgetAnnouncements } from "../announce.js";
import { momentsBetween, showMoment } from "../board/moments.js";
import { changesPile, withoutBuried } from "../log.js";
import { playSound } from "../sound.js";
import { moveSentence } from "../words.js";

/** @import {Snapshot} from "../types.js" */

const BEATS = { move: 1.7, deal: 3, moment: 4 };

/**
 * @param {HTMLElement} root
 * @param {Snapshot | undefined} before
 * @param {Snapshot} snapshot
 * @param {number} beat In milliseconds; 0 when the player is skipping ahead.
 * @returns {number} How many beats to linger.
 */
export function narrate(root, before, snapshot, beat) {
  const { view, events, seat, match } = snapshot;
  if (!view || !before || snapshot.version === before.version) return 0;
  const dealt = match.hand !== before.match.hand;
  const moments = before.view && !dealt ? momentsBetween(snapshot, before.view, view, events) : [];
  if (view.rules.closed_pile && (snapshot.log || events.some(changesPile))) forgetAnnouncements();
  for (const event of withoutBuried(events, view)) announce(moveSentence(snapshot, event));
  for (const { title, detail } of moments) announce(`${title} ${detail}`);

  const moment = moments[moments.length - 1];
  const yourTurn = view.turn === seat && view.phase === "draw";
  if (moment && beat) showMoment(root, moment, Math.max(1100, beat * BEATS.moment));
  if (yourTurn) playSound("turn");
  if (beat) playSound(moment?.kind ?? "card");
  if (moment) return BEATS.moment;
  return dealt ? BEATS.deal : BEATS.move;
}
