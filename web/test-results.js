// Each test's result, folded away under the count of those that passed.
import { html } from "./dom.js";
import { say, sayNumber } from "./language.js";
import { part } from "./parts.js";

/**
 * @import { SubmitResult, TestResult } from "./client.js"
 * @import { Word } from "./language.js"
 */

/** @type {Word[]} */
const COLUMNS = ["testColumn", "result", "timeColumn", "memoryColumn"];

/** @param {TestResult} result */
function rowOf({ name, verdict, time_ms, memory_kb, hidden }) {
  const ran = verdict !== "UNFINISHED";
  return html(
    "tr",
    { class: verdict === "AC" ? "good" : ran ? "bad" : "faded" },
    html("th", { scope: "row" }, name, hidden && html("span", { class: "quiet" }, ` (${say("hidden")})`)),
    html("td", {}, say(ran ? verdict : "notRun")),
    html("td", {}, ran && time_ms !== undefined && `${sayNumber(time_ms)} ms`),
    html("td", {}, ran && memory_kb !== undefined && `${sayNumber(memory_kb / 1024, 1)} MB`),
  );
}

/** @type {(result: SubmitResult) => import("./parts.js").Part | false} */
export function describeTests({ results = [], passed = 0, tests = results.length }) {
  const head = () => html("tr", {}, ...COLUMNS.map((word) => html("th", { scope: "col" }, say(word))));
  const table = () => html("table", {}, html("thead", {}, head()), html("tbody", {}, ...results.map(rowOf)));
  const count = say("testsPassed", { passed, tests });
  if (!results.length) return tests > 0 && part("tests", [count], () => html("p", { class: "quiet" }, count));
  return part("tests", [results], () =>
    html("details", { class: "tests" }, html("summary", {}, count), html("div", { tabindex: 0 }, table())),
  );
}
