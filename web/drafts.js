// The reader's input and output for one problem, saved at every change. Each entry of the browser's
// history names a version, so Back brings back what Generate or Clear replaced. The records are:
//
//     [problem, "version", id]   {source, output, stderr, linked, changed}
//     [problem, "latest"]        the id of the version that was changed last, or left for another problem
//     [problem, "typed"]         the id of the last version whose input the reader wrote
import { load, save } from "./database.js";
import { sameSource } from "./link.js";
import { Versions } from "./versions.js";

/**
 * @import { Source } from "./link.js"
 * @typedef {{source: Source, output: string, stderr: string, linked?: boolean}} Version
 *   It is `linked` if it came from a link and the reader has changed nothing.
 */

const NO_OUTPUT = { output: "", stderr: "" };

/** @param {Version} version */
function textsOf({ source, output, stderr, linked }) {
  return ["input" in source && !linked ? source.input : "", output, stderr];
}

export class Draft {
  /** @type {number | undefined} */
  #typed;

  /** @param {string} problem @param {Source} source What a first visit shows. */
  constructor(problem, source) {
    this.problem = problem;
    /** @type {Versions<Version>} */
    this.versions = new Versions(
      { prefix: [problem, "version"], pointer: [problem, "latest"], textsOf },
      { source, ...NO_OUTPUT },
    );
  }

  get id() {
    return this.versions.id;
  }

  get version() {
    return this.versions.value;
  }

  /**
   * Takes up the version `id` if it is still there. Otherwise it begins one from a link's `source`,
   * or else goes on where the reader left off. A link is not the reader's work until they change something.
   * @type {(id?: number, source?: Source) => Promise<void>}
   */
  async open(id, source) {
    const { versions } = this;
    this.#typed = await load([this.problem, "typed"]);
    if (await versions.takeUp(id)) return;

    const latest = await versions.latest();
    const visited = await versions.takeUp(latest);
    if (source && !sameSource(source, this.version.source)) versions.change({ source, ...NO_OUTPUT, linked: true });
    if (!visited) this.update({});
    versions.prune(latest, this.#typed);
  }

  /** @type {(change: Partial<Version>, how?: {whole?: boolean, typed?: boolean}) => void} */
  update(change, { whole, typed } = {}) {
    const stillTyped = !whole && this.#typed === this.id;
    this.versions.change({ ...this.version, ...change, linked: false }, whole);
    this.versions.markLatest();
    if (typed || stillTyped) save([this.problem, "typed"], (this.#typed = this.id));
  }

  /** Has the problem open at this version next time, though Back may have passed later ones to reach it. */
  leave() {
    if (!this.version.linked) this.versions.markLatest();
  }

  /** Whether `lastTyped` is another version than this one. */
  get hasOtherTyped() {
    return this.#typed !== undefined && this.#typed !== this.id;
  }

  /** The input that the reader wrote last, and its output. */
  lastTyped() {
    return this.versions.load(this.#typed);
  }
}
