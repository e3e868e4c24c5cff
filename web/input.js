// The input card: where an input comes from, and its answer or what is wrong with it.
import { GavelError } from "./client.js";
import { gavel, gavelFor } from "./connection.js";
import { button, byId, fill, html, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { has, isFolder } from "./features.js";
import { layOut, lineOfPointer, looksLikeJson } from "./json.js";
import { say, sayNumber } from "./language.js";
import { Latest, sleep } from "./latest.js";
import { callout, explain, toast } from "./notice.js";
import { listing, takeAway } from "./takeaway.js";

/**
 * @import { Fault, Problem, Size } from "./client.js"
 * @import { Position, Source } from "./link.js"
 * @typedef {{problem: string, source: Source}} Subject A valid input.
 * @typedef {Omit<Fault, "detail">} Place
 *
 * @typedef {object} Listener
 * @property {(source: Source, how: {whole?: boolean, typed?: boolean}) => void} changed The reader has
 *   edited the input, or replaced it `whole`.
 * @property {() => void} wantsTyped The reader asks for the input that they wrote last.
 * @property {(position?: Position) => void} changing What was known of the last input is out of date. There is no
 *   `position` if this is an edit of that input.
 * @property {(subject?: Subject) => void} settled With no subject if the input is not valid.
 */

/** In the list of tests. No test has such a name. */
const LAST_TYPED = "/typed";
/** For this long the box keeps its old text while a new one is on its way, so that it does not flicker. */
const PATIENCE_MS = 400;
const PASSING_ERRORS = ["time_limit_exceeded", "unexpected_reply"];

export class InputCard {
  /**
   * A test or a seed stands for its text until that is edited, which keeps links and requests short.
   * @type {Source}
   */
  source = { input: "" };
  /** @type {Problem | undefined} */
  #problem;
  #gavel = gavel;
  /** Whether the box has shown an input of this problem, to which undo may return. */
  #begun = false;
  #listener;
  #editor = new Editor("input", (edit) => this.#edited(edit));
  #work = new Latest((error) => this.#showError(error));
  #conversion = new Latest((error) => fill(this.#answer, explain(error)));
  #tests = byId("test", HTMLSelectElement);
  #sizes = byId("size", HTMLSelectElement);
  #answer = byId("answer");
  /** Whether the last request failed for a reason that may pass. */
  #failed = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#tests.addEventListener("change", () => {
      if (this.#tests.value === LAST_TYPED) listener.wantsTyped();
      else this.#pick({ test: this.#tests.value });
    });
    onClick("generate", () => {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      this.#pick({ seed, size: this.#sizes.hidden ? "small" : /** @type {Size} */ (this.#sizes.value) });
    });
    onClick("as-raw", () => this.#convert(false));
    onClick("as-json", () => this.#convert(true));
    byId("input-tools").append(...takeAway("input", () => [`${this.#id}.in`, this.text]));
  }

  get text() {
    return this.#editor.text;
  }

  get #id() {
    return this.#problem?.id ?? "";
  }

  /** @type {(problem: Problem, source: Source, position?: Position) => void} */
  open(problem, source, position) {
    if (problem.id !== this.#id) {
      this.#editor.reset("");
      this.#begun = false;
      fill(this.#answer);
    }
    this.#problem = problem;
    this.#gavel = gavelFor(problem);
    fill(
      this.#tests,
      html("option", { value: "", disabled: "" }),
      html("option", { value: LAST_TYPED, hidden: "" }, say("lastTyped")),
      ...problem.tests.map((name) => new Option(name, name)),
    );
    this.#load(source, position);
  }

  /** Whether to offer the input that the reader wrote last. @param {boolean} offered */
  offerTyped(offered) {
    this.#tests.options[1].hidden = this.#tests.options[1].disabled = !offered;
  }

  /** Asks again for what the daemon failed to give, such as a test that waited for a slow compiler. */
  retry() {
    if (this.#failed) this.#load(this.source);
  }

  /** @param {Source} source */
  #pick(source) {
    this.#listener.changed(source, { whole: true });
    this.#load(source);
  }

  /** @type {(source: Source, position?: Position) => void} */
  #load(source, position = {}) {
    this.#change(source, position);
    this.#work.run(async (signal) => {
      const blank = () => signal.aborted || this.#blank();
      const timer = setTimeout(blank, PATIENCE_MS);
      const { input, output } = await this.#fetch(source, signal)
        .finally(() => clearTimeout(timer))
        .catch((error) => {
          blank();
          throw error;
        });
      signal.throwIfAborted();
      this.#setText(input);
      // A folder's programs are slow, so they are not asked for an answer that came with the input.
      if (output !== undefined && this.#problem && isFolder(this.#problem)) this.#showAnswer(output);
      else await this.#solve(signal);
    });
  }

  /** @type {(source: Source, signal: AbortSignal) => Promise<{input: string, output?: string}>} */
  async #fetch(source, signal) {
    if ("input" in source) return source;
    if ("seed" in source) return this.#gavel.generate(this.#id, source, signal);
    const example = this.#problem?.examples.find(({ name }) => name === source.test);
    return example ?? this.#gavel.test(this.#id, source.test, signal);
  }

  /** The old text and its answer must not stand under the new input's name. */
  #blank() {
    this.#editor.blank();
    fill(this.#answer, html("p", { class: "quiet" }, say("inputAwaited")));
  }

  /** @param {import("./tools.js").Edit} edit */
  #edited({ whole, source }) {
    this.#begun = true;
    this.#showForm();
    if (source) {
      this.#listener.changed(source, { whole: true });
      this.#change(source, {});
    } else {
      this.#listener.changed({ input: this.text }, { whole, typed: /\S/.test(this.text) });
      this.#change({ input: this.text }, whole ? {} : undefined);
    }
    this.#work.run(async (signal) => {
      await sleep(this.#gavel.typingPauseMs, signal);
      await this.#solve(signal);
    });
  }

  /** @type {(source: Source, position?: Position) => void} */
  #change(source, position) {
    this.source = source;
    this.#failed = false;
    this.#conversion.cancel();
    if ("seed" in source) this.#sizes.value = source.size;
    this.#tests.value = "test" in source ? source.test : "";
    if (this.#tests.length) this.#tests.options[0].text = "seed" in source ? say("seed", source) : say("ownInput");
    this.#answer.ariaBusy = "true";
    this.#listener.changing(position);
  }

  /** @param {string} text */
  #setText(text) {
    if (this.#begun) this.#editor.text = text;
    else this.#editor.reset(text);
    this.#editor.source = "input" in this.source ? undefined : this.source;
    this.#begun = true;
    this.#showForm();
  }

  #showForm() {
    const json = looksLikeJson(this.text);
    byId("as-raw").setAttribute("aria-pressed", String(!json));
    byId("as-json").setAttribute("aria-pressed", String(json));
  }

  /** @param {boolean} toJson */
  #convert(toJson) {
    if (toJson === looksLikeJson(this.text)) return;
    this.#conversion.run(async (signal) => {
      const reply = await this.#gavel.validate(this.#id, this.source, signal);
      if (!reply.valid) return void toast(say("cannotConvert"));
      this.#setText(toJson ? `${layOut(reply.json)}\n` : reply.raw);
      if (!("input" in this.source)) return;
      this.source = { input: this.text };
      this.#listener.changed(this.source, {});
    });
  }

  /** @type {(signal: AbortSignal) => Promise<void>} */
  async #solve(signal) {
    if (!this.#problem || !/\S/.test(this.text)) {
      const wanted = has(this.#problem, "solve") ? "noInput" : has(this.#problem, "validate") && "noInputToCheck";
      return this.#settle(wanted ? [html("p", { class: "quiet" }, say(wanted))] : []);
    }
    if (!has(this.#problem, "solve")) return has(this.#problem, "validate") ? this.#validate(signal) : this.#settle([]);
    const { output, time_us } = await this.#gavel.solve(this.#id, { ...this.source, fields: "output" }, signal);
    // A folder's time is mostly that of starting its programs, or of compiling them.
    this.#showAnswer(output, isFolder(this.#problem) ? undefined : describeTime(time_us));
  }

  /** For a folder that has a validator and no solution. @param {AbortSignal} signal */
  async #validate(signal) {
    const reply = await this.#gavel.validate(this.#id, this.source, signal);
    if (reply.valid) this.#settle([callout("good", say("validInput"))]);
    else this.#showFault(callout("bad", say("invalidInput"), html("p", {}, reply.detail)), reply);
  }

  /** @type {(output: string, remark?: HTMLElement) => void} */
  #showAnswer(output, remark) {
    this.#settle([listing("answer", `${this.#id}.out`, output, remark)], { problem: this.#id, source: this.source });
  }

  /** @param {unknown} error */
  #showError(error) {
    const message = explain(error);
    this.#failed = error instanceof GavelError && PASSING_ERRORS.includes(error.code);
    if (this.#failed) message.append(button(say("tryAgain"), () => this.retry()));
    this.#showFault(message, error instanceof GavelError ? error : {});
  }

  /** @type {(message: HTMLElement, place: Place) => void} */
  #showFault(message, place) {
    const line = lineOf(place, this.text);
    // A validator names only a line, which is then selected whole.
    const column = this.#problem && isFolder(this.#problem) ? undefined : place.column;
    if (line) message.append(button(say("goToLine", { line }), () => this.#editor.goToLine(line, column)));
    this.#editor.mark(line);
    this.#settle([message]);
  }

  /** @type {(content: HTMLElement[], subject?: Subject) => void} */
  #settle(content, subject) {
    fill(this.#answer, ...content);
    this.#answer.ariaBusy = "false";
    this.#listener.settled(subject);
  }
}

/** @type {(place: Place, text: string) => number | undefined} */
function lineOf({ line, pointer }, text) {
  return line ?? (pointer !== undefined && looksLikeJson(text) ? lineOfPointer(text, pointer) : undefined);
}

/** @param {number} time_us */
function describeTime(time_us) {
  const time = time_us < 1000 ? `${time_us} µs` : `${sayNumber(time_us / 1000, 1)} ms`;
  return html("span", { class: "quiet" }, say("solvedIn", { time }));
}
