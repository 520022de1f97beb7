// The page for playing people: it keeps the list and the visitor's place up to date.

import { closest, find } from "../../games/dom.js";
import { openSound } from "../../games/sound.js";
import { Channel } from "../live/channel.js";
import { post } from "../live/posting.js";
import { followPlace, isLooking, state } from "./place.js";

const ANSWER_PATIENCE = 5000;

const { title } = document;
const wasInRoom = "inRoom" in find("#place").dataset;
const channel = new Channel("/ws/tables/");

channel.on("status", (status) => (find("#offline").hidden = status === "open"));

followPlace(channel, () => {
  const isCalled = state() === "offered";
  document.title = isCalled ? `● ${find("#place h2").textContent}` : title;
  find("#find").hidden = find("#elsewhere").hidden = isLooking();
  find("#unseated").hidden = !(wasInRoom && state() === "idle");
  if (isCalled) scrollTo(0, 0);
});

// A new page would take some of their 30 s, and its socket might not open in time for the deal.
document.addEventListener("click", async (event) => {
  const button = closest(event.target, "#accept");
  if (!button) return;
  event.preventDefault();
  button.toggleAttribute("disabled", true);
  if (!(await post(find("#answer"), channel))) {
    button.toggleAttribute("disabled", false);
    // The socket may have told of it before the answer was lost.
    if (!document.querySelector("#accept:enabled")) find("#answer [role=status]").textContent = "";
    return;
  }
  // The socket's news replaces the button. Without that news, the match could begin without them.
  const askByPage = () => button.isConnected && location.replace(`${location.pathname}?expecting`);
  setTimeout(askByPage, channel.connection.status === "open" ? ANSWER_PATIENCE : 0);
});

// The tap that led here lets most browsers sound the call.
if (isLooking()) openSound();
