// One step of one run: its sentence, its counters and its panels.
import { fill, html } from "./dom.js";
import { sayNumber } from "./language.js";
import { PanelView, isTall } from "./panel.js";

/** @import { Counter, Panel, Step } from "./client.js" */

const PANEL_GAP_PIXELS = 24;
const NARROWEST_PANEL_PIXELS = 240;
/** What the page needs above and below a board, so that both fit on the screen. */
const SURROUNDINGS_PIXELS = 400;
const SHORTEST_BOARD_PIXELS = 380;

/**
 * Tall panels stand side by side if they can, the one with more columns somewhat wider.
 * @type {(panels: Panel[], whole: number) => number[]}
 */
function shareWidth(panels, whole) {
  const tall = panels.filter(isTall);
  const weight = (/** @type {Panel} */ panel) => Math.sqrt(panel.cells[0].length);
  const total = tall.reduce((sum, panel) => sum + weight(panel), 0);
  const free = whole - PANEL_GAP_PIXELS * (tall.length - 1) - 1;
  const share = (/** @type {Panel} */ panel) => Math.floor((free * weight(panel)) / total);
  const fits = tall.every((panel) => share(panel) >= NARROWEST_PANEL_PIXELS);
  return panels.map((panel) => (fits && isTall(panel) ? share(panel) : whole));
}

/** @type {(counter: Counter, others?: Counter[]) => HTMLElement} */
function drawCounter({ name, value }, others) {
  const differs = others?.some((other) => other.name === name && other.value !== value);
  const figure = html("dd", {}, sayNumber(value), differs && " ≠");
  return html("div", { class: differs ? "differs" : undefined }, html("dt", {}, name), figure);
}

export class Scene {
  #heading = html("header");
  #note = html("p", { class: "note" });
  #counters = html("dl", { class: "counters" });
  #panels = html("div", { class: "panels" });
  /** @type {PanelView[]} */
  #views = [];
  element = html("div", { class: "scene" }, this.#heading, this.#note, this.#counters, this.#panels);

  get difference() {
    return this.#views.find((view) => view.difference)?.difference;
  }

  /** Begins another run. @param {import("./dom.js").Child[]} heading */
  begin(...heading) {
    this.#note.style.minHeight = "";
    fill(this.#heading, ...heading);
  }

  /**
   * @param {Step | undefined} step
   * @param {{zoomed: boolean, other?: Step, remark?: string}} options Whatever differs from `other` is
   *   marked, and a `remark` stands in for the step's own note.
   */
  draw(step, { zoomed, other, remark }) {
    const { panels = [], counters = [] } = step?.state ?? {};
    const widths = shareWidth(panels, this.#panels.clientWidth);
    const height = Math.max(SHORTEST_BOARD_PIXELS, innerHeight - SURROUNDINGS_PIXELS);

    this.#note.textContent = remark ?? step?.note ?? "";
    this.#note.style.minHeight = `${this.#note.offsetHeight}px`; // never shrinks, so the board stays put
    fill(this.#counters, ...counters.map((counter) => drawCounter(counter, other?.state.counters)));
    for (const view of this.#views.splice(panels.length)) view.element.remove();
    panels.forEach((panel, index) => {
      const view = (this.#views[index] ??= new PanelView());
      const counterpart = other?.state.panels.find(({ name }) => name === panel.name);
      if (!view.element.parentNode) this.#panels.append(view.element);
      view.draw(panel, { width: widths[index], height, zoomed }, counterpart);
    });
  }

  /** Has each panel of `other` scroll with its like here, starting from where that is. @param {Scene} other */
  pairWith(other) {
    this.#views.forEach((view, index) => {
      view.partner = other.#views[index];
      if (view.partner) view.partner.partner = view;
      view.partner?.scrollLike(view);
    });
  }

  /** @type {(across: number, down: number) => void} */
  pan(across, down) {
    for (const view of this.#views) view.pan(across, down);
  }
}
