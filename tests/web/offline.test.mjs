// Installing, playing with no network, and new releases.

import assert from "node:assert/strict";
import { test } from "node:test";

import { loaded, press, profile, reach, reload, titled, until, use, visit, windowedProfile } from "./player.mjs";
import { RELEASE } from "./server.mjs";

const NEXT = "release-next";

const releaseOf = (page) => page.getAttribute("script[data-release]", "data-release");
const isCached = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));

// Looks for a release, as the browser does at each visit, and gives what became of its worker.
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });

test("it can be installed, and after one visit opens with the server stopped", async (t) => {
  const { context, site, play } = await windowedProfile(t);
  const first = await play();
  await isCached(first);
  const devtools = await context.newCDPSession(first);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await devtools.send("Network.clearBrowserCache");
  await first.close();
  site.stop();

  const page = await play("index.html?plates=1");
  await press(page, "1 3");
  await titled(page, "1 move, solved");
});

test("a new release replaces the old one whole, and not while it is being played", async (t) => {
  const { context, site, play } = await profile(t);
  const page = await play("?plates=5");
  await isCached(page);
  await reload(page);
  await press(page, "1 3");

  site.release = NEXT;
  site.tamper = (name, _, response) => (name.endsWith(".wasm") ? (response.writeHead(404).end(), null) : undefined);
  assert.equal(await update(page), "redundant");
  site.tamper = (name, body) => (name === "index.html" ? body.replaceAll(NEXT, RELEASE) : undefined);
  assert.equal(await update(page), "redundant");
  site.tamper = () => undefined;
  assert.equal(await update(page), "installed");

  site.stop();
  await reload(page);
  assert.equal(await releaseOf(page), RELEASE);
  await titled(page, "5 plates, 1 move");
  await page.close();

  // The browser takes a moment to notice that the last tab has closed.
  const worker = context.serviceWorkers().at(-1);
  await until(async () => (await worker.evaluate(() => caches.keys())).length === 1);
  const later = await play("?continue");
  assert.equal(await releaseOf(later), NEXT);
  await titled(later, "5 plates, 1 move");
});

test("the menu offers a release that has been fetched, and switching to it keeps the game", async (t) => {
  const { site, play } = await profile(t);
  const page = await play("?plates=5");
  await isCached(page);
  await press(page, "1 3 Escape");
  assert.ok(!(await reach(page, "Switch to the new version")));

  site.release = NEXT;
  assert.equal(await update(page), "installed");
  await Promise.all([page.waitForEvent("load"), use(page, "Switch to the new version")]);
  assert.equal(await releaseOf(await loaded(page)), NEXT);
  assert.ok(!(await reach(page, "Switch to the new version")));
  await use(page, "Continue");
  await titled(page, "5 plates, 1 move");
});

test("the browser is asked to keep what is stored, once there is a win to keep", async (t) => {
  const prepare = () => (StorageManager.prototype.persist = async () => (window.wasAsked = true));
  const page = await visit(t, "?plates=2", { prepare });
  await press(page, "1 2 1 3");
  await titled(page, "2 moves");
  assert.ok(!(await page.evaluate(() => window.wasAsked)));
  await press(page, "2 3");
  await page.waitForFunction(() => window.wasAsked);
});
