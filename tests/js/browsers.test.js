// The linters refuse what the oldest browsers lack, and accept the way round it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

const STYLES = {
  "@media (width >= 40rem) { a { top: 0 } }": "@media (min-width: 40rem) { a { top: 0 } }",
  "a { mask: url(a.svg) }": "a { -webkit-mask: url(a.svg); mask: url(a.svg) }",
  "a { translate: 1px }": "a { transform: translate(1px) }",
  "a { height: 1dvh }": "@supports (height: 1dvh) { a { height: 1dvh } }",
  "a:has(b) { top: 0 }": "@supports selector(:has(*)) { a:has(b) { top: 0 } }",
  "a { b { top: 0 } }": "a b { top: 0 }",
};
const SCRIPTS = {
  "cards.at(-1)": "this.at",
  "cards.findLast(fits)": "cards.filter(fits)",
  "/(?<=a)b/": "/a(b)/",
  "structuredClone(view)": "JSON.stringify(view)",
  "class A { static {} }": "class A { static a; #b() {} }",
};

test("style sheets", async () => {
  const fails = async (code) => (await stylelint.lint({ code, codeFilename: "games/a.css" })).errored;
  for (const [refused, accepted] of Object.entries(STYLES))
    assert.deepEqual([await fails(refused), await fails(accepted)], [true, false], refused);
});

test("scripts", async () => {
  const eslint = new ESLint();
  const fails = async (code, filePath = "games/a.js") =>
    (await eslint.lintText(code, { filePath }))[0].errorCount > 0;
  for (const [refused, accepted] of Object.entries(SCRIPTS))
    assert.deepEqual([await fails(refused), await fails(accepted)], [true, false], refused);
  assert.ok(await fails("let a;", "buracowise/static/site/browser.js"));
});
