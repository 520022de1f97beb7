// The other people at the table: their comings and goings, and what they say.

import { announce } from "../announce.js";
import { hasCompany } from "../dialogs/score-sheet.js";
import { element, find, findAll } from "../dom.js";
import { preferences } from "../preferences.js";
import { playSound } from "../sound.js";
import { gettext } from "../text.js";
import { deadStockSentence, isWatching, leftToDraw, seatLabel, seatName } from "../words.js";
import { patienceSentence } from "./sentences.js";

/** @import {Company, Seat, Snapshot} from "../types.js" */

const SPEECH_LASTS = 4500;
/** Where the stock's last cards are dead, everyone is reminded with this many left to draw. */
const FEW_LEFT = 6;

/**
 * What everyone should be told about the change from one snapshot to the next.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function newsBetween(before, after) {
  const news = after.seats.flatMap((seat, at) => {
    if (before.seats[at].level && !seat.level) {
      const names = { name: seatName(after, at), computer: seatName(before, at) };
      return [gettext("%(name)s takes over from %(computer)s.", names)];
    }
    if (seat.forfeited && !before.seats[at].forfeited) return [forfeitNews(after, at)];
    const changed = seat.stand_in !== before.seats[at].stand_in;
    // At a halted table no computer plays, and the prompt says so.
    const told = changed && at !== after.seat && !after.halted;
    return told ? [standInNews(seat, seatName(after, at)), patienceSentence(after)] : [];
  });
  if (after.match.rematch && !before.match.rematch && hasCompany(after) && !isWatching(after))
    news.push(gettext("A rematch is waiting for you."));
  if (after.view?.dead_stock && before.view && !after.view.result) {
    const [was, is] = [leftToDraw(before.view), leftToDraw(after.view)];
    if (was > FEW_LEFT && is <= FEW_LEFT) news.push(deadStockSentence(after.view));
  }
  return news.filter(Boolean).join(" ");
}

/** @param {Snapshot} snapshot @param {number} at */
function forfeitNews(snapshot, at) {
  const who = { name: seatName(snapshot, at) };
  const { match, seat } = snapshot;
  if (at === seat) return "";
  if (match.verdict === "void")
    return gettext("%(name)s left before everyone had played, so this match does not count.", who);
  if (at % 2 === seat % 2 && match.forfeits?.partner_left_first)
    return gettext("%(name)s left. It will be no loss of yours.", who);
  return match.forfeits?.won_by_forfeit
    ? gettext("%(name)s left, so the win is yours. You may play on.", who)
    : gettext("%(name)s left, so the computer plays that seat.", who);
}

/** @param {Seat} seat @param {string} name */
function standInNews(seat, name) {
  switch (seat.stand_in) {
    case "away":
      return gettext("%(name)s is away, so the computer plays that seat.", { name });
    case "clock":
      return gettext("%(name)s ran out of time, so the computer plays that seat.", { name });
    case "left":
      return gettext("%(name)s left, so the computer plays that seat.", { name });
    default:
      return gettext("%(name)s is back.", { name });
  }
}

/**
 * The phrase is worded as on our own button for it.
 * @param {Company} company
 * @param {number} seat
 * @param {string} phrase
 */
export function showSpeech(company, seat, phrase) {
  const button = findAll("[data-phrase]").find((node) => node.dataset.phrase === phrase);
  const own = seat === company.seat;
  if (!button || !(own || preferences.phrases)) return;
  const speaker = find(own ? ".prompt" : `[data-seat="${seat}"]`);
  const speech = element("span", "speech", button.textContent ?? "");
  speech.setAttribute("aria-hidden", "true");
  speaker.querySelector(".speech")?.remove();
  speaker.append(speech);
  setTimeout(() => speech.remove(), SPEECH_LASTS);
  const name = seatLabel(company, seat);
  announce(`${name}: ${button.getAttribute("aria-label") ?? button.textContent}`);
  // The score sheet covers the seats, so it repeats what is said.
  const quote = element("p", "", element("bdi", "", name), `: ${button.textContent}`);
  find("#sheet-said").replaceChildren(quote);
  setTimeout(() => quote.remove(), 2 * SPEECH_LASTS);
  playSound("said");
}
