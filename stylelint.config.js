// Holds the style sheets to the browserslist in package.json.

import autoprefixer from "autoprefixer";
import postcss from "postcss";
import stylelint from "stylelint";

const ruleName = "plugin/needs-prefix";

/** There is no build step, so what Autoprefixer would add must be there already. */
const needsPrefix = stylelint.createPlugin(ruleName, () => async (root, result) => {
  const prefixed = root.clone();
  const written = new Set();
  prefixed.walk((node) => void written.add(node));
  await postcss(autoprefixer({ remove: false })).process(prefixed, { from: result.opts.from });
  prefixed.walkDecls((node) => {
    if (written.has(node)) return;
    stylelint.utils.report({ ruleName, result, node, message: `Add "${node.toString().trim()}"` });
  });
});

// Where these are missing the page only looks plainer. Anything else goes inside `@supports`.
const OPTIONAL = [
  "at-rules.media.forced-colors",
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.print-color-adjust",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
  "selectors.backdrop", // site/old-browsers.css draws one
  "selectors.backdrop.dialog",
  "selectors.focus-visible", // the browser's own ring stays, as long as no rule removes it
];

export default {
  plugins: ["stylelint-browser-compat", needsPrefix],
  rules: {
    [ruleName]: true,
    "plugin/browser-compat": [true, { allow: { partialImplementation: true, features: OPTIONAL } }],
    // What that plugin does not see.
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": { outline: ["none", "0"] },
  },
};
