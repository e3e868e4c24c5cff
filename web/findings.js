// Why an output is wrong: hints, which name a known mistake, and clues, which are measured facts.
// Each has a button that shows it in the trace, if it can be shown. A problem without a trace gives no `show`.
import { button, html, withCode } from "./dom.js";
import { glyph } from "./glyphs.js";
import { say, sayNumber } from "./language.js";
import { plotTimes } from "./plot.js";
import { listing } from "./takeaway.js";

/**
 * @import { Clue, Hint } from "./client.js"
 * @import { Target } from "./locate.js"
 * @typedef {(target: Target) => void} Show
 */

/** With no `step`, the player asks where the runs part. @type {(hint: Hint) => Target} */
export function targetOf({ mistake, step, case: number }) {
  return { case: number, step, mistake, parting: step };
}

/**
 * One row of the result card. `look` is its classes, of which one is a mood.
 * @type {(look: string, icon: string, title: import("./language.js").Word, message: string,
 *   ...more: import("./dom.js").Child[]) => HTMLElement}
 */
export function finding(look, icon, title, message, ...more) {
  const heading = html("strong", {}, glyph(icon), say(title));
  return html("div", { class: `callout finding ${look}` }, heading, html("p", {}, ...withCode(message)), ...more);
}

/** @type {(hint: Hint, show?: Show) => HTMLElement} */
function describeHint(hint, show) {
  const label = hint.step === undefined ? say("compare") : say("compareAt", { step: sayNumber(hint.step) });
  const compare = show && hint.mistake && button(label, () => show(targetOf(hint)));
  return finding("hint", "bulb", "hint", hint.message, compare);
}

/** @type {(clue: Clue, show?: Show) => HTMLElement} */
function describeClue(clue, show) {
  const { message, input, round, step, case: number } = clue;
  const row = finding.bind(undefined, "clue", "clue", "clue", message);
  if (clue.times) return row(plotTimes(clue));
  const twin = input !== undefined && listing("twin", "twin.in", input);
  if (!show) return row(twin);
  return row(
    step !== undefined && button(say("showStep", { step: sayNumber(step) }), () => show({ case: number, step })),
    round !== undefined && button(say("showRound", { round: sayNumber(round) }), () => show({ case: number, round })),
    input !== undefined && button(say("openTwin"), () => show({ twin: input })),
    twin && html("details", {}, html("summary", {}, say("twinText")), twin),
  );
}

/** @type {(findings: {hints?: Hint[], clues?: Clue[]}, show?: Show) => HTMLElement[]} */
export function describeFindings({ hints = [], clues = [] }, show) {
  return [...hints.map((hint) => describeHint(hint, show)), ...clues.map((clue) => describeClue(clue, show))];
}
