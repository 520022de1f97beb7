// The page of a tournament table's watcher starts here.

import { find } from "../../games/dom.js";
import { table } from "../watched-table.js";
import { followTournament } from "./at-table.js";

followTournament(table);
find("#first-action").addEventListener("click", () => find("#onward").click());
