// Nothing typed is overwritten: two tabs, undo after a reload, an outage, full storage, and older records.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import {
  assertAccessible,
  chooseProblem,
  codeShown,
  drawn,
  drop,
  findProblem,
  holds,
  newPage,
  openPlayground,
  pasteCode,
  phone,
  stored,
} from "./browser.js";

const { url, stop } = await startDaemon("--runners", "1");
after(stop);

const problem = "baby-shark";
const [first, second, third] = ["first", "second", "third"].map((name) => `# ${name}\nprint("the ${name} one")\n`);
const mine = "3\n0 0 1\n0 0 0\n9 0 0\n";
const other = "2\n9 1\n1 1\n";

const open = (t, options) => openPlayground(t, { problem }, { url, ...options });

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(`${url}/#problem=${problem}`);
  await drawn(tab);
  return tab;
}

async function reload(page) {
  await stored(page);
  await page.reload();
  await drawn(page);
}

function holdsCode(page, text) {
  return page.waitForFunction((code) => document.querySelector(".CodeMirror").CodeMirror.getValue() === code, text);
}

/** The texts in the list of a card's versions. */
async function listed(page, card) {
  await page.click(`#${card}-versions`);
  await page.waitForSelector("#version-list :is(li, p)");
  const texts = await page.locator("#version-list pre").allTextContents();
  await page.click("#versions-close");
  return texts;
}

async function pressOnVersion(page, card, text, name) {
  await page.click(`#${card}-versions`);
  await page.locator("#version-list li", { hasText: text }).getByRole("button", { name }).click();
}

/** Runs in the page. It stores `records` in the form that older pages wrote, and gives every key there is. */
async function storeRecords(records) {
  const request = indexedDB.open("gavel", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("drafts");
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  const store = request.result.transaction("drafts", "readwrite").objectStore("drafts");
  for (const [key, value] of records) store.put(value, key);
  const keys = store.getAllKeys();
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  request.result.close();
  return keys.result;
}

/** A page that has the daemon's origin and these records, but has not run the playground. */
async function pageWith(t, records) {
  const page = await newPage(t, { failures: /status of 404/ }); // The browser asks for /favicon.ico.
  await page.goto(`${url}/web/logo.svg`);
  await page.evaluate(storeRecords, records);
  return page;
}

test("two tabs each keep their own code and input, and a third can reach both", async (t) => {
  const page = await open(t);
  const tab = await anotherTab(page);
  await pasteCode(page, first);
  await page.fill("#input", mine);
  await pasteCode(tab, second);
  await tab.fill("#input", other);
  await stored(tab);

  await reload(page);
  assert.deepEqual([await codeShown(page), await page.inputValue("#input")], [first, mine]);
  await page.getByText("Another tab has changed this code").waitFor();
  await reload(tab);
  assert.deepEqual([await codeShown(tab), await tab.inputValue("#input")], [second, other]);

  const last = await anotherTab(page);
  await Promise.all([page.close(), tab.close()]);
  assert.equal(await codeShown(last), second);
  await pressOnVersion(last, "code", "the first one", "Restore");
  await pressOnVersion(last, "input", "9 0 0", "Restore");
  await reload(last);
  assert.deepEqual([await codeShown(last), await last.inputValue("#input")], [first, mine]);
  assert.deepEqual(await listed(last, "code"), [first, second]);
  assert.deepEqual(await listed(last, "input"), [mine, other]);
});

test("a duplicate of a tab does not write to the versions of the original", async (t) => {
  const page = await open(t);
  await pasteCode(page, first);
  await page.fill("#input", mine);
  await page.fill("#output", "4");
  await page.waitForURL(/input=/); // The address lags behind the typing.
  // A window that a page opens starts with a copy of its sessionStorage, as a duplicate does.
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  await drawn(copy);
  const versionOf = (tab) => tab.evaluate(() => history.state.version);
  assert.equal(await versionOf(copy), await versionOf(page));
  await pasteCode(copy, `${first}#`);
  await copy.fill("#input", `${mine}\n`);

  await reload(page);
  assert.deepEqual([await codeShown(page), await page.inputValue("#input")], [first, mine]);
  await reload(copy);
  assert.deepEqual([await codeShown(copy), await copy.inputValue("#input")], [`${first}#`, `${mine}\n`]);
});

test("after a reload, undo swaps in no old text, and what it does undo can be redone", async (t) => {
  const page = await open(t);
  await pasteCode(page, first);
  await page.click("#code-clear");
  await pasteCode(page, second);
  await reload(page);
  await page.click("#code-undo");
  assert.equal(await codeShown(page), second);

  await pasteCode(page, third);
  await page.click("#code-undo");
  assert.equal(await codeShown(page), second);
  await page.click("#code-redo");
  assert.equal(await codeShown(page), third);
  await page.click("#code-undo");
  await reload(page);
  assert.deepEqual(await listed(page, "code"), [second, third, first]);

  await page.fill("#input", mine);
  await page.click("#input-undo");
  await page.click("#input-redo");
  assert.equal(await page.inputValue("#input"), mine);
});

test("what a paste, a file or a held key replaced outlasts a reload, and a correction adds no version", async (t) => {
  const page = await open(t, { ...phone, colorScheme: "dark" });
  await pasteCode(page, first);
  await pasteCode(page, second);
  await drop(page, "#code", Buffer.from(third), "third.py");
  await holdsCode(page, third);
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+End");
  const keys = ["x", "Backspace", "y", ...Array(third.length + 1).fill("Backspace")];
  for (const key of keys) await page.keyboard.press(key);
  await page.fill("#input", mine);
  await page.fill("#input", other);
  await reload(page);

  assert.equal(await codeShown(page), "");
  assert.deepEqual(await listed(page, "code"), [`${third}y`, second, first]);
  assert.deepEqual(await listed(page, "input"), [other, mine]);

  page.on("dialog", (dialog) => dialog.accept());
  await pressOnVersion(page, "code", "the second one", "Delete");
  await assertAccessible(page);
  await reload(page);
  assert.deepEqual(await listed(page, "code"), [`${third}y`, first]);
});

test("closing the tab right after a key loses nothing", async (t) => {
  const page = await open(t);
  const tab = await anotherTab(page);
  await tab.fill("#input", mine);
  await tab.click("#code");
  await tab.keyboard.type("print(12345678)");
  await tab.close();

  const next = await anotherTab(page);
  assert.deepEqual([await codeShown(next), await next.inputValue("#input")], ["print(12345678)", mine]);
});

test("while another problem cannot be fetched, nothing meant for it reaches the old one", async (t) => {
  let own = await startDaemon("--runners", "1");
  t.after(() => own.stop());
  const page = await open(t, { url: own.url, failures: /ERR_CONNECTION|ERR_EMPTY/ });
  async function typeOnTheWay() {
    await page.waitForURL(/start-taxi/);
    for (const box of ["#code", "#input"]) {
      await page.click(box, { force: true });
      await page.keyboard.type("taxi");
    }
  }
  await pasteCode(page, first);
  await page.fill("#input", mine);
  await findProblem(page, "19238");

  await own.stop();
  await page.keyboard.press("Enter");
  await typeOnTheWay();
  assert.deepEqual([await codeShown(page), await page.inputValue("#input")], [first, mine]);
  await page.goBack();
  await pasteCode(page, second);
  await page.evaluate(() => (location.hash = "problem=start-taxi"));
  await typeOnTheWay();

  own = await startDaemon("--runners", "1", "--port", new URL(own.url).port);
  await page.waitForURL(/start-taxi&/);
  assert.equal(await codeShown(page), "");
  await pasteCode(page, third);
  await page.goBack();
  await holdsCode(page, second);
  await holds(page, "#input", mine);
});

test("while storage is full the page says so and asks before it goes, and then it catches up", async (t) => {
  const page = await open(t);
  await pasteCode(page, first);
  await reload(page);
  await page.evaluate(() => {
    const { commit, abort } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = abort; // A full store aborts each write.
    window.makeRoom = () => (IDBTransaction.prototype.commit = commit);
  });
  await pasteCode(page, second);
  await page.getByText("This browser cannot store your work").waitFor();
  assert.deepEqual(await listed(page, "code"), [second, first]);
  assert.equal(await codeShown(await anotherTab(page)), first);

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();

  await page.evaluate(() => window.makeRoom());
  await page.waitForSelector("#unsaved", { state: "hidden" });
  assert.equal(await codeShown(await anotherTab(page)), second);
});

test("the drafts of an older page open whole, also when such a page goes on writing", async (t) => {
  const [typed, latest] = [1_700_000_000_000, 1_700_000_000_001];
  const page = await pageWith(t, [
    [[problem, "code"], { text: second, language: "c", replaced: first }],
    [[problem, "version", typed], { source: { input: mine }, output: "4", stderr: "0 0 9", linked: false }],
    [[problem, "version", latest], { source: { test: "trap-detour" }, output: "5", stderr: "", linked: false }],
    [[problem, "latest"], latest],
    [[problem, "typed"], typed],
    [["start-taxi", "code"], { text: "", language: "python", replaced: third }],
  ]);
  await page.goto(`${url}/#problem=${problem}`);
  await drawn(page);
  await reload(page);
  assert.deepEqual([await codeShown(page), await page.inputValue("#code-language")], [second, "c"]);
  assert.deepEqual([await page.inputValue("#test"), await page.inputValue("#output")], ["trap-detour", "5"]);
  assert.deepEqual(await listed(page, "code"), [second, first]);
  await page.selectOption("#test", { label: "What you typed last" });
  await holds(page, "#input", mine);
  assert.deepEqual([await page.inputValue("#output"), await page.inputValue("#stderr")], ["4", "0 0 9"]);

  await page.evaluate(storeRecords, [[[problem, "code"], { text: third, language: "python", replaced: first }]]);
  await reload(page);
  assert.equal(await codeShown(page), third);
  assert.deepEqual(await listed(page, "code"), [third, first, second]);

  // An entry of the history that such a page left still names its version.
  await page.addInitScript((version) => history.replaceState({ version }, ""), latest);
  await reload(page);
  assert.equal(await page.inputValue("#output"), "5");

  await chooseProblem(page, "19238");
  await page.waitForURL(/start-taxi&/);
  assert.equal(await codeShown(page), "");
  await page.click("#code-undo");
  assert.equal(await codeShown(page), third);
});

test("old versions go only if they hold no typing", { timeout: 120_000 }, async (t) => {
  const version = (id, source) => [[problem, "version", id], { source, output: "", stderr: "", linked: false }];
  const generated = Array.from({ length: 51 }, (_, seed) => version(10 + seed, { seed, size: "tiny" }));
  const page = await pageWith(t, [
    version(1, { input: mine }),
    version(2, { input: other }),
    version(3, { input: "9".repeat(1_000_001) }),
    ...generated,
    [[problem, "latest"], 60],
    [[problem, "typed"], 2],
  ]);
  await page.goto(`${url}/#problem=${problem}`);
  await drawn(page);
  let ids;
  do ids = (await page.evaluate(storeRecords, [])).filter((key) => key[1] === "version").map((key) => key[2]);
  while (ids.includes(10));
  assert.deepEqual(ids.slice(0, 3), [1, 2, 11]);
  assert.deepEqual(await listed(page, "input"), [other, mine]);
});
