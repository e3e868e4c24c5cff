// What the browser tests share: Chromium, a daemon, and a page that may not complain in its console.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { Gavel } from "../../web/client.js";
import { startDaemon } from "../node/daemon.js";
import { findProgram } from "./find.js";
import { paste } from "./programs.js";

export const daemon = await startDaemon();
export const gavel = new Gavel(daemon.url);
export const { problems } = await gavel.problems();
const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
/** A name for this machine under which a page is no secure context, as when it comes from another by plain HTTP. */
export const plainHost = "classroom.test";
const args = ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${plainHost} 127.0.0.1`];
const browser = await chromium.launch({ executablePath, args });
after(() => Promise.all([browser.close(), daemon.stop()]));

export const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Chromium logs every failed request, so a test names the `failures` that it means to cause. */
export async function newPage(t, { failures = /^$/, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 900 }, ...options });
  const page = await context.newPage();
  const complaints = [];

  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !failures.test(message.text())) complaints.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  return page;
}

export async function openPlayground(t, link = {}, { url = daemon.url, ...options } = {}) {
  const page = await newPage(t, options);
  await page.goto(`${url}/#${new URLSearchParams(link)}`);
  await drawn(page);
  return page;
}

/** Waits until the trace shows the step that its controls are at. */
export function drawn(page) {
  return page.waitForSelector('#player[aria-busy="false"]');
}

export function statementDrawn(page) {
  return page.waitForSelector('#statement[aria-busy="false"]');
}

export async function chooseProblem(page, query) {
  await page.click("#problem");
  await page.fill("#query", query);
  await page.press("#query", "Enter");
  await page.waitForSelector("#picker", { state: "hidden" });
}

/** Leaves the picker open at the one match of `query`, which Enter then chooses without the daemon's help. */
export async function findProblem(page, query) {
  await page.click("#problem");
  await page.fill("#query", query);
  await page.waitForSelector('#matches[aria-busy="false"] li:only-child');
}

/** Types as an input method does. Each syllable is a list of the forms that it goes through. */
export async function compose(page, syllables, afterEachForm = async () => {}) {
  const session = await page.context().newCDPSession(page);
  for (const forms of syllables) {
    for (const text of forms) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await afterEachForm();
    }
    await session.send("Input.insertText", { text: forms.at(-1) });
  }
}

/** Waits until a text box holds `value`. */
export function holds(page, selector, value) {
  return page.waitForFunction(([css, text]) => document.querySelector(css).value === text, [selector, value]);
}

export async function pasteCode(page, text) {
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate(paste, text);
}

/** Waits until a check has ended, and gives the heading of its result. */
export function verdictShown(page) {
  return page.textContent("#progress[hidden] ~ #result-body > .callout strong", { timeout: 300_000 });
}

export async function verdictAfter(page, button) {
  await page.click(button);
  return verdictShown(page);
}

/** Makes the page behave as it does in a build without CodeMirror. */
export function withoutCodeMirror(page) {
  return page.route("**/codemirror.*", (route) =>
    route.fulfill({ body: "", contentType: route.request().url().endsWith("js") ? "text/javascript" : "text/css" }),
  );
}

/**
 * Lets a test answer /submit itself, a line at a time. `send` returns once the page has taken the lines,
 * and a line without a `phase` ends the reply. `fields` gives those of the last submission.
 */
export async function scriptSubmissions(page) {
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (url, init) => {
      if (!String(url).includes("/submit/")) return fetch(url, init);
      const body = new ReadableStream({ start: (stream) => (window.submission = { stream, form: init.body }) });
      return new Response(body, { headers: { "Content-Type": "application/x-ndjson" } });
    };
  });
  const send = (...lines) =>
    page.evaluate(async (values) => {
      const { stream } = window.submission;
      for (const value of values) stream.enqueue(new TextEncoder().encode(`${JSON.stringify(value)}\n`));
      if (!values.at(-1).phase) stream.close();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, lines);
  const fields = () =>
    page.evaluate(async () => {
      const entries = [...window.submission.form].map(async ([name, file]) => [name, await file.text()]);
      return Object.fromEntries(await Promise.all(entries));
    });
  return { send, fields };
}

export function codeShown(page) {
  return page.$eval(".CodeMirror", (element) => element.CodeMirror.getValue());
}

export async function drop(page, target, bytes, name = "1.in") {
  const dataTransfer = await page.evaluateHandle(
    ([content, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], fileName));
      return transfer;
    },
    [[...bytes], name],
  );
  await page.dispatchEvent(target, "drop", { dataTransfer });
}

export function answerShown(page) {
  return page.textContent('#answer[aria-busy="false"] pre');
}

export function notesShown(page) {
  return drawn(page).then(() => page.locator(".note:visible").allTextContents());
}

export async function stepOf(problem, body, index) {
  return (await gavel.trace(problem, { ...body, from: index, count: 1 })).steps[0];
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 100)).join(", ")}`),
    [],
  );
}

/** A trap case, an output that a known mistake gives on it, and the hint that this earns. */
export async function findMistake() {
  for (const { id } of problems) {
    for (const test of (await gavel.problem(id)).tests.filter((name) => name.startsWith("trap-"))) {
      const { answer } = await gavel.trace(id, { test, mistake: test, count: 0 }).catch(() => ({}));
      const { hints } = await gavel.judge(id, { test, output: `${answer}` });
      if (hints?.[0]?.step > 0) return { problem: id, test, output: `${answer}`, hint: hints[0] };
    }
  }
  assert.fail("no trap case earns a hint with a step");
}

/** Until all is stored a browser asks before it leaves the page, and the tests' browser always says yes. */
export function stored(page) {
  return page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
}
