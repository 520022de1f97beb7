// Translation, through the catalogue that games/views/catalogue.py serves, and numbers in the page's language.

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[] | undefined>} sentences By their English.
 * @property {(count: number) => number} plural Which of a sentence's forms a count takes.
 */

/** @typedef {Record<string, string | number>} Values */

const catalogue = /** @type {Catalogue} */ (Reflect.get(window, "catalogue"));
const numbers = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: true });

/** @param {number} value */
export function number(value) {
  return numbers.format(value).replace("-", "−");
}

/** @param {string} text @param {Values} [values] What goes in each `%(name)s`. */
export function gettext(text, values = {}) {
  return fill(translated(text) ?? text, values);
}

/** @param {string} context @param {string} text @param {Values} [values] */
export function pgettext(context, text, values = {}) {
  return fill(translated(`${context}\x04${text}`) ?? text, values);
}

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values = {}) {
  // Some catalogues count zero as singular, but players say "0 cartas".
  const text = translated(one, catalogue.plural(count || 2)) ?? (count === 1 ? one : many);
  return fill(text, { count, ...values });
}

/** @param {string} english */
function translated(english, form = 0) {
  const forms = catalogue.sentences[english];
  return Array.isArray(forms) ? forms[form] : forms;
}

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}
