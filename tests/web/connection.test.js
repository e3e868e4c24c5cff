// Between the page and the daemon: keys, refusals, a proxy's prefix, and a page on another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startDaemon } from "../node/daemon.js";
import { assertAccessible, clipboard, daemon, drawn, holds, newPage, openPlayground } from "./browser.js";

async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function startOwnDaemon(t, ...flags) {
  const { url, stop } = await startDaemon(...flags);
  t.after(stop);
  return url;
}

test("the page asks for a key until it has a good one", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "gavel-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "keys"), "a-key-for-this-test\n");
  const page = await newPage(t, { failures: /status of 401/ });
  await page.goto(await startOwnDaemon(t, "--api-keys-file", join(folder, "keys")));

  await page.fill("#key", "wrong");
  await page.keyboard.press("Enter");
  await page.getByText("That key was not accepted").waitFor();
  await assertAccessible(page);
  await page.fill("#key", "a-key-for-this-test");
  await page.keyboard.press("Enter");
  await drawn(page);
  await page.reload();
  await drawn(page);

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#api")]);
  assert.ok(JSON.parse(await readFile(await download.path(), "utf8")).openapi);
});

test("a daemon that hangs gets a message, which goes when it answers", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(daemon.url);
  await drawn(page);
  const held = new Promise((resolve) => page.route("**/generate/**", resolve));
  await page.click("#generate");
  const request = await held;
  await page.clock.fastForward(10_000);
  await page.getByText("The server is not answering").waitFor();
  await request.continue();
  await drawn(page);
  assert.equal(await page.textContent("#toast"), "");
});

test("a 429, a 503 and a lost connection are explained and waited out", async (t) => {
  const page = await openPlayground(t, {}, { failures: /status of (429|503)|ERR_CONNECTION_REFUSED/ });
  const refuse = (status) => (route) => route.fulfill({ status, headers: { "Retry-After": "1" }, body: "" });
  const troubles = {
    "Too many requests": refuse(429),
    "The server is busy": refuse(503),
    "The connection is lost": (route) => route.abort("connectionrefused"),
  };
  for (const [message, trouble] of Object.entries(troubles)) {
    await page.route("**/generate/**", trouble);
    await page.click("#generate");
    await page.locator("#toast", { hasText: message }).waitFor();
    await page.unrouteAll();
    await drawn(page);
  }
});

test("without the daemon, the input's name, its text and the link agree", async (t) => {
  const link = { problem: "baby-shark", test: "trap-detour" };
  const page = await openPlayground(t, link, { failures: /ERR_CONNECTION_REFUSED/, ...clipboard });
  const text = await page.inputValue("#input");
  await page.route(/\/(generate|problems|solve)\//, (route) => route.abort("connectionrefused"));
  await page.click("#generate");
  await holds(page, "#input", "");
  assert.match(await page.textContent("#answer"), /^Waiting for this input/);
  await page.click("#input-undo");
  assert.deepEqual([await page.inputValue("#test"), await page.inputValue("#input")], [link.test, text]);
  await page.goBack();
  await holds(page, "#input", "");
  assert.match(await page.textContent("#test option:checked"), /^Seed/);

  // The Korean statement cannot be fetched, so the address stays ahead of the screen.
  await page.selectOption("#language", "ko");
  await page.goBack();
  await page.click("#share");
  let copied = "";
  while (!copied) copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /#problem=baby-shark&seed=/);
});

test("an input that the daemon ran out of time for can be asked for again", async (t) => {
  const page = await newPage(t, { failures: /status of 422/ });
  const json = { code: "time_limit_exceeded", detail: "The compiler took too long." };
  await page.route("**/tests/trap-detour*", (route) => route.fulfill({ status: 422, json }), { times: 1 });
  await page.goto(`${daemon.url}/#problem=baby-shark&test=trap-detour`);
  await page.getByRole("button", { name: "Try again" }).click();
  await drawn(page);
  assert.match(await page.inputValue("#input"), /9/);
});

test("the page works under a proxy's path prefix", async (t) => {
  const proxy = await serve(t, (request, response) => {
    if (!request.url.startsWith("/judge/")) return response.writeHead(404).end();
    const { method, headers } = request;
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    request.pipe(forward(daemon.url + request.url.slice("/judge".length), { method, headers }, relay));
  });
  const page = await newPage(t);
  await page.goto(`${proxy}/judge/`);
  await drawn(page);
});

test("the manual's examples run on a page of another origin", async (t) => {
  const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");
  const examples = [...(await read("docs/web.md")).matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);
  const files = { "/client.js": await read("web/client.js") };
  const origin = await serve(t, ({ url }, response) => {
    response.writeHead(200, { "Content-Type": url in files ? "text/javascript" : "text/html" }).end(files[url]);
  });
  const api = await startOwnDaemon(t, "--cors-origin", origin);
  const page = await newPage(t, { failures: /status of 422/ });
  await page.goto(origin);

  assert.equal(examples.length, 2);
  for (const [index, example] of examples.entries()) {
    files[`/${index}.js`] = `export const logged = [];
      const console = { log: (...values) => logged.push(values.join(" ")) };
      ${example.replaceAll("http://localhost:8080", api)}`;
    const logged = await page.evaluate(async (path) => (await import(path)).logged, `/${index}.js`);
    assert.deepEqual(
      logged,
      [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]),
    );
  }
});
