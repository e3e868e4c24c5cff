// Has the daemon judge the reader's code, on everything or on one input, and tells the result card what it says.
import { gavelFor } from "./connection.js";
import { button, byId, html, onClick } from "./dom.js";
import { has } from "./features.js";
import { targetOf } from "./findings.js";
import { language, say } from "./language.js";
import { Latest } from "./latest.js";
import { readLink } from "./link.js";
import { explain } from "./notice.js";
import { showProgress } from "./progress.js";
import { withLine } from "./repair.js";
import { isAtRisk, isFailure, knowsAnswers } from "./result.js";
import { ResultCard } from "./result-card.js";

/**
 * @import { Problem, Progress, SubmitResult } from "./client.js"
 * @import { CodeCard, ReferenceCard } from "./code.js"
 * @import { Source } from "./link.js"
 * @import { Target } from "./locate.js"
 * @import { Report, Request } from "./result.js"
 *
 * @typedef {object} Listener
 * @property {(source: Source, target: Target) => void} failed A check has found a failing input.
 * @property {(source: Source, target: Target) => void} show The reader wants to see a place in its trace.
 * @property {() => void} accepted
 */

/** A reply has only the end of a longer standard error, and boards cannot be counted from there. */
const WHOLE_STDERR_BYTES = 1000;
const LONGER_SEARCH_SECONDS = 25;

/** A link names a test or a seed where the text would be long. @type {(result: SubmitResult) => Source} */
function sourceOf({ link = "", input = "" }) {
  return readLink(link).source ?? { input };
}

/**
 * Where no program gives answers, only a stored test can be run again.
 * @type {(request: Request, result: SubmitResult) => Pick<Request, "input" | "test"> | undefined}
 */
function rerunOf(request, { input, source = "" }) {
  if (input === undefined) return undefined;
  if (knowsAnswers(request)) return { input };
  const test = request.test ?? request.problem.tests.find((name) => name === source);
  return test === undefined ? undefined : { test };
}

/** The step that matters most. @type {(result: SubmitResult) => Target} */
function targetIn({ link = "", hints = [] }) {
  return hints[0]?.mistake ? targetOf(hints[0]) : { ...readLink(link).position };
}

/**
 * Whether the run that was slow at the line `slow` has passed by the line `now`. It is counted also if it fails,
 * but then shrinking begins before another run ends.
 * @type {(slow: Progress, now: Progress) => boolean}
 */
function hasPassed(slow, { phase, runs }) {
  return phase === "limits" || ((phase === "tests" || phase === "search") && runs > slow.runs + 1);
}

export class Checker {
  /** The last report that will stay true. @type {Report & {lang?: string} | undefined} */
  #last;
  /** What the program failed last. It outlasts a compile error. @type {Pick<Request, "input" | "test"> | undefined} */
  #failing;
  /** Starts the work that is under way again. @type {(() => void) | undefined} */
  #repeat;
  /** Whether that work only has more to add to the last report. */
  #adding = false;
  #work = new Latest((error) => this.#stop(explain(error)));
  #card;
  #code;
  #reference;
  #listener;

  /** @param {CodeCard} code @param {ReferenceCard} reference @param {Listener} listener */
  constructor(code, reference, listener) {
    /** @type {<A extends unknown[]>(action: (last: Report, ...rest: A) => void) => (...rest: A) => void} */
    const onLast =
      (action) =>
      (...rest) =>
        this.#last && action(this.#last, ...rest);

    this.#code = code;
    this.#reference = reference;
    this.#listener = listener;
    this.#card = new ResultCard(code, reference, {
      goToLine: (line) => code.editor.goToLine(line),
      changeLine: (line, content) => {
        code.editor.replace(withLine(code.editor.text, line, content), { whole: true });
        code.editor.scrollToLine(line);
      },
      showTrace: onLast(({ result }) => listener.show(sourceOf(result), targetIn(result))),
      show: onLast(({ result }, /** @type {Target} */ target) => listener.show(sourceOf(result), target)),
      checkAll: onLast(({ request }) => this.check(request.problem)),
      searchLonger: onLast(({ request }) => this.#submitCode(request.problem, { seconds: LONGER_SEARCH_SECONDS })),
      lookForFix: onLast((last) => {
        this.#lookForFix(last);
        byId("cancel").focus();
      }),
      addReference: () => reference.unfold(),
      revealFix: onLast((last) => this.#keep({ ...last, revealed: true })),
    });
    onClick("rerun", () => this.#last && this.#submitCode(this.#last.request.problem, { ...this.#failing }));
    onClick("cancel", () => {
      const wasAdding = this.#adding;
      this.#stop();
      if (!wasAdding) byId("check").focus();
    });
  }

  /**
   * Runs the tests and a hunt, or with `input` only that. If it is a stored `test`, it needs no solution.
   * @type {(problem: Problem, input?: string, test?: string) => void}
   */
  check(problem, input, test) {
    const stored = test !== undefined && !knowsAnswers({ problem, ...this.#reference.fields });
    this.#submitCode(problem, stored ? { test } : { input });
  }

  /** The daemon words a result, so another language takes another run, with the same seed. */
  translate() {
    if (this.#repeat) this.#repeat();
    else if (!this.#last || this.#last.lang === language) this.#stop();
    else this.#submit({ ...this.#last.request, seed: this.#last.result.seed }, false);
  }

  /** The code or the reference may have changed. */
  noteEdit() {
    this.#card.redraw();
  }

  clear() {
    this.#last = this.#failing = undefined;
    byId("rerun").hidden = true;
    this.#stop();
  }

  /** @type {(problem: Problem, options: Partial<Request>) => void} */
  #submitCode(problem, options) {
    const { text, language } = this.#code.code;
    const request = { problem, source: text, language, ...this.#reference.fields, ...options };
    if (!/\S/.test(text)) {
      this.#askFor("noCode");
      this.#code.editor.focus();
    } else if (!knowsAnswers(request) && (request.input !== undefined || !has(problem, "tests"))) {
      this.#askFor("noReference");
      this.#reference.unfold();
    } else {
      this.#submit(request, true);
      this.#card.bringIntoView();
    }
  }

  /** @param {import("./language.js").Word} missing */
  #askFor(missing) {
    this.#adding = false;
    this.#stop(html("p", {}, say(missing)));
  }

  /** With `follow`, the rest of the page goes to what was found. @type {(request: Request, follow: boolean) => void} */
  #submit(request, follow) {
    /** @type {Progress | undefined} */
    let slow;
    const onProgress = (/** @type {Progress} */ progress) => {
      const result = progress.report && { ...progress.report, language: request.language, notes: [] };
      if (result && isFailure(result)) {
        [slow, this.#adding] = [undefined, true];
        this.#keep({ request, result, early: true });
      } else if (result) {
        slow = progress;
        this.#card.show({ report: { request, result, early: true }, work: "adding" });
      } else if (slow && hasPassed(slow, progress)) {
        slow = undefined;
        this.#card.show({ work: "replacing" });
      }
    };

    this.#begin(() => this.#submit(request, follow), false);
    this.#work.run(async (signal) => {
      const reply = await this.#send(request, signal, follow ? onProgress : undefined);
      const result = request.input === undefined ? reply : await this.#explainRun(request, reply, signal);
      this.#repeat = undefined;
      this.#keep({ request, result, revealed: !follow && this.#last?.revealed });
      if (follow && result.verdict === "AC" && !isAtRisk(result)) this.#listener.accepted();
      else if (follow && reply.input !== undefined) this.#listener.failed(sourceOf(result), targetIn(result));
    });
  }

  /** The report stays as it is, and gains only the repair and its line. @param {Report} last */
  #lookForFix({ request: checked, result }) {
    const request = { ...checked, seed: result.seed, repair: true };
    this.#begin(() => this.#submit(request, false), true);
    this.#work.run(async (signal) => {
      const { repair, lines = [] } = await this.#send(request, signal);
      const found = lines.filter(({ kind }) => kind === "repair");
      this.#repeat = undefined;
      this.#keep({ request, result: { ...result, repair, lines: [...found, ...(result.lines ?? [])] } });
    });
  }

  /** @type {(request: Request, signal: AbortSignal, watch?: (progress: Progress) => void) => Promise<SubmitResult>} */
  #send({ problem, ...submission }, signal, watch) {
    const onProgress = (/** @type {Progress} */ progress) => {
      if (signal.aborted) return;
      // The daemon finds the failure again before it tries a change, which is no news to the reader.
      const isRepairing = submission.repair && progress.phase !== "queue";
      showProgress(problem, isRepairing ? { phase: "repair", runs: progress.runs, edits: progress.edits } : progress);
      watch?.(progress);
    };
    onProgress({ phase: "queue", runs: 0 });
    return gavelFor(problem).submit(problem.id, { ...submission, onProgress }, signal);
  }

  /**
   * A single run comes with no hints or clues. Those of the last check hold while the program does
   * the same on the same input, and /judge reads any boards that it printed.
   * @type {(request: Request, reply: SubmitResult, signal: AbortSignal) => Promise<SubmitResult>}
   */
  async #explainRun({ problem, input = "" }, reply, signal) {
    const { verdict, actual: output = "", stderr = "" } = reply;
    if (verdict !== "WA") return { ...reply, input };

    const whole = stderr && new Blob([stderr]).size <= WHOLE_STDERR_BYTES;
    const printed = { input, output, stderr: whole ? stderr : undefined };
    const judged = has(problem, "diagnose") ? await gavelFor(problem).judge(problem.id, printed, signal) : undefined;
    const last = this.#last?.result;
    const same = last?.input === input && last.actual === output && language === this.#last?.lang ? last : undefined;
    const earlier = same?.clues?.filter(({ kind }) => kind !== "board") ?? [];
    const hints = same?.hints?.length ? same.hints : judged?.verdict === "WA" ? judged.hints : [];
    return { ...reply, input, hints, clues: [...(judged?.clues ?? []), ...earlier] };
  }

  /** @type {(repeat: () => void, adding: boolean) => void} */
  #begin(repeat, adding) {
    [this.#repeat, this.#adding] = [repeat, adding];
    this.#show();
  }

  /** A `notice` takes the place of the report that the work would have replaced. @param {HTMLElement} [notice] */
  #stop(notice) {
    this.#work.cancel();
    this.#repeat = undefined;
    if (this.#last && this.#last.lang !== language) this.#card.show({ notice: notice ?? this.#offerTranslation() });
    else this.#card.show({ report: notice && !this.#adding ? undefined : this.#last, notice });
  }

  /** Stands in for a report whose run in the page's language was cancelled. */
  #offerTranslation() {
    const again = button(say("translate"), () => this.translate());
    return html("p", { class: "choices" }, say("inOtherLanguage"), again);
  }

  /** @param {Report} report */
  #keep(report) {
    const { request, result } = report;
    this.#last = { lang: language, ...report };
    if (isFailure(result)) this.#failing = rerunOf(request, result);
    else if (result.verdict === "AC") this.#failing = undefined;
    byId("rerun").hidden = this.#failing === undefined;
    this.#show();
  }

  #show() {
    this.#card.show({ report: this.#last, work: this.#repeat && (this.#adding ? "adding" : "replacing") });
  }
}
