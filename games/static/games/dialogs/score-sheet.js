// The score: a finished hand line by line, and the match so far.

import { cardStrip } from "../board/card.js";
import { element, find, findAll, findDialog } from "../dom.js";
import { gettext, number } from "../text.js";
import { CANASTRAS, handEnding, isWatching, seatLabel, teamPlayers } from "../words.js";

/** @import {Company, Match, Result, Snapshot, TeamScore} from "../types.js" */

/** @param {Snapshot} snapshot */
export function drawScoreSheet(snapshot) {
  const { match, seat, view } = snapshot;
  const sheet = findDialog("sheet");
  const over = match.winner !== null;
  const result = view?.result;
  const teams = [seat % 2, 1 - (seat % 2)];
  /** @param {string} label @param {number[]} byTeam */
  const line = (label, byTeam) =>
    row(
      label,
      teams.map((team) => byTeam[team]),
    );

  const won = isOneHand(match) ? gain(snapshot) > 0 : wonMatch(snapshot);
  sheet.dataset.outcome = !over || isWatching(snapshot) ? "" : won ? "won" : "lost";
  find("h2", sheet).textContent = headline(snapshot);
  find(".sheet-lead", sheet).textContent = lead(snapshot);
  find(".sheet-hand", sheet).hidden = !result;
  if (result) {
    find(".sheet-hand tbody", sheet).replaceChildren(
      ...lines(result.scores, snapshot.view?.took_morto ?? []).map((each) => line(...each)),
    );
    const totals = result.scores.map(({ total }) => total);
    find(".sheet-hand tfoot", sheet).replaceChildren(line(gettext("This hand"), totals));
  }
  find(".sheet-left", sheet).replaceChildren(...(result ? cardsLeft(snapshot, result) : []));
  const hands = match.scores.map((scores, at) =>
    line(gettext("Hand %(number)s", { number: at + 1 }), scores),
  );
  find(".sheet-match tbody", sheet).replaceChildren(...hands);
  find(".sheet-match", sheet).hidden = hands.length <= (result ? 1 : 0);

  findAll(".race", sheet).forEach((race, at) => {
    const total = match.totals[teams[at]];
    find("b", race).textContent = number(total);
    race.style.setProperty("--share", String(Math.max(0, Math.min(1, total / match.target))));
  });
  const wins = find(".sheet-wins", sheet);
  wins.hidden = match.wins[0] + match.wins[1] <= Number(over);
  const [us, them] = teams.map((team) => match.wins[team]);
  wins.textContent = isWatching(snapshot)
    ? gettext("Matches won: %(us)s to %(them)s", { us, them })
    : gettext("Matches won: us %(us)s, them %(them)s", { us, them });
  for (const node of findAll("[data-when=over]", sheet)) node.hidden = !over;
  const settled = over || isWalkover(snapshot) || snapshot.seats[seat]?.forfeited;
  for (const node of findAll("[data-when=settled]", sheet)) node.hidden = !settled;
}

/** The bar's totals. @param {Snapshot} snapshot */
export function drawTotals({ match, seat }) {
  find("#total-us").textContent = number(match.totals[seat % 2]);
  find("#total-them").textContent = number(match.totals[1 - (seat % 2)]);
  find("#target").textContent = {
    regular: gettext("to %(target)s", { target: match.target }),
    paired: gettext("to %(target)s", { target: match.target }),
    practice: gettext("practice"),
    daily: gettext("deal of the day"),
    challenge: gettext("challenge"),
  }[match.kind];
}

/** @param {Snapshot} snapshot */
export function headline(snapshot) {
  const { match, seat, view } = snapshot;
  if (match.kind === "challenge" && view?.result) {
    const points = gain(snapshot);
    if (!points) return gettext("Level with the challenge");
    return points > 0
      ? gettext("You beat the challenge by %(points)s", { points })
      : gettext("%(points)s short of the challenge", { points: -points });
  }
  if (match.first_score && view?.result) {
    const points = gain(snapshot);
    if (!points) return gettext("The same as the first time");
    return points > 0
      ? gettext("%(points)s better than the first time", { points })
      : gettext("%(points)s worse than the first time", { points: -points });
  }
  if (isOneHand(match) && view?.result) {
    const points = gain(snapshot);
    if (!points) return gettext("A level hand");
    return points > 0
      ? gettext("You finished %(points)s ahead", { points })
      : gettext("You finished %(points)s behind", { points: -points });
  }
  if (match.winner !== null && isWatching(snapshot))
    return gettext("The match goes to %(names)s", { names: teamPlayers(snapshot, match.winner) });
  if (match.winner !== null && snapshot.seats[seat].forfeited) return gettext("You left the match");
  if (match.winner !== null)
    return wonMatch(snapshot) ? gettext("You won the match!") : gettext("They won the match");
  return view?.result ? handEnding(snapshot, view.result.went_out) : gettext("Score");
}

/**
 * In a match of one hand, our lead, less the one to beat, if any. Resigning gains nothing.
 * @param {Snapshot} snapshot
 */
function gain({ match, seat }) {
  const leadIn = (/** @type {number[]} */ score) => score[seat % 2] - score[1 - (seat % 2)];
  return match.scores.length ? leadIn(match.totals) - leadIn(match.first_score ?? [0, 0]) : 0;
}

/** @param {Snapshot} snapshot */
export function rematchLabel(snapshot) {
  if (isOneHand(snapshot.match)) return gettext("Play this deal again");
  if (!hasCompany(snapshot)) return gettext("Play again");
  return snapshot.match.rematch ? gettext("Join the rematch") : gettext("Rematch");
}

/** @param {Match} match */
export function isOneHand({ kind }) {
  return kind !== "regular" && kind !== "paired";
}

/** @param {Company} company Whether every person on the other team has forfeited. */
export function isWalkover({ seat, seats }) {
  const opponents = seats.filter(({ level }, at) => !level && at % 2 !== seat % 2);
  return opponents.length > 0 && opponents.every(({ forfeited }) => forfeited);
}

/** @param {Snapshot} snapshot */
function wonMatch(snapshot) {
  const { match, seat, seats } = snapshot;
  return !seats[seat]?.forfeited && (match.winner === seat % 2 || isWalkover(snapshot));
}

/** @param {Company} company Whether another person has a seat. */
export function hasCompany({ seats }) {
  return seats.filter(({ level }) => !level).length > 1;
}

/** @param {Snapshot} snapshot */
function resignation(snapshot) {
  const { match, seat, seats } = snapshot;
  if (isWatching(snapshot)) return gettext("The other side resigned.");
  if (match.resigned !== seat % 2) return gettext("They resigned.");
  if (match.resigned_by === seat || seats.length === 2) return gettext("You resigned.");
  return match.resigned_by === null
    ? gettext("Your side resigned.")
    : gettext("%(name)s resigned for your side.", { name: seatLabel(snapshot, match.resigned_by) });
}

/** @param {Snapshot} snapshot */
function lead(snapshot) {
  const { match, view } = snapshot;
  if (isWalkover(snapshot) && wonMatch(snapshot))
    return gettext("The other side left, so the win is yours.");
  if (match.resigned !== null) return resignation(snapshot);
  if (match.winner !== null && view?.result) return handEnding(snapshot, view.result.went_out);
  if (match.first_score && match.kind === "practice")
    return gettext("One hand, with the same cards as the first time");
  if (isOneHand(match)) return gettext("One hand: finish as far ahead as you can");
  return gettext("Hand %(number)s of a match to %(target)s", {
    number: match.hand || 1,
    target: match.target,
  });
}

/**
 * @param {TeamScore[]} scores
 * @param {boolean[]} tookMorto A morto that is still face down costs as much as none.
 * @returns {[string, number[]][]}
 */
function lines(scores, tookMorto) {
  const unopened = scores.map(({ morto }, at) => (tookMorto[at] ? morto : 0));
  /** @type {[string, number[]][]} */
  const faceDown = unopened.some(Boolean) ? [[gettext("Morto still face down"), unopened]] : [];
  /** @type {[string, number[]][]} */
  const canastras = Object.entries(CANASTRAS).map(([kind, { name }]) => [
    name,
    scores.map((score) => score.canastra_points[kind] ?? 0),
  ]);
  return [
    [gettext("Cards on the table"), scores.map((score) => score.table)],
    ...canastras.filter(([, points]) => points.some(Boolean)),
    [gettext("Going out"), scores.map((score) => score.going_out)],
    [gettext("Cards left in hand"), scores.map((score) => score.in_hand)],
    [gettext("Morto not taken"), scores.map(({ morto }, at) => morto - unopened[at])],
    ...faceDown,
  ];
}

/** @param {string} label @param {number[]} points */
function row(label, points) {
  const heading = element("th", "", label);
  heading.setAttribute("scope", "row");
  const cells = points.map((each) =>
    element("td", each < 0 ? "is-loss" : each ? "" : "is-zero", number(each)),
  );
  return element("tr", "", heading, ...cells);
}

/** @param {Snapshot} snapshot @param {Result} result */
function cardsLeft(snapshot, result) {
  return result.hands.flatMap((cards, seat) => {
    const who = gettext("%(name)s still held", { name: seatLabel(snapshot, seat) });
    return cards.length ? [element("p", "", element("span", "", who), cardStrip(cards))] : [];
  });
}
