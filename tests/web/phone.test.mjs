// Playing on a phone, and following the device.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE, frames, inMenu, loaded, peg, press, profile, reach, still, titled, until, use, visit,
} from "./player.mjs";

async function tap(page, ...pegs) {
  for (const index of pegs) await page.touchscreen.tap(...peg(page, index));
}

// Gives a function that puts down, moves or lifts fingers: `touch("touchStart", { 1: [x, y] })`.
async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return async (type, places) => {
    const touchPoints = Object.entries(places).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 2);
  };
}

function watchAudio() {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      window.audio = this;
    }
  };
  window.soundsPlayed = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer.getChannelData(0).some((sample) => sample !== 0)) soundsPlayed++;
    start.call(this);
  };
}

test("a phone wins by touch, through a rotation, with sound and with storage blocked", async (t) => {
  const blockStorage = () => {
    for (const storage of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, storage, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  };
  const prepare = `() => [${blockStorage}, ${watchAudio}].forEach((step) => step())`;
  const page = await visit(t, "?plates=2", { prepare, ...PHONE, deviceScaleFactor: 2 });
  await tap(page, 0, 1);
  await titled(page, "1 move");
  await page.waitForFunction(() => soundsPlayed > 0);

  await page.setViewportSize({ width: 740, height: 360 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 740 * 2);
  await frames(page, 5);
  await tap(page, 0, 2, 1, 2);
  await titled(page, "3 moves, solved");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);
});

// The first is a Pixel 6 Pro's. The second is too small for even the page's own size.
for (const limit of [4096, 2048]) {
  test(`at a pixel ratio of 3.5 it plays within a texture limit of ${limit}`, async (t) => {
    const prepare = `() => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? ${limit} : getParameter.call(this, name);
      };
    }`;
    const page = await visit(t, "?plates=1", { prepare, ...PHONE, deviceScaleFactor: 3.5 });
    const height = await page.$eval("canvas", (canvas) => canvas.height);
    assert.ok(height <= limit && height > Math.min(limit, 640 * 3.5) - 8, `${height} pixels high`);
    await tap(page, 0, 2);
    await titled(page, "1 move, solved");
  });
}

test("a pinch plays no move, and the second thumb may land before the first has lifted", async (t) => {
  const page = await visit(t, "?plates=3", PHONE);
  const touch = await fingers(page);
  const [a, b, c] = [0, 1, 2].map((index) => peg(page, index));
  const between = ([x, y], [otherX]) => [(x + otherX) / 2, y];
  await touch("touchStart", { 1: a });
  await touch("touchStart", { 1: a, 2: c });
  await touch("touchMove", { 1: between(a, b), 2: between(c, b) });
  await touch("touchMove", { 1: b, 2: between(c, b) });
  await touch("touchEnd", {});
  await titled(page, "0 moves");

  await tap(page, 0, 1);
  await titled(page, "1 move");
  await touch("touchStart", { 1: b });
  await touch("touchStart", { 1: b, 2: c });
  await touch("touchEnd", { 1: b });
  await touch("touchEnd", {});
  await titled(page, "2 moves");
  await page.getByText("Plate 1 from B to C").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

// Moves two fingers from so far apart to so far apart, and gives the page's zoom after it.
async function pinch(page, from, to) {
  const touch = await fingers(page);
  const [x, y] = await page.evaluate(() => [innerWidth / 2, innerHeight / 2].map((at) => at / visualViewport.scale));
  const apart = (gap) => ({ 1: [x - gap / 2, y], 2: [x + gap / 2, y] });
  await touch("touchStart", apart(from));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", apart(from + (to - from) * share));
  await touch("touchEnd", {});
  return page.evaluate(() => visualViewport.scale);
}

test("no pinch zooms the loading screen or the paste box, and a forced zoom can be pinched away", async (t) => {
  const { site, open } = await profile(t, { ...PHONE, prepare: () => delete Navigator.prototype.clipboard });
  let finishLoading;
  site.tamper = (name, body, response) =>
    name.endsWith(".wasm") && !finishLoading ? ((finishLoading = () => response.end(body)), null) : undefined;
  const page = await open("?plates=3");
  await until(() => finishLoading);
  assert.equal(await pinch(page, 40, 160), 1);
  finishLoading();
  await loaded(page);

  await press(page, "1 3 Control+c");
  await page.waitForSelector("dialog[open]");
  assert.equal(await pinch(page, 40, 160), 1);
  await press(page, "Escape");

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
  await page.waitForSelector(".zoomed", { state: "attached" });
  assert.equal(await pinch(page, 200, 40), 1);
});

test("sound holds the device only while there is some, and never when muted", async (t) => {
  const page = await visit(t, "?plates=3", { prepare: watchAudio });
  const becomes = (state) => page.waitForFunction((state) => window.audio?.state === state, state, { polling: 50 });
  await press(page, "1 3");
  await page.waitForFunction(() => soundsPlayed > 0);
  await becomes("suspended");

  await press(page, "1 2");
  await becomes("running");
  await press(page, "m");
  await becomes("suspended");
  const before = await page.evaluate(() => soundsPlayed);
  await press(page, "3 2");
  await titled(page, "3 moves");
  assert.deepEqual(await page.evaluate(() => [audio.state, soundsPlayed]), ["suspended", before]);
});

test("the controls keep clear of a notch", async (t) => {
  const page = await visit(t, "?plates=3", PHONE);
  const devtools = await page.context().newCDPSession(page);
  const [notch, menuButton] = [60, 28];
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: notch } });
  await still(page);
  await page.touchscreen.tap(menuButton, menuButton);
  await frames(page);
  await titled(page, "0 moves");
  await page.touchscreen.tap(menuButton, notch + menuButton);
  await inMenu(page);
});

test("before any press, a touch screen has other advice than a mouse", async (t) => {
  const opening = async (options) => still(await visit(t, "?plates=3", { ...PHONE, ...options }));
  const mouse = { hasTouch: false, isMobile: false };
  const withMouse = await opening(mouse);
  assert.ok(withMouse.equals(await opening(mouse)));
  assert.ok(!withMouse.equals(await opening({})));
});

test("the theme and reduced motion follow the system as it changes", async (t) => {
  const page = await visit(t, "", { colorScheme: "dark" });
  const barColour = () => page.getAttribute("meta[name=theme-color]", "content");
  const dark = await barColour();
  await page.emulateMedia({ colorScheme: "light" });
  await until(async () => (await barColour()) > dark);

  await use(page, "Settings");
  assert.ok(await reach(page, "Reduced motion"));
  const moving = await still(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.ok(!moving.equals(await still(page)));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok(moving.equals(await still(page)));
});

test("the screen is kept awake while it solves or the clock runs, and only then", async (t) => {
  const prepare = () => {
    window.locks = 0;
    WakeLock.prototype.request = async () => (locks++, { release: async () => locks-- });
  };
  const page = await visit(t, "?plates=10", { prepare });
  assert.equal(await page.evaluate(() => locks), 0);
  await press(page, "Space");
  await page.waitForFunction(() => locks === 1);
  await press(page, "Space");
  await page.waitForFunction(() => locks === 0);
  await press(page, "Home 1 3");
  await page.waitForFunction(() => locks === 1);
  await press(page, "F1");
  await page.waitForFunction(() => locks === 0);
});

test("full screen takes one press, after the browser has left it too", async (t) => {
  const page = await visit(t, "");
  await use(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await press(page, "Enter");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "Enter");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("with no Fullscreen API there is no such button", async (t) => {
  const prepare = () => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  };
  const page = await (await profile(t, { prepare })).play();
  assert.ok(await reach(page, "Settings"));
  assert.ok(!(await reach(page, "Full screen")));
});
