// A few lines of a text that may be many megabytes long.

const LINES = 200;
const LINE_LENGTH = 400;

/**
 * Where a line, from 1, begins; the text's length if it has no such line.
 * @type {(text: string, line: number) => number}
 */
export function startOfLine(text, line) {
  let start = 0;
  while (--line > 0 && start < text.length) start = text.indexOf("\n", start) + 1 || text.length;
  return start;
}

/** @typedef {{line: number, column: number}} Focus A place, from 1, that an excerpt must show. */

/** How far its line is shifted to the left. @param {Focus} [focus] */
export function charactersHidden(focus) {
  return focus && focus.column > LINE_LENGTH * 0.75 ? focus.column - LINE_LENGTH / 2 : 0;
}

/**
 * An ellipsis stands for whatever is cut off.
 * @type {(text: string, firstLine?: number, focus?: Focus) => string}
 */
export function excerpt(text, firstLine = 1, focus) {
  const lines = text.slice(startOfLine(text, firstLine)).split("\n", LINES + 1);
  const hidden = charactersHidden(focus);
  if (lines[LINES] !== undefined) lines[LINES] = "…";
  return lines
    .map((line, index) => (hidden && firstLine + index === focus?.line ? `…${line.slice(hidden + 1)}` : line))
    .map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line))
    .join("\n");
}
