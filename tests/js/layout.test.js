import assert from "node:assert/strict";
import { test } from "node:test";

import {
  areTooSmallToTouch,
  countOutOfSight,
  layEnlarged,
  layOut,
} from "../../games/static/games/board/layout.js";

const ROOMS = [
  { width: 308, centreWidth: 308, meldsWidth: 308, height: 310, sideBySide: false },
  { width: 348, centreWidth: 348, meldsWidth: 348, height: 385, sideBySide: false },
  { width: 520, centreWidth: 520, meldsWidth: 254, height: 170, sideBySide: true },
  { width: 724, centreWidth: 584, meldsWidth: 288, height: 280, sideBySide: true },
  { width: 1166, centreWidth: 976, meldsWidth: 976, height: 470, sideBySide: false },
];

function meld(length, wild = null) {
  return { cards: Array(length).fill("5H"), wild, bonus: length >= 7 ? 100 : 0 };
}

/** The same few hundred tables on every run, from bare to far more crowded than a real hand. */
function* tables() {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const melds = () =>
    Array.from({ length: below(10) }, () => meld(3 + below(below(3) ? 3 : 12), below(2) || null));
  for (let count = 0; count < 100; count++) {
    const sizes = { hand: below(35), pile: below(30), mortos: below(3) };
    const load = { ...sizes, drawn: !below(2), large: !below(4), melds: [melds(), melds()] };
    for (const room of ROOMS) yield { room, load, ...layOut(room, load) };
  }
}

function assertApartAndWithin({ size, places }, width) {
  places.forEach((place, at) => {
    assert.ok(place.left >= 0 && place.left + place.width <= width);
    const last = places[at - 1];
    assert.ok(!last || place.left > last.left + last.width || place.top > last.top + size.height);
  });
}

test("each card in the hand is within its width, with 28 px to touch", () => {
  for (const { room, load, hand } of tables()) {
    assert.equal(hand.places.length, load.hand);
    hand.places.forEach(({ left, top }, at) => {
      const next = hand.places[at + 1];
      assert.ok(left >= 0 && left + hand.size.width <= room.width);
      assert.ok(!next || next.left - left >= 28 || next.top - top >= 28);
    });
  }
});

test("the pile fits between the stock and the mortos, and shows every index", () => {
  for (const { room, load, pile, stock } of tables()) {
    const width = room.centreWidth - stock.width * (load.mortos ? 2 : 1);
    pile.places.forEach(({ left, top }, at) => {
      const next = pile.places[at + 1];
      assert.ok(left + pile.size.width <= width && top + pile.size.height <= pile.height);
      assert.ok(!next || next.left - left >= pile.size.index || next.top > top);
    });
  }
});

test("melds lie apart, and the parts add up to the room's height", () => {
  for (const { room, hand, pile, teams } of tables()) {
    for (const team of teams) assertApartAndWithin(team, room.meldsWidth);
    const melds = teams[0].height + (room.sideBySide ? 0 : teams[1].height);
    assert.equal(hand.height + pile.height + melds, room.height);
  }
});

test("melds go out of sight only once they are as small as they get", () => {
  const hiding = [...tables()].flatMap(({ teams }) => teams.filter(countOutOfSight));
  assert.deepEqual(new Set(hiding.map(({ size }) => size.index)), new Set([13]));
  assert.ok(hiding.every(areTooSmallToTouch));
});

test("the count of melds out of sight is of the rows that do not fit", () => {
  const places = [0, 0, 34, 34, 68].map((top) => ({ top }));
  const counts = [97, 63, 60, 40, 10].map((height) =>
    countOutOfSight({ size: { height: 29 }, places, height }),
  );
  assert.deepEqual(counts, [0, 1, 1, 3, 5]);
});

test("a meld under 44 px either way is too small to touch", () => {
  const small = (width, height) => areTooSmallToTouch({ size: { height }, places: [{ width }] });
  assert.deepEqual([small(44, 44), small(43, 44), small(44, 43)], [false, true, true]);
});

test("narrow melds are a finger high where there is height to spare", () => {
  const melds = [meld(6), meld(5), meld(4)];
  const { teams } = layOut(ROOMS[0], { hand: 4, pile: 5, mortos: 1, melds: [melds, melds] });
  assert.ok(teams[1].size.index * 2.25 < 44);
  assert.equal(teams[1].size.height, 44);
});

test("enlarged melds are all large enough to touch, however little room there is", () => {
  for (const { room, load } of tables()) {
    const enlarged = layEnlarged(room.width, room.height / 2, load.melds[1]);
    assert.ok(!areTooSmallToTouch(enlarged));
    assert.equal(countOutOfSight(enlarged), 0);
    assertApartAndWithin(enlarged, room.width);
  }
});

test("a folded canastra keeps its wild card and the natural card at each end", () => {
  const load = { hand: 30, pile: 20, mortos: 0, melds: [[], [meld(14, 3), meld(14, 13)]] };
  const inSight = layOut(ROOMS[2], load).teams[1].places.map(({ folded }) =>
    [...folded.keys()].filter((at) => !folded[at]),
  );
  assert.deepEqual(inSight, [
    [0, 3, 13],
    [0, 12, 13],
  ]);
});

test("a watcher's melds get the room that a hand would take", () => {
  const load = { pile: 5, mortos: 1, melds: [[meld(7), meld(4)], [meld(7), meld(4)]] };
  const { pile, teams } = layOut(ROOMS[1], { ...load, hand: null });
  assert.equal(pile.height + teams[0].height + teams[1].height, ROOMS[1].height);
});
