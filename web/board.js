// A panel's cells as one SVG, sized to the room that it has. A browser takes too long over 2,500
// groups of elements, and most cells look alike. So each distinct tile is drawn once, as a marker,
// and an unseen polyline stamps it at the middle of every cell that shows it.
import { svg } from "./dom.js";
import { CELL, cellWidth, drawTile, legiblePart } from "./tile.js";

/**
 * @import { Panel, Tile } from "./client.js"
 * @typedef {{width: number, height: number, zoomed: boolean}} Room In pixels.
 * @typedef {{tile: Tile, differs: boolean, row: number, col: number, x: number, y: number}} Cell
 * @typedef {{marker: SVGElement, line: SVGElement}} Stamp
 *
 * @typedef {object} Layout In the units of a tile.
 * @property {number} rows
 * @property {number} cols
 * @property {number} top
 * @property {number} left
 * @property {number} width Of a cell.
 * @property {number} perBand Columns before it wraps.
 * @property {number} scale Pixels to the unit.
 * @property {boolean} rowLabels
 * @property {{x: number, y: number, right: number}} margin For the axes, and the last column's number.
 */

/** Sizes of a cell on the screen, in pixels. */
const PIXELS = { comfortable: 30, wrapped: 40, zoomed: 48, strip: 68, largest: 104 };
const AXIS_FONT_PIXELS = 11;
/** Small cells are worse than scrolling, so a large board may outgrow its room up to this height. */
const TALLEST_PIXELS = 850;

/**
 * A panel of one or two rows wraps into bands; any other grid shrinks to fit. Its cells are as wide as
 * those of the other run, so that the two scroll alike.
 * @type {(panel: Panel, room: Room, other?: Panel) => Layout}
 */
function measure({ shape, cells, top, left }, room, other) {
  const rows = cells.length;
  const cols = cells[0]?.length ?? 0;
  const width = cellWidth([...cells, ...(other?.cells ?? [])].flat());
  const rowLabels = shape === "grid";
  const [rowDigits, colDigits] = [top + rows - 1, left + cols - 1].map((last) => String(last).length);
  const axes = { x: rowLabels ? 10 + 7 * rowDigits : 0, y: 18, right: 4 * colDigits };
  const across = Math.max(room.width - axes.x - axes.right, CELL);

  const flat = rows <= 2;
  const fitting = Math.max(1, Math.floor(across / ((width * PIXELS.wrapped) / CELL)));
  const perBand = flat ? Math.max(1, Math.min(cols, fitting)) : cols;
  const fitted = Math.min(across / (perBand * width), (flat ? PIXELS.strip : PIXELS.largest) / CELL);
  const down = Math.max(room.height - axes.y, Math.min(rows * PIXELS.comfortable, TALLEST_PIXELS));
  let scale = flat ? fitted : Math.min(fitted, down / (rows * CELL));
  if (room.zoomed && !flat) scale = Math.max(scale, PIXELS.zoomed / CELL);

  const margin = { x: axes.x / scale, y: axes.y / scale, right: axes.right / scale };
  return { rows, cols, top, left, width, perBand, scale, rowLabels, margin };
}

/** @type {(layout: Layout, row: number, col: number) => {x: number, y: number}} */
function middleOf({ rows, width, perBand, margin }, row, col) {
  const band = Math.floor(col / perBand);
  return {
    x: margin.x + ((col % perBand) + 0.5) * width,
    y: band * (rows * CELL + margin.y) + margin.y + (row + 0.5) * CELL,
  };
}

/**
 * Row and column numbers: every one, or every second, fifth or tenth as room allows. Each axis has a
 * ground, since it lies over the cells of a board that is scrolled.
 * @param {Layout} layout
 */
function drawAxes(layout) {
  const { rows, cols, top, left, width, perBand, scale, rowLabels, margin } = layout;
  const stride = (/** @type {number} */ have, /** @type {number} */ need) =>
    [1, 2, 5].find((count) => count * have * scale >= need) ?? 10;
  const colStride = stride(width, 6 + 7 * String(left + cols).length);
  const rowStride = stride(CELL, 18);
  const axis = (/** @type {import("./dom.js").Attributes} */ ground) =>
    svg("g", { class: "axes", "font-size": AXIS_FONT_PIXELS / scale }, svg("rect", ground));
  const axes = { cols: axis({ width: "100%", height: margin.y }), rows: axis({ width: margin.x, height: "100%" }) };

  for (let col = 0; col < cols; col++) {
    const { x, y } = middleOf(layout, 0, col);
    const above = { x, y: y - CELL / 2 - 8 / scale };
    if ((left + col) % colStride === 0) axes.cols.append(svg("text", above, `${left + col}`));
    if (!rowLabels || col % perBand) continue;
    for (let row = 0; row < rows; row++) {
      const place = { class: "right", x: x - width / 2 - 5 / scale, y: y + row * CELL };
      if ((top + row) % rowStride === 0) axes.rows.append(svg("text", place, `${top + row}`));
    }
  }
  return axes;
}

/**
 * Whether the other run shows something else at the same place.
 * @type {(tile: Tile, other: Panel | undefined, row: number, col: number) => boolean}
 */
function differsFrom(tile, other, row, col) {
  if (!other) return false;
  const counterpart = other.cells[row - other.top]?.[col - other.left];
  if (!counterpart) return row > other.rows || col > other.cols;
  return JSON.stringify({ ...tile, marked: undefined }) !== JSON.stringify({ ...counterpart, marked: undefined });
}

/** @type {(panel: Panel, layout: Layout, other?: Panel) => Cell[]} */
function placeCells({ cells, top, left }, layout, other) {
  return cells.flatMap((tiles, row) =>
    tiles.map((tile, col) => {
      const differs = differsFrom(tile, other, top + row, left + col);
      return { tile, differs, row: top + row, col: left + col, ...middleOf(layout, row, col) };
    }),
  );
}

let stampsMade = 0;

/** Draws one tile at each of its `points`. @type {(tile: Tile, layout: Layout, differs: boolean) => Stamp} */
function makeStamp(tile, layout, differs) {
  const id = `stamp-${stampsMade++}`;
  const url = `url(#${id})`;
  return {
    marker: svg("marker", { id, markerUnits: "userSpaceOnUse", overflow: "visible" }, drawTile(tile, layout, differs)),
    line: svg("polyline", { fill: "none", "marker-start": url, "marker-mid": url, "marker-end": url }),
  };
}

export class Board {
  element = svg("svg", { class: "board", role: "img" });
  /** Whether a figure had to be left out. */
  abridged = false;
  /** @type {Layout | undefined} */
  #layout;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {ReturnType<typeof drawAxes> | undefined} */
  #axes;
  /** By what they show. @type {Map<string, Stamp>} */
  #stamps = new Map();

  /** @type {(panel: Panel, room: Room, other?: Panel) => void} */
  draw(panel, room, other) {
    const layout = measure(panel, room, other);
    /** @type {Map<string, string[]>} */
    const points = new Map();

    this.#arrange(layout);
    this.element.setAttribute("aria-label", panel.name);
    this.#cells = placeCells(panel, layout, other);
    this.abridged = false;
    for (const { tile, differs, x, y } of this.#cells) {
      const shown = legiblePart(tile, layout);
      const key = JSON.stringify(shown) + differs;
      this.abridged ||= shown.text !== tile.text || shown.detail !== tile.detail;
      if (!this.#stamps.has(key)) this.#stamps.set(key, makeStamp(shown, layout, differs));
      if (!points.has(key)) points.set(key, []);
      points.get(key)?.push(`${x.toFixed(1)},${y.toFixed(1)}`);
    }
    this.#print(points);
  }

  /** The cell that the step is about, with its place and its size in pixels. */
  focus() {
    /** @type {((cell: Cell) => unknown)[]} */
    const tests = [
      ({ differs, tile }) => differs && tile.marked,
      ({ differs }) => differs,
      ({ tile }) => tile.marked,
      ({ tile }) => tile.tone === "actor",
    ];
    const cell = tests.map((test) => this.#cells.find(test)).find(Boolean);
    if (!cell || !this.#layout) return undefined;
    const { scale } = this.#layout;
    return { ...cell, x: cell.x * scale, y: cell.y * scale, pixels: CELL * scale };
  }

  /** Moves the axes to the edges of what is in sight, given in pixels. @type {(left: number, top: number) => void} */
  pinAxes(left, top) {
    if (!this.#axes || !this.#layout || this.#layout.perBand < this.#layout.cols) return;
    this.#axes.rows.setAttribute("transform", `translate(${left / this.#layout.scale} 0)`);
    this.#axes.cols.setAttribute("transform", `translate(0 ${top / this.#layout.scale})`);
  }

  /** The place and the figures of the cell under the pointer. @param {PointerEvent} event */
  describe({ clientX, clientY }) {
    if (!this.#layout) return "";
    const { scale, width, rowLabels } = this.#layout;
    const corner = this.element.getBoundingClientRect();
    const [x, y] = [(clientX - corner.x) / scale, (clientY - corner.y) / scale];
    const cell = this.#cells.find((at) => Math.abs(at.x - x) <= width / 2 && Math.abs(at.y - y) <= CELL / 2);
    if (!cell) return "";
    const place = rowLabels ? `(${cell.row},${cell.col})` : `#${cell.col}`;
    return [place, cell.tile.text, cell.tile.detail].filter(Boolean).join(" · ");
  }

  /** Puts each stamp at its points, and drops those that have none. @param {Map<string, string[]>} points */
  #print(points) {
    for (const [key, { marker, line }] of this.#stamps) {
      const places = points.get(key);
      if (places) {
        // The first point is given twice, since a line of one point need not be drawn at all.
        line.setAttribute("points", `${places[0]} ${places.join(" ")}`);
        if (!line.parentNode) this.#axes?.rows.before(marker, line);
      } else {
        marker.remove();
        line.remove();
        this.#stamps.delete(key);
      }
    }
  }

  /** Starts afresh unless the layout is the same as before. @param {Layout} layout */
  #arrange(layout) {
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;

    const { rows, cols, perBand, margin, scale } = layout;
    const width = margin.x + perBand * layout.width + margin.right;
    const height = middleOf(layout, rows - 1, Math.max(0, cols - 1)).y + CELL / 2;
    this.#layout = layout;
    this.#stamps.clear();
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.element.setAttribute("width", String(Math.floor(width * scale)));
    this.element.setAttribute("height", String(Math.floor(height * scale)));
    this.#axes = drawAxes(layout);
    this.element.replaceChildren(this.#axes.rows, this.#axes.cols);
  }
}
