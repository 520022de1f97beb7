// The token travels in the link's fragment, which browsers keep to themselves.

function fillIn() {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("#link"));
  if (location.hash) field.value = location.href;
}

addEventListener("hashchange", fillIn);
fillIn();

export {};
