// The token travels in the link's fragment, which browsers keep to themselves.
const field = document.querySelector("#seat-token");
if (field instanceof HTMLInputElement) field.value = location.hash.slice(1);
