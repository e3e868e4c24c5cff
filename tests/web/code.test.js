// Pasting code: the main path in each language, errors, cancelling, clues, and builds that lack a part.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import {
  assertAccessible,
  chooseProblem,
  codeShown,
  drawn,
  drop,
  gavel,
  holds,
  newPage,
  notesShown,
  openPlayground,
  pasteCode,
  phone,
  stepOf,
  verdictAfter,
  withoutCodeMirror,
} from "./browser.js";
import { problem, programs } from "./programs.js";

const { url, stop } = await startDaemon("--runners", "1", "--submit-timeout", "300");
after(stop);
const { languages } = await (await fetch(`${url}/languages`)).json();
const unless = (language) => ({ skip: !languages.some(({ id }) => id === language) && `${language} is not installed` });
const markedLine = async (page) => Number(await page.textContent(".marked-line .CodeMirror-linenumber"));

async function walkMainPath(page, language) {
  await chooseProblem(page, "16236");
  await page.getByRole("heading", { level: 1, name: "Baby Shark" }).waitFor();
  await pasteCode(page, programs[language].wrong);
  assert.equal(await page.inputValue("#code-language"), language);
  await page.waitForSelector("#code .cm-number:visible");
  assert.match(await verdictAfter(page, "#check"), /^Wrong answer/);

  const [input, expected, actual] = await page.locator(".run pre").allTextContents();
  assert.ok(input.length < 60, input);
  assert.equal(expected, (await gavel.solve(problem, { input })).output);
  assert.notEqual(actual, expected);
  assert.match(await page.textContent("#result .hint p"), /size/);
  await page.waitForSelector("#comparison");
  await drawn(page);
  assert.equal(await page.inputValue("#input"), input);
  assert.ok(await page.locator(".badge, .differs").count());
  await page.waitForURL(/mistake=/);
  assert.doesNotMatch(page.url(), /board|size%/);

  await pasteCode(page, programs[language].right);
  assert.ok(await page.isVisible("#result-stale"));
  assert.equal(await verdictAfter(page, "#rerun"), "Right on this input");
  await page.waitForSelector("#comparison", { state: "hidden" });
}

for (const language of Object.keys(programs)) {
  test(`the main path in ${language}`, unless(language), async (t) => {
    await walkMainPath(await openPlayground(t, {}, { url }), language);
  });
}

test("on a dark phone, a result comes into sight, and a mended program is accepted", async (t) => {
  const page = await openPlayground(t, { problem }, { url, colorScheme: "dark", ...phone });
  await drop(page, "#code", Buffer.from(programs.c.wrong), "16236.c");
  await page.waitForSelector("#code .cm-number:visible");
  await verdictAfter(page, "#check");
  assert.ok((await page.locator("#result").boundingBox()).y < 100);
  await drawn(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);

  await drop(page, "#code", Buffer.from(programs.c.right), "16236.c");
  await page.waitForSelector("#result-stale");
  assert.equal(await verdictAfter(page, "#check"), "Accepted");
});

/** Each has its fault on line 3. */
const faulty = [
  ["c", "Compile error", "#include <stdio.h>\nint main(void) {\n  return x;\n}\n"],
  ["c", "Runtime error", "#include <assert.h>\nint main(void) {\n  assert(0);\n}\n"],
  ["cpp", "Compile error", "#include <set>\nstruct P {};\nint main() { std::set<P>().insert(P{}); }\n"],
  ["cpp", "Compile error", "#include <cstdio>\nint main() {\n  return x;\n}\n"],
  ["java", "Compile error", "public class Shark {\npublic static void main(String[] a) {\nint x = y;\n}}\n"],
  ["java", "Runtime error", 'class Main {\npublic static void main(String[] a) {\nInteger.parseInt("x");\n}}\n'],
  ["python", "Compile error", "import sys\n\nif x\n"],
  ["python", "Runtime error", "import sys\ndef f():\n    return [][0]\nf()\n"],
  ["javascript", "Compile error", "console.log(1);\n\nlet = = 2;\n"],
  ["javascript", "Runtime error", "console.log(1);\nfunction f() {\n  null.x;\n}\nf();\n"],
];

test("a compile error or an exception marks its line", async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  for (const [language, verdict, code] of faulty) {
    await t.test(`${verdict} in ${language}`, unless(language), async () => {
      await pasteCode(page, code);
      await verdictAfter(page, "#run-once");
      assert.match(await page.textContent("#result-body > .callout"), new RegExp(verdict));
      assert.equal(await markedLine(page), 3);
      await page.getByRole("button", { name: "Go to line 3" }).first().click();
      assert.equal(await page.$eval(".CodeMirror", (box) => box.CodeMirror.getSelection()), code.split("\n")[2]);
    });
  }
});

test("progress is live, and Cancel frees the runner", async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  await pasteCode(page, "#include <unistd.h>\nint main(void) { for (;;) pause(); }\n");
  await page.click("#check");
  await page.getByText("Running the built-in tests").waitFor();
  await page.click("#cancel");
  assert.equal(await page.isVisible("#result"), false);
  await pasteCode(page, programs.c.right);
  assert.equal(await verdictAfter(page, "#run-once"), "Right on this input");
});

test("each problem keeps its code and the language chosen for it, and Clear can be undone after a reload", async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  const language = languages.at(-1).id;
  await pasteCode(page, programs.c.right);
  await page.click("#code-clear");
  await page.reload();
  await drawn(page);
  await page.click("#code-undo");
  await page.selectOption("#code-language", language);
  await page.click("#code");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("//");

  await chooseProblem(page, "19238");
  await page.waitForURL(/start-taxi&/);
  assert.equal(await codeShown(page), "");
  await page.goBack();
  await page.reload();
  await drawn(page);
  assert.equal(await codeShown(page), `${programs.c.right}//`);
  assert.equal(await page.inputValue("#code-language"), language);
});

test("a paste leaves the language that the reader chose, and a file's name changes it", unless("cpp"), async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  const shown = async () => [await page.inputValue("#code-language"), await page.innerText("#code-language-remark")];
  await page.selectOption("#code-language", "cpp");
  await pasteCode(page, programs.c.right);
  assert.deepEqual(await shown(), ["cpp", ""]);
  await chooseProblem(page, "19238");
  await page.waitForURL(/start-taxi&/);
  await pasteCode(page, programs.python.right);
  assert.match((await shown()).join(), /^cpp,This looks like Python/);
  await page.getByRole("button", { name: "Use Python" }).click();
  assert.deepEqual(await shown(), ["python", ""]);
  await drop(page, "#code", Buffer.from(programs.c.right), "a.cpp");
  await holds(page, "#code-language", "cpp");
});

test("each clue opens its place in the trace, and a twin opens beside the input", async (t) => {
  const input = "3\n0 0 1\n0 0 0\n9 0 1\n";
  const twin = "3\n0 0 1\n0 0 0\n9 1 0\n";
  const clues = [
    { kind: "event", message: "<b>An event.</b>", case: 1, step: 2 },
    { kind: "twin", message: "A twin.", input: twin },
    { kind: "board", message: "A board.", round: 2, row: 1, col: 1 },
  ];
  const run = {
    input,
    expected: "4\n",
    actual: "5\n",
    stderr: "",
    link: `#${new URLSearchParams({ problem, input, step: 2 })}`,
  };
  const json = {
    verdict: "WA",
    language: "c",
    notes: [],
    hints: [],
    complete: false,
    clues,
    advice: "Advice.",
    ...run,
  };
  const page = await openPlayground(t, { problem }, { url });
  await page.route("**/submit/**", (route) => route.fulfill({ json }));
  await pasteCode(page, programs.c.wrong);
  await verdictAfter(page, "#check");
  await holds(page, "#step", "2");
  assert.match(await page.textContent("#result"), /<b>An event.*ran out of time.*Advice\./s);

  assert.equal(await page.locator("#result .finding:visible").count(), 1);
  await page.getByText("More clues").click();
  await page.getByRole("button", { name: "Show round 2" }).click();
  await holds(page, "#round", "2");
  await page.getByRole("button", { name: "Open it beside" }).click();
  const notes = [(await stepOf(problem, { input }, 0)).note, (await stepOf(problem, { input: twin }, 0)).note];
  assert.deepEqual(await notesShown(page), notes);
  assert.ok(await page.locator(".badge").count());
  await assertAccessible(page);
  await page.goBack();
  await holds(page, "#input", (await gavel.problem(problem)).examples[0].input);
});

test("a change of language words the result again", async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  await pasteCode(page, programs.c.wrong);
  await verdictAfter(page, "#check");
  await page.selectOption("#language", "ko");
  await page.locator("#result .hint p", { hasText: /[가-힣]/ }).waitFor();
  assert.match(await page.textContent("#result strong:has(.glyph)"), /틀렸습니다/);
});

test("a build without CodeMirror has a plain box that does the same", async (t) => {
  const page = await newPage(t);
  await withoutCodeMirror(page);
  await page.goto(`${url}/#problem=${problem}`);
  await page.fill("textarea#code", faulty[0][2]);
  assert.equal(await verdictAfter(page, "#check"), "Compile error");
  assert.match(await page.textContent("#code-card .gutter"), /▸3/);
});

test("without runners, the card says how to turn them on", async (t) => {
  const page = await openPlayground(t, { problem });
  assert.ok(await page.getByText("gavel serve --runners").isVisible());
  assert.equal(await page.isVisible("#check"), false);
});
