// Only a language that is used costs a download, and it then works with no network.

import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, press, profile, reload, titled, until, use } from "./player.mjs";

const isCached = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));

// Gives a function that lists the fonts of assets/fonts that the server has sent.
function watchFonts(site) {
  const sent = new Set();
  site.tamper = (name) => void sent.add(name.match(/fonts\/(.*)-regular/)?.[1]);
  return () => [...sent].filter(Boolean).sort();
}

test("English fetches only the languages' names, until a Chinese list is pasted", async (t) => {
  const { site, play } = await profile(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const fonts = watchFonts(site);
  const page = await play("?plates=2");
  await isCached(page);
  assert.deepEqual(fonts(), ["names"]);

  await page.setViewportSize({ width: 1000, height: 600 });
  await page.evaluate(() => navigator.clipboard.writeText("把1号盘从A移到B\n把2号盘从A移到C\n把1号盘从B移到C\n"));
  await press(page, "Control+v");
  await until(() => fonts().includes("lists"));
  assert.deepEqual(fonts(), ["lists", "names"]);
});

test("Hong Kong gets Traditional Chinese and its font alone, offline too, in the next release too", async (t) => {
  const { context, site, play } = await profile(t, { locale: "zh-HK" });
  const fonts = watchFonts(site);
  const page = await play();
  await titled(page, "河內塔");
  await isCached(page);
  assert.deepEqual(fonts(), ["names", "zh-TW"]);
  // A new worker waits only for a page that the old one has served.
  await reload(page);

  site.release = "release-next";
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
  site.stop();
  await reload(page);
  await press(page, "3 Enter");
  await titled(page, "3個圓盤，0步");
  await page.close();

  const worker = context.serviceWorkers().at(-1);
  await until(async () => (await worker.evaluate(() => caches.keys())).length === 1);
  await titled(await play("?plates=2"), "2個圓盤，0步");
});

test("a language whose font does not arrive is not shown, and can be chosen again", async (t) => {
  const { site, play } = await profile(t);
  site.tamper = (name, _, response) => (name.includes("fonts/ja-") ? (response.writeHead(503).end(), null) : undefined);
  const page = await play();
  for (const control of ["Settings", "Language", "日本語"]) await use(page, control);
  await heard(page, "That language could not be loaded");
  await titled(page, "Towers of Hanoi");

  site.tamper = () => undefined;
  await press(page, "Enter");
  await titled(page, "ハノイの塔");
});
