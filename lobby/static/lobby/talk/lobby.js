// The talk on a room's page.

import { find } from "../../games/dom.js";
import { Chat } from "./chat.js";
import { Talk } from "./talk.js";
import { carryOnUnfinished } from "./unfinished.js";
import { setUpWatchingSwitch } from "./watching-switch.js";

const talk = new Talk(find("#chat").dataset.socket ?? "");
new Chat(talk, find(".mute input"));
setUpWatchingSwitch(talk);
carryOnUnfinished();
