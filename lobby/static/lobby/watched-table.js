// The table of a watcher's page, to which each feature adds its own.

import { Board } from "../games/board/board.js";
import { setUpDialogs, setUpRules, setUpSettings } from "../games/dialogs/menu.js";
import { find } from "../games/dom.js";
import { LiveTable } from "../games/live/live-table.js";
import { stayAwake } from "../games/live/wake-lock.js";

const board = new Board(find("#table"));

export const table = new LiveTable(board, board.root.dataset.socket ?? "");

table.addEventListener("shown", stayAwake);
setUpDialogs();
setUpRules();
setUpSettings(board);
