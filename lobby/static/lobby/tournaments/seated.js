// What a tournament adds to a player's table starts here.

import { table } from "../../games/table.js";
import { setUpTurnAlert } from "../push/turn-alert.js";
import { followTournament } from "./at-table.js";

followTournament(table);
setUpTurnAlert(table);
