// What text.js reads from a page, in English. Import it before the module under test.

Object.assign(globalThis, {
  window: globalThis,
  document: { documentElement: { lang: "en" } },
  catalogue: { sentences: {}, plural: (count) => Number(count !== 1) },
});
