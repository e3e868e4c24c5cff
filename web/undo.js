// The earlier texts of a box. A browser forgets its own list whenever a script sets the text, which is
// just when the reader needs it most.

const MOST_TEXTS = 200;
const MOST_CHARACTERS = 50e6;
/** Keys that follow each other this closely are undone together. */
const BURST_MS = 700;

export class UndoList {
  #texts;
  #index = 0;
  #typedAt = -Infinity;

  /** @param {string} text */
  constructor(text) {
    this.#texts = [text];
  }

  /** @type {(text: string, typedAt?: number) => void} */
  add(text, typedAt = -Infinity) {
    if (text === this.#texts[this.#index]) return;
    const sameBurst = Math.abs(typedAt - this.#typedAt) < BURST_MS;
    const texts = [...this.#texts.slice(0, this.#index + (sameBurst ? 0 : 1)), text].slice(-MOST_TEXTS);
    while (texts.length > 2 && texts.reduce((sum, { length }) => sum + length, 0) > MOST_CHARACTERS) texts.shift();
    [this.#texts, this.#index, this.#typedAt] = [texts, texts.length - 1, typedAt];
  }

  /** The text before this one, or after it; undefined if there is none. @param {-1 | 1} direction */
  move(direction) {
    const text = /** @type {string | undefined} */ (this.#texts[this.#index + direction]);
    if (text !== undefined) this.#index += direction;
    this.#typedAt = -Infinity;
    return text;
  }
}
