// The address and the browser's history. The address follows the screen, and each entry of the history
// names the version of the draft that it showed.
import { linkTo } from "./link.js";

/**
 * @import { Place, Position } from "./link.js"
 * @typedef {{version: number, position?: Position}} Entry It has the position, which a link may lack.
 */

/** Browsers limit how often a page may rewrite its address. */
const INTERVAL_MS = 350;

export class Address {
  /** Set while the address is ahead of the screen, and must not be rewritten. */
  arriving = true;
  #timer = 0;
  #describe;

  /** @param {() => Place & Entry} describe What is on the screen. */
  constructor(describe) {
    this.#describe = describe;
  }

  /** @returns {Entry | undefined} */
  get entry() {
    return history.state ?? undefined;
  }

  /** A link to what is on the screen, which the address may be behind or ahead of. */
  get link() {
    return new URL(linkTo(this.#describe()), location.href).href;
  }

  update() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#write("replaceState");
  }

  updateSoon() {
    this.#timer ||= setTimeout(() => this.update(), INTERVAL_MS);
  }

  /** Makes a change that Back undoes. @param {() => void} change */
  push(change) {
    this.update();
    change();
    this.#write("pushState");
  }

  /** Adds an entry for a place that is not on the screen yet. @param {Place} place */
  leaveFor(place) {
    this.update();
    history.pushState(null, "", linkTo(place));
  }

  /** @param {"pushState" | "replaceState"} method */
  #write(method) {
    if (this.arriving) return;
    const { version, ...place } = this.#describe();
    history[method]({ version, position: place.position }, "", linkTo(place));
  }
}
