// What the catalogues must keep apart.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const LOCALES = new URL("../../buracowise/locale/", import.meta.url);
const ENTRY = /^(?:msgctxt "(.+)"\n)?msgid "(.+)"\nmsgstr "(.+)"$/gm;

/** @param {string} locale */
function entries(locale) {
  return ["django", "djangojs"].flatMap((domain) => {
    const text = readFileSync(new URL(`${locale}/LC_MESSAGES/${domain}.po`, LOCALES), "utf8");
    return [...text.matchAll(ENTRY)].map(([, context = "", english, own]) => ({ context, english, own }));
  });
}

test("a review is an análise, and only a replay is rever", () => {
  const reviews = entries("pt_BR").filter(({ english }) => /\breview/i.test(english));
  assert.ok(reviews.length > 0);
  for (const { english, own } of reviews) {
    assert.match(own, /an[aá]lis/i);
    if (!/replay/i.test(english)) assert.doesNotMatch(own, /\brev[eê]/i);
  }
});

test("in Italian the morto is the pozzetto", () => {
  const mortos = entries("it").filter(({ own }) => /\bmort[oi]\b(?![)”])/i.test(own));
  assert.deepEqual(mortos, []);
});

for (const locale of readdirSync(LOCALES)) {
  test(`no two of the table's keys are the same in ${locale}`, () => {
    const keys = entries(locale).filter(({ context }) => context.startsWith("key for"));
    const letters = new Map(keys.map(({ context, own }) => [context, own]));
    assert.ok(letters.size > 0);
    assert.equal(new Set(letters.values()).size, letters.size);
  });
}
