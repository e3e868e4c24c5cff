// The earlier texts of a box. A browser forgets its own list whenever a script sets the text, which is
// just when the reader needs it most.

const MOST_TEXTS = 200;
const MOST_CHARACTERS = 50e6;
/** Keys that follow each other this closely are undone together. */
const BURST_MS = 700;

/** @typedef {{text: string, source?: import("./link.js").Source}} Entry The text came from its `source`. */

export class UndoList {
  /** @type {Entry[]} */
  #entries;
  #index = 0;
  #typedAt = -Infinity;

  /** @param {string} text */
  constructor(text) {
    this.#entries = [{ text }];
  }

  get current() {
    return this.#entries[this.#index];
  }

  /** @type {(text: string, typedAt?: number) => void} */
  add(text, typedAt = -Infinity) {
    if (text === this.current.text) return;
    const sameBurst = Math.abs(typedAt - this.#typedAt) < BURST_MS;
    const entries = [...this.#entries.slice(0, this.#index + (sameBurst ? 0 : 1)), { text }].slice(-MOST_TEXTS);
    const characters = () => entries.reduce((sum, entry) => sum + entry.text.length, 0);
    while (entries.length > 2 && characters() > MOST_CHARACTERS) entries.shift();
    [this.#entries, this.#index, this.#typedAt] = [entries, entries.length - 1, typedAt];
  }

  /** The text before this one, or after it; undefined if there is none. @param {-1 | 1} direction */
  move(direction) {
    const entry = /** @type {Entry | undefined} */ (this.#entries[this.#index + direction]);
    if (entry) this.#index += direction;
    this.#typedAt = -Infinity;
    return entry?.text;
  }
}
