// One panel of a step: its caption, its board in a frame that may scroll, and its legend.
import { Board } from "./board.js";
import { drawCircles } from "./circles.js";
import { fill, html } from "./dom.js";
import { say } from "./language.js";

/**
 * @import { Panel } from "./client.js"
 * @import { Room } from "./board.js"
 * @typedef {{panel: string, shape: string, row: number, col: number, pixels: number}} Difference A cell, and its size.
 */

/** The action is out of sight if it is this near an edge, where the axes may cover it. */
const EDGE_PIXELS = 48;

/** @param {Panel} panel */
export function isTall(panel) {
  return panel.cells.length > 2;
}

/** @param {Panel} panel */
function describeWindow({ shape, rows, cols, top, left, cells }) {
  const edges = { top, left, bottom: top + cells.length - 1, right: left + cells[0].length - 1 };
  return say(shape === "grid" ? "windowOfGrid" : "windowOfRow", { rows, cols, ...edges });
}

export class PanelView {
  /** The same panel of the other run, which scrolls with this one. @type {PanelView | undefined} */
  partner;
  /** The cell that best shows how the other run differs. @type {Difference | undefined} */
  difference;
  #board = new Board();
  #zoomed = false;
  /** Where this frame was last seen or put, which tells its partner's echo from the reader's scrolling. */
  #scrolled = "";
  #caption = html("figcaption");
  #picture = html("div");
  #frame = html("div", { class: "frame", tabindex: 0 }, this.#board.element);
  #legend = html("p", { class: "quiet" });
  element = html("figure", { class: "panel" }, this.#caption, this.#picture, this.#frame, this.#legend);

  constructor() {
    this.#frame.addEventListener("pointermove", (event) => (this.#frame.title = this.#board.describe(event)));
    this.#frame.addEventListener("scroll", () => this.#noteScroll() && this.partner?.scrollLike(this));
  }

  /** @type {(panel: Panel, room: Room, other?: Panel) => void} */
  draw(panel, room, other) {
    this.element.style.width = `${room.width}px`;
    fill(this.#caption, panel.name, panel.reduced && html("span", { class: "quiet" }, describeWindow(panel)));
    fill(this.#picture, panel.shape === "circles" && drawCircles(panel, room));
    this.#board.draw(panel, room, other);
    const { differs, row = 0, col = 0, pixels = 0 } = this.#board.focus() ?? {};
    this.difference = differs ? { panel: panel.name, shape: panel.shape, row, col, pixels } : undefined;

    const scrolls = room.zoomed || !isTall(panel);
    fill(this.#legend, panel.legend, this.#board.abridged && ` ${say("crowded")}`);
    this.#frame.style.maxHeight = scrolls ? `${room.height + 2}px` : "";
    if (scrolls) this.#reveal(room.zoomed !== this.#zoomed);
    this.#zoomed = room.zoomed;
    this.#noteScroll();
  }

  /** @param {PanelView} leader */
  scrollLike(leader) {
    this.#frame.scrollTo(leader.#frame.scrollLeft, leader.#frame.scrollTop);
    this.#noteScroll();
  }

  /** By a third of the frame each way. @type {(across: number, down: number) => void} */
  pan(across, down) {
    this.#frame.scrollBy((across * this.#frame.clientWidth) / 3, (down * this.#frame.clientHeight) / 3);
  }

  /** Scrolls the frame, but never the page, to the action. @param {boolean} always Even if it is in sight. */
  #reveal(always) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.#frame;
    const point = this.#board.focus() ?? (always && { x: scrollWidth / 2, y: scrollHeight / 2 });
    if (!point) return;
    const hidden = (/** @type {number} */ at, /** @type {number} */ size) =>
      always || at < EDGE_PIXELS || at > size - EDGE_PIXELS;
    if (hidden(point.x - scrollLeft, clientWidth)) this.#frame.scrollLeft = point.x - clientWidth / 2;
    if (hidden(point.y - scrollTop, clientHeight)) this.#frame.scrollTop = point.y - clientHeight / 2;
  }

  /** Keeps the axes in sight, and says whether the frame has moved. */
  #noteScroll() {
    const { scrollLeft, scrollTop } = this.#frame;
    const moved = this.#scrolled !== `${scrollLeft},${scrollTop}`;
    this.#scrolled = `${scrollLeft},${scrollTop}`;
    this.#board.pinAxes(scrollLeft, scrollTop);
    return moved;
  }
}
