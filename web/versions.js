// The stored versions of something that the reader types. Two rules keep all of it:
//
//   - A page writes only to a version that it began itself, so no tab or later visit overwrites another's.
//   - Before much of a text goes, whether by a key, a paste or undo, it is set aside as a version.
//
// A write never depends on a read, so it can be sent whole even as the tab closes.
import { load, numbersAfter, remove, save } from "./database.js";
import { difference, losesMuch } from "./difference.js";

/** @import { Key } from "./database.js" */

/**
 * @template T
 * @typedef {object} Series
 * @property {Key} prefix A version's key is this and its id, which is the time at which it began.
 * @property {Key} pointer Holds the id of the version at which a new tab opens.
 * @property {(value: T) => string[]} textsOf What the reader wrote, as a text for each box.
 */

/**
 * @template T
 * @typedef {object} Listed It stands for all the versions that have the same texts.
 * @property {T} value
 * @property {number} time Of the last change.
 * @property {number[]} ids
 * @property {boolean} current
 */

/** Beyond this many, a version goes if the reader wrote nothing in it, or if it is too large to be typed. */
const RECENT = 50;
const LARGEST_KEPT = 1e6;

let lastId = 0;

/** The fraction keeps apart two tabs that begin a version in the same millisecond. */
function newId() {
  return (lastId = Math.max(Date.now(), Math.floor(lastId) + 1) + Math.random());
}

/** @template {object} T */
export class Versions {
  /** Of the current version, or 0 while there is none. */
  id = 0;
  #series;
  #begunHere = false;
  /** The value when text was last added to it, unless another version has that. @type {T | undefined} */
  #fullest;

  /** @param {Series<T>} series @param {T} value Stands until a version is taken up or begun. */
  constructor(series, value) {
    this.#series = series;
    this.value = value;
  }

  /** @type {(id?: number) => Promise<(T & {changed?: number}) | undefined>} */
  async load(id) {
    return id ? load(this.#key(id)) : undefined;
  }

  /** Makes a stored version the current one, and says whether it was there. @param {number} [id] */
  async takeUp(id) {
    const value = await this.load(id);
    if (id && value) [this.id, this.value, this.#begunHere] = [id, value, false];
    return Boolean(value);
  }

  /** The id that was marked last, or the highest if that version is gone. @returns {Promise<number | undefined>} */
  async latest() {
    const [id, ids] = await Promise.all([load(this.#series.pointer), numbersAfter(this.#series.prefix)]);
    return ids.includes(id) ? id : ids.at(-1);
  }

  markLatest() {
    save(this.#series.pointer, this.id);
  }

  /** A value that replaces the old one `whole` always begins a version. @type {(value: T, whole?: boolean) => void} */
  change(value, whole = false) {
    /** @type {(old: T, test: (before: string, after: string) => unknown) => boolean} */
    const since = (old, test) => {
      const after = this.#series.textsOf(value);
      return this.#series.textsOf(old).some((before, box) => test(before, after[box]));
    };
    if (whole || !this.#begunHere) {
      [this.id, this.#begunHere, this.#fullest] = [newId(), true, undefined];
    } else if (this.#fullest && since(this.#fullest, losesMuch)) {
      this.setAside(this.#fullest);
      this.#fullest = undefined;
    }
    const grown = since(this.value, (before, after) => difference(before, after).added);
    this.value = { ...value, changed: Date.now() };
    if (grown) this.#fullest = this.value;
    save(this.#key(this.id), this.value);
  }

  /** Adds a version without making it the current one. @param {T} value */
  setAside(value) {
    const id = newId();
    return { id, stored: save(this.#key(id), value) };
  }

  /** The versions in which the reader wrote something, the last changed first. */
  async list() {
    const ids = await numbersAfter(this.#series.prefix);
    const values = await Promise.all(ids.map((id) => this.load(id)));
    const written = ids.flatMap((id, index) => {
      const value = values[index];
      return value && this.#isWritten(value) ? [{ id, value, time: value.changed ?? id }] : [];
    });
    const nameOf = (/** @type {T} */ value) => JSON.stringify(this.#series.textsOf(value));
    const shown = nameOf(this.value);
    /** @type {Map<string, Listed<T>>} */
    const listed = new Map();
    for (const { id, value, time } of written.sort((a, b) => b.time - a.time || b.id - a.id)) {
      const name = nameOf(value);
      if (!listed.has(name)) listed.set(name, { value, time, ids: [], current: name === shown });
      listed.get(name)?.ids.push(id);
    }
    return [...listed.values()];
  }

  /** @param {number[]} ids */
  async remove(ids) {
    await Promise.all(ids.map((id) => remove(this.#key(id))));
  }

  /** Deletes the old versions that hold no typing, but not the `spared`. @param {(number | undefined)[]} spared */
  async prune(...spared) {
    for (const id of (await numbersAfter(this.#series.prefix)).slice(0, -RECENT)) {
      const value = await this.load(id);
      if (!value || id === this.id || spared.includes(id)) continue;
      const tooLarge = this.#series.textsOf(value).some(({ length }) => length > LARGEST_KEPT);
      if (tooLarge || !this.#isWritten(value)) await this.remove([id]);
    }
  }

  /** @param {T} value */
  #isWritten(value) {
    return this.#series.textsOf(value).some((text) => /\S/.test(text));
  }

  /** @param {number} id */
  #key(id) {
    return [...this.#series.prefix, id];
  }
}
