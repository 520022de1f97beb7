// What text.js reads from a page, in English. Import it before the module under test.

Object.assign(globalThis, {
  window: globalThis,
  document: { documentElement: { lang: "en" } },
  django: {
    gettext: (text) => text,
    pgettext: (_context, text) => text,
    ngettext: (one, many, count) => (count === 1 ? one : many),
  },
});
