// Translation, through the catalogue that Django serves, and numbers in the page's language.

/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */

/** @typedef {Record<string, string | number>} Values */

const catalogue = /** @type {Catalogue} */ (Reflect.get(window, "django"));
const numbers = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: true });

/** @param {number} value */
export function number(value) {
  return numbers.format(value).replace("-", "−");
}

/** @param {string} text @param {Values} [values] What goes in each `%(name)s`. */
export function gettext(text, values = {}) {
  return fill(catalogue.gettext(text), values);
}

/** @param {string} context @param {string} text */
export function pgettext(context, text) {
  return catalogue.pgettext(context, text);
}

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values = {}) {
  // Some catalogues count zero as singular, but players say "0 cartas".
  return fill(catalogue.ngettext(one, many, count || 2), { count, ...values });
}

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}
