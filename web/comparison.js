// The words round two runs that are set side by side: the banner above them, and each one's heading.
import { gavel } from "./connection.js";
import { byId, html } from "./dom.js";
import { glyph } from "./glyphs.js";
import { say } from "./language.js";

/**
 * @import { Answer } from "./client.js"
 * @import { Position } from "./link.js"
 */

const LONGEST_ANSWER = 24;

/**
 * What the second run is, if there is one.
 * @type {(problem: string, position: Position, signal: AbortSignal) => Promise<string>}
 */
export async function describeComparison(problem, { mistake, twin }, signal) {
  if (!mistake) return twin ? say("twinCompared") : "";
  const { mistakes } = await gavel.mistakes(problem, signal);
  const known = mistakes.find(({ id, forms }) => id === mistake || forms.includes(mistake));
  return say("mistakeCompared", { mistake: known?.message ?? mistake });
}

/** @type {(description: string, position: Position) => void} */
export function showBanner(description, { parting }) {
  byId("comparison").hidden = !description;
  byId("compared").textContent = description;
  byId("parting-step").hidden = parting === undefined;
}

/** Names the differing cell that the boards are scrolled to. @param {import("./panel.js").Difference} [cell] */
export function showDifference(cell) {
  const place = cell && say(cell.shape === "grid" ? "differsInGrid" : "differsInRow", cell);
  byId("difference").textContent = place ?? "";
}

/** @type {(answer: Answer, side: number, position: Position) => Element[]} */
export function headingOf(answer, side, { mistake }) {
  const good = mistake ? side === 0 : side === 1;
  const name = mistake ? say(good ? "rightRun" : "mistakenRun") : say(good ? "twin" : "failingRun");
  const whole = String(answer);
  const short = whole.length > LONGEST_ANSWER ? `${whole.slice(0, LONGEST_ANSWER)}…` : whole;
  return [
    html("h2", { class: good ? "good" : "bad" }, glyph(good ? "check" : "cross"), name),
    html("span", { class: "quiet" }, answer === null ? say("runNoAnswer") : say("runAnswer", { answer: short })),
  ];
}
