// What the result card says of a submission: the verdict, the failing input, and why it fails. What an early
// report has comes first, so that the explanation only adds to the end of the card.
import { button, html, withCode } from "./dom.js";
import { excerpt } from "./excerpt.js";
import { checkOf, has } from "./features.js";
import { saveText } from "./files.js";
import { describeFindings, finding } from "./findings.js";
import { say, sayNumber, saySize } from "./language.js";
import { describePlace, lineButton } from "./lines.js";
import { callout } from "./notice.js";
import { part } from "./parts.js";
import { describeRepair } from "./repair.js";
import { listing } from "./takeaway.js";
import { describeTests } from "./test-results.js";

/**
 * @import { Problem, Submission, SubmitResult } from "./client.js"
 * @import { Part } from "./parts.js"
 * @typedef {Omit<Submission, "source"> & {problem: Problem, source: string, language: string}} Request
 *
 * @typedef {object} Report What the daemon has said of a request.
 * @property {Request} request
 * @property {SubmitResult} result
 * @property {boolean} [early] The result is only what a line of progress has told.
 * @property {boolean} [revealed] The reader has asked to see the change of a repair.
 *
 * @typedef {Report & {text: string, places: import("./lines.js").Place[], working: boolean}} View
 *   The editor now has `text`, and while `working` the daemon has more to add.
 *
 * @typedef {object} Actions
 * @property {(line: number) => void} goToLine
 * @property {(line: number, content: string) => void} changeLine
 * @property {() => void} showTrace
 * @property {import("./findings.js").Show} show
 * @property {() => void} checkAll
 * @property {() => void} searchLonger
 * @property {() => void} lookForFix
 * @property {() => void} revealFix
 * @property {() => void} addReference
 */

/** @param {SubmitResult} result */
export function isFailure({ verdict }) {
  return !["AC", "CE", "UNFINISHED"].includes(verdict);
}

/** Whether it passed here, but the original judge may refuse it. @param {SubmitResult} result */
export function isAtRisk({ verdict, notes }) {
  return verdict === "AC" && notes.some(({ warning }) => warning);
}

/** Whether any input has a known answer, and not only the stored tests. @param {Partial<Request>} request */
export function knowsAnswers({ problem, reference }) {
  return has(problem, "solve") || reference !== undefined;
}

/** The daemon's details begin in lower case, since the command line puts them after a colon. */
const capitalised = (text = "") => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {SubmitResult} result */
function describeEffort(result) {
  const { passed = 0, tests = 0, runs = 0, input_bytes = 0 } = result;
  const { time_ms = 0, time_limit_ms = 0, memory_kb = 0, memory_limit_kb = 0 } = result;
  /** @type {[import("./language.js").Word, string][]} */
  const figures = [
    ["testsFigure", `${sayNumber(passed)} / ${sayNumber(tests)}`],
    ["inputsFigure", sayNumber(runs)],
    ["sizeFigure", saySize(input_bytes)],
    ["timeFigure", `${sayNumber(time_ms)} / ${sayNumber(time_limit_ms)} ms`],
    ["memoryFigure", `${sayNumber(memory_kb / 1024, 1)} / ${sayNumber(memory_limit_kb / 1024)} MB`],
  ];
  return html(
    "dl",
    { class: "effort" },
    ...figures.map(([word, value]) => html("div", {}, html("dt", {}, say(word)), html("dd", {}, value))),
  );
}

/** @type {(request: Request, result: SubmitResult, actions: Actions) => HTMLElement} */
function describePass(request, result, { checkAll, searchLonger }) {
  const { problem, reference } = request;
  const once = result.tests === undefined;
  const check = checkOf(problem, reference !== undefined);
  const generates = has(problem, "generate") || (reference !== undefined && (result.runs ?? 0) > (result.tests ?? 0));
  const weakness = !result.full_size ? "notFullSize" : result.short_search ? "shortSearch" : undefined;
  // Whoever gives only tests, or hides some, means those to decide.
  const doubt = check === "tests" || problem.hidden_tests ? undefined : weakness;
  const headline = isAtRisk(result) ? "mayBeRefused" : once ? "rightOnce" : (doubt ?? "AC");
  const remarks = [
    ...result.notes.filter(({ warning }) => warning).map(({ message }) => message),
    say(once ? "ranOnce" : check === "tests" ? "allPassed" : "noneFailed", { time: sayNumber(result.time_ms ?? 0) }),
    ...(isAtRisk(result) && !once && doubt ? [`${say(doubt)}.`] : []),
  ];
  return callout(
    headline === "AC" || headline === "rightOnce" ? "good" : "hint",
    say(headline),
    html("p", {}, ...withCode(remarks.join(" "))),
    once && check !== "input" && button(say("checkAll"), checkAll),
    !once && generates && button(say("searchLonger"), searchLonger),
  );
}

/** @type {(view: View, actions: Actions) => Part} */
function describeVerdict({ request, result, early, places }, actions) {
  const { verdict, detail, exception } = result;
  /** @type {(shows: unknown[], make: Part["make"]) => Part} */
  const heading = (shows, make) => part("verdict", [verdict, detail, ...shows], make);
  const sentence = () => html("p", {}, capitalised(detail));

  if (verdict === "AC") return heading([result], () => describePass(request, result, actions));
  if (verdict === "UNFINISHED")
    return heading([early], () => callout("hint", say(early ? "stillRunning" : verdict), sentence()));
  if (verdict === "CE") {
    const place = places.at(0);
    return heading([place?.line], () => callout("bad", say(verdict), place && lineButton(place, actions.goToLine)));
  }
  if (result.hidden)
    return heading(["hidden"], () => callout("bad", say("onHiddenTest", { verdict: say(verdict) }), sentence()));
  if (verdict === "RTE" && detail)
    return heading([], () => callout("bad", exception ? detail : capitalised(detail), html("p", {}, say(verdict))));
  return heading([], () => callout("bad", say(verdict), sentence()));
}

/** @type {(text: string) => HTMLElement} */
function messages(text) {
  return html("pre", { class: "messages", tabindex: 0 }, excerpt(text));
}

/** @type {(view: View) => (Part | false)[]} */
function describeRun({ request: { problem }, result }) {
  const { verdict, description, input = "", expected = "", actual = "", stderr = "", source_line } = result;
  const open = verdict === "RTE" && !source_line ? "" : undefined;
  return [
    description !== undefined &&
      part("description", [description, input], () =>
        html(
          "p",
          { class: "large-input" },
          say("largeInput", { description }),
          button(say("downloadInput"), () => saveText(`${problem.id}.in`, input)),
        ),
      ),
    part("run", [verdict, input, expected, actual], () =>
      html(
        "div",
        { class: `run ${verdict === "AC" ? "good" : verdict === "UNFINISHED" ? "hint" : "bad"}` },
        listing("input", `${problem.id}.in`, input),
        listing("expected", `${problem.id}.out`, expected),
        listing("actual", `${problem.id}.actual.out`, actual),
      ),
    ),
    stderr !== "" &&
      part("stderr", [stderr], () => html("details", { open }, html("summary", {}, say("stderr")), messages(stderr))),
  ];
}

/** @type {(name: string, look: string, text: string | false | undefined) => Part | false} */
function paragraph(name, look, text) {
  return Boolean(text) && part(name, [text], () => html("p", { class: look }, text));
}

/** @type {(view: View, actions: Actions) => (Part | false)[]} */
function describeExplanation(view, actions) {
  const { problem } = view.request;
  const { verdict, hints, clues, advice, complete } = view.result;
  const traced = has(problem, "trace");
  const unexplained = has(problem, "mistakes") && verdict === "WA" && complete !== undefined && !hints?.length;
  const failed = isFailure(view.result);
  const remark = unexplained && (!complete || !advice) && say(complete ? "noHint" : "hintsCutShort");
  const findings = () => describeFindings(view.result, traced ? actions.show : undefined);
  const count = (hints?.length ?? 0) + (clues?.length ?? 0);
  const hasLine = view.places.some(({ kind }) => kind === "crash" || kind === "undefined");
  // One explanation stands in sight: the best hint, or else a line that is surely wrong, or else the best clue.
  const leading = hints?.length || (count && !hasLine) ? 1 : 0;
  const explained = leading > 0 || hasLine;
  const folded = count > leading || (explained && Boolean(remark || advice));
  const makeFold = () =>
    html(
      "details",
      { class: "more" },
      html("summary", {}, say("moreClues")),
      html(
        "div",
        { class: "findings" },
        ...findings().slice(leading),
        remark && html("p", { class: "quiet" }, remark),
        advice && html("p", { class: "advice" }, advice),
      ),
    );
  const offersTrace = traced && !view.early && !(leading && findings()[0].querySelector(":scope > button"));
  return [
    leading > 0 && part("finding", [hints, clues, traced], () => findings()[0]),
    !explained && paragraph("no-hint", "quiet", remark),
    !explained && paragraph("advice", "advice", advice),
    failed && !view.working && checkOf(problem, true) !== "input" && describeRepair(view, actions),
    offersTrace && part("trace", [], () => button(say("showTrace"), actions.showTrace)),
    folded && part("more", [hints, clues, leading, remark, advice], makeFold),
  ];
}

/** @type {(view: View, actions: Actions) => Part[]} */
export function describeResult(view, actions) {
  const { result } = view;
  const { compiler, expected } = result;
  const places = view.places.filter(({ kind }) => kind !== "compile" && kind !== "repair");
  const notes = result.notes.filter(({ warning }) => !warning || !isAtRisk(result));
  return [
    describeVerdict(view, actions),
    compiler !== undefined && part("compiler", [compiler], () => messages(compiler)),
    ...(expected === undefined ? [] : describeRun(view)),
    ...places.map((place, index) =>
      part(`line-${index}`, [place.kind, place.message, place.line], () => describePlace(place, actions.goToLine)),
    ),
    result.hidden === true && paragraph("hidden", "advice", say("hiddenHelp")),
    ...notes.map(({ id, message }, index) =>
      part(`note-${index}`, [message], () => {
        const offered = id === "no-solution" && has(view.request.problem, "reference");
        const way = offered && button(say("addReference"), actions.addReference);
        return finding("remark hint", "clue", "note", message, way);
      }),
    ),
    result.verdict === "AC" && result.tests !== undefined && part("effort", [result], () => describeEffort(result)),
    ...(expected === undefined ? [] : describeExplanation(view, actions)),
    (isFailure(result) || Boolean(result.results?.length)) && describeTests(result),
  ].filter((shown) => shown !== false);
}
