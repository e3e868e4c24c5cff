// Every problem that the daemon lists, through the playground: statement, answer, verdict and trace.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import {
  answerShown,
  assertAccessible,
  chooseProblem,
  gavel,
  notesShown,
  openPlayground,
  problems,
  statementDrawn,
  stepOf,
} from "./browser.js";

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");

async function checkStatement(page, { statement }) {
  const prose = statement.replace(/^```[^]*?^```/gm, "");
  const words = (text) => text.replace(/[^A-Za-z]/g, "");
  const count = (selector) => page.locator(`#statement ${selector}`).count();
  await page.click("#statement-tab");
  await statementDrawn(page);
  const shown = (await page.locator("#statement > :is(p, h2, ul, ol)").allTextContents()).join("");

  assert.equal(words(shown), words(prose));
  assert.doesNotMatch(shown, /`|\*\*\w|## /);
  assert.equal(await count("h2"), prose.match(/^## /gm).length);
  assert.equal(await count("ul > li"), prose.match(/^- /gm).length);
  assert.equal(await count(".diagram"), statement.split("```grid").length - 1);
  await page.click("#trace-tab");
}

/** Runs in the page: each board's icons and figures, in reading order. */
function readBoards(boards) {
  const readStamp = (line) => {
    const tile = line.previousSibling;
    const shows = (tile.querySelector("use")?.href.baseVal.replace("#icon-", "") ?? "") + tile.textContent;
    return [...line.points].slice(1).map(({ x, y }) => ({ x, y, shows }));
  };
  return boards.map((board) =>
    [...board.querySelectorAll("polyline")]
      .flatMap(readStamp)
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map((cell) => cell.shows),
  );
}

async function checkTrace(page, id, source) {
  const { total } = await gavel.trace(id, { ...source, count: 0 });
  for (const index of [0, total >> 1, total - 1]) {
    const { note, state } = await stepOf(id, source, index);
    await page.fill("#scrubber", String(index));
    assert.deepEqual(await notesShown(page), [note]);
    assert.deepEqual(
      await page.locator(".board").evaluateAll(readBoards),
      state.panels.map(({ cells }) =>
        cells.flat().map(({ icon = "", text = "", detail = "" }) => icon + text + detail),
      ),
    );
    assert.equal(await page.locator(".counters dd").count(), state.counters.length);
  }
}

test("each problem's example is solved, judged and traced", async (t) => {
  const page = await openPlayground(t);
  for (const { id, title } of problems) {
    await t.test(id, async () => {
      const problem = await gavel.problem(id);
      const [example] = problem.examples;

      await chooseProblem(page, id);
      await page.getByRole("heading", { level: 1, name: title, exact: true }).waitFor();
      assert.equal(await answerShown(page), example.output);
      assert.equal(await page.inputValue("#input"), example.input);
      await checkStatement(page, problem);
      await checkTrace(page, id, { input: example.input });

      await page.fill("#output", example.output);
      await page.locator("#verdict", { hasText: "Accepted" }).waitFor();
      await page.fill("#output", `${example.output}7\n`);
      await page.locator("#verdict", { hasText: "Wrong answer" }).waitFor();
    });
  }
});

test("a problem is found by its number, or by its title in either language", async (t) => {
  const page = await openPlayground(t);
  const queries = {
    19236: "teen-shark",
    "백준 19238번": "start-taxi",
    "청소년 상어": "teen-shark",
    아기상ㅇ: "baby-shark",
    "ADULT shark": "adult-shark",
  };
  for (const [query, id] of Object.entries(queries)) {
    await chooseProblem(page, query);
    await page.waitForURL(new RegExp(`problem=${id}&`));
  }

  await page.click("#problem");
  await page.fill("#query", "no such thing");
  await page.getByText("No problem has that number or title").waitFor();
  await page.fill("#query", "wizard");
  await page.waitForSelector('#matches[aria-busy="false"] li');
  await page.press("#query", "ArrowDown");
  assert.equal(await page.getByRole("option").filter({ hasText: "Baekjoon" }).count(), 3);
  await assertAccessible(page);
  await page.press("#query", "Enter");
  await page.waitForURL(/problem=wizard-shark-blizzard&/);
});

test("every icon and tone that a step can name is drawn", async (t) => {
  const page = await openPlayground(t);
  const source = await read("src/problems/step.c");
  const namesIn = (name) =>
    [
      ...source
        .split(name)[1]
        .split("};")[0]
        .matchAll(/"([\w-]+)"/g),
    ].map((match) => match[1]);
  const drawnIcons = await page.locator("symbol").evaluateAll((symbols) => symbols.map(({ id }) => id.slice(5)));
  const styledTones = [...(await read("web/trace.css")).matchAll(/\.tone-([\w-]+)/g)].map((match) => match[1]);

  assert.deepEqual(drawnIcons.sort(), namesIn("icon_name").sort());
  assert.deepEqual(["plain", ...styledTones], namesIn("tone_name"));
});

test("no file of the playground names a problem", async () => {
  for (const name of await readdir(new URL("../../web", import.meta.url))) {
    const text = await read(`web/${name}`);
    for (const { id } of problems) assert.ok(!text.includes(id), `${name} names ${id}`);
  }
});
