// Has the daemon judge the reader's code, on everything or on one input, and fills the result card.
import { gavelFor } from "./connection.js";
import { bringIntoView, byId, fill, html, onClick } from "./dom.js";
import { has } from "./features.js";
import { targetOf } from "./findings.js";
import { language, say } from "./language.js";
import { Latest } from "./latest.js";
import { readLink } from "./link.js";
import { explain } from "./notice.js";
import { showProgress } from "./progress.js";
import { describeResult, isAtRisk } from "./result.js";

/**
 * @import { Problem, Progress, SubmitResult } from "./client.js"
 * @import { CodeCard } from "./code.js"
 * @import { Source } from "./link.js"
 * @import { Target } from "./locate.js"
 * @typedef {{problem: Problem, source: string, language: string, seed?: number, seconds?: number,
 *   input?: string}} Request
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

/** The step that matters most. @type {(result: SubmitResult) => Target} */
function targetIn({ link = "", hints = [] }) {
  return hints[0]?.mistake ? targetOf(hints[0]) : { ...readLink(link).position };
}

export class Checker {
  /** What is on the card. @type {{request: Request, result: SubmitResult, lang?: string} | undefined} */
  #last;
  /** The input that the program failed last. It outlasts a compile error. @type {string | undefined} */
  #failingInput;
  /** Sends the last submission again. */
  #repeat = () => {};
  #card = byId("result");
  #body = byId("result-body");
  #work = new Latest((error) => this.#finish(explain(error)));
  #code;
  #listener;

  /** @param {CodeCard} code @param {Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    onClick("rerun", () => this.#last && this.check(this.#last.request.problem, this.#failingInput));
    onClick("cancel", () => {
      this.#work.cancel();
      this.#setBusy(false);
      this.#card.hidden = !this.#body.hasChildNodes();
      byId("check").focus();
    });
  }

  /** Runs the tests and a hunt, or with `input` only that. @type {(problem: Problem, input?: string) => void} */
  check(problem, input) {
    const { text, language } = this.#code.code;
    if (/\S/.test(text)) {
      this.#submit({ problem, source: text, language, input }, true);
      if (this.#card.getBoundingClientRect().top > innerHeight - 150 || scrollY) bringIntoView(this.#card);
    } else {
      this.#work.cancel();
      this.#finish(html("p", {}, say("noCode")));
      this.#code.editor.focus();
    }
  }

  /** The daemon words a result, so another language takes another run, with the same seed. */
  translate() {
    if (this.#body.ariaBusy === "true") this.#repeat();
    else if (this.#last) this.#submit({ ...this.#last.request, seed: this.#last.result.seed }, false);
  }

  /** Says whether the code has been edited since the result. */
  noteEdit() {
    const { text, language } = this.#code.code;
    const current = !this.#last || (this.#last.request.source === text && this.#last.request.language === language);
    byId("result-stale").hidden = current;
    return current;
  }

  clear() {
    this.#work.cancel();
    this.#last = this.#failingInput = undefined;
    this.#finish();
    this.#card.hidden = true;
  }

  /** With `follow`, the rest of the page goes to what was found. @type {(request: Request, follow: boolean) => void} */
  #submit(request, follow) {
    const { problem, ...submission } = request;
    this.#repeat = () => this.#submit(request, follow);
    this.#setBusy(true);
    const onProgress = (/** @type {Progress} */ progress) => showProgress(problem, progress);
    onProgress({ phase: "queue", runs: 0 });
    this.#work.run(async (signal) => {
      const reply = await gavelFor(problem).submit(problem.id, { ...submission, onProgress }, signal);
      const result = request.input === undefined ? reply : await this.#explainRun(request, reply, signal);
      this.#show(request, result);
      if (follow && result.verdict === "AC" && !isAtRisk(result)) this.#listener.accepted();
      else if (follow && reply.input !== undefined) this.#listener.failed(sourceOf(result), targetIn(result));
    });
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

  /** @type {(request: Request, result: SubmitResult) => void} */
  #show(request, result) {
    const { editor } = this.#code;
    this.#last = { request, result, lang: language };
    if (!["CE", "UNFINISHED"].includes(result.verdict))
      this.#failingInput = result.verdict === "AC" ? undefined : result.input;
    const line = this.noteEdit() ? result.source_line : undefined;

    editor.mark(line);
    this.#finish(
      ...describeResult(request.problem, result, {
        line,
        goToLine: () => {
          editor.mark(line);
          editor.goToMark();
        },
        showTrace: () => this.#listener.show(sourceOf(result), targetIn(result)),
        show: (target) => this.#listener.show(sourceOf(result), target),
        checkAll: () => this.check(request.problem),
        searchLonger: () => this.#submit({ ...request, seed: undefined, seconds: LONGER_SEARCH_SECONDS }, true),
      }),
    );
  }

  /** @param {import("./dom.js").Child[]} content */
  #finish(...content) {
    fill(this.#body, ...content);
    this.noteEdit();
    this.#setBusy(false);
    byId("rerun").hidden = this.#failingInput === undefined;
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#card.hidden = false;
    this.#body.ariaBusy = String(busy);
    byId("progress").hidden = !busy;
  }
}
