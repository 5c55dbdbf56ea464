// The browser build in headless Chromium. scripts/test-web builds it and runs this.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const SUB_PATH = "/class/games/hanoi/";
const TWO_PLATES = [[0, 1], [0, 2], [1, 2]];

let server, browser, site;

before(async () => {
  server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path === SUB_PATH ? "index.html" : basename(path);
    const body = path.startsWith(SUB_PATH) && (await readFile(join(process.env.HANOI_SITE, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
});

// Opens a page that must throw no error and ask nothing of anywhere else.
async function visit(t, query, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 900, height: 500 }, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(site + query);
  return page;
}

const loaded = (page) => page.waitForSelector("#cover", { state: "hidden" });
const titled = (page, end) => page.waitForFunction((end) => document.title.endsWith(end), end);

function peg(page, index) {
  const { width, height } = page.viewportSize();
  return [(width * (index + 0.5)) / 3, height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...peg(page, from));
  await page.mouse.down();
  await page.mouse.move(...peg(page, to), { steps: 3 });
  await page.mouse.up();
}

test("a game is begun by mouse, continued after a reload, and won", async (t) => {
  const page = await visit(t, "?plates=2");
  await loaded(page);
  assert.ok(await page.$eval("progress", (bar) => bar.value === bar.max && bar.max > 1e6));
  await drag(page, ...TWO_PLATES[0]);
  await page.waitForFunction(() => localStorage["towers-of-hanoi/game.json"]?.includes("AB"));

  await page.evaluate(() => history.replaceState(null, "", "?continue"));
  await page.reload();
  await loaded(page);
  await titled(page, "2 plates, 1 move");
  for (const move of TWO_PLATES.slice(1)) await drag(page, ...move);
  await titled(page, "3 moves, solved");
  await page.waitForFunction(() => localStorage["towers-of-hanoi/records.json"]);
});

test("a phone wins by touch, through a rotation, with sound and with storage blocked", async (t) => {
  const prepare = () => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("blocked", "SecurityError"); } });
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        window.audio = this;
      }
    };
  };
  const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } };
  const page = await visit(t, "?plates=2", { prepare, ...phone });
  await loaded(page);
  for (const index of TWO_PLATES[0]) await page.touchscreen.tap(...peg(page, index));
  await titled(page, "1 move");
  await page.waitForFunction(() => window.audio.state === "running");

  await page.setViewportSize({ width: 740, height: 360 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 740 * 2);
  await page.waitForTimeout(1500);
  for (const index of TWO_PLATES.slice(1).flat()) await page.touchscreen.tap(...peg(page, index));
  await titled(page, "3 moves, solved");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);
});

test("the address takes the flags, a pasted list replays, and shortcuts stay the browser's", async (t) => {
  const page = await visit(t, "?plates=5&pegs=4&watch&speed=30", { permissions: ["clipboard-read", "clipboard-write"] });
  await titled(page, "5 plates, 13 moves, solved");

  await page.evaluate(() => navigator.clipboard.writeText("A->B\nA->C\nB->C\n"));
  await page.keyboard.press("Control+v");
  await titled(page, "2 plates, 0 moves");

  await page.evaluate(() => {
    window.claimed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && claimed.push(event.key));
  });
  for (const key of ["Control+l", "Control+Equal", "F12", "Alt+ArrowUp", "End"]) await page.keyboard.press(key);
  await titled(page, "3 moves, solved");
  assert.deepEqual(await page.evaluate(() => claimed), ["End"]);
});

test("at rest it draws nothing, and a running clock still wakes it", async (t) => {
  const prepare = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ((window.lastFrame = performance.now()), request(draw));
  };
  const page = await visit(t, "?plates=3", { prepare });
  await loaded(page);
  await page.waitForFunction(() => performance.now() - lastFrame > 2000, null, { polling: 200 });
  await drag(page, 0, 2);
  await page.waitForFunction(() => JSON.parse(localStorage["towers-of-hanoi/game.json"] ?? "{}").clock_ms >= 5000, null, { polling: 200 });
});

test("without WebGL2 a sentence says so", async (t) => {
  const page = await visit(t, "", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await page.getByText("needs WebGL2").waitFor();
  assert.ok(await page.isHidden("progress"));
});
