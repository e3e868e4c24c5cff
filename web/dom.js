// Making and finding elements. Strings always become text nodes, so no text can turn into markup.

/**
 * @typedef {Record<string, string | number | undefined>} Attributes
 * @typedef {Node | string | false | undefined} Child
 */

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function assemble(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[K]} */
export function html(tag, attributes = {}, ...children) {
  return assemble(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  return assemble(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A message, with what it has between backticks set as code. @param {string} [message] */
export function withCode(message = "") {
  return message.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
}

/** Replaces what an element holds. @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren();
  assemble(element, {}, children);
}

/** @type {<E extends HTMLElement = HTMLElement>(id: string, type?: new () => E) => E} */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new TypeError(`the page lacks #${id}`);
  return /** @type {any} */ (element);
}

/** @type {(id: string, action: () => void) => void} */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/** @type {(label: Child, action: () => void, attributes?: Attributes) => HTMLButtonElement} */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => action());
  return element;
}

/** Scrolls the page to an element, unless its top is well in sight. @param {HTMLElement} element */
export function bringIntoView(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) element.scrollIntoView();
}
