// A browser, and what a player does in it. scripts/test-web builds the site and runs the tests.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { serve } from "./server.mjs";

const CHROMIUM = execSync("command -v chromium").toString().trim();
const FLAGS = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic"];
const PATIENCE_MS = 90_000;
// More than any screen that the tests tab through has.
const MOST_CONTROLS = 40;

// Software rendering is paid for by the pixel.
const LAPTOP = { viewport: { width: 640, height: 400 }, locale: "en-GB" };
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

let headless;
after(async () => (await headless)?.close());

// A profile whose pages must throw no error, unless that `isExpected`, and ask nothing of
// anywhere else. `prepare` runs in each page before the page's own scripts.
export async function profile(t, { prepare, isExpected = () => false, ...options } = {}) {
  headless ??= chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const context = await (await headless).newContext({ ...LAPTOP, ...options });
  const site = await serve(t);
  const faults = [];
  context.on("weberror", (thrown) => isExpected(thrown.error()) || faults.push(thrown.error().stack));
  context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // A new tab is blank at first, and lacks what only a secure page has.
  if (prepare) await context.addInitScript(`if (location.href !== "about:blank") (${prepare})()`);
  return withTabs(context, site);
}

// A browser with a window and none of Playwright's emulation, in which a tab is really hidden.
export async function windowedProfile(t) {
  const folder = await mkdtemp(join(tmpdir(), "hanoi-chromium-"));
  const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const own = [`--user-data-dir=${folder}`, "--remote-debugging-port=0", "--window-size=640,520", "--accept-lang=en"];
  const child = spawn(CHROMIUM, [...FLAGS, ...quiet, ...asRoot, ...own, "about:blank"]);
  const exit = once(child, "exit");
  t.after(async () => {
    child.kill();
    await exit;
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  const address = await until(() => said.match(/ws:\/\/\S+(?=\s)/)?.[0], () => `Chromium to start: ${said}`);
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  return withTabs(browser.contexts()[0], await serve(t));
}

function withTabs(context, site) {
  context.setDefaultTimeout(PATIENCE_MS);
  async function open(query = "") {
    const page = await context.newPage();
    await page.goto(site.url + query, { waitUntil: "commit" });
    return page;
  }
  return { context, site, open, play: async (query) => loaded(await open(query)) };
}

export const visit = async (t, query, options) => (await profile(t, options)).play(query);

export async function until(look, describe = () => look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${await describe()}`);
}

export async function loaded(page) {
  await page.waitForSelector("#cover[hidden], #cover:has(progress[hidden])", { state: "attached" });
  assert.equal(await page.textContent("#message"), "");
  return page;
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const titled = (page, end) =>
  until(async () => (await page.title()).endsWith(end), async () => `"${end}" in "${await page.title()}"`);
export const inMenu = (page) => titled(page, "Towers of Hanoi");

export const addressed = (page, query) =>
  until(async () => (await page.evaluate(() => location.search)) === query, () => `"${query}" in ${page.url()}`);

export const spoken = (page) => page.locator("[aria-live] p").allTextContents();

// The latest announcement that has these words.
export const heard = (page, words) =>
  until(
    async () => (await spoken(page)).findLast((line) => line.includes(words)),
    async () => `"${words}" in ${JSON.stringify(await spoken(page))}`,
  );

export const stored = (page, file) =>
  page.evaluate((file) => JSON.parse(localStorage[`towers-of-hanoi/${file}`] ?? "null"), file);

// Keys are split by spaces.
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

// Each of these frames is a turn for the game to answer what came before.
export async function frames(page, count = 3) {
  for (let left = count; left > 0; left--) await page.evaluate(() => new Promise(requestAnimationFrame));
}

// Tabs to a control, going by what a screen reader is told. It is false if there is none.
export async function reach(page, name) {
  for (let tabs = 0; tabs < MOST_CONTROLS; tabs++) {
    await page.keyboard.press("Tab");
    await frames(page);
    if ((await spoken(page)).at(-1)?.startsWith(name)) return true;
  }
  return false;
}

export async function use(page, name) {
  assert.ok(await reach(page, name), `there is no ${name}`);
  await page.keyboard.press("Enter");
}

export function peg(page, index) {
  const { width, height } = page.viewportSize();
  return [(width * (index + 0.5)) / 3, height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...peg(page, from));
  await page.mouse.down();
  await page.mouse.move(...peg(page, to), { steps: 3 });
  await page.mouse.up();
}

// The picture, once it has stopped changing.
export async function still(page, clip) {
  let before;
  return until(async () => {
    await frames(page, 5);
    const now = await page.screenshot({ clip });
    return before?.equals(now) ? now : void (before = now);
  });
}
