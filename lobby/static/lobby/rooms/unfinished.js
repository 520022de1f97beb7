// Someone else's deal or change of rules replaces the page. What a person had half done goes along
// to the room's next page, as far as that page has a place for it.

import { find, findAll } from "../../games/dom.js";

/**
 * @typedef {object} Unfinished
 * @property {string} page
 * @property {Record<string, string | boolean>} fields Those that were changed.
 * @property {string[]} folds Those that were open.
 * @property {[key: string, start: number | null, end: number | null]} [focus]
 * @property {number} scroll
 */

const KEY = `buracowise.unfinished ${find("#chat").dataset.socket}`;
const FIELDS = "input[name]:not([type=hidden], [role=switch], [data-preference])";

/** @param {(dialog: string) => void} [openDialog] For a field that is inside one. */
export function carryOnUnfinished(openDialog) {
  /** @type {EventTarget | null} The form that the person sent, and so has finished with. */
  let sent = null;
  document.addEventListener("submit", (event) => (sent = event.defaultPrevented ? null : event.target));
  addEventListener("input", () => (sent = null));
  addEventListener("pagehide", () => swapStored(gather(sent)));
  const unfinished = swapStored(null);
  if (unfinished) restore(unfinished, openDialog);
}

/** @param {EventTarget | null} sent @returns {Unfinished} */
function gather(sent) {
  const changed = fields().filter((field) => isChanged(field) && !(sent && field.form === sent));
  const focused = fields().find((field) => !sent && field === document.activeElement);
  return {
    page: sent ? "" : location.pathname,
    fields: Object.fromEntries(
      changed.map((field) => [keyOf(field), isTick(field) ? field.checked : field.value]),
    ),
    folds: findAll("details[open]").map(foldKey),
    focus: focused && [keyOf(focused), focused.selectionStart, focused.selectionEnd],
    scroll: scrollY,
  };
}

/** @param {Unfinished} unfinished @param {(dialog: string) => void} [openDialog] */
function restore({ page, fields: values, folds, focus, scroll }, openDialog) {
  for (const field of fields()) {
    const value = values[keyOf(field)];
    // Choosing one radio button is what clears the others.
    if (value === undefined || (field.type === "radio" && !value)) continue;
    Object.assign(field, isTick(field) ? { checked: value } : { value });
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (page === location.pathname) {
    for (const fold of findAll("details")) if (folds.includes(foldKey(fold))) fold.setAttribute("open", "");
    scrollTo(0, scroll);
  }
  const field = fields().find((each) => keyOf(each) === focus?.[0]);
  if (!field || !focus) return;
  // At a table, the rest of a message would be taken for the keys that play.
  const dialog = field.closest("dialog");
  if (dialog && keyOf(field) in values) openDialog?.(dialog.id);
  field.focus({ preventScroll: page === location.pathname });
  if (!isTick(field)) field.setSelectionRange(focus[1], focus[2]);
}

/** @param {Unfinished | null} next @returns {Unfinished | null} What was there. */
function swapStored(next) {
  try {
    const before = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.setItem(KEY, JSON.stringify(next));
    return before;
  } catch {
    return null;
  }
}

function fields() {
  return /** @type {HTMLInputElement[]} */ (findAll(FIELDS));
}

/** @param {HTMLInputElement} field */
function isChanged(field) {
  return isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** @param {HTMLInputElement} field */
function isTick({ type }) {
  return type === "radio" || type === "checkbox";
}

/** @param {HTMLInputElement} field */
function keyOf(field) {
  return isTick(field) ? `${field.name} ${field.value}` : field.name;
}

/** A count in the summary may have changed. @param {HTMLElement} fold */
function foldKey(fold) {
  return fold.id || (find("summary", fold).firstChild?.textContent ?? "");
}
