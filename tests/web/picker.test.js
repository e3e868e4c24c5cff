// The picker, with more problems than fit on a page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DRILLS, startFolderDaemon } from "../node/folders.js";
import { assertAccessible, compose, newPage, openPlayground } from "./browser.js";

const { url, stop } = await startFolderDaemon();
after(stop);

const lastDrill = String(7000 + DRILLS);

async function search(page, query) {
  await page.fill("#query", query);
  return idsShown(page);
}

async function idsShown(page) {
  await page.waitForSelector('#matches[aria-busy="false"]', { state: "attached" });
  return page.locator("#matches li").evaluateAll((options) => options.map(({ dataset }) => dataset.id));
}

test("a problem is found by its name as people paste it", async (t) => {
  const page = await openPlayground(t, {}, { url });
  await page.click("#problem");
  assert.equal((await idsShown(page)).length, 100);
  const pasted = [
    `백준 ${lastDrill}번`,
    `${lastDrill}번: 연습`,
    `[백준] ${lastDrill}`,
    `https://www.acmicpc.net/problem/${lastDrill}?${"a=b&".repeat(60)}`,
    `연습 drill ${DRILLS}`.normalize("NFD"),
  ];
  for (const query of pasted) assert.equal((await search(page, query))[0], lastDrill, query);
  assert.equal((await search(page, "연습 drill 22"))[0], "7022");
  assert.deepEqual(await search(page, "shark adult"), ["adult-shark"]);
  assert.deepEqual(await search(page, "아기상ㅇ"), ["baby-shark"]);
  assert.deepEqual(await search(page, "IOI"), ["mecho"]);
  assert.deepEqual(await search(page, "bad-meta"), ["bad-metadata"]);
  assert.match(await page.textContent("#matches li"), /cannot be judged/);
  assert.deepEqual(await search(page, "no such thing"), []);
  await page.getByText("No problem has that number or title").waitFor();
});

test("the button and the arrow key each bring another page", async (t) => {
  const page = await openPlayground(t, {}, { url });
  await page.click("#problem");
  await search(page, "drill");
  assert.equal(await page.textContent("#matches-remark"), `100 of ${DRILLS} problems`);
  await assertAccessible(page);
  await page.click("#more-matches");
  await page.getByText(`200 of ${DRILLS} problems`).waitFor();
  for (let presses = 0; presses < 100; presses++) await page.keyboard.press("ArrowDown");
  await page.waitForSelector("#more-matches", { state: "hidden" });
  assert.deepEqual(await idsShown(page), Array.from({ length: DRILLS }, (_, index) => String(7001 + index)));
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { level: 1, name: "연습 Drill 201" }).waitFor();
});

test("a link opens a problem beyond the first page", async (t) => {
  const page = await newPage(t);
  await page.goto(`${url}/#problem=${lastDrill}&input=7`);
  await page.getByRole("heading", { level: 1, name: `연습 Drill ${DRILLS}` }).waitFor();
  await page.locator("#answer pre", { hasText: "7" }).waitFor();
});

test("the list keeps its matches while a syllable is composed, and Enter chooses only after it", async (t) => {
  const page = await openPlayground(t, { problem: "mecho" }, { url });
  await page.click("#problem");
  await compose(page, [["ㅇ", "아"], ["ㄱ", "기"]]);
  await compose(page, [["ㅅ", "사", "상"]], async () => assert.ok((await idsShown(page)).includes("baby-shark")));
  await compose(page, [["ㅇ", "어"]], async () => {
    assert.deepEqual(await idsShown(page), ["baby-shark"]);
    await page.dispatchEvent("#query", "keydown", { key: "Enter", isComposing: true });
  });
  assert.equal(await page.inputValue("#query"), "아기상어");
  assert.ok(await page.isVisible("#picker"));
  await page.keyboard.press("Enter");
  await page.waitForURL(/problem=baby-shark&/);
});

test("without the daemon the picker says so, and it fills when the daemon is back", async (t) => {
  const page = await openPlayground(t, {}, { url, failures: /ERR_CONNECTION_REFUSED/ });
  await page.route("**/problems?*", (route) => route.abort("connectionrefused"));
  await page.click("#problem");
  await page.fill("#query", "7001");
  await page.locator("#matches-remark", { hasText: "The server is not answering" }).waitFor();
  await page.unrouteAll();
  assert.deepEqual(await idsShown(page), ["7001"]);
  assert.equal(await page.textContent("#matches-remark"), "");
});

test("the Korean page names each contest in Korean", async (t) => {
  const page = await openPlayground(t, { problem: "baby-shark" }, { locale: "ko-KR" });
  assert.equal(await page.textContent("#facts li"), "백준 16236번");
  await page.click("#problem");
  assert.ok((await idsShown(page)).length > 1);
  assert.doesNotMatch((await page.locator("#matches .quiet").allTextContents()).join(), /[a-z]/);
});
