// The lines of the reader's code that a result points at, and where they are now.
import { button, html } from "./dom.js";
import { finding } from "./findings.js";
import { followLine } from "./follow-line.js";
import { say } from "./language.js";

/**
 * @import { SourceLine, SubmitResult } from "./client.js"
 * @import { Mark } from "./editor.js"
 * @typedef {{kind: SourceLine["kind"] | "compile", message: string, line?: number, edited?: boolean}} Place
 *   It has no `line` once the reader has deleted that.
 */

/** A compile error has only a `source_line`, and so has a crash until it is explained. @param {SubmitResult} result */
function linesOf({ verdict, detail = "", source_line: line, lines = [] }) {
  if (!line || lines.some((known) => known.line === line && known.kind !== "repair")) return lines;
  /** @type {Place} */
  const place = verdict === "CE" ? { kind: "compile", message: say("CE") } : { kind: "crash", message: detail };
  return [...lines, { ...place, line }];
}

/**
 * `source` was judged, and the editor now has `text`.
 * @type {(result: SubmitResult, source: string, text: string) => Place[]}
 */
export function placesOf(result, source, text) {
  return linesOf(result).map(({ kind, message, line }) => ({ kind, message, ...followLine(source, text, line) }));
}

/** @type {(kind: Place["kind"]) => Mark["mood"]} */
const moodOf = (kind) => (kind === "repair" ? "clue" : kind === "warning" || kind === "hot" ? "hint" : "bad");

/** An edited line's mark fades, since its message may no longer hold. @type {(places: Place[]) => Mark[]} */
export function marksOf(places) {
  return places.flatMap(({ kind, message, line, edited }) =>
    line ? [{ line, message, mood: edited ? "faded" : moodOf(kind) }] : [],
  );
}

/** @type {(place: Place, goToLine: (line: number) => void) => HTMLElement} */
export function lineButton({ line }, goToLine) {
  if (!line) return html("span", { class: "quiet" }, say("lineGone"));
  return button(say("goToLine", { line }), () => goToLine(line));
}

/** @type {(place: Place, goToLine: (line: number) => void) => HTMLElement} */
export function describePlace(place, goToLine) {
  const { kind, message } = place;
  const title = kind === "compile" ? "CE" : /** @type {const} */ (`${kind}Line`);
  return finding(`line ${moodOf(kind)}`, "code", title, message, lineButton(place, goToLine));
}
