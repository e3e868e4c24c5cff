// Problems as a coach has them: a real statement, tests and no solution, hidden tests, and a learner's reference.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import {
  assertAccessible,
  chooseProblem,
  codeShown,
  drop,
  newPage,
  pasteCode,
  phone,
  statementDrawn,
  stored,
  verdictAfter,
} from "./browser.js";

const AS_WRITTEN = [
  "10**5 and 2**31",
  "a*b*c, 2*x + 3*y, (a+b)*(c+d)*(e+f) and 가로*세로*높이",
  "It costs $5 and $10, or $5-$7.",
  "<b>bold</b> and dp[i](j)",
  "A footnote.[^1]",
  "[^1]: Here.",
];

const statement = String.raw`${AS_WRITTEN.join("\n\n")}

**강조**는, **괄호(N)**를, the *k*th, and ${"`$x$`"} in [a link](https://judge.example/a).

Let $1 \le a_i, b_i \le 10^9$ and $\vec{v} * x * y$, but not $\nonsense$.

$$
\sum_{i=1}^{n} a_i
- \frac{1}{2}
$$

| name | most |
|---|--:|
| $n$ | 100 |

1. outer
   - inner

![a square](./그림/a%20square.svg) ![far](https://judge.example/a.png) ![above](../sum/a.png) ![lost](lost.png)
`;

const files = {
  "written/description.md": statement,
  "written/그림/a square.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>',
  "written/1.in": "1\n",
  "written/1.out": "1\n",
  "sum/1.in": "1 2\n",
  "sum/1.out": "3\n",
  "sum/secret/1.in": "7001 7002\n",
  "sum/secret/1.out": "14003\n",
  "package/problem.yaml": "name: Only on paper\n",
  "package/problem_statement/problem.pdf": "%PDF-1.4\n",
  "package/data/secret/1.in": "1 2\n",
  "package/data/secret/1.ans": "3\n",
  "double/1.in": "1\n2\n",
  "double/1.out": "4\n",
  "double/generator.py": "import random, sys\nrandom.seed(sys.argv[-1])\nprint(1)\nprint(random.randint(1, 9))\n",
  "double/validator.py": 'import sys\ninput()\nif not 1 <= int(input()) <= 9:\n    sys.exit("line 2: from 1 to 9")\n',
  "empty/metadata.yaml": "title: Empty\n",
  "empty/description.md": "There is nothing here yet.\n",
};

const root = await mkdtemp(join(tmpdir(), "gavel-coach-"));
for (const [name, text] of Object.entries(files)) {
  await mkdir(dirname(join(root, "problems", name)), { recursive: true });
  await writeFile(join(root, "problems", name), text);
}
await writeFile(join(root, "keys"), "a-key-for-the-class\n");
const folders = ["--problems", join(root, "problems"), "--cache", join(root, "cache")];
const daemon = await startDaemon("--runners", "1", "--api-keys-file", join(root, "keys"), ...folders);
after(() => daemon.stop().then(() => rm(root, { recursive: true, force: true })));

async function open(t, problem, { prepare, ...options } = {}) {
  const page = await newPage(t, options);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.addInitScript(() => sessionStorage.setItem("gavel.key", "a-key-for-the-class"));
  await prepare?.(page);
  await page.goto(`${daemon.url}/#problem=${problem}`);
  await statementDrawn(page);
  const texts = (selector) => page.locator(selector).allTextContents();
  const check = (code) => pasteCode(page, code).then(() => verdictAfter(page, "#check"));
  return { page, requests, texts, check };
}

test("a statement reads as it is written", async (t) => {
  const { page, requests, texts } = await open(t, "written", { ...phone, failures: /status of 404/ });
  assert.deepEqual((await texts("#statement > p")).slice(0, AS_WRITTEN.length), AS_WRITTEN);
  assert.deepEqual(await texts("#statement :is(strong, em, code)"), ["강조", "괄호(N)", "k", "$x$"]);
  assert.deepEqual(await texts('#statement a[href="https://judge.example/a"][rel~=noopener]'), ["a link"]);
  assert.deepEqual(await texts("#statement td.right, #statement ol ul li"), ["100", "inner"]);
  assert.equal(await page.locator("#statement .katex").count(), 4);
  assert.equal(await page.locator(".formula .mfrac").count(), 1);
  assert.match(await page.textContent("#statement"), /but not \$\\nonsense\$/);

  assert.equal((await page.getByAltText("a square").boundingBox()).width, 40);
  assert.deepEqual(await texts("#statement p:has(img)"), [" far above lost"]);
  assert.ok(requests.every((url) => /^data:/.test(url) || (url.startsWith(daemon.url) && !url.includes("a.png"))));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
});

test("a build without the libraries shows a statement as plain text", async (t) => {
  const empty = { contentType: "text/javascript", body: "" };
  const prepare = (page) => page.route("**/markdown-it.js", (route) => route.fulfill(empty));
  const { texts } = await open(t, "written", { prepare });
  assert.deepEqual(await texts(".unformatted"), [statement]);
});

test("tests alone judge a program, and a hidden one is not shown", async (t) => {
  const { page, texts, check } = await open(t, "sum");
  assert.match(await page.textContent("#facts"), /Hidden tests: 1/);
  assert.equal(await check("print(4)\n"), "Wrong answer");
  assert.deepEqual(await texts(".run pre"), ["1 2\n", "3\n", "4\n"]);
  await pasteCode(page, "print(3)\n");
  assert.equal(await verdictAfter(page, "#rerun"), "Right on this input");
  await page.selectOption("#test", "1");
  assert.equal(await verdictAfter(page, "#run-once"), "Right on this input");

  assert.equal(await verdictAfter(page, "#check"), "Wrong answer on a hidden test");
  assert.equal(await page.locator(".run, #rerun:visible, #result-body > button").count(), 0);
  await page.getByText("1 of 2 built-in tests passed").click();
  assert.match(await page.innerText(".tests tbody"), /^1\tAccepted\t\d+ ms\t.* MB\n.*\(hidden\)\tWrong answer/);
  await assertAccessible(page);
  assert.equal(await check("print(sum(map(int, input().split())))\n"), "Accepted");
});

test("a package offers its PDF and needs no example, and an empty folder says why it cannot judge", async (t) => {
  const { page, requests, check } = await open(t, "package", { locale: "ko-KR" });
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("problem.pdf 내려받기").click()]);
  assert.equal(download.suggestedFilename(), "problem.pdf");
  assert.equal(await check("print(4)\n"), "숨긴 테스트에서 틀렸습니다");

  await chooseProblem(page, "empty");
  await page.getByText("There is nothing here yet").waitFor();
  assert.match(await page.innerText("#no-judge"), /^이 문제는 여기서 채점할 수 없습니다\. .*[가-힣]/);
  assert.ok(await page.isHidden("#check"));
  assert.ok(!requests.some((url) => url.includes("katex")));
});

test("a reference finds what the tests miss, and is kept", async (t) => {
  const { page, texts, check } = await open(t, "double", { failures: /status of 422/ });
  const right = "input()\nprint(2 * int(input()))\n";
  assert.equal(await check("input()\nprint(2 + int(input()))\n"), "Accepted");
  await page.getByRole("button", { name: "Add a right program" }).click();
  await drop(page, "#reference-card", Buffer.from("print(0)\n"), "wrong.py");
  await page.getByText("in use").waitFor();
  assert.equal(await verdictAfter(page, "#check"), "The reference does not work");

  await drop(page, "#reference-card", Buffer.from(right), "right.py");
  await page.locator("#reference", { hasText: "2 * int" }).waitFor();
  assert.equal(await verdictAfter(page, "#check"), "Wrong answer");
  assert.ok(await page.isHidden("#result-stale"));
  await page.click("#reference");
  await page.keyboard.type("#");
  assert.ok(await page.isVisible("#result-body.stale"), "an edit of the reference fades the result");
  await page.keyboard.press("Backspace");
  assert.ok(await page.isHidden("#result-stale"));
  assert.equal(await verdictAfter(page, "#rerun"), "Wrong answer");
  await page.getByRole("button", { name: "Look for a small fix" }).click();
  await page.getByRole("button", { name: "Show the change" }).waitFor();
  await assertAccessible(page);

  await page.fill("#input", "1\n10\n");
  await page.locator("#answer").getByRole("button", { name: "Go to line 2" }).waitFor();
  assert.match((await texts("#input-card .gutter"))[0], /▸2/);

  await stored(page);
  await page.reload();
  await page.getByText("in use").click();
  await page.locator("#reference", { hasText: "2 * int" }).waitFor();
  assert.equal(await page.inputValue("#reference-language"), "python");
  assert.match(await codeShown(page), /2 \+ int/);
});
