/**
 * The element that the template promises.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const node = within.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (node);
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} id */
export function findDialog(id) {
  return /** @type {HTMLDialogElement} */ (find(`dialog#${id}`));
}

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * A new element. Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * Make `nodes` the children of `parent`, leaving alone those that are already in place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} nodes
 */
export function setChildren(parent, nodes) {
  for (const child of findAll(":scope > *", parent)) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}

/** @param {HTMLElement} node @param {Record<string, number>} lengths CSS properties, in pixels. */
export function setPixels(node, lengths) {
  for (const [name, length] of Object.entries(lengths)) node.style.setProperty(name, `${length}px`);
}
