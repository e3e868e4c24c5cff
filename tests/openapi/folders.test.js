// Real replies about problem folders agree with the document, and web/client.js can use them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { Gavel } from "../../web/client.js";
import { DRILLS, startFolderDaemon, whole } from "../node/folders.js";
import { Contract } from "./contract.js";

const daemon = await startFolderDaemon();
after(daemon.stop);

const document = await (await fetch(`${daemon.url}/openapi.json`)).json();
const contract = new Contract(document);
const call = (...rest) => contract.call(daemon.url, ...rest);
const gavel = new Gavel(daemon.url);
const path = { problem: whole.id };
const input = "2\n-4 -7\n";

test("the list is searched and paged", async () => {
  const { ProblemId, ProblemsCount, Features } = document.components.schemas;
  const first = await call("/problems");
  assert.deepEqual([first.problems.length, first.next], [100, 100]);
  assert.deepEqual(first.problems.slice(0, ProblemId.enum.length).map(({ id }) => id), ProblemId.enum);
  assert.deepEqual(first.problems[0].features, Features.items.examples.filter((name) => name !== "reference"));

  const all = await call("/problems", { query: { count: ProblemsCount.maximum } });
  assert.deepEqual([all.problems.length, all.next], [first.total, null]);
  await call("/problems", { query: { count: ProblemsCount.maximum + 1 } }, 400);
  const last = await call("/problems", { query: { search: "drill", from: DRILLS - 1, count: 5 } });
  assert.deepEqual([last.problems.length, last.total, last.next], [1, DRILLS, null]);
});

test("the client lists with options, a signal, both or neither", async () => {
  const signal = AbortSignal.abort();
  assert.equal((await gavel.problems()).next, 100);
  assert.equal((await gavel.problems({ search: "연습 drill", from: 3, count: 2 })).next, 5);
  await assert.rejects(gavel.problems(signal), { name: "AbortError" });
  await assert.rejects(gavel.problems({ count: 1 }, signal), { name: "AbortError" });
});

test("a whole folder", async () => {
  const { examples, tests } = await call("/problems/{problem}", { path });
  assert.deepEqual(Object.keys(examples[0]), ["name", "input", "output"]);
  const names = (await call("/problems/{problem}/tests", { path })).tests.map(({ name }) => name);
  assert.deepEqual(
    names.filter((name) => !/^(max|extreme)-/.test(name)),
    tests,
  );
  assert.equal((await call("/problems/{problem}/tests/{name}", { path: { ...path, name: whole.test } })).input, input);
  assert.equal((await call("/generate/{problem}", { path, query: { seed: 1, size: "max" } })).size, "max");
  assert.equal((await call("/solve/{problem}", { path, query: { test: whole.test } })).answer, "-4");
  assert.equal((await call("/judge/{problem}", { path, json: { input, output: "-4" } })).verdict, "AC");
  assert.equal((await call("/judge/{problem}", { path, json: { input, output: "0", stderr: "x" } })).verdict, "WA");
  assert.equal((await call("/validate/{problem}", { path, body: input })).raw, input);
  assert.match((await call("/validate/{problem}", { path, body: "1\n5000\n" })).detail, /5000 is not from/);
  assert.equal((await call("/solve/{problem}", { path, body: "1\n5000\n" }, 422)).code, "invalid_input");
});

test("an input is text, even if it starts with a brace, and an empty answer is null", async () => {
  const solve = (request, status) => call("/solve/{problem}", { path: { problem: "echo" }, ...request }, status);
  assert.equal((await solve({ body: "{}", query: { format: "raw" } })).answer, "{}");
  assert.equal((await solve({ json: { input: "{}" } })).answer, "{}");
  assert.equal((await solve({ json: { n: 1 } }, 422)).code, "not_supported");
  assert.equal((await solve({ json: { input: "\n" } })).answer, null);
});

test("submissions", async () => {
  const submit = (json) => call("/submit/{problem}", { path, json: { language: "python", ...json } });
  assert.equal((await submit({ source: daemon.wrong, seed: 1 })).verdict, "WA");
  assert.equal((await submit({ source: daemon.right, input })).verdict, "AC");
});

test("the client hunts, and waits out a full queue at the start", async (t) => {
  const { fetch } = globalThis;
  const replies = t.mock.method(globalThis, "fetch", async (...request) => {
    const response = await fetch(...request);
    contract.validateAs("HuntReply", await response.clone().json());
    return response;
  });
  replies.mock.mockImplementationOnce(async () => new Response("", { status: 503 }));
  const run = (input) => ({ output: spawnSync("python3", ["-c", daemon.wrong], { input, encoding: "utf8" }).stdout });
  const report = await gavel.hunt(whole.id, run, { seed: 1 });
  assert.deepEqual([report.verdict, report.input, report.hints], ["WA", "1\n-1\n", []]);
});

test("what a folder lacks is not supported", async () => {
  const path = { problem: "echo" };
  assert.deepEqual((await call("/problems/{problem}", { path })).features, ["solve", "judge", "submit"]);
  for (const route of ["validate", "generate", "trace", "diagnose", "hunt"].map((name) => `/${name}/{problem}`))
    assert.equal((await call(route, { path }, 422)).code, "not_supported", route);
  for (const route of ["/problems/{problem}/tests", "/problems/{problem}/mistakes"])
    assert.equal((await call(route, { path }, 422)).code, "not_supported", route);
  const json = { source: "print(1)", language: "python" };
  assert.equal((await call("/submit/{problem}", { path, json }, 422)).code, "not_supported");
  const { responses } = await call("/batch", { json: { requests: [{ op: "solve", ...path, input }] } });
  assert.equal(responses[0].body.code, "not_supported");
});

test("a folder's own fault is a broken problem", async () => {
  assert.deepEqual((await call("/problems", { query: { search: "bad-metadata" } })).problems[0].features, []);
  assert.equal((await call("/problems/{problem}", { path: { problem: "bad-metadata" } }, 500)).code, "broken_problem");
  const request = { path: { problem: "bad-test" }, body: "1" };
  assert.equal((await call("/solve/{problem}", request, 500)).code, "broken_problem");
});
