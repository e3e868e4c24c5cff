// Inputs and outputs as people give them: typed, mistyped, converted, dropped, huge, or full of markup.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  answerShown,
  assertAccessible,
  chooseProblem,
  clipboard,
  drawn,
  drop,
  gavel,
  holds,
  openPlayground,
  problems,
} from "./browser.js";

const problem = "adult-shark";
const [example] = (await gavel.problem(problem)).examples;
const other = await gavel.test(problem, "trap-limit-1001");
const invalid = { failures: /status of 4(00|22)/ };
const markedLine = async (page) => Number(/▸(\d+)/.exec(await page.textContent(".gutter:has-text('▸')"))[1]);

test("the answer follows the typing, and an error marks its line", async (t) => {
  const page = await openPlayground(t, { problem }, invalid);
  await page.fill("#input", other.input);
  assert.equal(await answerShown(page), other.output);

  await page.fill("#input", example.input.replace("0 0 0", "0 x 0"));
  assert.equal(await markedLine(page), 3);
  assert.equal(await page.isVisible("#player"), false);
  await page.click("text=Go to line 3");
  assert.equal(await page.$eval("#input", (area) => area.value.slice(area.selectionStart, area.selectionEnd)), "x");
  await assertAccessible(page);
});

test("an input converts to JSON and back, and an error in JSON marks its line", async (t) => {
  const page = await openPlayground(t, { problem, input: example.input }, invalid);
  await page.click("#as-json");
  await page.waitForSelector('#as-json[aria-pressed="true"]');
  const json = await page.inputValue("#input");
  assert.deepEqual(JSON.parse(json), example.json);

  const line = json.split("\n").findIndex((text) => text.includes('"row": 3')) + 1;
  for (const wrong of ['"row": 9', '"row" 3']) {
    await page.fill("#input", json.replace('"row": 3', wrong));
    assert.equal(await markedLine(page), line);
  }

  await page.fill("#input", json);
  await drawn(page);
  await page.click("#as-raw");
  await page.waitForSelector('#as-raw[aria-pressed="true"]');
  assert.equal(await page.inputValue("#input"), example.input);
});

test("a dropped file reads the same in any encoding", async (t) => {
  const page = await openPlayground(t, { problem });
  const windows = `\ufeff${other.input.replaceAll("\n", "\r\n")}`;
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ]) {
    await page.click("#input-clear");
    await page.waitForSelector("#answer >> text=Give an input");
    await drop(page, "#input", bytes);
    assert.equal(await answerShown(page), other.output);
    assert.equal(await page.inputValue("#input"), other.input);
  }
});

test("pasted boards name the first wrong round, for a problem that has boards", async (t) => {
  const page = await openPlayground(t, { problem: "baby-shark", input: "3\n0 0 1\n0 0 0\n9 0 1\n" });
  await page.fill("#output", "5");
  await page.click("#boards summary");
  await page.fill("#stderr", "hello");
  await page.getByText("No wrong board was found").waitFor();
  await page.fill("#stderr", "0 0 7\n0 0 0\n0 0 0\n");
  await page.getByRole("button", { name: "Show round 1" }).click();
  await holds(page, "#round", "1");
  await chooseProblem(page, "infinity");
  await page.waitForSelector("#boards", { state: "hidden" });
});

test("a slow reply does not overwrite a newer one", async (t) => {
  const page = await openPlayground(t, { problem });
  const held = new Promise((resolve) => page.route("**/solve/**", resolve, { times: 1 }));
  await page.fill("#input", `${example.input}\n`);
  const slow = await held;
  const abandoned = page.waitForEvent("requestfailed");

  await page.fill("#input", other.input);
  assert.equal(await answerShown(page), other.output);
  await slow.continue();
  await abandoned;
  assert.equal(await answerShown(page), other.output);
});

test("megabytes are judged whole but shown in part", async (t) => {
  const page = await openPlayground(t, { problem }, invalid);
  async function open(id, text) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(`#${id}-open`)]);
    await chooser.setFiles({ name: "large.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.waitForSelector(`#${id}-remark:has-text("MB")`);
    assert.ok((await page.inputValue(`#${id}`)).length < 100_000);
  }

  await open("output", " ".repeat(2e6) + example.output);
  await page.waitForSelector("#verdict >> text=Accepted");
  await open("input", `${"\n".repeat(2e6)}${example.input.replace("0 0 0", "0 x 0")}`);
  assert.equal(await markedLine(page), 2e6 + 3);
  assert.match(await page.inputValue("#input"), /^0 x 0$/m);
});

test("Go to line finds a word far along a line, also in an excerpt", async (t) => {
  const page = await openPlayground(t, { problem }, invalid);
  for (const spaces of [1000, 61_000]) {
    await drop(page, "#input", Buffer.from(example.input.replace("0 0 0", `0${" ".repeat(spaces)}x${spaces} 0`)));
    await page.locator("#answer", { hasText: `x${spaces}` }).getByText("Go to line 3").click();
    const [word, scrolled] = await page.$eval("#input", (area) => [
      area.value.slice(area.selectionStart, area.selectionEnd),
      area.scrollLeft > 0,
    ]);
    assert.deepEqual([word, scrolled], [`x${spaces}`, true]);
  }
});

test("markup in an input, an output or a link stays text", async (t) => {
  const markup = "<img/src=x>";
  const page = await openPlayground(t, { problem }, { failures: /status of 4/ });
  await page.fill("#output", markup);
  await page.locator("#verdict", { hasText: markup }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  await page.fill("#input", markup);
  await page.locator("#answer", { hasText: markup }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);

  await page.evaluate((hash) => (location.hash = hash), `${new URLSearchParams({ problem: "<b>" })}`);
  await page.locator("#trouble", { hasText: "Not found" }).waitFor();
  assert.equal(await page.locator("main b").count(), 0);
  await chooseProblem(page, problems[0].id);
  await drawn(page);
});

test("a large paste is kept out of the text box", async (t) => {
  const page = await openPlayground(t, { problem }, clipboard);
  await page.evaluate((text) => navigator.clipboard.writeText("\n".repeat(4e6) + text), other.input);
  await page.press("#input", "ControlOrMeta+a");
  await page.press("#input", "ControlOrMeta+v");
  await page.waitForSelector('#input-remark:has-text("4 MB")');
  assert.equal(await answerShown(page), other.output);
  await page.click("#share");
  await page.waitForSelector("#toast >> text=too large for a link");
});

test("the largest input and a long answer are copied and downloaded whole", async (t) => {
  const page = await openPlayground(t, { problem: "mecho", seed: 1, size: "max" }, clipboard);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  async function assertTakenWhole(id, fileName, text) {
    await page.click(`.${id}-copy`);
    await page.waitForSelector("#toast >> text=Copied");
    assert.ok((await copied()) === text);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(`.${id}-download`)]);
    assert.equal(download.suggestedFilename(), fileName);
    assert.ok((await readFile(await download.path(), "utf8")) === text);
  }

  const { input } = await gavel.generate("mecho", { seed: 1, size: "max" });
  await page.press("#input", "ControlOrMeta+a");
  await page.press("#input", "ControlOrMeta+c");
  assert.ok((await copied()) === input);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await assertTakenWhole("input", "mecho.in", input);

  const { output } = await gavel.generate("hamiltonian-tour", { seed: 1, size: "large" });
  await page.evaluate(() => (location.hash = "problem=hamiltonian-tour&seed=1&size=large"));
  await page.waitForSelector("#answer >> text=Copy and Download give all");
  // As over plain HTTP to another machine.
  await page.evaluate(() => (navigator.clipboard.writeText = undefined));
  await assertTakenWhole("answer", "hamiltonian-tour.out", output);
});
