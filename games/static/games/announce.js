import { element, find } from "./dom.js";

const SENTENCES_KEPT = 12;

/**
 * Tell a screen reader, after whatever it is already saying.
 * @param {string} sentence
 */
export function announce(sentence) {
  const log = find("#announcer");
  log.append(element("p", "", sentence));
  while (log.children.length > SENTENCES_KEPT) log.children[0].remove();
}
