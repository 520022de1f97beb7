// An arrow under any dialog that has more than fits. It has a row of its own, and so covers nothing.

import { element, findAll } from "../dom.js";

/** A body's last pixels are only its padding. */
const PADDING = 16;

export function showWhenMoreIsBelow() {
  for (const body of findAll("dialog > .dialog-body")) {
    const arrow = element("div", "more-below");
    arrow.hidden = true;
    body.after(arrow);
    // The row stays at the end, or a last tap on it would land on whatever took its place.
    const draw = () => {
      const beyond = body.scrollHeight - body.clientHeight;
      arrow.hidden = beyond - arrow.offsetHeight <= PADDING;
      arrow.classList.toggle("is-at-end", beyond - body.scrollTop <= PADDING);
    };
    const drawSoon = () => requestAnimationFrame(draw);
    new ResizeObserver(drawSoon).observe(body);
    new MutationObserver(drawSoon).observe(body, { subtree: true, childList: true, attributes: true });
    body.addEventListener("scroll", draw);
    arrow.addEventListener("click", () => body.scrollBy(0, body.clientHeight * 0.7));
  }
}
