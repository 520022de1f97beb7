// Keeps the hidden fields of forms true while a page stays open, or is gone back to.

const LAST_SENT = "buracowise.sent";

export function newTicket() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/** @param {string} name @param {string} value */
function setFields(name, value) {
  for (const field of document.getElementsByName(name)) field.setAttribute("value", value);
}

/** Logging in changes the CSRF cookie, which leaves a page in another tab with a dead token. */
function renewTokens() {
  const token = csrfToken();
  if (token) setFields("csrfmiddlewaretoken", token);
}

/**
 * Note the form that was just sent, or with null that none is. Gives the note that was there.
 * @param {{page: string, ticket: unknown} | null} sent
 */
function swapLastSent(sent) {
  try {
    const before = JSON.parse(sessionStorage.getItem(LAST_SENT) ?? "null");
    sessionStorage.setItem(LAST_SENT, JSON.stringify(sent));
    return before;
  } catch {
    return null;
  }
}

// htmx posts on a button's click, with no submit event.
for (const type of ["click", "submit"]) addEventListener(type, renewTokens, true);

addEventListener("submit", ({ target }) => {
  const ticket = new FormData(/** @type {HTMLFormElement} */ (target)).get("ticket");
  if (ticket) swapLastSent({ page: location.href, ticket });
});

// Back from the answer, a press means a new match. Back from an error, it is the same press again.
addEventListener("pageshow", ({ persisted }) => {
  const unanswered = swapLastSent(null);
  const [arrival] = performance.getEntriesByType("navigation");
  if (!persisted && Reflect.get(arrival ?? {}, "type") !== "back_forward") return;
  setFields("ticket", unanswered?.page === location.href ? unanswered.ticket : newTicket());
});
