// The replay page starts here.

import { Board } from "../board/board.js";
import { openDialog, setUpDialogs, setUpLink, setUpSettings } from "../dialogs/menu.js";
import { closest, find, findAll } from "../dom.js";
import { listenForEnlarging } from "../input/enlarge.js";
import { RecordedHand } from "./recorded-hand.js";
import { drawPlot } from "./plot.js";
import { Player } from "./player.js";
import { Screen } from "./screen.js";

const board = new Board(find("#table"));
const recorded = new RecordedHand(JSON.parse(find("#recorded-hand").textContent ?? ""));
const screen = new Screen(board, recorded);
const player = new Player(screen);

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: () => player.step(-1, false),
  arrowright: () => player.step(1, false),
  arrowup: () => player.step(-1, true),
  arrowdown: () => player.step(1, true),
  home: () => player.jump(0),
  end: () => player.jump(recorded.end),
  " ": () => player.playOrPause(),
  a: () => player.toggleOpen(),
  escape: () => board.open(null),
};

addEventListener("keydown", (event) => {
  const act = KEYS[event.key.toLowerCase()];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.key === " " && closest(event.target, "button")) return;
  event.preventDefault();
  act();
});

for (const button of findAll("[data-go]")) {
  const { go = "" } = button.dataset;
  button.addEventListener("click", () =>
    player.step(go.startsWith("-") ? -1 : 1, go.endsWith("turn")),
  );
}
player.slider.addEventListener("input", () => player.jump(player.slider.valueAsNumber));
find("#first-action").addEventListener("click", () => player.playOrPause());
find("#open-cards").addEventListener("click", () => player.toggleOpen());
find("#by-turn").addEventListener("change", ({ target }) => {
  player.byTurn = /** @type {HTMLInputElement} */ (target).checked;
});

listenForEnlarging(board, (event) => event.detail > 1);
board.root.addEventListener("click", ({ target }) => {
  const meld = closest(target, ".meld");
  const team = (recorded.company.seat + (closest(target, ".is-ours") ? 0 : 1)) % 2;
  const unfolds = meld && board.closeUp.hidden;
  board.open(unfolds ? screen.frame.melds[team][Number(meld.dataset.meld)] : null);
  if (screen.open && closest(target, ".stock, .mortos")) {
    screen.drawFaceDown(find("#face-down .dialog-body"));
    openDialog("face-down");
  }
});

for (const dialog of findAll("dialog"))
  dialog.addEventListener("opening", () => player.jump(screen.at));
document.querySelector("#share form")?.addEventListener("submit", () => {
  find("#share [name=move]").setAttribute("value", String(screen.at));
});

setUpDialogs();
setUpSettings(board);
find(".directions").addEventListener("change", () => player.jump(screen.at));
if (document.querySelector("#copy-link")) {
  const field = /** @type {HTMLInputElement} */ (find("#share input[readonly]"));
  setUpLink(find("#share"));
  find("#share").addEventListener("opening", () => {
    field.value = field.defaultValue + player.query();
  });
}
drawPlot(find(".plot"), recorded);
player.jump(parseInt(new URLSearchParams(location.search).get("move") ?? "", 10) || 0);
if (location.hash === "#link" && document.querySelector("#share")) openDialog("share");
