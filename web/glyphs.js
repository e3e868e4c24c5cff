// The small line drawings on buttons and messages, each one path in a 24 x 24 box.
import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const paths = {
  bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  check: "M4.5 12.5l5 5 10-11",
  clue: "M12 11v6M12 7.5v.01M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "M6 6l12 12M18 6L6 18",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  first: "M6 6v12M18 6l-7 6 7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  left: "M19 12H5M11 6l-6 6 6 6",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  next: "M9 6l7 6-7 6",
  pause: "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z",
  play: "M8.5 6l10 6-10 6z",
  previous: "M15 6l-7 6 7 6",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  right: "M5 12h14M13 6l6 6-6 6",
  search: "M15.5 15.5L20 20M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  up: "M12 19V5M6 11l6-6 6 6",
  versions: "M12 7.5V12l3 2M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0",
  zoom: "M15.5 15.5L20 20M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M8 10.5h5M10.5 8v5",
};

/** @param {string} name */
export function glyph(name) {
  return svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}

/** Draws what the page asks for with data-glyph. */
export function installGlyphs() {
  for (const element of document.querySelectorAll("[data-glyph]")) {
    element.prepend(glyph(element.getAttribute("data-glyph") ?? ""));
  }
}
