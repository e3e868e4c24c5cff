// Moving through a trace, sharing a place in it, following a hint, and how all that looks.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerShown,
  assertAccessible,
  clipboard,
  drawn,
  findMistake,
  gavel,
  newPage,
  notesShown,
  openPlayground,
  phone,
  statementDrawn,
  stepOf,
} from "./browser.js";

const problem = "adult-shark";
const long = { test: "trap-limit-1000" };

async function copyLink(page) {
  await page.click("#share");
  await page.waitForSelector("#toast >> text=Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("keys and buttons step, jump and play", async (t) => {
  const page = await openPlayground(t, { problem, ...long });
  const last = (await gavel.trace(problem, { ...long, count: 0 })).total - 1;
  const moves = [
    ["ArrowRight", 1],
    ["End", last],
    ["ArrowLeft", last - 1],
    ["Home", 0],
    ["ArrowLeft", 0],
  ];
  for (const [key, index] of moves) {
    await page.keyboard.press(key);
    assert.deepEqual(await notesShown(page), [(await stepOf(problem, long, index)).note]);
  }

  await page.fill("#scrubber", String(last - 5));
  await page.selectOption("#speed", "16");
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForURL(new RegExp(`step=${last}$`));
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

test("dragging the slider ends on the right step, after few requests", async (t) => {
  const page = await openPlayground(t, { problem, ...long });
  let requests = 0;
  page.on("request", () => requests++);
  await page.$eval("#scrubber", (slider) => {
    for (let index = 0; index <= 1500; index += 3) {
      slider.value = index;
      slider.dispatchEvent(new Event("input"));
    }
  });
  assert.deepEqual(await notesShown(page), [(await stepOf(problem, long, 1500)).note]);
  assert.ok(requests <= 2, `${requests} requests`);
});

test("a link restores a generated or typed input, its case and its step", async (t) => {
  const input = "2\n1 3 6\n5 2 5\n";
  const page = await openPlayground(t, { problem: "infinity-area" }, clipboard);
  const visitor = await newPage(t);
  async function assertShared() {
    await drawn(page);
    await page.click("#next");
    const notes = await notesShown(page);
    await visitor.goto("about:blank");
    await visitor.goto(await copyLink(page));
    assert.deepEqual(await notesShown(visitor), notes);
    assert.equal(await answerShown(visitor), await answerShown(page));
    for (const id of ["#input", "#case", "#step"])
      assert.equal(await visitor.inputValue(id), await page.inputValue(id));
  }

  await page.click("#generate");
  await assertShared();
  assert.match(page.url(), /seed=\d+&size=small/);
  await page.fill("#input", input);
  await drawn(page);
  await page.selectOption("#case", "2");
  await assertShared();
  assert.deepEqual(await notesShown(visitor), [(await stepOf("infinity-area", { input, case: 2 }, 1)).note]);
});

test("an edit keeps the trace's case, for as long as the input has it", async (t) => {
  const link = { problem: "infinity-area", input: "2\n1 3 6\n5 2 5\n", case: 2 };
  const page = await openPlayground(t, link, { failures: /status of 400/ });
  const input = "2\n1 3 6\n7 2 5\n";
  await page.fill("#input", input);
  assert.deepEqual(await notesShown(page), [(await stepOf(link.problem, { input, case: 2 }, 0)).note]);
  await page.fill("#input", "1\n1 3 6\n");
  await drawn(page);
  assert.equal(await page.inputValue("#case"), "1");
});

test("a link opens at what it can, and shows the size that it names", async (t) => {
  const { problem, test, hint } = await findMistake();
  const page = await openPlayground(t, { problem, test, mistake: hint.mistake, case: 99 }, { failures: /of 40[04]/ });
  assert.equal((await notesShown(page)).length, 2);
  assert.match(await page.textContent("#toast"), /has no such place/);

  await page.goto(`${page.url().split("#")[0]}#problem=baby-shark&seed=1&size=max&mistake=none&step=2`);
  await page.waitForURL(/size=max&step=2$/);
  assert.equal((await notesShown(page)).length, 1);
  assert.equal(await page.inputValue("#size"), "max");
});

for (const [look, options] of Object.entries({
  light: {},
  "dark, on a phone": { colorScheme: "dark", ...phone },
})) {
  test(`a hint sets the two runs side by side where they part (${look})`, async (t) => {
    const { problem, test, output, hint } = await findMistake();
    const page = await openPlayground(t, { problem, test }, options);
    await page.fill("#output", output);
    await page.getByText(hint.message).waitFor();
    await page.locator(".hint button").first().click();

    const steps = [undefined, hint.mistake].map((mistake) => stepOf(problem, { test, mistake }, hint.step));
    assert.deepEqual(
      await notesShown(page),
      (await Promise.all(steps)).map((step) => step.note),
    );
    assert.ok(await page.locator(".badge, .differs").count());
    const { mistakes } = await gavel.mistakes(problem);
    const { message } = mistakes.find(({ id }) => id === hint.id);
    assert.equal(await page.textContent("#compared"), `The mistake: ${message}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);

    await page.click("#previous");
    await drawn(page);
    assert.equal(await page.locator(".badge, .differs").count(), 0);
    await page.click("#stop-comparing");
    assert.equal((await notesShown(page)).length, 1);
    await page.getByRole("tab", { name: "Statement" }).click();
    await statementDrawn(page);
    await assertAccessible(page);
  });
}

test("a comparison finds where the runs part if it is not told, and ends when the output is right", async (t) => {
  const { problem, test, output, hint } = await findMistake();
  const page = await openPlayground(t, { problem, test });
  await page.route("**/judge/**", async (route) => {
    const json = await (await route.fetch()).json();
    for (const found of json.hints ?? []) delete found.step;
    await route.fulfill({ json });
  });
  await page.fill("#output", output);
  await page.getByRole("button", { name: "Compare the runs" }).click();
  await page.waitForURL(new RegExp(`step=${hint.step}\\b`));
  assert.equal((await notesShown(page)).length, 2);

  await page.fill("#output", (await gavel.test(problem, test)).output);
  await page.waitForSelector("#comparison", { state: "hidden" });
  assert.equal((await notesShown(page)).length, 1);
});

test("a twin opens at the first step that tells it from the input", async (t) => {
  // Only a destination differs, and the board shows none until its passenger is aboard.
  const [input, twin] = ["1 2", "2 2"].map((to) => `2 2 2\n0 0\n0 0\n1 1\n2 1 ${to}\n1 2 1 1\n`);
  const page = await openPlayground(t, { problem: "start-taxi", input, twin });
  assert.ok(Number(await page.inputValue("#step")) > 0);
  assert.ok(await page.locator(".differs").count());
  await page.click("#previous");
  await drawn(page);
  assert.equal(await page.locator(".differs").count(), 0);
});

test("a round can be gone to, and each step shows its own", async (t) => {
  const page = await openPlayground(t, { problem, ...long });
  const [step] = (await gavel.trace(problem, { ...long, round: 300, count: 1 })).steps;
  await page.fill("#round", "300");
  await page.keyboard.press("Enter");
  assert.deepEqual(await notesShown(page), [step.note]);
  assert.equal(await page.inputValue("#step"), String(step.index));
  await page.keyboard.press("ArrowLeft");
  await drawn(page);
  assert.equal(await page.inputValue("#round"), "299");
});

test("keys reach the player whatever was clicked, but not from a control that was tabbed to", async (t) => {
  const page = await openPlayground(t, { problem, ...long });
  for (const [index, control] of ["#zoom", "#trace-tab", "#answer pre", ".frame", "#speed"].entries()) {
    await page.locator(control).first().click();
    if (control === "#speed") await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await drawn(page);
    assert.equal(await page.inputValue("#step"), String(index + 1), control);
  }
  await page.click("#first");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("Home");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await page.inputValue("#step"), "1");
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

test("during play the address keeps up, and a number being typed is left alone", async (t) => {
  const page = await openPlayground(t, { problem, ...long });
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.waitForURL(/step=[1-9]/);
  await page.click("#step");
  await page.keyboard.type("12");
  const typedAt = page.url();
  await page.waitForURL((url) => url.href !== typedAt);
  assert.ok(await page.getByRole("button", { name: "Pause" }).isVisible());
  await page.keyboard.type("34\n");
  assert.deepEqual(await notesShown(page), [(await stepOf(problem, long, 1234)).note]);
});

test("large boards open magnified on the cell that differs, pan together, and keep their axes in sight", async (t) => {
  const page = await openPlayground(t, { problem: "mecho", test: "trap-16-bit", mistake: "trap-16-bit" });
  const scrolls = () => page.$$eval(".frame", (frames) => frames.map((frame) => [frame.scrollLeft, frame.scrollTop]));
  const offsetOfDifference = (frame) => {
    const line = frame.querySelector("marker:has(.differs) + polyline");
    const { x, y } = line.points[0].matrixTransform(line.getScreenCTM());
    const { left, top } = frame.getBoundingClientRect();
    return [x - left - frame.clientWidth / 2, y - top - frame.clientHeight / 2];
  };
  const inFrame = (parts) =>
    parts.some((part) => {
      const frame = part.closest(".frame").getBoundingClientRect();
      const { x, y, width, height } = part.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      return across > frame.left && across < frame.right && down > frame.top && down < frame.bottom;
    });

  assert.equal(await page.getAttribute("#zoom", "aria-pressed"), "true");
  assert.match(await page.textContent("#difference"), / differs at row \d+, column \d+\.$/);
  const [before] = await scrolls();
  for (const scene of await page.locator(".scene").all()) {
    const [x, y] = await scene.locator(".frame").first().evaluate(offsetOfDifference);
    assert.ok(Math.abs(x) < 10 && Math.abs(y) < 10, `${x}, ${y} from the middle`);
  }
  await page.keyboard.press(before[0] > 0 ? "Shift+ArrowLeft" : "Shift+ArrowRight");
  await page.waitForFunction((left) => document.querySelector(".scene + .scene .frame").scrollLeft !== left, before[0]);
  const after = await scrolls();
  assert.deepEqual(after[after.length / 2], after[0]);
  assert.ok(await page.locator(".axes text.right").evaluateAll(inFrame));
  assert.ok(await page.locator(".axes text:not(.right)").evaluateAll(inFrame));
  await page.click("#stop-comparing");
  await drawn(page);
  assert.equal(await page.getAttribute("#zoom", "aria-pressed"), "false");
});

test("the mark of a difference does not hide the sign of a long figure", async (t) => {
  const page = await openPlayground(t, { problem: "mecho", test: "trap-16-bit", mistake: "trap-16-bit" });
  const gap = await page.locator("marker:has(.badge)", { hasText: "-32768" }).evaluate((tile) => {
    const badge = tile.querySelector(".badge");
    const bottom = badge.transform.baseVal[0].matrix.f + badge.querySelector("circle").r.baseVal.value;
    return tile.querySelector("text").getBBox().y - bottom;
  });
  assert.ok(gap > 0, `${gap}`);
});

test("on a phone a shared step opens in sight, and the statement is one tap away", async (t) => {
  const page = await openPlayground(t, { problem, ...long, step: 7 }, phone);
  const topOf = async (selector) => (await page.locator(selector).first().boundingBox()).y;
  assert.ok((await topOf(".board")) < phone.viewport.height * 0.6);
  await page.tap("#read-statement");
  assert.ok((await topOf("#statement")) < 100);
});

test("a Korean browser gets Korean, and a change of language keeps the place", async (t) => {
  const page = await openPlayground(t, { problem, ...long, step: 7 }, { locale: "ko-KR" });
  for (const part of ["h1", ".note", "#generate", "#facts"]) {
    assert.match(await page.textContent(part), /[가-힣]/);
  }
  await page.click("#statement-tab");
  await page.locator("#statement", { hasText: /[가-힣]/ }).waitFor();
  await page.click("#trace-tab");
  await page.selectOption("#language", "en");
  await page
    .getByText((await stepOf(problem, long, 7)).note)
    .first()
    .waitFor();
  assert.doesNotMatch(await page.textContent("#stage"), /[가-힣]/);
  await page.reload();
  await drawn(page);
  assert.equal(await page.getAttribute("html", "lang"), "en");
});
