// The lines that a result points at, as the reader edits the code, and the small fix.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startFolderDaemon, whole } from "../node/folders.js";
import {
  assertAccessible,
  codeShown,
  newPage,
  pasteCode,
  scriptSubmissions,
  verdictAfter,
  verdictShown,
  withoutCodeMirror,
} from "./browser.js";

const { url, stop, right } = await startFolderDaemon();
after(stop);

const code = "n = int(input())\nvalues = input().split()\nlast = values[n]\nprint(last)\n";
const crash = {
  verdict: "RTE",
  language: "python",
  notes: [],
  seed: 7,
  detail: "IndexError on line 3",
  exception: "IndexError",
  source_line: 3,
  input: "1\n5\n",
  expected: "5\n",
  actual: "",
  lines: [
    { line: 3, kind: "crash", message: "<b>n</b> is 1." },
    { line: 4, kind: "warning", message: "A warning." },
  ],
};
const repaired = {
  ...crash,
  repair: { line: 3, before: "last = values[n]", after: "last = values[n - 1]", runs: 500 },
  lines: [{ line: 3, kind: "repair", message: "A small change helps." }],
};

/** It is right on the example, whose first value and answer are both 5. */
const overflowing = `#include <stdio.h>
int main(void) {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  volatile int large = n * 1000000000;
  printf("%d\\n", n);
}
`;

/** How a test reads each of the two boxes for code. */
const editors = {
  CodeMirror: {
    prepare: () => {},
    put: pasteCode,
    text: codeShown,
    selection: (page) => page.$eval(".CodeMirror", (box) => box.CodeMirror.getSelection()),
    marked: async (page) => (await page.locator(".marked-line .CodeMirror-linenumber").allTextContents()).join(),
  },
  "a plain box": {
    prepare: withoutCodeMirror,
    put: (page, text) => page.fill("#code", text),
    text: (page) => page.inputValue("#code"),
    selection: (page) => page.$eval("#code", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    marked: async (page) => ((await page.textContent("#code-card .gutter")).match(/(?<=▸)\d+/g) ?? []).join(),
  },
};

async function open(t, text, editor = editors.CodeMirror) {
  const page = await newPage(t);
  await editor.prepare(page);
  await page.goto(`${url}/#${new URLSearchParams({ problem: whole.id })}`);
  await page.waitForSelector('#answer[aria-busy="false"]');
  await editor.put(page, text);
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();

async function typeAtTop(page, text) {
  await page.focus("#code-card textarea");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type(text);
}

for (const [name, editor] of Object.entries(editors)) {
  test(`in ${name}, marks follow their lines, also through edits made during the check`, async (t) => {
    const page = await open(t, code, editor);
    const { send } = await scriptSubmissions(page);
    await page.click("#check");
    await typeAtTop(page, "# one\n");
    await send(crash);
    assert.equal(await verdictShown(page), "IndexError on line 3");
    assert.equal(await editor.marked(page), "4,5");
    assert.match(await page.textContent("#code-card .line-message"), /<b>n<\/b> is 1\.$/);
    await page.locator('#answer[aria-busy="false"] pre').waitFor();
    await assertAccessible(page);

    await typeAtTop(page, "# two\n");
    assert.equal(await editor.marked(page), "5,6");
    await press(page, "Go to line 5");
    assert.equal(await editor.selection(page), "last = values[n]");
    await page.keyboard.press("Delete");
    await page.keyboard.press("Delete");
    assert.equal(await editor.marked(page), "5");
    assert.match((await page.locator("#code-card .line-message").allTextContents()).join(), /^[^<]*A warning\.$/);
    assert.match(await page.textContent("#result .line"), /no longer in your code/);

    while (!(await editor.text(page)).includes("values[n]")) await page.click("#code-undo");
    assert.equal(await editor.marked(page), "5,6");
  });

  test(`in ${name}, a fix shows its line first, and is applied only to the line that it was found for`, async (t) => {
    const page = await open(t, code, editor);
    const { send, fields } = await scriptSubmissions(page);
    await page.click("#check");
    await send(crash);
    await press(page, "Look for a small fix");
    assert.deepEqual(await fields(), { source: code, language: "python", seed: "7", repair: "true" });
    await send({ phase: "repair", runs: 90, edits: 12 });
    assert.match(await page.textContent("#phase"), /Changes tried: 12/);
    await send(repaired);
    assert.match(await page.textContent(".fix"), /A small change helps.*Go to line 3/);
    assert.doesNotMatch(await page.textContent("body"), /n - 1/);

    await typeAtTop(page, "# one\n");
    await press(page, "Show the change");
    assert.deepEqual(await page.locator(".change pre").allTextContents(), ["last = values[n]", "last = values[n - 1]"]);
    assert.equal(await editor.text(page), `# one\n${code}`);
    await page.locator('#answer[aria-busy="false"] pre').waitFor();
    await assertAccessible(page);
    await press(page, "Apply the change");
    assert.equal(await editor.text(page), `# one\n${code.replace("[n]", "[n - 1]")}`);
    await page.click("#code-undo");
    assert.equal(await editor.text(page), `# one\n${code}`);
    await press(page, "Apply the change");
    await typeAtTop(page, "# two\n");
    await press(page, "Undo the change");
    assert.equal(await editor.text(page), `# two\n# one\n${code}`);

    await press(page, "Go to line 5");
    await page.keyboard.press("End");
    await page.keyboard.type(" + 1");
    assert.match(await page.textContent(".fix"), /You have changed that line/);
    assert.equal(await page.getByRole("button", { name: /the change/ }).count(), 0);
  });
}

test("a search for a fix can be cancelled, and says so when it finds none", async (t) => {
  const page = await open(t, code);
  const { send } = await scriptSubmissions(page);
  await page.click("#check");
  await send(crash);
  await press(page, "Look for a small fix");
  await page.keyboard.press("Enter");
  assert.equal(await verdictShown(page), crash.detail);
  await page.keyboard.press("Enter");
  await send(crash);
  assert.match(await page.textContent(".fix"), /^No small fix was found/);
  assert.equal(await editors.CodeMirror.marked(page), "3,4");
});

test("a compile error's mark follows its line", async (t) => {
  const page = await open(t, "import sys\n\nif x\n");
  assert.equal(await verdictAfter(page, "#check"), "Compile error");
  await page.click("#code .line-message"); // A message is part of the editor, and a click on it lets the reader type.
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("# one\n");
  assert.equal(await editors.CodeMirror.marked(page), "4");
  await press(page, "Go to line 4");
  assert.equal(await editors.CodeMirror.selection(page), "if x");
  assert.equal(await page.getByRole("button", { name: "Look for a small fix" }).count(), 0);
});

test("the daemon finds a crash's line and its fix, with which the program passes", async (t) => {
  const wrong = right.replace("for value in values[1:]:", "for i in range(1, n + 1):\n    value = values[i]");
  const page = await open(t, wrong);
  assert.equal(await verdictAfter(page, "#check"), "IndexError on line 8");
  assert.equal(await editors.CodeMirror.marked(page), "8");
  assert.match(await page.textContent("#code-card .line-message"), /i is 1.*values/);

  await press(page, "Look for a small fix");
  await verdictShown(page);
  await press(page, "Show the change");
  await press(page, "Apply the change");
  const lines = (await editors.CodeMirror.text(page)).split("\n");
  const changed = lines.filter((line, index) => line !== wrong.split("\n")[index]);
  assert.deepEqual(changed, [await page.textContent(".change .good")]);
  assert.equal(await verdictAfter(page, "#rerun"), "Right on this input");
  assert.equal(await editors.CodeMirror.marked(page), "");
});

test("a right answer with undefined behaviour has its line marked, in either language", async (t) => {
  const page = await open(t, overflowing);
  await verdictAfter(page, "#run-once");
  assert.match(await page.textContent("#result"), /undefined behaviour on this input/);
  assert.equal(await editors.CodeMirror.marked(page), "5");
  await page.selectOption("#language", "ko");
  await page.locator("#code-card .line-message", { hasText: /[가-힣]/ }).waitFor();
});
