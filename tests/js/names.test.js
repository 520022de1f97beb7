import "./browser-globals.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { initials, splitName } from "../../games/static/games/names.js";
import { moveOpening, seatName } from "../../games/static/games/words.js";

function company(names) {
  const seats = names.map((name) => (name === "hard" ? { name: "", level: name } : { name }));
  return { seat: 0, seats };
}

const shown = (names) => names.map((_, seat) => seatName(company(names), seat));

const TABLES = {
  "different names stay as they are": [
    ["Ana", "Anabela", "Marcos", "Márcia"],
    ["Ana", "Anabela", "Marcos", "Márcia"],
  ],
  "the same name": [
    ["Ana", "Bia", "Ana", "hard"],
    ["Ana (1)", "Bia", "Ana (3)", "Tatu"],
  ],
  "only case, accents or unseen characters differ": [
    ["José", "jose", "Jo\u200bse\u0301", "Ｊｏｓｅ."],
    ["José (1)", "jose (2)", "Jo\u200bse\u0301 (3)", "Ｊｏｓｅ. (4)"],
  ],
  "long names that are cut alike": [
    ["Maria da Conceição", "Maria das Dores", "Maria", "Mario Alberto"],
    ["Maria da Conceição (1)", "Maria das Dores (2)", "Maria", "Mario Alberto"],
  ],
  "a person named like a computer at the table, or like one that is not there": [
    ["Sabia", "Tatu", "hard", "Bia"],
    ["Sabia (1)", "Tatu", "Sabiá", "Bia"],
  ],
  "a person named like a nameless one": [
    ["Player 2", "", "", "Bia"],
    ["Player 2 (1)", "Player 2", "Player 3", "Bia"],
  ],
  "a person called You": [
    ["Ana", "you"],
    ["Ana", "you (2)"],
  ],
  "a person who chose the name that another is given": [
    ["Ana", "Ana", "Ana (2)", ""],
    ["Ana (1)", "Ana (2)", "Ana (2) (3)", "Player 4"],
  ],
};

for (const [title, [names, expected]] of Object.entries(TABLES)) {
  test(title, () => assert.deepEqual(shown(names), expected));
}

test("at any table, names differ even when cut, and so do faces", () => {
  const pool = ["", "hard", "Ana", "Ana (1)", "Ana 2", "André", "A2", "Arara", "Player 3", "🃏"];
  pool.push("Mariana", "Marianne", "Mariana (2)");
  const cut = ({ head, tail }) => (head.length > 5 ? `${head.slice(0, 5)}…` : head) + tail;
  for (let table = 0; table < pool.length ** 4; table += 7) {
    const chosen = [0, 1, 2, 3].map((at) => pool[Math.floor(table / pool.length ** at) % pool.length]);
    const names = shown(chosen);
    assert.equal(new Set(names.map(splitName).map(cut)).size, 4, names.join());
    assert.equal(new Set(initials(names)).size, 4, names.join());
  }
});

test("sentences use the same names", () => {
  const opening = moveOpening(company(["Ana", "Ana"]), { seat: 1, move: "draw" });
  assert.equal(opening, "Ana (2) drew a card");
});

test("a face has as few letters as tell it from the others", () => {
  assert.deepEqual(initials(["ana", "<b>Bia", "🃏", ""]), ["A", "B", "🃏", ""]);
  assert.deepEqual(initials(["Ana", "Álvaro", "Bia", "Player 4"]), ["An", "Ál", "B", "P4"]);
  assert.deepEqual(initials(["Ana", "André", "Bia (3)", "Bia (4)"]), ["A1", "A2", "B3", "B4"]);
});
