// The playground's modules that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, endOfChange, losesMuch } from "../../web/difference.js";
import { excerpt } from "../../web/excerpt.js";
import { followLine } from "../../web/follow-line.js";
import { layOut, lineOfPointer } from "../../web/json.js";
import { Pager } from "../../web/pager.js";
import { guessLanguage } from "../../web/programs.js";
import { UndoList } from "../../web/undo.js";
import { words } from "../../web/words.js";

/** A pager over `total` steps, from a daemon that cuts every page to `longestPage`. */
function pagerOver(total, longestPage = Infinity) {
  const requests = [];
  const pager = new Pager(async (from, count) => {
    const length = Math.max(0, Math.min(count, longestPage, total - from));
    const steps = Array.from({ length }, (_, offset) => ({ index: from + offset, state: { panels: [] } }));
    requests.push(from);
    return { from, steps, total, cases: 1, answer: 0, next: from + length < total ? from + length : null };
  });
  return { pager, requests };
}

test("the pager keeps recent pages and forgets old ones", async () => {
  const { pager, requests } = pagerOver(600_000);
  for (let index = 10_000; index >= 0; index--) assert.equal((await pager.step(index)).index, index);
  const fetched = requests.length;
  assert.ok(fetched < 60);
  await pager.step(500);
  assert.equal(requests.length, fetched);
  await pager.step(10_000);
  assert.equal(requests.length, fetched + 1);
});

test("the pager copes with pages cut short, and with runs that end early or never start", async () => {
  const { pager } = pagerOver(1000, 1);
  for (const index of [0, 777, 3]) assert.equal((await pager.step(index)).index, index);
  assert.equal((await pagerOver(10).pager.step(5000)).index, 9);
  assert.equal(await pagerOver(0).pager.step(3), undefined);
});

test("a JSON pointer finds its line", () => {
  const value = { n: 2, "a/b": ['],"{', "wxyz"], cases: [{ n: [1, 2] }, { n: [3, 4] }] };
  const text = layOut(value);
  const lineAt = (pointer) => text.split("\n")[lineOfPointer(text, pointer) - 1].trim();

  assert.deepEqual(JSON.parse(text), value);
  assert.equal(lineAt(""), "{");
  assert.equal(lineAt("/n"), '"n": 2,');
  assert.equal(lineAt("/a~1b/1"), '"wxyz"');
  assert.equal(lineAt("/cases/1/n/0"), '"n": [3, 4]');
  assert.equal(lineAt("/cases/7"), '"cases": [');
});

test("an excerpt cuts long lines and long texts, and nothing else", () => {
  assert.equal(excerpt("a\nb\n"), "a\nb\n");
  assert.equal(excerpt("a\nb\n", 2), "b\n");
  assert.equal(excerpt("x".repeat(1e6)), `${"x".repeat(400)}…`);
  assert.equal(excerpt("x\n".repeat(1e6)), `${"x\n".repeat(200)}…`);
});

test("undo takes a burst of keys together, and a change drops what could be redone", () => {
  const list = new UndoList("");
  list.add("a", 0);
  list.add("ab", 100);
  list.add("abc", 5000);
  list.add("generated");
  assert.deepEqual(
    [-1, -1, -1, -1, 1].map((way) => list.move(way)),
    ["abc", "ab", "", undefined, "ab"],
  );
  list.add("other");
  assert.deepEqual(
    [1, -1].map((way) => list.move(way)),
    [undefined, "ab"],
  );
  assert.equal(endOfChange("1 3\n", "1 22 3\n"), 4);
});

test("an edit loses much if it takes twenty characters, or half of a short text", () => {
  const line = "for (int i = 0; i < n; i++) sum += i;\n";
  assert.deepEqual(difference("aXa", "aa"), { removed: "X", added: "" });
  assert.deepEqual(difference("aa", "aaa"), { removed: "", added: "a" });
  assert.ok(losesMuch(line.repeat(9), line.repeat(8)));
  assert.ok(losesMuch("42\n", "7\n"));
  assert.ok(!losesMuch(line, line.replace("sum", "total")));
  assert.ok(!losesMuch(" ".repeat(40) + line, line));
  assert.ok(!losesMuch("", line));
});

test("a line is followed through edits, until it is deleted or rewritten", () => {
  const before = ["int sum = 0;", "for (;;) {", "  a[i] += 1;", "  a[j] += 1;", "}", "if (x) {", "  y();", "}"];
  const [sum, loop, first, second, end, test, call] = before;
  const cases = [
    [3, ["", "// new", ...before], 5],
    [3, ["// new", sum, loop, first, second, end, test, end, "// new"], 4],
    [3, [sum, loop, "  a[i] += 12; // more", second, end, test, call, end], 3, "edited"],
    [3, [loop, "  b();", "    a[i] -= 1;", end], 3, "edited"],
    [3, [sum, loop, second, end, test, call, end], undefined],
    [3, [sum, loop, "  a[j] += 2;", end, test, call, end], undefined],
    [3, [sum, loop, "", second, end, test, call, end], undefined],
    [3, [sum, loop, "  return 0;", second, end, test, call, end], undefined],
    [3, [""], undefined],
    [1, [...before.slice(1), sum], 8],
    [5, ["// new", ...before, "// new"], 6],
    [8, ["// new", ...before, "// new"], 9],
    [99, before, 8],
  ];
  for (const [line, after, now, edited] of cases) {
    const expected = now && { line: now, edited: Boolean(edited) };
    assert.deepEqual(followLine(before.join("\n"), after.join("\n"), line), expected, after.join("\n"));
  }
});

test("a language is told by the text", () => {
  const texts = [
    ["c", '#include <stdio.h>\nint main(void) { printf("1"); }'],
    ["cpp", "#include <stdio.h>\n#include<queue>\nint main() {}"],
    ["cpp", "#include <bits/stdc++.h>\nint main() {}"],
    ["java", "public class Main { public static void main(String args[]) { System.out.print(1); } }"],
    ["python", "# include the last row\nimport sys\n"],
    ["python", "n = int(input())"],
    ["javascript", "const input = require('fs').readFileSync(0);\nfunction print(x) {}"],
    ["rust", "use std::io;\nfn main() {}"],
    [undefined, "3\n0 0 1\n"],
  ];
  const offered = [
    { id: "cpp", extensions: [".cpp"] },
    { id: "rust", extensions: [".rs"], sign: "^fn main" },
  ];
  for (const [language, text] of texts) assert.equal(guessLanguage(offered, text), language, text);
});

test("no Korean word calls a step what a statement calls a round", () => {
  for (const [name, [, korean]] of Object.entries(words)) assert.doesNotMatch(korean, /단계/, name);
});

test("every word is in both languages, with the same values", () => {
  const values = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const [name, [english, korean]] of Object.entries(words)) {
    assert.match(korean, /[가-힣]/, name);
    assert.deepEqual(values(korean), values(english), name);
  }
});
