// What the result card says: of a program that passed, of a large or slow failure, and while the daemon works.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { startFolderDaemon, whole } from "../node/folders.js";
import {
  assertAccessible,
  newPage,
  pasteCode,
  phone,
  scriptSubmissions,
  verdictAfter,
  verdictShown,
} from "./browser.js";
import { problem } from "./programs.js";

const { url, stop, right } = await startFolderDaemon();
after(stop);
const { languages } = await (await fetch(`${url}/languages`)).json();

async function open(t, id, code, options) {
  const page = await newPage(t, options);
  await page.goto(`${url}/#${new URLSearchParams({ problem: id })}`);
  await page.waitForSelector('#answer[aria-busy="false"]');
  await pasteCode(page, code);
  return page;
}

/** A page whose check has begun, and waits for the test to answer it. */
async function openScripted(t, options) {
  const page = await open(t, problem, "n = int(input())\nprint(n)\n", options);
  const script = await scriptSubmissions(page);
  await page.click("#check");
  return { page, ...script };
}

const moodShown = (page) => page.getAttribute("#result-body > .callout", "class");
const counts = { language: "python", notes: [], seed: 7, passed: 9, tests: 9, runs: 1234 };
const run = { detail: "expected 4, found 5", input: "3\n0 0 1\n0 0 0\n9 0 1\n", expected: "4\n", actual: "5\n" };

test("Accepted says how hard it tried, and leads with a warning if there is one", async (t) => {
  const page = await open(t, whole.id, right);
  const replied = page.waitForResponse(/submit/);
  assert.match(await verdictAfter(page, "#check"), /^Accepted/);
  const reply = JSON.parse((await (await replied).text()).trim().split("\n").at(-1));
  const [tests, inputs, size, time, memory] = await page.locator(".effort dd").allTextContents();
  assert.equal(tests, `${reply.tests} / ${reply.tests}`);
  assert.equal(inputs, reply.runs.toLocaleString("en"));
  assert.equal(size, `${Math.round(reply.input_bytes / 1000)} KB`);
  assert.equal(time, `${reply.time_ms.toLocaleString("en")} / 5,000 ms`);
  assert.match(memory, /^[\d.]+ \/ 544 MB$/);
  await assertAccessible(page);

  await pasteCode(page, `import sys\nsys.stdin = open("input.txt")\n${right}`);
  assert.equal(await verdictAfter(page, "#run-once"), "The original judge may refuse this");
  assert.match(await page.textContent("#result-body > .callout p"), /^Your program opens input\.txt/);
  assert.doesNotMatch(await moodShown(page), /good/);
});

test("the headline owns up to a small or a short search, and to one that was not finished", async (t) => {
  const { page, send, fields } = await openScripted(t);
  await send({ ...counts, verdict: "AC", full_size: false });
  assert.equal(await verdictShown(page), "Accepted, but not tried at full size");
  assert.doesNotMatch(await moodShown(page), /good/);

  await page.getByRole("button", { name: "Search longer" }).click();
  assert.deepEqual(await fields(), { source: "n = int(input())\nprint(n)\n", language: "python", seconds: "25" });
  await send({ ...counts, verdict: "AC", full_size: true, short_search: true });
  assert.equal(await verdictShown(page), "Accepted, after a short search");

  await page.click("#check");
  await send({ ...counts, verdict: "UNFINISHED", detail: "the time ran out with 3 of the 9 tests left" });
  assert.equal(await verdictShown(page), "Not fully judged");
  assert.equal(await page.textContent("#result-body p"), "The time ran out with 3 of the 9 tests left");
  assert.doesNotMatch(await moodShown(page), /good|bad/);
});

test("a large failing input is described, and can be downloaded whole", async (t) => {
  const page = await open(t, whole.id, right.replace("print(best)", "print(best + (n == 1000))"));
  assert.equal(await verdictAfter(page, "#check"), "Wrong answer");
  assert.match(await page.textContent(".large-input"), /^The input is large: .*1,000/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".large-input button")]);
  const values = (await readFile(await download.path(), "utf8")).trim().split(/\s+/);
  assert.deepEqual([values[0], values.length], ["1000", 1001]);
});

test("a slow program's times are plotted under its limit", async (t) => {
  const { page, send } = await openScripted(t, phone);
  const times = [100, 1000, 10_000].map((size) => ({ size, time_ms: size / 10 }));
  const clues = [{ kind: "slow", message: "It is slow.", times, size: 100_000, time_limit_ms: 2000 }];
  await send({ ...counts, ...run, verdict: "TLE", clues });
  const plot = page.getByRole("img", { name: "It is slow." });
  assert.match(await plot.textContent(), /limit: 2 s.*100,000/);
  const heights = await plot.locator(".limit, circle, .axis").evaluateAll((all) => all.map((one) => one.getBBox().y));
  const [axis, limit, ...points] = heights;
  assert.equal(points.length, 3);
  assert.ok(axis > points[0] && points[0] > points[1] && points[1] > points[2] && points[2] > limit, `${heights}`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

const skip = !languages.some(({ id }) => id === "pypy") && "pypy is not installed";

test("a program that only PyPy passes is told so", { skip }, async (t) => {
  const waste = 'import sys\nif sys.implementation.name != "pypy":\n    waste = bytearray(b"x") * 10**9\n';
  const page = await open(t, whole.id, waste + right);
  assert.equal(await verdictAfter(page, "#run-once"), "Memory limit exceeded");
  assert.match(await page.textContent("#result .remark"), /As PyPy, the same code passes/);
  await page.selectOption("#code-language", "pypy");
  assert.equal(await verdictAfter(page, "#rerun"), "Right on this input");
});

for (const [name, options] of Object.entries({ desktop: {}, phone })) {
  test(`on a ${name}, the explanation follows the counterexample and disturbs nothing`, async (t) => {
    const { page, send } = await openScripted(t, options);
    await send({ phase: "queue", runs: 0, place: 3 });
    assert.match(await page.textContent("#phase"), /number 3 in the queue/);

    const report = { ...run, verdict: "WA", stderr: "a line\n".repeat(80) };
    await send({ phase: "explain", runs: 50, report });
    assert.deepEqual(await page.locator(".run pre").allTextContents(), [run.input, "4\n", "5\n"]);
    assert.equal(await page.getAttribute("#result-body", "aria-busy"), "false");
    await page.click("#result summary");
    await page.focus("#result .messages");
    await page.$eval("#result .messages", (box) => (box.scrollTop = 200));
    const observe = () =>
      page.$eval("#result .messages", (box) => ({
        places: [box, document.querySelector(".run")].map((element) => element.getBoundingClientRect().top),
        kept: [box.scrollTop, box === document.activeElement, box.parentElement.open],
      }));
    const before = await observe();

    const lines = [{ line: 2, kind: "warning", message: "A warning." }];
    const hints = [{ id: "a", message: "A hint." }];
    await send({ phase: "explain", runs: 60 }, { ...counts, ...report, lines, hints });
    await verdictShown(page);
    assert.match(await page.textContent("#result"), /A warning.*A hint.*9 of 9/);
    assert.deepEqual(await observe(), { places: before.places, kept: [200, true, true] });
  });
}

test("a run that is only slow goes away when it passes, and a counterexample outlasts Cancel", async (t) => {
  const { page, send } = await openScripted(t);
  const report = { ...run, verdict: "UNFINISHED", detail: "still running" };
  const slow = { phase: "tests", runs: 2, tests: 9, report };
  await send(slow);
  assert.match(await page.textContent("#result-body"), /^Your program may be stuck.*9 0 1/s);
  await send({ phase: "tests", runs: 4, tests: 9 });
  assert.equal(await page.textContent("#result-body"), "");
  await send(slow, { phase: "tests", runs: 3, tests: 9 }, { phase: "search", runs: 3 }, { phase: "shrink", runs: 5 });
  assert.ok(await page.isVisible(".run"));
  await page.click("#cancel");
  assert.equal(await page.isVisible("#result"), false);

  await page.click("#check");
  await send(slow, { ...counts, verdict: "AC", full_size: true });
  assert.equal(await verdictShown(page), "Accepted");
  assert.equal(await page.locator(".run, #rerun:visible").count(), 0);

  await page.click("#check");
  await send({ phase: "explain", runs: 50, report: { ...run, verdict: "WA" } });
  assert.equal(await verdictAfter(page, "#cancel"), "Wrong answer");
  assert.ok(await page.isVisible("#rerun"));
});

test("a result fades while the code differs, and is never shown in the other language", async (t) => {
  const { page, send } = await openScripted(t);
  const colour = () => page.$eval("#result-body strong", (heading) => getComputedStyle(heading).color);
  await send({ ...counts, ...run, verdict: "WA" });
  const fresh = await colour();
  await page.click("#code");
  await page.keyboard.type("#");
  assert.notEqual(await colour(), fresh);
  await page.keyboard.press("Backspace");
  assert.equal(await colour(), fresh);

  await page.selectOption("#language", "ko");
  await page.click("#cancel");
  assert.doesNotMatch(await page.innerText("#result"), /[a-z]/);
  await page.getByRole("button", { name: "한국어로 다시 검사" }).click();
  await send({ ...counts, ...run, verdict: "WA", detail: "4가 아니라 5" });
  assert.equal(await page.textContent("#result-body p"), "4가 아니라 5");
});
