// Reloading, the address, Back and Forward, and other tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  addressed, frames, heard, inMenu, loaded, press, profile, reach, reload, stored, titled, until, use, visit,
  windowedProfile,
} from "./player.mjs";

const SIX_MOVES = "1 3 1 2 3 2 1 3 2 1 2 3";

const savedCursors = async (page) => (await stored(page, "game.json")).games.map((game) => game.cursor);
const movesShown = async (page) => Number((await page.title()).match(/([\d,]+) moves?/)[1].replaceAll(",", ""));
const showing = (page, name) => until(() => page.evaluate((name) => history.state?.place.page === name, name));

// Playwright's own would wait for a page to load.
const go = (page, steps) => page.evaluate((steps) => history.go(steps), steps);

test("a reload resumes the game on screen, and the same link opens afresh in a new tab", async (t) => {
  const { play } = await profile(t);
  const page = await play("?plates=5");
  await press(page, SIX_MOVES);
  await titled(page, "5 plates, 6 moves");
  await reload(page);
  await titled(page, "5 plates, 6 moves");
  await addressed(page, "?plates=5");
  await press(page, "1 3");
  await titled(page, "7 moves");
  assert.deepEqual(await savedCursors(page), ["7"]);

  const other = await play("?plates=5");
  await titled(other, "5 plates, 0 moves");
  assert.deepEqual(await savedCursors(other), ["7"]);
});

test("a reload resumes a watch, paused or playing", async (t) => {
  const page = await visit(t, "?plates=20&watch&speed=50");
  await until(async () => (await movesShown(page)) > 0);
  await press(page, "Space");
  await frames(page);
  const paused = await movesShown(page);
  await reload(page);
  await sleep(2000);
  assert.equal(await movesShown(page), paused);

  await press(page, "Space");
  await until(async () => (await movesShown(page)) > paused);
  await reload(page);
  const resumed = await movesShown(page);
  assert.ok(resumed > paused);
  await until(async () => (await movesShown(page)) > resumed);
});

test("a tab that could keep nothing for itself resumes from the autosave", async (t) => {
  const prepare = () => Object.defineProperty(window, "sessionStorage", { get: () => null });
  const page = await visit(t, "?plates=5", { prepare });
  await press(page, SIX_MOVES);
  await titled(page, "6 moves");
  await reload(page);
  await titled(page, "5 plates, 6 moves");
});

test("the address follows the puzzle", async (t) => {
  const page = await visit(t, "?level=2-1&from=a-friend");
  await addressed(page, "?level=2-1");
  await press(page, "Escape");
  await addressed(page, "");
  await press(page, "Equal Enter");
  await addressed(page, "?plates=5");
  await press(page, "Escape");
  await use(page, "Today's puzzle");
  await addressed(page, "?daily");
});

test("Back closes a page, then goes to the menu, and only then leaves; Forward returns", async (t) => {
  const { context, site } = await profile(t);
  const page = await context.newPage();
  await page.goto(`${site.url}elsewhere.html`);
  await page.goto(`${site.url}?plates=5`);
  await loaded(page);
  await press(page, "1 3 F1");
  await showing(page, "Help");

  await go(page, -1);
  await showing(page, "None");
  // The pegs' keys work only with no page open.
  await frames(page);
  await press(page, "1 2");
  await titled(page, "5 plates, 2 moves");
  await go(page, -1);
  await inMenu(page);
  await addressed(page, "");

  await go(page, 1);
  await titled(page, "5 plates, 2 moves");
  await go(page, 1);
  await showing(page, "Help");
  await frames(page);
  await press(page, "3 2");
  await frames(page);
  await titled(page, "5 plates, 2 moves");

  // The game's own ways back leave no entries behind to be gone through.
  await press(page, "Escape Escape");
  await inMenu(page);
  await addressed(page, "");
  await page.goBack();
  assert.equal(page.url(), `${site.url}elsewhere.html`);
});

test("a move that is still waiting for its frame when the tab closes is saved", async (t) => {
  const prepare = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => window.isBusy || draw(time));
  };
  const { play, open } = await profile(t, { prepare });
  const page = await play("?plates=5");
  await page.evaluate(() => (window.isBusy = true));
  await press(page, "1 3");
  await titled(page, "0 moves");
  await page.close({ runBeforeUnload: true });

  const other = await open("elsewhere.html");
  await until(async () => (await stored(other, "game.json"))?.games[0].cursor === "1");
});

test("time in a hidden tab is not counted, and two tabs each keep their own game", async (t) => {
  const { play } = await windowedProfile(t);
  const clock = async (page) => (await stored(page, "game.json")).games.find((game) => game.cursor === "1").clock_ms;
  const first = await play("?plates=5");
  const began = Date.now();
  await press(first, "1 3");
  await titled(first, "1 move");

  const opening = play("?plates=4");
  await until(() => first.evaluate(() => document.hidden));
  const hidden = Date.now();
  const second = await opening;
  await press(second, "1 2 1 3");
  await titled(second, "4 plates, 2 moves");
  await sleep(Math.max(0, hidden + 10_000 - Date.now()));

  const returned = Date.now();
  await first.bringToFront();
  await frames(first);
  await second.bringToFront();
  await until(() => first.evaluate(() => document.hidden));
  const inView = hidden - began + (Date.now() - returned);
  assert.ok((await clock(second)) <= inView + 1500, `${await clock(second)} ms on the clock, ${inView} in view`);

  await first.bringToFront();
  await reload(first);
  await titled(first, "5 plates, 1 move");
  assert.deepEqual((await savedCursors(first)).sort(), ["1", "2"]);
});

test("Back closes the innermost thing: a box, a page, a review, Learn, and then the level", async (t) => {
  const page = await visit(t, "", { prepare: () => delete Navigator.prototype.clipboard });
  const isAt = (wanted) =>
    until(
      () => page.evaluate((wanted) => Object.entries(wanted).every(([name, value]) => history.state.place[name] === value), wanted),
      async () => `${JSON.stringify(wanted)} in ${JSON.stringify(await page.evaluate(() => history.state))}`,
    );
  // The game reports where it is after each Back, which would undo a step that it had not taken.
  const backTo = async (wanted) => (await go(page, -1), await isAt(wanted), await frames(page, 5), isAt(wanted));
  await use(page, "Levels");
  await isAt({ screen: "Levels" });
  await press(page, "Enter");
  await isAt({ screen: "Game" });
  await press(page, "1 2 2 3");
  await titled(page, "solved");
  await press(page, "l v");
  await isAt({ has_side_panel: true, is_reviewing: true });
  await use(page, "More");
  await use(page, "Settings");
  await use(page, "Language");
  await isAt({ page: "Language" });

  await backTo({ page: "Settings" });
  await backTo({ page: "None", is_reviewing: true });
  await use(page, "More");
  await use(page, "Paste");
  await page.waitForSelector("dialog[open]");
  await backTo({ is_reviewing: true });
  await page.waitForSelector("dialog:not([open])", { state: "attached" });
  await backTo({ is_reviewing: false, has_side_panel: true });
  await backTo({ has_side_panel: false, screen: "Game" });
  await backTo({ screen: "Levels" });
  await backTo({ screen: "Menu" });
});

test("a reload keeps a win, and a list's verdict", async (t) => {
  const page = await visit(t, "?plates=2", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "1 3 3 2 1 3 2 3");
  await titled(page, "4 moves, solved");
  await reload(page);
  await titled(page, "4 moves, solved");
  assert.ok(await reach(page, "Review"));

  await page.evaluate(() => navigator.clipboard.writeText("# hanoi --plates 3\nA->B\nA->B\n"));
  await press(page, "Control+v");
  await titled(page, "3 plates, 0 moves");
  await reload(page);
  await press(page, "n n");
  await heard(page, "Move 2");
  await titled(page, "3 plates, 1 move");
});

test("the solver waits while its tab is hidden", async (t) => {
  const { play, open } = await windowedProfile(t);
  const page = await play("?plates=20&watch&speed=2");
  await until(async () => (await movesShown(page)) > 0);
  await open("elsewhere.html");
  await until(() => page.evaluate(() => document.hidden));
  const before = await movesShown(page);
  await sleep(10_000);
  const returned = Date.now();
  await page.bringToFront();
  await frames(page);
  const [played, inView] = [(await movesShown(page)) - before, (Date.now() - returned) / 1000];
  assert.ok(played <= 2 * inView + 3, `${played} moves in ${inView} seconds`);
});
