// Real replies of every route, problem and error agree with the document.
import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Gavel } from "../../web/client.js";
import { startDaemon } from "../node/daemon.js";
import { Contract } from "./contract.js";

const daemon = await startDaemon("--runners", "auto");
after(daemon.stop);

const document = await (await fetch(`${daemon.url}/openapi.json`)).json();
const contract = new Contract(document);
const call = (...rest) => contract.call(daemon.url, ...rest);
const canSubmit = (await call("/languages")).languages.length > 0;
const path = { problem: "adult-shark" };
const query = { test: "example-1" };

const schemaName = (id, kind) => id.replace(/(?:^|-)(.)/g, (whole, first) => first.toUpperCase()) + kind;

async function checkExample(path, example) {
  contract.validateAs(schemaName(path.problem, "Input"), example.json);
  const solution = await call("/solve/{problem}", { path, json: example.json });
  assert.equal(solution.output, example.output);
  contract.validateAs(schemaName(path.problem, "Answer"), solution.answer);
  for (const output of [example.output, "no such answer"])
    await call("/judge/{problem}", { path, json: { input: example.input, output } });
  await call("/trace/{problem}", { path, json: { input: example.json, count: 30, lang: "ko" } });
  await call("/problems/{problem}/tests/{name}", { path: { ...path, name: example.name } });
}

async function checkGenerated(path, query) {
  const { input } = await call("/generate/{problem}", { path, query });
  const { json } = await call("/validate/{problem}", { path, body: input, query: { strict: true } });
  contract.validateAs(schemaName(path.problem, "Input"), json);
  const { answer } = await call("/solve/{problem}", { path, query: { ...query, fields: "answer" } });
  contract.validateAs(schemaName(path.problem, "Answer"), answer);
}

async function checkTests(path, names) {
  const { tests, max_bytes } = await call("/problems/{problem}/tests", { path });
  assert.deepEqual(tests.map((each) => each.name), names);
  for (const { name, input, output } of tests) {
    if (/^(max|worst)-/.test(name)) {
      assert.equal(input, undefined, name);
      continue;
    }
    const whole = await (await fetch(`${daemon.url}/problems/${path.problem}/tests/${name}`)).json();
    const small = whole.input.length <= max_bytes;
    assert.deepEqual([input, output], small ? [whole.input, whole.output] : [undefined, undefined], name);
  }
}

async function checkMistakes(path) {
  const { mistakes } = await call("/problems/{problem}/mistakes", { path });
  assert.ok(mistakes.length > 0);
  assert.equal(new Set(mistakes.map((each) => each.id)).size, mistakes.length);
  for (const { forms, test } of mistakes)
    await call("/trace/{problem}", { path, query: { test, mistake: forms.at(-1), count: 0 } });
}

for (const problem of document.components.schemas.ProblemId.enum) {
  test(problem, async () => {
    const path = { problem };
    const described = await call("/problems/{problem}", { path });
    assert.deepEqual(document.components.schemas[schemaName(problem, "Input")], described.input_schema);
    assert.deepEqual(document.components.schemas[schemaName(problem, "Answer")], described.answer_schema);
    for (const example of described.examples) await checkExample(path, example);
    for (const size of ["tiny", "small", "large"]) await checkGenerated(path, { seed: 1, size });
    await checkTests(path, described.tests);
    await checkMistakes(path);
  });
}

test("the ids and the version are the daemon's", async () => {
  const ids = (await call("/problems")).problems.map((problem) => problem.id);
  assert.deepEqual(document.components.schemas.ProblemId.enum, ids);
  assert.equal(document.info.version, (await call("/info")).version);
});

test("the routes are the daemon's", async () => {
  const source = await readFile(new URL("../../src/http/routes.c", import.meta.url), "utf8");
  const routes = [...source.matchAll(/{"(\/[^"]*)", METHOD_(\w+)/g)].map(([, route, method]) => [route, method])
    .filter(([route]) => route !== "/judge0/*");
  const documented = Object.keys(document.paths).map((route) => [route, contract.operation(route).method.toUpperCase()]);
  assert.deepEqual(documented.sort(), routes.sort());
});

// The error for an unknown option lists the known ones.
test("the options are the daemon's", async () => {
  for (const route of Object.keys(document.paths)) {
    const options = contract.operation(route).parameters.filter((each) => each.in === "query");
    if (options.length === 0) continue;
    const { detail } = await call(route, { path: { ...path, name: query.test }, query: { unheard: 1 } }, 400);
    const known = detail.split(" are ")[1].split(", ");
    const scalars = known.filter((name) => !["runs", "requests", "results", "tests"].includes(name));
    assert.deepEqual(options.map((each) => each.name).sort(), scalars.sort(), route);
  }
});

test("the limits in the schemas are the daemon's", async () => {
  const { limits } = await call("/info");
  const { BatchRequest, DiagnoseRequest, Count } = document.components.schemas;
  assert.equal(BatchRequest.properties.requests.maxItems, limits.batch_items);
  assert.equal(DiagnoseRequest.properties.runs.maxItems, limits.diagnose_runs);
  assert.equal(Count.maximum, limits.trace_max_steps);

  const { HuntResults, HuntStep, MaxBytes, MaxRuns } = document.components.schemas;
  assert.equal(MaxRuns.maximum, limits.hunt_max_runs);
  assert.equal(HuntStep.properties.inputs.maxItems, limits.hunt_step_inputs);
  assert.equal(HuntResults.properties.results.maxItems, limits.hunt_step_inputs);
  assert.equal(MaxBytes.maximum, limits.tests_max_bytes);
  assert.equal((await call("/problems/{problem}/tests", { path })).max_bytes, limits.tests_default_bytes);
});

test("every form of body", async () => {
  const { input, output } = await call("/generate/{problem}", { path, query: { seed: 7 } });
  const multipart = new FormData();
  multipart.set("input", new Blob([input]));
  multipart.set("output", output);
  for (const request of [
    { body: multipart },
    { body: new URLSearchParams({ input, output }) },
    { body: output, query: { seed: 7 } },
    { query: { input, output } },
  ])
    assert.equal((await call("/judge/{problem}", { path, ...request })).verdict, "AC");
  assert.equal(await call("/solve/{problem}", { path, body: input, headers: { Accept: "text/plain" } }), output);
});

test("invalid inputs, with their places", async () => {
  assert.equal((await call("/validate/{problem}", { path, body: "1" })).line, 1);
  assert.equal((await call("/validate/{problem}", { path, body: '{"size":1}' })).pointer, "/size");
});

test("a hint, and the trace of its mistake", async () => {
  const trap = "trap-limit-1000";
  const { hints } = await call("/diagnose/{problem}", { path, json: { runs: [{ test: trap, output: "-1" }] } });
  const { mistake } = hints.find((hint) => hint.mistake);
  await call("/trace/{problem}", { path, query: { test: trap, mistake, case: 1, from: 2, count: 2 } });
});

test("runs that did not end normally", async () => {
  const runs = [
    { ...query, verdict: "RTE", stderr: "Traceback", time_ms: 1.5 },
    { seed: 1, verdict: "TLE", output: "" },
  ];
  assert.equal((await call("/diagnose/{problem}", { path, json: { runs } })).wrong, 2);
});

const hunt = (json, status) => call("/hunt/{problem}", { path, json }, status);

test("a hunt through every phase, of a program that is wrong whenever the answer is -1", async () => {
  const run = async (input) => {
    const { output } = await call("/solve/{problem}", { path, body: input });
    return { output: output.replace("-1", "1001"), stderr: "", time_ms: 2 };
  };
  const phases = new Set();
  let step = await hunt({ seed: 1, max_runs: 200 });
  while (!step.done) {
    phases.add(step.phase);
    const results = await Promise.all(step.inputs.map(run));
    step = await hunt({ state: step.state, results });
  }
  assert.deepEqual([...phases], ["search", "shrink", "explain"]);
  const { verdict, expected, actual, runs, search_ms } = step.report;
  assert.deepEqual([verdict, expected, actual, search_ms], ["WA", "-1\n", "1001\n", 2 * runs]);
});

test("a hunt that its client cuts short", async () => {
  const { state, inputs } = await hunt({ seed: 1 });
  assert.equal((await hunt({ state, finish: true })).report.found, false);
  const { output } = await call("/solve/{problem}", { path, body: inputs[0] });
  assert.equal((await hunt({ state, results: [{ output }], next_phase: true })).report.runs, 1);
  const results = [{ verdict: "RTE", stderr: "oops" }];
  const { report } = await hunt({ state, results, finish: true });
  assert.deepEqual([report.verdict, report.stderr], ["RTE", "oops"]);
});

test("a hunt's errors", async () => {
  const { state, inputs } = await hunt({ seed: 1 });
  const results = [{ output: "" }];
  for (const json of [
    { state: state.slice(1), results },
    { state },
    { results },
    { state, results, seed: 1 },
    { state, results: [{}] },
    { state, results: [{ verdict: "WA" }] },
    { state, results: [...inputs.map(() => results[0]), ...results] },
    { max_runs: 0 },
  ])
    await hunt(json, 400);
  await call("/hunt/{problem}", { path: { problem: "mecho" }, json: { state, results } }, 400);
});

test("submissions", { skip: !canSubmit && "runners cannot start here" }, async () => {
  const submit = (json, status) => call("/submit/{problem}", { path, json: { language: "c", ...json } }, status);
  const source = 'int main() { puts("0"); }';
  assert.equal((await submit({ source, seed: 1, seconds: 1 })).verdict, "WA");
  assert.equal((await submit({ source: "oops" })).verdict, "CE");
  const { input } = await call("/generate/{problem}", { path });
  assert.equal((await submit({ source, input })).actual, "0\n");
  await submit({ source, language: "cobol" }, 422);
  await call("/submit/{problem}", { path, headers: { Origin: "https://other.example" } }, 403);
});

test("the client submits, with progress and errors", { skip: !canSubmit && "runners cannot start here" }, async () => {
  const gavel = new Gavel(daemon.url);
  const phases = new Set();
  function onProgress(progress) {
    contract.validateAs("Progress", progress);
    phases.add(progress.phase);
  }
  const source = new File([await readFile(new URL("../../bench/right/baby-shark.c", import.meta.url))], "a.c");
  const result = await gavel.submit("baby-shark", { source, seconds: 0.2, onProgress });
  contract.validateAs("Submission", result);
  assert.equal(result.verdict, "AC");
  assert.deepEqual([...phases].slice(0, 4), ["queue", "compile", "tests", "search"]);
  assert.equal((await gavel.languages()).languages[0].id, "c");
  assert.match((await gavel.submit("mecho", { source: "oops", language: "c" })).compiler, /^Main\.c:1/);
  await assert.rejects(gavel.submit("mecho", { source: "oops", onProgress }), { status: 400 });

  const stop = new AbortController();
  await assert.rejects(gavel.submit("baby-shark", { source, onProgress: () => stop.abort() }, stop.signal), { name: "AbortError" });
  const hasty = await startDaemon("--runners", "1", "--submit-timeout", "0.01");
  const late = new Gavel(hasty.url).submit("baby-shark", { source, onProgress }).finally(hasty.stop);
  await assert.rejects(late, { status: 422, code: "time_limit_exceeded" });
});

test("a batch", async () => {
  const requests = [
    { op: "solve", ...path, ...query },
    { op: "judge", ...path, ...query, output: "0" },
    { op: "validate", ...path, ...query },
    { op: "solve", problem: "unheard", input: "1" },
  ];
  const { responses } = await call("/batch", { json: { requests } });
  assert.deepEqual(responses.map((response) => response.status), [200, 200, 200, 404]);
});

test("a program on tests of one's own", { skip: !canSubmit }, async () => {
  const program = { language: "c", source: "int main() { int c = getchar(); putchar(c); return c == '3'; }" };
  const tests = ["1", "2", "3"].map((input) => ({ input, expected: "1" }));
  assert.equal((await call("/run", { json: { ...program, input: "7" } })).actual, "7");
  assert.equal((await call("/run", { json: { language: "c", source: "?" } })).verdict, "CE");
  assert.equal((await call("/run", { json: { ...program, tests } })).passed, 1);
  await call("/run", { json: { ...program, time_limit_ms: 1e9 } }, 400);

  const phases = new Set();
  const { results } = await new Gavel(daemon.url).run({ ...program, tests, onProgress: ({ phase }) => phases.add(phase) });
  assert.deepEqual(results.map(({ verdict }) => verdict), ["AC", "WA", "RTE"]);
  assert.ok(phases.has("queue"));
});

test("the service's own routes", async () => {
  for (const route of ["/openapi.json", "/metrics", "/healthz", "/readyz"]) await call(route);
  for (const [, file] of (await call("/")).matchAll(/web\/([\w.-]+)"/g)) await call("/web/{file}", { path: { file } });
  await call("/", { headers: { "If-None-Match": "*" } }, 304);
  await call("/web/{file}", { path: { file: "unheard.js" } }, 404);
});

test("errors", async () => {
  const cases = [
    [400, { path, body: "{" }],
    [404, { path: { problem: "unheard" } }],
    [404, { path, query: { test: "unheard" } }],
    [405, { path, method: "PUT" }],
    [413, { path, body: `{"grid":${"[".repeat(100)}` }],
    [415, { path, body: "1", headers: { "Content-Encoding": "gzip" } }],
    [422, { path, body: "1" }],
    [422, { path, json: { size: 1 } }],
    [422, { path, query: { test: "max-01", time_limit_ms: 0.001 } }],
  ];
  for (const [status, request] of cases) await call("/solve/{problem}", request, status);
});

test("the errors of a guarded daemon, and the routes that it leaves open", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "gavel-openapi-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "keys"), "sesame\n");
  const keys = ["--api-keys-file", join(folder, "keys")];
  const guarded = await startDaemon(...keys, "--max-memory=1MiB");
  t.after(guarded.stop);
  const limited = await startDaemon(...keys, "--rate-limit=0.01");
  t.after(limited.stop);

  for (const route of Object.keys(document.paths)) {
    const open = contract.operation(route).security?.length === 0;
    await contract.call(guarded.url, route, { path: { ...path, file: "index.html" } }, open ? 200 : 401);
  }
  const headers = { Authorization: "Bearer sesame" };
  const heavy = { path: { problem: "mecho" }, headers, query: { test: "max-01" } };
  await contract.call(guarded.url, "/solve/{problem}", heavy, 413);
  await contract.call(guarded.url, "/generate/{problem}", { ...heavy, query: { size: "max" } }, 413);
  await contract.call(guarded.url, "/problems", { headers: { Cookie: "a".repeat(25000) } }, 431);
  await contract.call(limited.url, "/problems", { headers }, 200);
  await contract.call(limited.url, "/problems", { headers }, 429);
});

test("a reply with a field that the document lacks is caught", () => {
  contract.validateAs("Status", { status: "ok" });
  assert.throws(() => contract.validateAs("Status", { status: "ok", mood: "fine" }), /mood/);
  assert.equal(document.components.schemas.Status.additionalProperties, undefined);
});

test("every route has given a 200", () => {
  const isServed = (route) => !route.includes("/files/") && (canSubmit || !/^.(submit|run)/.test(route));
  for (const route of Object.keys(document.paths).filter(isServed))
    assert.ok(contract.seen.has(`${contract.operation(route).operationId} 200`), route);
});
