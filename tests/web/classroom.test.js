// The page as a Korean class meets it: an input method, files from Windows, plain HTTP, and phones.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import {
  codeShown,
  compose,
  drawn,
  drop,
  holds,
  openPlayground,
  pasteCode,
  phone,
  plainHost,
  scriptSubmissions,
} from "./browser.js";
import { problem } from "./programs.js";

const { url, stop } = await startDaemon("--runners", "1");
after(stop);

const syllables = [
  ["ㅅ", "사", "상"],
  ["ㅇ", "어"],
];

for (const [name, options] of Object.entries({ desktop: {}, phone: { ...phone, userAgent: "Android Chrome/120" } })) {
  test(`on a ${name}, an input method types whole syllables, also while the page answers`, async (t) => {
    const page = await openPlayground(t, { problem }, { url, failures: /status of 4(00|22)/, ...options });
    await page.fill("#input", "2\n");
    await compose(page, syllables, () => page.waitForSelector('#answer[aria-busy="false"] .callout'));
    assert.equal(await page.inputValue("#input"), "2\n상어");

    await page.click("#code");
    await page.keyboard.type("# ");
    await compose(page, syllables, () => page.evaluate(() => new Promise(requestAnimationFrame)));
    await page.keyboard.type("!");
    await page.waitForFunction(() => document.querySelector(".CodeMirror").CodeMirror.getValue().includes("!"));
    assert.equal(await codeShown(page), "# 상어!");
  });
}

test("a file in CP949 is read as that, and one in no known encoding is said to be garbled", async (t) => {
  const page = await openPlayground(t, { problem }, { url });
  await drop(page, "#code", Buffer.from("# \xbb\xf3\xbe\xee\n", "latin1"), "a.py");
  await page.getByText("a.py is not UTF-8, so it was read as Korean CP949").waitFor();
  assert.equal(await codeShown(page), "# 상어\n");
  await drop(page, "#code", Buffer.from("# caf\xe9\n", "latin1"), "b.py");
  await page.getByText("b.py is not UTF-8, so some of its characters are lost").waitFor();
  assert.equal(await codeShown(page), "# caf\ufffd\n");
});

test("a page that is no secure context copies a link, an input and a saved version", async (t) => {
  const page = await openPlayground(t, { problem }, { url: url.replace("127.0.0.1", plainHost) });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  async function assertCopied(text) {
    await page.fill("#output", "");
    await page.press("#output", "ControlOrMeta+v");
    await holds(page, "#output", text);
  }
  await page.click("#share");
  await assertCopied(page.url());
  await page.click("#input-card .input-copy");
  await assertCopied(await page.inputValue("#input"));
  await pasteCode(page, "print(1)\n");
  await page.click("#code-versions");
  await page.locator("#versions").getByRole("button", { name: "Copy" }).click();
  await page.keyboard.press("Escape");
  await assertCopied("print(1)\n");
});

test("on a phone every control is large enough for a finger, and the page is no wider than the screen", async (t) => {
  const page = await openPlayground(t, { problem }, { url, ...phone });
  const { send } = await scriptSubmissions(page);
  await pasteCode(page, "print(1)\n");
  await page.click("#check");
  const run = { input: "2\n9 1\n0 0\n", expected: "1\n", actual: "the answer is 2\n", stderr: "a line" };
  const lines = [{ line: 1, kind: "warning", message: "A warning." }];
  await send({ verdict: "WA", language: "python", notes: [], lines, ...run });
  await drawn(page);
  await page.click("#code-versions");
  await page.waitForSelector("#version-list li");

  const isSmall = ({ offsetWidth, offsetHeight }) => offsetWidth < 44 || offsetHeight < 44;
  const controls = await page.$$eval(":is(button, select, summary):visible", (all) =>
    all.map(({ offsetWidth, offsetHeight, outerHTML }) => ({ offsetWidth, offsetHeight, outerHTML })),
  );
  assert.ok(controls.length > 30);
  assert.deepEqual(controls.filter(isSmall), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
});
