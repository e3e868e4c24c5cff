// A typed client for gavel's HTTP API. It needs only `fetch`, so copy it into any page or Node program:
//
//     const gavel = new Gavel("http://localhost:8080");
//     const { verdict, hints } = await gavel.judge(id, { input, output });

/**
 * @typedef {"tiny" | "small" | "large" | "max"} Size
 * @typedef {{input: string | object} | {test: string} | {seed: number, size?: Size}} Source
 *   An input: raw text or the problem's JSON form, a built-in test, or a generated one.
 *   A problem that is a folder takes no JSON form, and ignores `size`.
 * @typedef {number | string | null} Answer A folder's is its trimmed output, or null if that is empty.
 * @typedef {"solve" | "judge" | "validate" | "generate" | "tests" | "hunt" | "submit" | "trace" | "diagnose" |
 *   "mistakes" | "batch" | "export" | "reference"} Feature
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {string[]} aliases
 * @property {string} title
 * @property {string} origin A folder's is a URL that nobody has checked, or empty.
 * @property {number} time_limit_ms
 * @property {number} memory_limit_mb
 * @property {boolean} built_in False for a folder.
 * @property {Feature[]} features Any other operation fails with `not_supported`.
 * @property {string} [cannot_judge] Why a folder cannot judge.
 *
 * @typedef {object} ProblemQuery
 * @property {string} [search] Part of an id, an alias or a title in either language.
 * @property {number} [from] From 0.
 * @property {number} [count] 100 by default, and at most 1,000.
 *
 * @typedef {{problems: Summary[], total: number, next: number | null}} ProblemPage
 *   `next` is the `from` of the next page.
 *
 * @typedef {{input: string, output: string}} Sample
 * @typedef {Summary & {statement: string, examples: (Sample & {name: string, json?: object})[],
 *   input_schema?: object, answer_schema?: object, boards?: boolean, tests: string[], hidden_tests?: number,
 *   statement_files?: string[]}} Problem A folder has no `json` and no schemas. It counts its hidden tests, and
 *   names any PDF or TeX statement, which `file` gives.
 *
 * @typedef {{answer: Answer | Answer[], output: string, time_us: number}} Solution
 * @typedef {{detail: string, line?: number, column?: number, pointer?: string}} Fault
 * @typedef {{valid: true, raw: string, json?: object} | {valid: false} & Fault} Validation
 *
 * @typedef {object} Hint
 * @property {string} id
 * @property {string} message
 * @property {string} [mistake] For a misread rule: what `trace` takes to show the mistaken run.
 * @property {number} [run]
 * @property {number} [case]
 * @property {number} [step] Where that run parts from the right one.
 *
 * @typedef {{id: string, message: string, forms: string[], test: string}} KnownMistake
 *   `trace` takes each of `forms` as its `mistake`, and a program with the mistake fails `test`.
 *
 * @typedef {object} Clue A fact that was measured about the program.
 * @property {string} kind
 * @property {string} message
 * @property {string} [event] For an event, which the failing input first has at `case` and `step`.
 * @property {number} [case]
 * @property {number} [step]
 * @property {string} [input] For a twin.
 * @property {{size: number, time_ms: number}[]} [times] For a slow program, whose failing input has `size`.
 * @property {number} [size]
 * @property {number} [time_limit_ms]
 * @property {number} [round] For a board, with the first cell that differs.
 * @property {number} [row]
 * @property {number} [col]
 *
 * @typedef {{clues?: Clue[]} & ({verdict: "AC"} | {verdict: "WA", detail: string, case: number, line?: number,
 *   expected: string, expected_truncated: boolean, hints: Hint[], complete: boolean})} Verdict
 *
 * @typedef {"RTE" | "TLE" | "MLE" | "OLE"} Abnormal
 * @typedef {{output?: string, verdict?: Abnormal, stderr?: string, time_ms?: number}} Result
 *   What a program did with an input. It has a `verdict` only if the run did not end normally.
 * @typedef {(input: string, timeLimitMs: number) => Result | Promise<Result>} Run
 *   Runs the program. The limit suits a compiled one, so scale it for a slower language.
 *
 * @typedef {object} HuntOptions
 * @property {number} [seed]
 * @property {number} [max_runs] How many inputs to search through.
 * @property {number} [seconds] How long shrinking may take, and explaining. The default is 30.
 * @property {(step: {phase: "search" | "shrink" | "explain", runs: number}) => void} [onStep]
 *
 * @typedef {{verdict: "WA" | Abnormal, detail: string, source: string, input: string, expected: string,
 *   actual: string, stderr: string, hints: Hint[], clues: Clue[], complete: boolean, advice?: string,
 *   link?: string}} Failure
 * @typedef {{problem: string, seed: number, runs: number, search_ms: number} &
 *   ({found: false} | {found: true} & Failure)} Report
 *
 * @typedef {"up" | "up-right" | "right" | "down-right" | "down" | "down-left" | "left" | "up-left"} Way
 * @typedef {{text?: string, detail?: string, tone?: string, icon?: string, arrow?: Way, links?: Way[],
 *   marked?: boolean}} Tile
 *
 * @typedef {object} Panel
 * @property {"grid" | "row" | "circles"} shape
 * @property {string} name
 * @property {string} legend
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} reduced If so, `cells` is a window whose corner is (`top`, `left`), from 1.
 * @property {number} top
 * @property {number} left
 * @property {Tile[][]} cells
 *
 * @typedef {{name: string, value: number}} Counter
 * @typedef {{index: number, round: number, kind: string, events: string[], note: string,
 *   state: {panels: Panel[], counters: Counter[]}}} Step
 * @typedef {{case?: number, from?: number, round?: number, count?: number, mistake?: string,
 *   parting?: boolean, row?: number, col?: number}} TraceOptions
 * @typedef {{case: number, cases: number, from: number, steps: Step[], answer: Answer, total: number,
 *   rounds: number, events: string[], parting?: number | null, next: number | null}} TracePage
 *
 * @typedef {{id: string, name: string, version: string, extensions: string[], editor_mode: string,
 *   sign?: string}} Language
 *
 * @typedef {object} Progress
 * @property {"queue" | "compile" | "tests" | "limits" | "search" | "shrink" | "explain" | "repair"} phase
 * @property {number} runs
 * @property {number} [place] In the queue, from 1.
 * @property {number} [tests] In the phase "tests", `runs` of these are done.
 * @property {number} [edits] That the phase "repair" has tried.
 * @property {EarlyReport} [report]
 *
 * @typedef {Pick<SubmitResult, "verdict" | "detail" | "source" | "input" | "description" | "expected" | "actual" |
 *   "stderr" | "exit_status" | "signal" | "exception" | "source_line">} EarlyReport
 *   A failing input, before its explanation. With UNFINISHED the program is only slow on it, and may yet pass.
 *
 * @typedef {{line: number, kind: "crash" | "undefined" | "warning" | "hot" | "repair", message: string}} SourceLine
 *   Something that was proven of a line of the source. Lines count from 1.
 * @typedef {{line: number, before: string, after: string, runs: number}} Repair
 *   A change of one whole line, without its line end, with which the program passed `runs` inputs.
 *
 * @typedef {{input?: string, expected?: string}} OwnTest Without `expected`, a normal end is AC.
 * @typedef {{source: string, language: string, time_limit_ms?: number, memory_limit_mb?: number, tolerance?: number} &
 *   (OwnTest | {tests: OwnTest[]})} RunRequest
 * @typedef {{verdict: "AC" | "WA" | Abnormal | "UNFINISHED", detail?: string, actual?: string, truncated?: boolean,
 *   stderr?: string, time_ms?: number, memory_kb?: number, exit_status?: number, signal?: number, exception?: string,
 *   source_line?: number}} RunResult
 * @typedef {{language: string} & (RunResult & {passed?: number, results?: RunResult[]} |
 *   {verdict: "CE", compiler: string, source_line?: number})} RunReply
 *
 * @typedef {object} Submission
 * @property {string | Blob} source A File is sent as its bytes, and its name can give the language.
 * @property {string} [language]
 * @property {number} [seed]
 * @property {number} [seconds] How long to search after the built-in tests.
 * @property {string} [input] Run the program once, on this, instead. A problem without `tests` needs it.
 * @property {string} [test] The same, on the test of that name.
 * @property {boolean} [repair] After a failure, also search for a small change that mends it.
 * @property {string | Blob} [reference] A right program, for a problem with the feature `reference`. One that does not
 *   compile, crashes or fails a stored test is the error `bad_reference`.
 * @property {string} [reference_language]
 *
 * @typedef {{name: string, verdict: RunResult["verdict"], time_ms?: number, memory_kb?: number, hidden?: boolean}}
 *   TestResult A test that was not run is UNFINISHED.
 *
 * @typedef {object} SubmitResult
 * @property {"AC" | "WA" | "TLE" | "MLE" | "OLE" | "RTE" | "CE" | "UNFINISHED"} verdict
 * @property {string} language
 * @property {{id: string, message: string, warning?: boolean, source_line?: number}[]} notes A warning is one for
 *   which the original judge may refuse the program.
 * @property {SourceLine[]} [lines] At most three, the surest first.
 * @property {Repair} [repair] If one was asked for and found.
 * @property {string} [compiler] With CE: the compiler's messages.
 * @property {number} [source_line] That a compile error or a crash names.
 * @property {number} [exit_status] These three say how it crashed.
 * @property {number} [signal]
 * @property {string} [exception]
 * @property {number} [passed] Of the built-in `tests`.
 * @property {number} [tests]
 * @property {TestResult[]} [results]
 * @property {boolean} [hidden] Only a hidden test fails, so there is no input, output, line or repair.
 * @property {boolean} [found] Whether a failing `input` is given.
 * @property {number} [runs] Inputs that the search tried, the tests included.
 * @property {number} [seed]
 * @property {number} [search_ms]
 * @property {number} [time_ms] Of the run on a given `input`, or if nothing failed of the costliest run.
 * @property {number} [memory_kb]
 * @property {number} [time_limit_ms]
 * @property {number} [memory_limit_kb]
 * @property {number} [input_bytes] Of the largest input.
 * @property {boolean} [full_size] Whether inputs at the problem's limits were run.
 * @property {boolean} [short_search] Whether the search had time for only a few inputs.
 * @property {string} [description] Of an `input` that is too large to read.
 * @property {string} [source] Where the failing `input` came from, such as the name of a test.
 * @property {string} [detail]
 * @property {string} [input]
 * @property {string} [expected]
 * @property {string} [actual]
 * @property {string} [stderr]
 * @property {Hint[]} [hints]
 * @property {Clue[]} [clues]
 * @property {boolean} [complete]
 * @property {string} [advice]
 * @property {string} [link]
 */

/** A request that failed. Branch on `code`; `message` is for people. */
export class GavelError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 if the daemon could not be reached.
   * @param {Fault & {code: string}} fault
   * @param {number} [retryAfter] Seconds to wait, with a 429 or a 503.
   */
  constructor(status, fault, retryAfter) {
    super(fault.detail);
    this.name = "GavelError";
    this.status = status;
    this.code = fault.code;
    this.line = fault.line;
    this.column = fault.column;
    this.pointer = fault.pointer;
    this.retryAfter = retryAfter;
  }
}

const escaped = encodeURIComponent;

/** @param {object} options */
function queryOf(options) {
  return new URLSearchParams(Object.entries(options).filter(([, value]) => value !== undefined));
}

/**
 * Runs a step's inputs. It stops where the rest would probably be wasted, or would take long.
 * @param {{phase: string, inputs: string[], time_limit_ms: number}} step
 * @param {Run} run
 * @param {AbortSignal} [signal]
 */
async function runInputs(step, run, signal) {
  const until = Date.now() + 2000;
  const results = [];
  for (const input of step.inputs) {
    signal?.throwIfAborted();
    const { output, verdict, stderr, time_ms } = await run(input, step.time_limit_ms);
    results.push({ output, verdict, stderr, time_ms });
    if ((verdict && step.phase !== "explain") || Date.now() > until) break;
  }
  return results;
}

/**
 * A form holds a file's bytes as they are, where JSON would need them to be UTF-8.
 * @param {Submission} submission
 */
function formOf(submission) {
  const form = new FormData();
  for (const [name, value] of Object.entries(submission)) {
    // A form would turn a string's line ends into CRLF, but leaves a Blob alone.
    if (value !== undefined) form.set(name, value instanceof Blob ? value : new File([String(value)], ""));
  }
  return form;
}

/**
 * The JSON values in a reply, as they arrive: one for each line of NDJSON, and else the only one.
 * @param {Response} response
 */
async function* valuesOf(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (!response.body || !type.includes("ndjson")) {
    if (type.includes("json")) yield await response.json(); // A proxy's own error page is not JSON.
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let rest = "", piece; !(piece = await reader.read()).done; ) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** Every method takes an AbortSignal last, and rejects with a GavelError or the signal's reason. */
export class Gavel {
  /**
   * @param {string | URL} url Where the daemon is, with any path prefix.
   * @param {{apiKey?: string, lang?: "en" | "ko"}} [options] Both may be changed later.
   */
  constructor(url, { apiKey, lang } = {}) {
    this.url = String(url).replace(/\/*$/, "/");
    this.apiKey = apiKey;
    this.lang = lang;
  }

  /**
   * A page of the problems, the built-in ones first. The signal may also be the only argument.
   * @type {(options?: ProblemQuery | AbortSignal, signal?: AbortSignal) => Promise<ProblemPage>}
   */
  problems(options = {}, signal) {
    if (options && "aborted" in options) return this.problems({}, options);
    return this.request(`problems?${queryOf(options ?? {})}`, undefined, signal);
  }

  /** @type {(id: string, signal?: AbortSignal) => Promise<Problem>} */
  problem(id, signal) {
    return this.request(`problems/${escaped(id)}`, undefined, signal);
  }

  /**
   * A picture of a folder's statement, by its relative path, or one of its `statement_files`.
   * @type {(id: string, name: string, signal?: AbortSignal) => Promise<Blob>}
   */
  file(id, name, signal) {
    return this.#send(`problems/${escaped(id)}/files/${escaped(name)}`, { signal, asBlob: true });
  }

  /**
   * Every test's name, and the input and output of those that are small.
   * @type {(id: string, options?: {max_bytes?: number}, signal?: AbortSignal) =>
   *   Promise<{max_bytes: number, tests: ({name: string} & Partial<Sample>)[]}>}
   */
  tests(id, options = {}, signal) {
    return this.request(`problems/${escaped(id)}/tests?${queryOf(options)}`, undefined, signal);
  }

  /** @type {(id: string, signal?: AbortSignal) => Promise<{mistakes: KnownMistake[]}>} */
  mistakes(id, signal) {
    return this.request(`problems/${escaped(id)}/mistakes`, undefined, signal);
  }

  /** @type {(id: string, name: string, signal?: AbortSignal) => Promise<Sample>} */
  test(id, name, signal) {
    return this.request(`problems/${escaped(id)}/tests/${escaped(name)}`, undefined, signal);
  }

  /**
   * @type {(id: string, options?: {seed?: number, size?: Size}, signal?: AbortSignal) =>
   *   Promise<Sample & {seed: number, size?: Size}>}
   */
  generate(id, options = {}, signal) {
    return this.request(`generate/${escaped(id)}?${queryOf(options)}`, undefined, signal);
  }

  /**
   * `fields` leaves the other of `answer` and `output` out.
   * @type {(id: string, body: Source & {fields?: "answer" | "output"}, signal?: AbortSignal) => Promise<Solution>}
   */
  solve(id, body, signal) {
    return this.#operate("solve", id, body, signal);
  }

  /** @type {(id: string, body: Source & {strict?: boolean}, signal?: AbortSignal) => Promise<Validation>} */
  validate(id, body, signal) {
    return this.#operate("validate", id, body, signal);
  }

  /** @type {(id: string, body: Source & {output: string, stderr?: string}, signal?: AbortSignal) => Promise<Verdict>} */
  judge(id, body, signal) {
    return this.#operate("judge", id, body, signal);
  }

  /** @type {(id: string, runs: (Source & Result)[], signal?: AbortSignal) => Promise<{hints: Hint[]}>} */
  diagnose(id, runs, signal) {
    return this.request(`diagnose/${escaped(id)}`, { runs }, signal);
  }

  /**
   * Finds a small input that a program fails, and explains the failure. You run the program.
   * @type {(id: string, run: Run, options?: HuntOptions, signal?: AbortSignal) => Promise<Report>}
   */
  async hunt(id, run, { seed, max_runs, seconds = 30, onStep } = {}, signal) {
    const path = `hunt/${escaped(id)}`;
    let step = await this.#persist(path, { seed, max_runs }, signal);
    for (let phase = "search", until = Infinity; !step.done; ) {
      if (step.phase !== phase) [phase, until] = [step.phase, Date.now() + 1000 * seconds];
      onStep?.({ phase: step.phase, runs: step.runs });
      const results = await runInputs(step, run, signal);
      step = await this.#persist(path, { state: step.state, results, next_phase: Date.now() > until }, signal);
    }
    return step.report;
  }

  /** @type {(id: string, body: Source & TraceOptions, signal?: AbortSignal) => Promise<TracePage>} */
  trace(id, body, signal) {
    return this.#operate("trace", id, body, signal);
  }

  /**
   * The languages that `submit` takes: none, unless the daemon has runners.
   * @type {(signal?: AbortSignal) => Promise<{languages: Language[]}>}
   */
  languages(signal) {
    return this.request("languages", undefined, signal);
  }

  /**
   * Judges a program. Aborting the signal stops the daemon's work too.
   * @type {(id: string, body: Submission & {onProgress?: (progress: Progress) => void},
   *   signal?: AbortSignal) => Promise<SubmitResult>}
   */
  submit(id, { onProgress, ...submission }, signal) {
    const headers = { Accept: onProgress ? "application/x-ndjson" : "application/json" };
    return this.#send(`submit/${escaped(id)}`, { method: "POST", headers, body: formOf(submission), signal }, onProgress);
  }

  /**
   * Runs a program on tests of your own, with no problem. Aborting the signal stops the daemon's work too.
   * @type {(body: RunRequest & {onProgress?: (progress: Progress) => void}, signal?: AbortSignal) => Promise<RunReply>}
   */
  run({ onProgress, ...request }, signal) {
    const headers = { Accept: onProgress ? "application/x-ndjson" : "application/json", "Content-Type": "application/json" };
    return this.#send("run", { method: "POST", headers, body: JSON.stringify(request), signal }, onProgress);
  }

  /**
   * Sends a hunt's step, and again if the daemon is busy or away: a step has no effect, and a hunt is long.
   * @type {(path: string, body: object, signal?: AbortSignal) => Promise<any>}
   */
  async #persist(path, body, signal) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.request(path, body, signal);
      } catch (error) {
        if (tries === 5 || !(error instanceof GavelError) || ![0, 429, 503].includes(error.status)) throw error;
        await new Promise((resolve) => setTimeout(resolve, 1000 * (error.retryAfter ?? tries / 4)));
      }
    }
  }

  /**
   * Options go in the query, since a body of just a seed and a size would be read as an input.
   * @type {(route: string, id: string, body: Record<string, unknown>, signal?: AbortSignal) => Promise<any>}
   */
  #operate(route, id, { input, output, stderr, ...options }, signal) {
    const body = input === undefined && output === undefined ? null : { input, output, stderr };
    return this.request(`${route}/${escaped(id)}?${queryOf(options)}`, body, signal);
  }

  /**
   * Any route: a GET if `body` is undefined, else a POST, which null leaves empty.
   * @type {(path: string, body?: object | null, signal?: AbortSignal) => Promise<any>}
   */
  async request(path, body, signal) {
    const method = body === undefined ? "GET" : "POST";
    const headers = body ? { "Content-Type": "application/json" } : undefined;
    return this.#send(path, { method, headers, body: body && JSON.stringify(body), signal });
  }

  /**
   * @type {(path: string, init: RequestInit & {asBlob?: boolean}, onProgress?: (progress: Progress) => void) =>
   *   Promise<any>}
   */
  async #send(path, { asBlob, ...init }, onProgress) {
    const url = new URL(path, this.url);
    if (this.lang && !url.searchParams.has("lang")) url.searchParams.set("lang", this.lang);
    const headers = new Headers(init.headers);
    if (this.apiKey) headers.set("Authorization", `Bearer ${this.apiKey}`);

    let response, reply;
    try {
      response = await fetch(url, { ...init, headers });
      if (asBlob && response.ok) return await response.blob();
      for await (const value of valuesOf(response)) {
        // The callback runs apart, so that an error of its own is not taken for the network's.
        if (onProgress && value.phase) queueMicrotask(() => onProgress(value));
        else reply = value;
      }
    } catch (cause) {
      init.signal?.throwIfAborted();
      throw new GavelError(0, { code: "unreachable", detail: `no reply from ${url.origin}: ${cause}` });
    }
    init.signal?.throwIfAborted();
    // After progress, an error comes as the last line of a 200.
    const status = (onProgress && reply?.status) || response.status;
    if (status < 300 && reply) return reply;
    const fault = { code: "unexpected_reply", detail: `unexpected reply (HTTP ${status})`, ...reply };
    throw new GavelError(status, fault, Number(response.headers.get("Retry-After")) || undefined);
  }
}
