// The check of the deal, as the score sheet tells it.

import { find } from "../dom.js";
import { gettext } from "../text.js";
import { checkDeal } from "./check.js";

/** @import {Verdict} from "./check.js" */

/** @param {Parameters<typeof checkDeal>} facts */
export function showVerdict(...facts) {
  drawVerdict(checkDeal(...facts), facts[0].match.same_cards);
}

/** @param {Verdict | null} verdict @param {boolean} inRound Whether a tournament's round seals it. */
function drawVerdict(verdict, inRound) {
  const node = find("#deal-check");
  node.hidden = !verdict;
  find("#sheet").setAttribute("aria-describedby", verdict ? "deal-check sheet-lead" : "sheet-lead");
  if (!verdict) return;
  const [kind, title, detail] = wordsFor(verdict, inRound);
  Object.assign(node.dataset, { kind, finding: verdict.finding });
  find("strong", node).textContent = title;
  find("span", node).textContent = detail;
  // Bad news goes, unfolded, where a small screen shows it without scrolling.
  const urgent = kind === "alarm" || kind === "doubt";
  const place = find(urgent ? "#sheet .dialog-body" : "#sheet-extras");
  if (node.parentNode === place) return;
  node.toggleAttribute("open", urgent);
  place.prepend(node);
}

/** @param {Verdict} verdict @param {boolean} inRound @returns {[kind: string, title: string, detail: string]} */
function wordsFor({ finding, compared }, inRound) {
  const count = { count: compared };
  const failed = gettext("This deal failed the check");
  const partly = gettext("Deal partly checked");
  switch (finding) {
    case "verified":
      return [
        "verified",
        gettext("Deal verified"),
        gettext("Your browser redid the shuffle and got your %(count)s cards.", count),
      ];
    case "sealed":
      if (inRound) {
        const detail = gettext("Other tables are still playing these cards, so they stay sealed.");
        return ["sealed", gettext("The check comes when the round ends"), detail];
      }
      return [
        "sealed",
        gettext("The check comes tomorrow"),
        gettext("Others are still playing these cards, so they stay sealed until midnight."),
      ];
    case "missed_cards":
      return [
        "partial",
        partly,
        gettext("Your first %(count)s cards match. This browser was away for the rest.", count),
      ];
    case "no_seed":
      return [
        "partial",
        partly,
        gettext(
          "The %(count)s cards seen here match, but this browser had no part in the shuffle.",
          count,
        ),
      ];
    case "unseen":
      return [
        "partial",
        gettext("Deal not checked"),
        gettext("This browser kept no note of your cards, so it has nothing to compare."),
      ];
    case "other_seed":
      return [
        "doubt",
        gettext("The shuffle did not use your number"),
        gettext(
          "That is normal if you also asked for this deal in another browser. If you did not, do not trust the deal.",
        ),
      ];
    case "no_proof":
      return ["alarm", failed, gettext("The server did not reveal its secret.")];
    case "secret":
      return ["alarm", failed, gettext("The secret is not the one sealed before the deal.")];
    case "seed":
      return ["alarm", failed, gettext("The shuffle used a number that no player sent.")];
    case "cards":
      return ["alarm", failed, gettext("The shuffle does not give the cards that were played.")];
  }
}
