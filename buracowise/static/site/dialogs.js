// <dialog> for Safari before 15.4 and Firefox before 98. No other browser fetches this.

import polyfill from "./vendor/dialog-polyfill.js";

for (const dialog of document.querySelectorAll("dialog")) {
  polyfill.registerDialog(dialog);
  const { close, showModal } = dialog;
  /** @type {Element | null} */
  let opener = null;
  // Unlike the standard, the polyfill gives no focus back, and throws on closing what is closed.
  dialog.showModal = () => {
    opener = document.activeElement;
    showModal();
  };
  dialog.close = (value) => {
    if (!dialog.open) return;
    close(value);
    if (opener instanceof HTMLElement && !document.querySelector("dialog[open]")) opener.focus();
  };
}

Reflect.set(window, "HTMLDialogElement", {
  [Symbol.hasInstance]: (/** @type {Element | null} */ node) => node?.localName === "dialog",
});
