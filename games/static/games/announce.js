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

/** What was said stays in the page, where it could be read again once a card is buried. */
export function forgetAnnouncements() {
  find("#announcer").replaceChildren();
}
