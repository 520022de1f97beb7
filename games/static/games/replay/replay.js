// The replay page starts here.

import { Board } from "../board/board.js";
import { openDialog, setUpDialogs, setUpLink, setUpSettings } from "../dialogs/menu.js";
import { closest, find, findAll } from "../dom.js";
import { Film } from "./film.js";
import { drawPlot } from "./plot.js";
import { Projector } from "./projector.js";
import { Screen } from "./screen.js";

const board = new Board(find("#table"));
const film = new Film(JSON.parse(find("#film").textContent ?? ""));
const screen = new Screen(board, film);
const projector = new Projector(screen);

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: () => projector.step(-1, false),
  arrowright: () => projector.step(1, false),
  arrowup: () => projector.step(-1, true),
  arrowdown: () => projector.step(1, true),
  home: () => projector.jump(0),
  end: () => projector.jump(film.end),
  " ": () => projector.playOrPause(),
  a: () => projector.toggleOpen(),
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
    projector.step(go.startsWith("-") ? -1 : 1, go.endsWith("turn")),
  );
}
projector.slider.addEventListener("input", () => projector.jump(projector.slider.valueAsNumber));
find("#first-action").addEventListener("click", () => projector.playOrPause());
find("#open-cards").addEventListener("click", () => projector.toggleOpen());
find("#by-turn").addEventListener("change", ({ target }) => {
  projector.byTurn = /** @type {HTMLInputElement} */ (target).checked;
});

board.root.addEventListener("click", ({ target }) => {
  const meld = closest(target, ".meld");
  const team = (film.company.seat + (closest(target, ".is-ours") ? 0 : 1)) % 2;
  const unfolds = meld && board.closeUp.hidden;
  board.open(unfolds ? screen.frame.melds[team][Number(meld.dataset.meld)] : null);
  if (screen.open && closest(target, ".stock, .mortos")) {
    screen.drawFaceDown(find("#face-down .dialog-body"));
    openDialog("face-down");
  }
});

for (const dialog of findAll("dialog"))
  dialog.addEventListener("opening", () => projector.jump(screen.at));
document.querySelector("#share form")?.addEventListener("submit", () => {
  find("#share [name=move]").setAttribute("value", String(screen.at));
});

setUpDialogs();
setUpSettings(board);
if (document.querySelector("#copy-link")) setUpLink(find("#share"));
drawPlot(find(".plot"), film);
projector.jump(parseInt(new URLSearchParams(location.search).get("move") ?? "", 10) || 0);
if (location.hash === "#link" && document.querySelector("#share")) openDialog("share");
