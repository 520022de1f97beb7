// The token travels in the link's fragment, so only this script can ask whether it still works.

import { find } from "../games/dom.js";

const offer = find("#offer");

/** If the server cannot be asked, the button is worth a try. */
async function works() {
  const body = new URLSearchParams();
  for (const name of ["csrfmiddlewaretoken", "token"])
    body.set(name, find(`[name=${name}]`).getAttribute("value") ?? "");
  try {
    return (await (await fetch(offer.dataset.check ?? "", { method: "POST", body })).json()).works;
  } catch {
    return true;
  }
}

async function show() {
  const { hash } = location;
  find("#seat-token").setAttribute("value", hash.match(/[\w-]+/)?.[0] ?? "");
  offer.hidden = true;
  const usable = await works();
  if (hash !== location.hash) return;
  offer.hidden = !usable;
  find("#spent").hidden = usable;
}

// A fresh link differs from a spent one only in its fragment, so it loads no page.
addEventListener("hashchange", show);
show();
