// The form for a hand: its steppers, and the keys that tap cards in.

import { closest, element, find, findAll } from "../../games/dom.js";
import { show, write } from "./drawing.js";
import { readPoints } from "./points.js";

/** @import {Draft, Fields} from "./types.js" */

/** A score that is more likely a slip. */
const HUGE = 5000;

/** @type {HTMLFormElement} */
export const form = find("#entry");
const reading = JSON.parse(find("#reading").textContent ?? "");
const controls = /** @type {HTMLInputElement[]} */ (findAll("input:not([type=hidden]), select", form));
const keys = find("#keys");

/** @type {Draft["taps"]} */
let taps = {};
/** The name of the field that the keys add to. */
let keyed = "";

/** @param {string} name @returns {HTMLInputElement} */
const field = (name) => find(`[name="${name}"]`, form);

/** @returns {Draft} */
export function draftNow() {
  const chosen = controls.filter(({ type, checked }) => checked || !["radio", "checkbox"].includes(type));
  return { fields: Object.fromEntries(chosen.map(({ name, value }) => [name, value])), taps };
}

export function isBlank() {
  const { counted: _, ...typed } = draftNow().fields;
  return Object.values(typed).every((value) => ["", "0", "taken"].includes(value));
}

/** @param {Draft} draft */
export function fillIn(draft) {
  form.reset();
  for (const name of ["us", "them"]) field(name).value = "";
  for (const control of controls) {
    const value = draft.fields[control.name];
    if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === (value ?? "");
    else if (value !== undefined) control.value = value;
  }
  taps = draft.taps;
  keyed = "";
  showFaults([]);
  arrange();
}

/**
 * What would be sent, and by field what is wrong with it or odd about it.
 * @returns {{fields: Fields, faults: [HTMLElement, string][], odd: [number, number][]}}
 */
export function readForm() {
  const typed = draftNow().fields;
  const isOwn = (/** @type {string} */ name) => name.includes("-") === Boolean(typed.counted);
  const fields = Object.fromEntries(Object.entries(typed).filter(([name]) => isOwn(name)));
  /** @type {ReturnType<typeof readForm>} */
  const found = { fields: { ...fields, counted: typed.counted }, faults: [], odd: [] };
  for (const input of controls.filter(({ name, inputMode }) => inputMode === "numeric" && isOwn(name))) {
    const { points, fault } = readPoints(input.value, reading);
    const below = input.dataset.sum === "table" && points < 0 ? form.dataset.negative : "";
    if (fault || below) found.faults.push([input, fault || below || ""]);
    else if (points % 5 || Math.abs(points) >= HUGE) found.odd.push([Number(input.name.startsWith("them")), points]);
    found.fields[input.name] = String(points);
  }
  return found;
}

/** @param {[HTMLElement, string][]} faults */
export function showFaults(faults) {
  for (const control of controls) control.setAttribute("aria-invalid", String(faults.some(([at]) => at === control)));
  const sentences = new Set(faults.map(([, fault]) => fault));
  find("#faults").replaceChildren(...[...sentences].map((fault) => element("p", "", fault)));
  faults[0]?.[0].focus();
}

function arrange() {
  const { counted } = draftNow().fields;
  show("#as-totals", !counted);
  show("#as-count", counted);
  show("#keys", keyed);
  for (const button of findAll("[data-keys-for]"))
    button.setAttribute("aria-expanded", String(button.dataset.keysFor === keyed));
  if (!keyed) return;
  const [input, line] = [field(keyed), find("p", keys)];
  const row = /** @type {HTMLElement} */ (input.closest("fieldset"));
  if (row.nextElementSibling !== keys) row.after(keys);
  for (const key of findAll("[data-in-hand-only]")) key.hidden = input.dataset.sum !== "in_hand";
  write(line, taps[keyed]?.map(([label]) => label).join(" ") || (line.dataset.empty ?? ""));
}

/** @param {HTMLElement} button */
function press(button) {
  const { step, keysFor, points } = button.dataset;
  if (step) {
    /** @type {HTMLInputElement} */
    const input = find("input", button.parentElement ?? form);
    input.value = String(Math.max(0, Math.min(Number(input.dataset.most), Number(input.value) + Number(step))));
  } else if (keysFor) keyed = keysFor === keyed ? "" : keysFor;
  else tapCard(button.textContent ?? "", Number(points));
  form.dispatchEvent(new Event("input"));
  if (keysFor && keyed) keys.scrollIntoView({ block: "nearest" });
}

/** With no value, the last card is taken back. @param {string} label @param {number} value */
function tapCard(label, value) {
  const [input, cards] = [field(keyed), (taps[keyed] ??= [])];
  const { points, fault } = readPoints(input.value || "0", reading);
  if (fault) return;
  if (value) cards.push([label.trim(), value]);
  input.value = String(Math.abs(points) + (value || -(cards.pop()?.[1] ?? 0)));
}

form.addEventListener("click", ({ target }) => {
  const button = closest(target, "[data-step], [data-keys-for], #keys button");
  if (button) press(button);
});
form.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.dataset.sum && target.select());
form.addEventListener("input", ({ target }) => {
  // A sum that is typed over no longer stands for those cards.
  if (target instanceof HTMLInputElement) delete taps[target.name];
  arrange();
});
