// A small fix: the offer to look for one, then its line, and only on request the change.
import { difference, endOfChange } from "./difference.js";
import { button, html } from "./dom.js";
import { finding } from "./findings.js";
import { followLine } from "./follow-line.js";
import { say, sayNumber } from "./language.js";
import { lineButton } from "./lines.js";
import { part } from "./parts.js";

/**
 * @import { Repair } from "./client.js"
 * @import { Part } from "./parts.js"
 * @import { Actions, View } from "./result.js"
 */

/** @type {(text: string, line: number, content: string) => string} */
export function withLine(text, line, content) {
  const lines = text.split("\n");
  lines[line - 1] = content;
  return lines.join("\n");
}

/**
 * Where the repaired line is now, if it reads exactly as it did before the change or as it does after it.
 * @type {(repair: Repair, source: string, text: string) => {line: number, applied: boolean} | undefined}
 */
function locate({ line, before, after }, source, text) {
  for (const content of [before, after]) {
    const now = followLine(withLine(source, line, content), text, line);
    if (now && !now.edited) return { line: now.line, applied: content === after };
  }
  return undefined;
}

/** The two forms of the line, without their indentation, and with what differs picked out. @param {Repair} repair */
function describeChange(repair) {
  const indent = Math.min(...[repair.before, repair.after].map((line) => line.length - line.trimStart().length));
  const [before, after] = [repair.before.slice(indent), repair.after.slice(indent)];
  const { removed, added } = difference(before, after);
  const end = endOfChange(before, after);
  const [head, tail] = [after.slice(0, end - added.length), after.slice(end)];
  return html(
    "div",
    { class: "change" },
    html("span", { class: "quiet" }, say("fixBefore")),
    html("pre", { class: "bad" }, head, removed && html("del", {}, removed), tail),
    html("span", { class: "quiet" }, say("fixAfter")),
    html("pre", { class: "good" }, head, added && html("ins", {}, added), tail),
  );
}

/** @type {(repair: Repair, now: ReturnType<typeof locate>, actions: Actions) => HTMLElement} */
function offerChange({ before, after, runs }, now, { changeLine, checkAll }) {
  const remark = say(!now ? "fixOutdated" : now.applied ? "fixApplied" : "fixTried", { runs: sayNumber(runs) });
  return html(
    "div",
    { class: "choices" },
    now && !now.applied && button(say("applyFix"), () => changeLine(now.line, after), { class: "primary" }),
    now?.applied && button(say("undoFix"), () => changeLine(now.line, before)),
    now?.applied && button(say("checkAll"), checkAll, { class: "primary" }),
    html("span", { class: "quiet" }, remark),
  );
}

/** @type {(view: View, actions: Actions) => Part} */
export function describeRepair({ request, result: { repair }, text, places, revealed }, actions) {
  const offer = () => button(say("lookForFix"), actions.lookForFix, { class: "primary" });
  if (!request.repair) return part("fix", [], offer);
  if (!repair) return part("fix", ["none"], () => finding("fix faded", "search", "noFix", say("noFixHelp")));

  const now = locate(repair, request.source, text);
  const found = places.find(({ kind }) => kind === "repair");
  /** @type {import("./lines.js").Place} */
  const place = { kind: "repair", message: found?.message ?? "", line: now?.line ?? found?.line };
  return part("fix", [repair, revealed, place.line, now?.applied], () =>
    finding(
      "fix clue",
      "code",
      "repairLine",
      place.message,
      lineButton(place, actions.goToLine),
      revealed && describeChange(repair),
      revealed && offerChange(repair, now, actions),
      !revealed && html("div", { class: "choices" }, button(say("showFix"), actions.revealFix)),
    ),
  );
}
