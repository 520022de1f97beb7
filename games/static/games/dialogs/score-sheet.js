// The score: a finished hand line by line, and the match so far.

import { cardStrip } from "../board/card.js";
import { element, find, findAll, findDialog } from "../dom.js";
import { gettext, number } from "../text.js";
import { CANASTRAS, doer, handEnding, isWatching, seatLabel, teamPlayers } from "../words.js";

/** @import {Company, Match, Result, Snapshot, TeamScore} from "../types.js" */

/** @param {Snapshot} snapshot */
export function drawScoreSheet(snapshot) {
  const { match, seat, view } = snapshot;
  const sheet = findDialog("sheet");
  const { over, target, victory_points: victoryPoints } = match;
  const result = view?.result;
  const teams = [seat % 2, 1 - (seat % 2)];
  /** @param {string} label @param {number[]} byTeam */
  const line = (label, byTeam) =>
    row(
      label,
      teams.map((team) => byTeam[team]),
    );

  sheet.dataset.outcome = match.verdict ?? "";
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
    race.classList.toggle("is-plain", !target);
    if (target) race.style.setProperty("--share", String(Math.max(0, Math.min(1, total / target))));
  });
  find("#victory-points").hidden = !victoryPoints;
  if (victoryPoints)
    find("#victory-points tfoot").replaceChildren(line(gettext("Victory points"), victoryPoints));
  const wins = find(".sheet-wins", sheet);
  wins.hidden = match.wins[0] + match.wins[1] <= Number(match.winner !== null);
  const [us, them] = teams.map((team) => match.wins[team]);
  wins.textContent = isWatching(snapshot)
    ? gettext("Matches won: %(us)s to %(them)s", { us, them })
    : gettext("Matches won: us %(us)s, them %(them)s", { us, them });
  for (const node of findAll("[data-when=over]", sheet)) node.hidden = !over;
  const settled = over || match.verdict !== null;
  for (const node of findAll("[data-when=settled]", sheet)) node.hidden = !settled;
}

/** The bar's totals. @param {Snapshot} snapshot */
export function drawTotals({ match, seat }) {
  find("#total-us").textContent = number(match.totals[seat % 2]);
  find("#total-them").textContent = number(match.totals[1 - (seat % 2)]);
  const race = howFar(match);
  find("#target").textContent = {
    regular: race,
    paired: race,
    tournament: race,
    practice: gettext("practice"),
    daily: gettext("deal of the day"),
    challenge: gettext("challenge"),
  }[match.kind];
}

/** @param {Match} match */
function howFar(match) {
  const { hand, hands, target } = match;
  if (hands) return gettext("hand %(number)s of %(hands)s", { number: hand || 1, hands });
  return isTieBreak(match) ? gettext("tie-break") : gettext("to %(target)s", { target: target ?? 0 });
}

/** @param {Snapshot} snapshot */
export function headline(snapshot) {
  const { match, view } = snapshot;
  if (match.one_hand && match.verdict) return handHeadline(snapshot);
  if (match.over && isWatching(snapshot)) {
    if (match.winner === null) return gettext("The match ends level");
    return gettext("The match goes to %(names)s", { names: teamPlayers(snapshot, match.winner) });
  }
  if (match.verdict && (match.over || !view?.result)) {
    return {
      won: gettext("You won the match!"),
      lost: gettext("They won the match"),
      level: gettext("The match ends level"),
      left: gettext("You left the match"),
      absent: gettext("You were away too long"),
      spared: gettext("No loss of yours"),
      void: gettext("This match does not count"),
    }[match.verdict];
  }
  return view?.result ? handEnding(snapshot, view.result.went_out) : gettext("Score");
}

/** Of a match of one hand, which is measured against another result, if any. @param {Snapshot} snapshot */
function handHeadline({ match, seat }) {
  if (!match.scores.length) return gettext("You gave up this deal");
  const leadIn = (/** @type {number[]} */ score) => score[seat % 2] - score[1 - (seat % 2)];
  const points = Math.abs(leadIn(match.totals) - leadIn(match.first_score ?? [0, 0]));
  /** @param {string} won @param {string} level @param {string} lost */
  const pick = (won, level, lost) => Reflect.get({ won, level, lost }, String(match.verdict));
  if (match.kind === "challenge") {
    return pick(
      gettext("You beat the challenge by %(points)s", { points }),
      gettext("Level with the challenge"),
      gettext("%(points)s short of the challenge", { points }),
    );
  }
  if (match.first_score) {
    return pick(
      gettext("%(points)s better than the first time", { points }),
      gettext("The same as the first time"),
      gettext("%(points)s worse than the first time", { points }),
    );
  }
  return pick(
    gettext("You finished %(points)s ahead", { points }),
    gettext("A level hand"),
    gettext("You finished %(points)s behind", { points }),
  );
}

/** @param {Snapshot} snapshot */
export function rematchLabel(snapshot) {
  if (snapshot.match.one_hand) return gettext("Play this deal again");
  if (!hasCompany(snapshot)) return gettext("Play again");
  return snapshot.match.rematch ? gettext("Join the rematch") : gettext("Rematch");
}

/** @param {Snapshot} snapshot Whether the player has a verdict though the match goes on. */
export function isDecidedEarly({ match }) {
  return match.verdict !== null && !match.over;
}

/** @param {Match} match Whether it goes on though the target has been reached. */
function isTieBreak({ totals, target, over }) {
  return !over && target !== null && Math.max(...totals) >= target;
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
  if (match.verdict === "void")
    return gettext("It was decided before everyone had played, so you have neither won nor lost.");
  if (match.verdict === "absent")
    return gettext("The computer played for you for over three minutes, so it counts as a loss.");
  if (match.forfeits?.won_by_forfeit) {
    const won = gettext("The other side left, so the win is yours.");
    return match.over ? won : `${won} ${gettext("You can go, or play on for fun.")}`;
  }
  if (match.resigned !== null) return resignation(snapshot);
  if (match.over && view?.result) return handEnding(snapshot, view.result.went_out);
  if (match.over) return gettext("The match was ended early. An unfinished hand does not count.");
  if (match.first_score && match.kind === "practice")
    return gettext("One hand, with the same cards as the first time");
  if (match.one_hand) return gettext("One hand: finish as far ahead as you can");
  const values = { number: match.hand || 1, hands: match.hands ?? 0, target: match.target ?? 0 };
  if (match.hands) return gettext("Hand %(number)s of %(hands)s", values);
  return isTieBreak(match)
    ? gettext("Both sides reached %(target)s and are level, so another hand decides.", values)
    : gettext("Hand %(number)s of a match to %(target)s", values);
}

/**
 * @param {TeamScore[]} scores
 * @param {boolean[]} tookMorto A morto that was taken and still costs is one that lies face down.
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
  /** @type {[string, number[]][]} */
  const threes = "threes" in scores[0] ? [[gettext("Red 3s"), scores.map((score) => score.threes ?? 0)]] : [];
  return [
    [gettext("Cards on the table"), scores.map((score) => score.table)],
    ...canastras.filter(([, points]) => points.some(Boolean)),
    ...threes,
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
    const who = gettext("%(name)s still held", { name: doer(snapshot, seat) });
    return cards.length ? [element("p", "", element("span", "", who), cardStrip(cards))] : [];
  });
}
