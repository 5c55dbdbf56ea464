// Playing on a laptop.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync, gzipSync } from "node:zlib";

import { addressed, drag, heard, inMenu, press, profile, reload, stored, titled, until, visit } from "./player.mjs";
import { RELEASE, SITE } from "./server.mjs";

const ifOptimised = { skip: process.env.PROFILE === "dev" && "this build is not optimised" };

test("a visit loads at most 7 MB gzipped and 21 MB unpacked, and the wasm has a Brotli copy", ifOptimised, async (t) => {
  const { site, play } = await profile(t, { serviceWorkers: "block" });
  const sent = [];
  site.tamper = (_, body) => void sent.push(Buffer.from(body));
  const page = await play();
  assert.ok(await page.$eval("progress", (bar) => bar.value === bar.max && bar.max > 1e6));

  const total = (bodies) => bodies.reduce((sum, body) => sum + body.length, 0);
  const [unpacked, gzipped] = [total(sent), total(sent.map((body) => gzipSync(body)))];
  t.diagnostic(`${unpacked} bytes, ${gzipped} gzipped`);
  assert.ok(unpacked <= 21e6 && gzipped <= 7e6);
  const wasm = join(SITE, RELEASE, "hanoi_bg.wasm");
  assert.ok(brotliDecompressSync(await readFile(`${wasm}.br`)).equals(await readFile(wasm)));
  assert.ok((await readdir(join(SITE, "licences"))).includes("Inter.txt"));
});

test("a game is begun by mouse, continued after a reload, and won", async (t) => {
  const page = await visit(t, "?plates=2");
  await drag(page, 0, 1);
  await until(async () => JSON.stringify(await stored(page, "game.json")).includes("AB"));

  await reload(page);
  await titled(page, "2 plates, 1 move");
  await drag(page, 0, 2);
  await drag(page, 1, 2);
  await titled(page, "3 moves, solved");
  await until(() => stored(page, "records.json"));
});

test("the address takes the flags, a pasted list replays, and shortcuts stay the browser's", async (t) => {
  const page = await visit(t, "?plates=5&pegs=4&watch&speed=30", { permissions: ["clipboard-read", "clipboard-write"] });
  await titled(page, "5 plates, 13 moves, solved");

  await page.evaluate(() => navigator.clipboard.writeText("# hanoi --plates 2\nA->B\nA->C\nB->C\n"));
  await press(page, "Control+v");
  await titled(page, "2 plates, 0 moves");

  await page.evaluate(() => {
    window.claimed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && claimed.push(event.key));
  });
  await press(page, "Control+l Control+Equal Control+1 F12 Alt+ArrowUp Control+y End");
  await titled(page, "3 moves, solved");
  assert.deepEqual(await page.evaluate(() => claimed), ["y", "End"]);
});

test("at rest it draws nothing, ?watch=no does not watch, and a running clock still wakes it", async (t) => {
  const prepare = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ((window.lastFrame = performance.now()), request(draw));
  };
  const page = await visit(t, "?plates=3&watch=no", { prepare });
  await page.waitForFunction(() => performance.now() - lastFrame > 2000, null, { polling: 200 });
  await titled(page, "3 plates, 0 moves");
  await drag(page, 0, 2);
  await until(async () => (await stored(page, "game.json"))?.games[0].clock_ms >= 5000);
});

test("the live region tells of moves, refusals, each time, and the win", async (t) => {
  const page = await visit(t, "?plates=2");
  await press(page, "1 2");
  await heard(page, "Plate 1 from A to B");
  for (const times of [1, 2]) {
    await press(page, "3");
    await until(async () => (await page.locator("[aria-live] p", { hasText: "Peg C is empty" }).count()) === times);
  }
  await press(page, "1 3 2 3");
  await heard(page, "Solved in 3 moves");
});

for (const [query, words] of [
  ["?plates=99", "from 1 to 64, not “99”"],
  ["?level=1-1&pegs=4", "“level” and “pegs” do not go together"],
  ["?rules=<b>x</b>", "cannot be “<b>x</b>”"],
]) {
  test(`the bad address ${query} opens the menu, with a sentence`, async (t) => {
    const page = await visit(t, query);
    assert.doesNotMatch(await heard(page, words), /--/);
    await inMenu(page);
    await addressed(page, "");
  });
}
