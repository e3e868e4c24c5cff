// An element whose children are redrawn only when what they show has changed. The others stay the same
// nodes, and so keep the reader's scroll, selection, focus and open folds.
import { language } from "./language.js";

/**
 * @typedef {object} Part
 * @property {string} name No two parts of an element have the same.
 * @property {unknown[]} shows It is made again if one of these is no longer the same value.
 * @property {() => HTMLElement} make
 */

/** @type {(name: string, shows: unknown[], make: () => HTMLElement) => Part} */
export function part(name, shows, make) {
  return { name, shows: [language, ...shows], make };
}

export class Parts {
  /** @type {Map<string, Part & {element: HTMLElement}>} */
  #shown = new Map();
  #parent;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** Parts that stay must keep their order. @param {Part[]} parts */
  show(parts) {
    const old = this.#shown;
    const focused = [...old.values()].find(({ element }) => element.contains(document.activeElement));
    this.#shown = new Map();
    for (const next of parts) {
      const last = old.get(next.name);
      const same = last?.shows.length === next.shows.length && next.shows.every((value, i) => value === last.shows[i]);
      this.#shown.set(next.name, same ? last : { ...next, element: next.make() });
    }
    for (const [name, { element }] of old) if (this.#shown.get(name)?.element !== element) element.remove();
    [...this.#shown.values()].forEach(({ element }, index) => {
      const there = this.#parent.children.item(index);
      if (there !== element) this.#parent.insertBefore(element, there);
    });
    if (focused && !focused.element.isConnected) this.focus(focused.name);
  }

  /** Focuses the first of these parts that is shown. @param {string[]} names */
  focus(...names) {
    const element = names.map((name) => this.#shown.get(name)).find(Boolean)?.element;
    if (element && element.tabIndex < 0) element.tabIndex = -1;
    element?.focus({ preventScroll: true });
  }
}
