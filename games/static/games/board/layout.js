// Where everything goes: arithmetic only. Cards start as large as the screen deserves, and shrink
// together until the hand, the pile and both teams' melds fit the room there is.

/** @import {Meld} from "../types.js" */

/**
 * What takes room on a team's side: a meld, or its red 3s.
 * @typedef {Pick<Meld, "cards" | "wild" | "bonus"> & {kind: Meld["kind"] | "threes"}} Laid
 */

/**
 * @typedef {object} Room
 * @property {number} width Of the hand.
 * @property {number} centreWidth Of the row with the stock and the pile.
 * @property {number} meldsWidth Of one team's melds.
 * @property {number} height What the hand, the pile and the melds have to share.
 * @property {boolean} sideBySide Whether the teams' melds lie beside each other.
 */

/**
 * @typedef {object} Load
 * @property {number | null} hand Null for a watcher, who needs no place for one.
 * @property {boolean} drawn Whether the hand includes this turn's draw.
 * @property {number} pile
 * @property {number} mortos
 * @property {Laid[][]} melds Theirs, then ours.
 * @property {boolean} large Whether the player asked for large cards.
 */

/**
 * @typedef {object} Plan
 * @property {number} step The cards' size, from 0 to STEPS.
 * @property {boolean} [fold] Whether canastras fold.
 * @property {boolean} [apart] Whether the hand's rows lie clear of each other even on a short screen.
 * @property {boolean} [tall] Whether small melds are stretched to a finger's height.
 */

/** @typedef {{index: number, width: number, height: number}} Size `index` is the part never covered. */
/** @typedef {{left: number, top: number}} Place */
/** @typedef {Place & {covered: boolean}} FanPlace A sliver of a picture is noise, so it is hidden. */
/** @typedef {{size: Size, places: FanPlace[], height: number}} Fan */
/** @typedef {Place & {width: number, lefts: number[], folded: boolean[], tag: number, inert: boolean}} MeldPlace */
/** @typedef {{size: Size, places: MeldPlace[], height: number}} Melds */

const TOUCHABLE = 28;
const BUTTON = 44;
const GAP = 8;
const PILE_PADDING = 4;
const STEPS = 20;
/** Canastras stay open when that costs no more than this many steps of size. */
const STEPS_TO_STAY_OPEN = 3;

/** @param {Room} room @param {Load} load */
export function layOut(room, load) {
  const plan = choosePlan(room, load);
  const tall = attempt(room, load, { ...plan, tall: true });
  return tall.spare >= 0 ? tall : attempt(room, load, plan);
}

/** @param {Room} room @param {Load} load @returns {Plan} */
function choosePlan(room, load) {
  const fits = (/** @type {Plan} */ plan) => attempt(room, load, plan).spare >= 0;
  // On a bare table the melds give up a little, so that every card in the hand shows whole.
  for (let step = STEPS; step >= STEPS * 0.8; step--) {
    if (fits({ step, apart: true })) return { step, apart: true };
  }
  let step = STEPS;
  while (step > 0 && !fits({ step, fold: true })) step--;
  const lowest = Math.max(step - STEPS_TO_STAY_OPEN, STEPS * 0.6);
  for (let open = step; open >= lowest; open--) {
    if (fits({ step: open })) return { step: open };
  }
  return { step, fold: true };
}

/** @param {Room} room @param {Load} load @param {Plan} plan */
function attempt(room, load, { step, fold = false, apart = false, tall = false }) {
  const scale = step / STEPS;
  const usual = clamp(25, Math.min(room.width / 14.5, 16 + room.width / 32, room.height / 13), 58);
  const largest = load.large ? usual * 1.25 : usual;
  const hand = layHand(room, load, largest, Math.min(1, scale * 1.3), apart);
  const meldSize = cardSize(between(12.5, largest * 0.82, scale), scale, load.large);
  if (tall) meldSize.height = Math.max(BUTTON, meldSize.height);
  const pileSize = cardSize(between(14, largest * 0.86, scale), scale, load.large);
  const stock = {
    width: Math.max(BUTTON, pileSize.width),
    height: Math.max(BUTTON, pileSize.height),
  };
  const beside = (stock.width + GAP) * (load.mortos ? 2 : 1);
  const pile = layPile(room.centreWidth - beside, load.pile, pileSize, stock.height);
  const teams = load.melds.map((melds) => layMelds(room.meldsWidth, melds, meldSize, fold));

  const left = room.height - hand.height - pile.height;
  const [theirs, ours] = teams.map((team) => team.height);
  const spare = left - (room.sideBySide ? Math.max(theirs, ours) : theirs + ours);
  // The teams share what is left evenly while they can, so that the pile keeps its place.
  const share =
    spare < 0 ? (left * theirs) / (theirs + ours) : clamp(theirs, left / 2, left - ours);
  teams[0].height = room.sideBySide ? left : Math.floor(share);
  teams[1].height = room.sideBySide ? left : left - teams[0].height;
  return { hand, pile, stock, teams, spare };
}

/**
 * One team's melds, each large enough for a finger. They take more than `height` if they must.
 * @param {number} width
 * @param {number} height
 * @param {Laid[]} melds
 * @returns {Melds}
 */
export function layEnlarged(width, height, melds) {
  for (let index = 28; ; index--) {
    const laid = layMelds(width - 2 * GAP, melds, cardSize(index, 1, true), false);
    if (laid.height + 2 * GAP > height && cardSize(index - 1, 1, true).height >= BUTTON) continue;
    const places = laid.places.map((at) => ({ ...at, left: at.left + GAP, top: at.top + GAP }));
    return { size: laid.size, places, height: laid.height + 2 * GAP };
  }
}

/** @param {Melds} melds */
export function areTooSmallToTouch({ size, places }) {
  return places.some(({ width, inert }) => !inert && Math.min(width, size.height) < BUTTON);
}

/**
 * A meld that overhangs by a little still shows, in the gap under the melds.
 * @param {Melds} melds
 */
export function countOutOfSight({ size, places, height }) {
  return places.filter(({ top }) => top + size.height * 0.75 > height).length;
}

/**
 * Short of room, a card loses its picture before its index gets hard to read.
 * @param {number} index
 * @param {number} scale
 * @param {boolean} plain
 * @returns {Size}
 */
function cardSize(index, scale, plain) {
  const pictured = !plain && index >= 17.5;
  return {
    index: Math.round(index),
    width: Math.round(index * (pictured ? 2.3 : 1.2)),
    height: Math.round(index * (pictured ? between(2.5, 3.2, scale) : 2.25)),
  };
}

/**
 * @param {Room} room
 * @param {Load} load
 * @param {number} largest
 * @param {number} scale
 * @param {boolean} keepApart
 * @returns {Fan}
 */
function layHand({ width, height }, load, largest, scale, keepApart) {
  if (load.hand === null) return { size: cardSize(largest, scale, true), places: [], height: 0 };
  const count = load.hand;
  const index = Math.round(between(19, largest, scale));
  const pictured = Math.round(index * (load.large ? 2 : between(2.3, 2.55, scale)));
  const size = {
    index,
    width: scale === 0 ? TOUCHABLE : pictured,
    height: Math.round(index * between(2.35, load.large ? 2.7 : 3.5, scale)),
  };
  const tightest = Math.max(TOUCHABLE, index * between(1, 1.25, scale));
  const capacity = Math.floor((width - size.width) / tightest) + 1;
  // Room for the coming draw, or the hand would gain and lose a row on every turn.
  const rows = Math.ceil((count + (load.drawn || scale === 0 ? 0 : 1)) / capacity) || 1;
  const perRow = Math.ceil(count / rows);
  // Slightly narrower cards look better than pictures with an edge cut off.
  const uncovered = Math.floor(width / perRow) - 2;
  if (uncovered >= index * 2.2) size.width = Math.min(size.width, uncovered);
  const step = Math.min(size.width + 4, (width - size.width) / Math.max(1, perRow - 1));
  const lift = Math.round(index * 0.4);
  const apart = scale === 1 && rows <= 2 && (keepApart || height > size.height * 5.5);
  const rowStep = apart ? size.height + 6 : Math.round(index * between(2.2, 2.3, scale));
  const places = Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / perRow);
    const margin =
      (width - size.width - step * (Math.min(perRow, count - row * perRow) - 1)) / 2;
    const endsRow = at % perRow === perRow - 1 || at === count - 1;
    const covered = (step < size.width * 0.8 && !endsRow) || (!apart && row < rows - 1);
    return { left: Math.round(margin + step * (at % perRow)), top: lift + row * rowStep, covered };
  });
  return { size, places, height: lift + (rows - 1) * rowStep + size.height };
}

/**
 * @param {number} width
 * @param {number} count
 * @param {Size} size
 * @param {number} least
 * @returns {Fan}
 */
function layPile(width, count, size, least) {
  const span = width - 2 * PILE_PADDING - size.width;
  const rows = Math.ceil(count / (Math.floor(span / size.index) + 1)) || 1;
  const perRow = Math.ceil(count / rows);
  const roomy = span >= 8 * size.width && span >= (count - 1) * (size.width + 4);
  const step = roomy ? size.width + 4 : Math.min(size.index * 1.15, span / Math.max(1, perRow - 1));
  const rowStep = Math.round(size.index * 1.95);
  const used = (rows - 1) * rowStep + size.height;
  const height = Math.max(least, used) + 2 * PILE_PADDING;
  const places = Array.from({ length: count }, (_, at) => ({
    left: PILE_PADDING + Math.round(step * (at % perRow)),
    top: Math.round((height - used) / 2) + Math.floor(at / perRow) * rowStep,
    covered: !roomy && at < count - 1,
  }));
  return { size, places, height };
}

/**
 * @param {number} width
 * @param {Laid[]} melds
 * @param {Size} size
 * @param {boolean} fold
 * @returns {Melds}
 */
function layMelds(width, melds, size, fold) {
  const gap = Math.round(size.index * 0.42);
  let [left, top] = [0, 0];
  const places = melds.map((meld) => {
    const open = spread(meld, size, false);
    const shape = meld.bonus && meld.kind !== "threes" && (fold || open.width > width) ? spread(meld, size, true) : open;
    if (left && left + shape.width > width) [left, top] = [0, top + size.height + gap];
    const place = { ...shape, left, top, inert: meld.kind === "threes" };
    left += shape.width + gap;
    return place;
  });
  return { size, places, height: top + size.height };
}

/**
 * A folded meld keeps the wild in sight, and the natural card at each end: a wild at an end does
 * not say where the sequence stops. A set keeps three, so that it still looks like one.
 * @param {Laid} meld
 * @param {Size} size
 * @param {boolean} fold
 */
function spread(meld, size, fold) {
  const naturals = [...meld.cards.keys()].filter((at) => at !== meld.wild);
  const inner = naturals.slice(1, meld.kind === "set" ? -2 : -1);
  const folded = meld.cards.map((_, at) => fold && inner.includes(at));
  const sliver = size.index < 17 ? 2 : 3;
  let width = 0;
  const lefts = folded.map((hidden) => {
    const left = width;
    width += hidden ? sliver : size.index;
    return left;
  });
  // A canastra's tag lies on its last card, in place of the picture.
  const tag = meld.bonus ? Math.max(27, Math.round(size.index * 1.7)) : 0;
  return { lefts, folded, tag, width: width + (tag || size.width - size.index) };
}

/** @param {number} low @param {number} high @param {number} share */
function between(low, high, share) {
  return low + (high - low) * share;
}

/** @param {number} low @param {number} value @param {number} high */
function clamp(low, value, high) {
  return Math.max(low, Math.min(value, high));
}
