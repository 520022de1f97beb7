// Moving through a recorded hand: by step, by slider or by itself. The address follows, so it can be shared.

import { announce } from "../announce.js";
import { find, findAll } from "../dom.js";
import { beat } from "../preferences.js";
import { gettext } from "../text.js";

/** @import {Screen} from "./screen.js" */

const BEATS = { move: 2.2, turn: 3.5, moment: 4.5 };
/** Safari refuses to change the address more than a few times a second. */
const ADDRESS_DELAY = 350;

export class Player {
  byTurn = false;
  slider = /** @type {HTMLInputElement} */ (find("#slider"));
  #playing = 0;
  #addressTimer = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.slider.max = String(screen.recorded.end);
  }

  /** Names the hand and the move on show, beside whatever else `search` says. */
  query(search = "") {
    const query = new URLSearchParams(search);
    query.set("hand", String(this.screen.recorded.hand));
    query.set("move", String(this.screen.at));
    return `?${query}`;
  }

  /** @param {number} at */
  jump(at) {
    this.#pause();
    this.#show(at, 0);
  }

  /** @param {number} direction 1 or -1. @param {boolean} byTurn */
  step(direction, byTurn) {
    this.#pause();
    this.#show(this.#beside(direction, byTurn), beat());
    announce(this.screen.sentence);
  }

  playOrPause() {
    const { at, recorded } = this.screen;
    if (this.#playing) return this.jump(at);
    if (at === recorded.end) this.#show(0, 0);
    this.#playAfter(at === recorded.end ? BEATS.move : 0);
    this.#drawControls();
  }

  toggleOpen() {
    this.screen.open = !this.screen.open;
    this.#show(this.screen.at, 0);
  }

  /** @param {number} direction @param {boolean} byTurn */
  #beside(direction, byTurn) {
    const { at, recorded } = this.screen;
    return byTurn ? recorded.turnFrom(at, direction) : at + direction;
  }

  /** @param {number} beats */
  #playAfter(beats) {
    this.#playing = setTimeout(() => {
      const at = this.#beside(1, this.byTurn);
      const last = at >= this.screen.recorded.end;
      if (last) this.#pause();
      const moment = this.#show(at, beat());
      if (!last) this.#playAfter(moment ? BEATS.moment : this.byTurn ? BEATS.turn : BEATS.move);
    }, beats * beat());
  }

  #pause() {
    clearTimeout(this.#playing);
    this.#playing = 0;
  }

  /** @param {number} at @param {number} duration */
  #show(at, duration) {
    const { screen } = this;
    const moment = screen.show(Math.max(0, Math.min(at, screen.recorded.end)), duration);
    this.#drawControls();
    clearTimeout(this.#addressTimer);
    const follow = () => history.replaceState(null, "", this.query(location.search));
    this.#addressTimer = setTimeout(follow, ADDRESS_DELAY);
    return moment;
  }

  #drawControls() {
    const { at, recorded, open, sentence } = this.screen;
    const place = gettext("Move %(move)s of %(moves)s.", { move: at, moves: recorded.end });
    this.slider.value = String(at);
    this.slider.setAttribute("aria-valuetext", `${place} ${sentence}`);
    for (const button of findAll("[data-go]")) {
      const limit = button.dataset.go?.startsWith("-") ? 0 : recorded.end;
      button.setAttribute("aria-disabled", String(at === limit));
    }
    const play = find("#first-action");
    play.setAttribute("aria-label", this.#playing ? gettext("Pause") : gettext("Play the moves"));
    find("use", play).setAttribute("href", this.#playing ? "#icon-pause" : "#icon-play");
    find("#open-cards").setAttribute("aria-pressed", String(open));
  }
}
