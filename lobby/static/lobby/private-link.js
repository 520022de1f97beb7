// The token travels in the link's fragment, which browsers keep to themselves.

const field = /** @type {HTMLInputElement} */ (document.querySelector("#link"));

function fillIn() {
  if (location.hash) field.value = location.href;
}

addEventListener("hashchange", fillIn);
fillIn();

// Back cannot show a post's answer again, so it is led to the link itself.
if (field.defaultValue) history.replaceState(null, "", field.defaultValue.match(/#[\w-]+/)?.[0]);

export {};
