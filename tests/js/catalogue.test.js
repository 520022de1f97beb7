// Words that the Portuguese catalogue must keep apart.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const entries = ["django", "djangojs"].flatMap((domain) => {
  const file = new URL(`../../buracowise/locale/pt_BR/LC_MESSAGES/${domain}.po`, import.meta.url);
  return [...readFileSync(file, "utf8").matchAll(/^msgid "(.+)"\nmsgstr "(.+)"$/gm)];
});

test("a review is an análise, and only a replay is rever", () => {
  const reviews = entries.filter(([, english]) => /\breview/i.test(english));
  assert.ok(reviews.length > 0);
  for (const [, english, portuguese] of reviews) {
    assert.match(portuguese, /an[aá]lis/i);
    if (!/replay/i.test(english)) assert.doesNotMatch(portuguese, /\brev[eê]/i);
  }
});
