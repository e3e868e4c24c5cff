// What the result card says of a submission: the verdict, the failing input, and why it fails.
import { button, html } from "./dom.js";
import { excerpt } from "./excerpt.js";
import { has } from "./features.js";
import { saveText } from "./files.js";
import { describeFindings } from "./findings.js";
import { say, sayNumber, saySize } from "./language.js";
import { callout } from "./notice.js";
import { listing } from "./takeaway.js";

/**
 * @import { Problem, SubmitResult } from "./client.js"
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} Actions
 * @property {number} [line] Of the code, if an error names one.
 * @property {() => void} goToLine
 * @property {() => void} showTrace
 * @property {import("./findings.js").Show} show
 * @property {() => void} checkAll
 * @property {() => void} searchLonger
 */

/** @param {SubmitResult} result */
function describeEffort({ input_bytes = 0, time_ms = 0, time_limit_ms = 0, memory_kb = 0, memory_limit_kb = 0 }) {
  return say("effort", {
    size: saySize(input_bytes),
    time: sayNumber(time_ms / 1000, 2),
    timeLimit: sayNumber(time_limit_ms / 1000, 2),
    memory: sayNumber(memory_kb / 1024),
    memoryLimit: sayNumber(memory_limit_kb / 1024),
  });
}

/** Whether it passed here, but the original judge may refuse it. @param {SubmitResult} result */
export function isAtRisk({ verdict, notes }) {
  return verdict === "AC" && notes.some(({ warning }) => warning);
}

/** @type {(problem: Problem, result: SubmitResult, actions: Actions) => HTMLElement} */
function describeVerdict(problem, result, { line, goToLine, checkAll, searchLonger }) {
  const { verdict, detail, passed = 0, tests, runs = 0, time_ms = 0 } = result;
  const counts = { passed, tests: tests ?? 0, runs: sayNumber(runs), time: sayNumber(time_ms) };
  if (verdict === "UNFINISHED") return callout("hint", say(verdict), html("p", {}, detail));
  if (isAtRisk(result))
    return callout(
      "hint",
      say("mayBeRefused"),
      ...result.notes.filter(({ warning }) => warning).map(({ message }) => html("p", {}, message)),
      html("span", { class: "quiet" }, tests === undefined ? say("rightOnce") : say("noneFailed", counts)),
    );
  if (verdict === "AC" && tests !== undefined) {
    const headline = !result.full_size ? "notFullSize" : result.short_search ? "shortSearch" : "AC";
    return callout(
      headline === "AC" ? "good" : "hint",
      say(headline),
      html("p", {}, say("noneFailed", counts), " ", describeEffort(result)),
      has(problem, "generate") && button(say("searchLonger"), searchLonger),
    );
  }
  if (verdict === "AC") {
    const more = has(problem, "hunt") && button(say("checkAll"), checkAll);
    return callout("good", say("rightOnce"), html("p", {}, say("ranOnce", counts)), more);
  }
  return callout(
    "bad",
    say(verdict),
    detail && html("p", {}, detail),
    line !== undefined && button(say("goToLine", { line }), goToLine),
    tests !== undefined && html("span", { class: "quiet" }, say("testsPassed", counts)),
  );
}

/** @type {(text: string) => HTMLElement} */
function messages(text) {
  return html("pre", { class: "messages", tabindex: 0 }, excerpt(text));
}

/** @type {(problem: Problem, result: SubmitResult, actions: Actions) => Child[]} */
function describeRun(problem, result, actions) {
  const { verdict, input = "", expected = "", actual = "", stderr, advice, complete } = result;
  const traced = has(problem, "trace");
  const findings = describeFindings(result, traced ? actions.show : undefined);
  const leadsToTrace = findings.some((finding) => finding.querySelector("button"));
  const unexplained = has(problem, "mistakes") && verdict === "WA" && complete !== undefined && !result.hints?.length;
  return [
    result.description &&
      html(
        "p",
        { class: "large-input" },
        say("largeInput", { description: result.description }),
        button(say("downloadInput"), () => saveText(`${problem.id}.in`, input)),
      ),
    html(
      "div",
      { class: `run ${verdict === "AC" ? "good" : "bad"}` },
      listing("input", `${problem.id}.in`, input),
      listing("expected", `${problem.id}.out`, expected),
      listing("actual", `${problem.id}.actual.out`, actual),
    ),
    stderr &&
      html(
        "details",
        { open: verdict === "RTE" ? "" : undefined },
        html("summary", {}, say("stderr")),
        messages(stderr),
      ),
    ...findings,
    unexplained && (!complete || !advice) && html("p", { class: "quiet" }, say(complete ? "noHint" : "hintsCutShort")),
    advice && html("p", { class: "advice" }, advice),
    traced && !leadsToTrace && button(say("showTrace"), actions.showTrace),
  ];
}

/** @type {(problem: Problem, result: SubmitResult, actions: Actions) => Child[]} */
export function describeResult(problem, result, actions) {
  const notes = result.notes.filter(({ warning }) => !warning || !isAtRisk(result));
  return [
    describeVerdict(problem, result, actions),
    result.compiler && messages(result.compiler),
    ...(result.expected === undefined ? [] : describeRun(problem, result, actions)),
    ...notes.map(({ message }) => html("p", { class: "quiet" }, html("strong", {}, say("note")), " ", message)),
  ];
}
