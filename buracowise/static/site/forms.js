// Logging in changes the CSRF cookie, so a page that was already open in another tab holds a
// token that no longer works. Its forms take the current one as they are used.
function renewTokens() {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (!token) return;
  for (const field of document.getElementsByName("csrfmiddlewaretoken"))
    field.setAttribute("value", token);
}

// htmx posts on a button's click, with no submit event.
for (const type of ["click", "submit"]) addEventListener(type, renewTokens, true);

export {};
