// A tournament's news at one of its tables, for a player or a watcher.

import { element, find } from "../../games/dom.js";
import { gettext } from "../../games/text.js";
import { Channel } from "../live/channel.js";
import "./timers.js";

/** @import {LiveTable} from "../../games/live/live-table.js" */

/** How long this table stays once the visitor's next is ready, in milliseconds. */
const LAST_LOOK = 2500;

/** @param {LiveTable} table */
export function followTournament(table) {
  const channel = new Channel(find("#tournament-menu").dataset.socket ?? "");
  let wasTold = false;
  let leaving = 0;
  /** @type {number | undefined} The latest when this page opened. */
  let round;
  channel.on("round", (/** @type {{number: number, called: string | null, seconds_left: number | null}} */ news) => {
    // With no table in a new round, the tournament's page says why.
    const isLeftBehind = (round ??= news.number) !== news.number;
    const called = news.called ?? (isLeftBehind ? find("#onward").getAttribute("href") : null);
    clearTimeout(leaving);
    if (called && called !== location.pathname) leaving = setTimeout(() => location.assign(called), LAST_LOOK);
    const timer = element("b", "");
    timer.dataset.left = String(news.seconds_left ?? 0);
    find("#round-time b").replaceWith(timer);
    find("#round-time").hidden = news.seconds_left === null;
    if (news.seconds_left !== 0 || wasTold || table.shown?.match.over) return;
    wasTold = true;
    table.prompt.explain(gettext("The round’s time is up, so this hand is the last."), "news");
  });
}
