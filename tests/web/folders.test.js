// Problems that are folders: the main path, folders that lack a part or are broken, and slow programs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFolderDaemon, whole } from "../node/folders.js";
import { answerShown, assertAccessible, chooseProblem, drawn, holds, newPage, phone, verdictAfter } from "./browser.js";
import { paste } from "./programs.js";

const { url, stop, right, wrong } = await startFolderDaemon();
after(stop);

const PARTS = "code-card input-card output-card test size generate as-json run-once boards trace-tab".split(" ");

async function open(t, link, options) {
  const page = await newPage(t, options);
  await page.goto(`${url}/#${new URLSearchParams(link)}`);
  await page.waitForSelector('#answer[aria-busy="false"], #trouble .callout');
  await page.waitForSelector('#statement[aria-busy="false"], #trouble .callout');
  return page;
}

async function partsShown(page) {
  const shown = await Promise.all(PARTS.map((id) => page.isVisible(`#${id}`)));
  return PARTS.filter((_, index) => shown[index]).join(" ");
}

/** Pastes the code, presses the card's button, and gives the heading of the result. */
async function check(page, code) {
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate(paste, code);
  return verdictAfter(page, "#check");
}

test("a folder's tests, generator, verdicts and hunt", async (t) => {
  const page = await open(t, { problem: whole.id }, { failures: /status of 422/ });
  assert.equal(await page.textContent("h1"), whole.title);
  assert.equal(await partsShown(page), "code-card input-card output-card test size generate run-once");
  assert.equal(await answerShown(page), "5\n");
  assert.match(await page.innerText("#statement"), /largest sum[^]*Example: sample_1[^]*2 -3 4 -1 2/);

  await page.click("#generate");
  await page.waitForURL(/seed=/);
  await page.fill("#output", await answerShown(page));
  await page.locator("#verdict", { hasText: "Accepted" }).waitFor();
  await page.selectOption("#test", whole.test);
  await page.locator("#verdict", { hasText: "Wrong answer" }).waitFor();
  assert.doesNotMatch(await page.textContent("#verdict"), /trap|mistake/);
  await page.fill("#input", "1\n5000\n");
  await page.locator("#answer", { hasText: "5000 is not from -1000 to 1000" }).waitFor();

  assert.equal(await check(page, wrong), "Wrong answer");
  assert.deepEqual(await page.locator(".run pre").allTextContents(), ["1\n-1\n", "-1\n", "0\n"]);
  assert.doesNotMatch(await page.innerText("#result"), /step|beside|known mistake|board/);
  await holds(page, "#input", "1\n-1\n");
  assert.equal(await answerShown(page), "-1\n");
  await assertAccessible(page);
  assert.equal(await verdictAfter(page, "#rerun"), "Wrong answer");
  assert.equal(await check(page, right), "Accepted");

  await chooseProblem(page, "16236");
  await drawn(page);
  assert.equal(await partsShown(page), PARTS.join(" "));
});

test("a link names a folder's test, in Korean on a phone", async (t) => {
  const page = await open(t, { problem: whole.id, test: whole.test, step: 3 }, { ...phone, locale: "ko-KR" });
  assert.equal(await answerShown(page), "-4\n");
  assert.equal(await page.inputValue("#test"), whole.test);
  assert.match(await page.innerText("#statement"), /예제: sample_1/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a folder with only a solution runs the code on the reader's input", async (t) => {
  const page = await open(t, { problem: "echo" });
  assert.equal(await partsShown(page), "code-card input-card output-card");
  await page.getByText("This problem comes with no statement").waitFor();
  await page.fill("#input", "{ not JSON\n");
  assert.equal(await answerShown(page), "{ not JSON\n");
  assert.equal(await page.textContent("#check-label"), "Run on the input below");
  assert.equal(await check(page, "print(input())\n"), "Right on this input");
  assert.equal(await page.locator("#result-body button:not(.square)").count(), 0);
  assert.equal(await check(page, "print(1)\n"), "Wrong answer");
  await assertAccessible(page);
  await page.selectOption("#language", "ko");
  await page.locator("#result-body", { hasText: "틀렸습니다" }).waitFor();
  assert.equal(await page.textContent("#check-label"), "아래 입력으로 실행");
});

test("a folder with only a validator checks inputs, and one with no input has an answer", async (t) => {
  const page = await open(t, { problem: "validator-only", input: "2\n" });
  assert.equal(await partsShown(page), "input-card");
  await page.getByText("This problem cannot be judged here").waitFor();
  assert.match(await page.textContent("#answer"), /Invalid input.*it must be 1/);
  await page.fill("#input", "1\n");
  await page.getByText("Valid input", { exact: true }).waitFor();

  await chooseProblem(page, "no-input");
  await page.locator("#answer", { hasText: "hello" }).waitFor();
  await page.fill("#output", "hello");
  await page.locator("#verdict", { hasText: "Accepted" }).waitFor();
});

test("a broken folder is the problem's fault, and is not tried again", async (t) => {
  const page = await open(t, { problem: "bad-metadata" }, { failures: /status of (422|500)/ });
  assert.match(await page.textContent("#trouble"), /This problem is broken.*metadata\.yaml, line 1.*not your fault/);
  assert.equal(await partsShown(page), "");

  await chooseProblem(page, "bad-solution");
  await page.getByRole("heading", { level: 1, name: "bad-solution" }).waitFor();
  await page.fill("#input", "1\n");
  // Without a validator, an input on which the solution fails is taken to be invalid.
  await page.locator("#answer", { hasText: /Invalid input.*its solution fails on it/s }).waitFor();
  assert.equal(await check(page, "print(1)\n"), "Invalid input");
  assert.equal(await page.textContent("#trouble"), "");
  assert.doesNotMatch(await page.textContent("#toast"), /Trying again/);
});

test("a stranger's HTML stays text, and only a web address is a link", async (t) => {
  const page = await open(t, { problem: "stranger" });
  assert.equal(await page.locator("#statement :is(img, a, h2), #facts a").count(), 0);
  assert.match(await page.textContent("#statement p"), /^<img src=x.* \[a link\]\(javascript:alert\(1\)\)$/);
  assert.deepEqual(await page.locator("#statement pre").allTextContents(), [
    "int main() {\n# no heading\n",
    "the **end**\n",
  ]);
  await chooseProblem(page, "linked");
  assert.equal(await page.getAttribute("#facts a", "href"), "https://judge.example/problem/7");
});

test("while a folder's programs are slow, the page says so and sends nothing more", async (t) => {
  const page = await newPage(t);
  const sent = [];
  await page.clock.install();
  await page.goto(`${url}/#problem=echo`);
  page.on("request", (request) => request.url().includes("/solve/") && sent.push(request.postDataJSON().input));
  const held = new Promise((resolve) => page.route("**/solve/**", resolve, { times: 1 }));
  await page.fill("#input", "first");
  const first = await held;

  for (const text of ["second", "third", "last"]) {
    await page.fill("#input", text);
    await page.clock.runFor(10_000);
  }
  assert.match(await page.textContent("#toast"), /^Waiting for this problem's own programs/);
  assert.deepEqual(sent, ["first"]);
  await first.continue();
  assert.equal(await answerShown(page), "last\n");
  assert.deepEqual(sent, ["first", "last"]);
  assert.equal(await page.textContent("#toast"), "");
});

test("a slow folder does not hold up the next problem", async (t) => {
  const page = await open(t, { problem: "echo" });
  const held = new Promise((resolve) => page.route("**/solve/echo*", resolve));
  await page.fill("#input", "1");
  await held;
  await chooseProblem(page, "linked");
  await page.getByRole("heading", { level: 1, name: "linked" }).waitFor();
  await page.fill("#input", "2\n");
  assert.equal(await answerShown(page), "2\n");
  assert.equal(await page.textContent("#toast"), "");
});
