// Nothing typed is lost: undo, Back and Forward, a reload, another problem, and an outage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import {
  answerShown,
  chooseProblem,
  daemon,
  drawn,
  findProblem,
  gavel,
  holds,
  newPage,
  notesShown,
  openPlayground,
  stepOf,
  stored,
} from "./browser.js";

const problem = "baby-shark";
const mine = "3\n0 0 1\n0 0 0\n9 0 0\n";
const [example] = (await gavel.problem(problem)).examples;

async function type(page, input, output) {
  await page.fill("#input", input);
  await page.fill("#output", output);
}

async function shows(page, input, output) {
  await holds(page, "#input", input);
  await holds(page, "#output", output);
}

const titled = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("undo and Back bring back what Generate, Clear or a test replaced", async (t) => {
  const page = await openPlayground(t, { problem });
  const replacements = [
    () => page.click("#generate"),
    () => page.click("#input-clear"),
    () => page.selectOption("#test", "trap-detour"),
  ];
  async function replaced(replace) {
    await replace();
    await page.waitForFunction((text) => document.querySelector("#input").value !== text, mine);
    return page.inputValue("#input");
  }

  await type(page, mine, "4");
  for (const replace of replacements) {
    const text = await replaced(replace);
    await page.goBack();
    await shows(page, mine, "4");
    await page.goForward();
    await holds(page, "#input", text);
    await page.click("#input-undo");
    await shows(page, mine, "4");
  }

  const generated = await replaced(replacements[0]);
  await page.keyboard.press("ControlOrMeta+z");
  await holds(page, "#input", mine);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await holds(page, "#input", generated);

  await page.click("#output-clear");
  await page.goBack();
  await holds(page, "#output", "4");
});

test("undo and redo know a test and a generated input by name", async (t) => {
  const page = await openPlayground(t, { problem, test: "trap-detour" });
  await page.click("#generate");
  await drawn(page);
  const generated = await page.textContent("#test option:checked");
  await page.click("#input-undo");
  assert.equal(await page.inputValue("#test"), "trap-detour");
  await page.waitForURL(/test=trap-detour/);
  await page.click("#input-redo");
  assert.equal(await page.textContent("#test option:checked"), generated);
});

test("each problem keeps its own input and output, also in a new tab", async (t) => {
  const page = await openPlayground(t, { problem });
  await type(page, mine, "5");
  await chooseProblem(page, "infinity");
  await titled(page, "Infinity Area");
  await drawn(page);
  assert.equal(await page.inputValue("#output"), "");
  await type(page, "1\n5 2 5\n", "Case #1: 1");

  await page.goBack();
  await shows(page, mine, "5");
  await page.goForward();
  await shows(page, "1\n5 2 5\n", "Case #1: 1");
  await chooseProblem(page, "16236");
  await shows(page, mine, "5");

  const tab = await page.context().newPage();
  await tab.goto(daemon.url);
  await shows(tab, mine, "5");
});

test("a problem reopens at the input that Back restored, but not at a link's", async (t) => {
  const page = await openPlayground(t, { problem });
  async function leaveAndReturn() {
    await chooseProblem(page, "infinity");
    await titled(page, "Infinity Area");
    await chooseProblem(page, "16236");
    await shows(page, mine, "4");
  }

  await type(page, mine, "4");
  await page.click("#input-clear");
  await page.goBack();
  await shows(page, mine, "4");
  await leaveAndReturn();

  await page.goto(`${daemon.url}/#problem=${problem}&test=example-1`);
  await shows(page, example.input, "");
  await leaveAndReturn();
});

test("a reload keeps an input that no link can hold, and its step", async (t) => {
  const page = await openPlayground(t, { problem });
  const long = mine + " ".repeat(40_000);
  await type(page, long, "4");
  await stored(page);
  await page.reload();
  await shows(page, long, "4");
  await drawn(page);
  await page.click("#next");
  await page.waitForFunction(() => history.state.position.step === 1);
  await page.reload();
  await drawn(page);
  assert.equal(await page.inputValue("#step"), "1");
});

test("a link shows its own input, and leaves the reader's within reach", async (t) => {
  const page = await openPlayground(t, { problem });
  await type(page, mine, "4");
  await page.goto("about:blank");
  await page.goto(`${daemon.url}/#problem=${problem}&test=${example.name}`);
  await shows(page, example.input, "");
  await page.goto(`${daemon.url}/#problem=${problem}&step=2`);
  await holds(page, "#step", "2");
  await shows(page, example.input, "");
  await page.click("#generate");
  await page.selectOption("#test", { label: "What you typed last" });
  await shows(page, mine, "4");
});

test("what is typed during an outage outlasts a reload, or a change of language or problem", async (t) => {
  let own = await startDaemon();
  t.after(() => own.stop());
  const page = await openPlayground(t, { problem }, { url: own.url, failures: /ERR_CONNECTION|ERR_EMPTY/ });
  const restart = async () => (own = await startDaemon("--port", new URL(own.url).port));

  await own.stop();
  await type(page, mine, "1");
  await page.getByText("The connection is lost").waitFor();
  await page.waitForURL(/input=/); // the address lags behind the typing
  const address = page.url();
  await Promise.all([page.waitForEvent("load"), assert.rejects(page.reload())]); // the browser's error page
  await restart();
  await page.goto(address);
  await shows(page, mine, "1");
  await drawn(page);

  await own.stop();
  await page.selectOption("#language", "ko");
  await type(page, `${mine}\n`, "2");
  await restart();
  await titled(page, "아기 상어");
  await shows(page, `${mine}\n`, "2");
  assert.equal(await answerShown(page), "4\n");

  await type(page, mine, "3");
  await findProblem(page, "19238");
  await own.stop();
  await page.keyboard.press("Enter");
  await restart();
  await titled(page, "스타트 택시");
  await page.goBack();
  await shows(page, mine, "3");
});

test("a browser that forbids storage is told so, and keeps the work until it leaves", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: () => undefined });
  });
  await page.goto(`${daemon.url}/#problem=${problem}`);
  await page.getByText("This browser cannot store your work").waitFor();
  await drawn(page);
  await type(page, mine, "4");
  await chooseProblem(page, "19238");
  await titled(page, "Start Taxi");
  await chooseProblem(page, "16236");
  await shows(page, mine, "4");
});

test("the links and the settings of version 0.2.0 open whole", async (t) => {
  const page = await newPage(t, { locale: "ko-KR" });
  await page.addInitScript(
    () => location.host && Object.assign(localStorage, { "gavel.language": "en", "gavel.theme": "dark" }),
  );
  const links = {
    "problem=19237&test=trap-scent-late&step=4": ["adult-shark", { test: "trap-scent-late" }, 4],
    "problem=start-taxi&seed=1475&size=small&step=3": ["start-taxi", { seed: 1475, size: "small" }, 3],
    "problem=infinity-area&input=2%0A1+3+6%0A5+2+5%0A&case=2&step=1": [
      "infinity-area",
      { input: "2\n1 3 6\n5 2 5\n", case: 2 },
      1,
    ],
    "problem=teen-shark&test=trap-restore&case=1&step=2&mistake=trap-restore&parting=17": [
      "teen-shark",
      { test: "trap-restore" },
      2,
    ],
  };
  for (const [link, [id, body, step]] of Object.entries(links)) {
    await page.goto("about:blank");
    await page.goto(`${daemon.url}/#${link}`);
    const notes = await notesShown(page);
    assert.equal(notes[0], (await stepOf(id, body, step)).note);
    assert.equal(notes.length, link.includes("mistake") ? 2 : 1);
  }
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});
