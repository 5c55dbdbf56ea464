// Progress leaves one browser as a file or a shared result, and the daily address stays daily.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { addressed, heard, press, profile, reach, reload, stored, titled, until, use, visit } from "./player.mjs";

async function bringIn(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await use(page, "Bring in a copy");
  await (await chooser).setFiles({ name: "copy.json", mimeType: "application/json", buffer });
}

test("a saved copy brings a win into another browser, once", async (t) => {
  const first = await visit(t, "?plates=1");
  await press(first, "1 3");
  await titled(first, "solved");
  await use(first, "Menu");
  await use(first, "Progress");
  const download = first.waitForEvent("download");
  await use(first, "Save a copy");
  assert.match((await download).suggestedFilename(), /^hanoi-progress-[\d-]{10}\.json$/);
  const copy = await readFile(await (await download).path());

  const second = await visit(t, "");
  await use(second, "Progress");
  await bringIn(second, copy);
  await heard(second, "Past wins: 1.");
  assert.deepEqual(await stored(second, "history.json"), await stored(first, "history.json"));
  await press(second, "Escape");
  await bringIn(second, copy);
  await heard(second, "nothing to add");
});

// Each gives the browser a finished day, and a share sheet that takes the text or refuses it.
const SHEETS = {
  takes: "async ({ text }) => void (window.shared = text)",
  refuses: "() => Promise.reject(new DOMException('denied', 'NotAllowedError'))",
};
const RECORDS = { format: 3, records: [], days: { "2026-12-25": { stars: 3, moves: "26", time_ms: 48100 } } };

for (const [name, sheet] of Object.entries(SHEETS)) {
  test(`a result is shared with its date, where the share sheet ${name} it`, async (t) => {
    const prepare = `() => {
      navigator.share = ${sheet};
      localStorage["towers-of-hanoi/records.json"] = '${JSON.stringify(RECORDS)}';
    }`;
    const { site, play } = await profile(t, { prepare, permissions: ["clipboard-read", "clipboard-write"] });
    const page = await play("?daily=2026-12-25");
    await use(page, "Share result");
    if (name === "refuses") await heard(page, "Copied your result");
    const read = name === "takes" ? () => window.shared : () => navigator.clipboard.readText();
    const lines = (await until(() => page.evaluate(read))).split("\n");
    assert.deepEqual(lines.slice(1), ["★★★ 26 moves, the minimum, in 48.1\u00a0s", `${site.url}?daily=2026-12-25`]);
  });
}

test("?daily reloads as the next day's puzzle, and offers yesterday's", async (t) => {
  // Only the date is moved, so that the game's timers still run.
  const prepare = () => {
    const now = new Date(`${localStorage.date ?? "2026-12-25"}T12:00`).getTime();
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [now]));
      }
      static now = () => now;
    };
  };
  const page = await visit(t, "?daily", { prepare });
  await press(page, "2 1");
  await titled(page, "1 move");
  await addressed(page, "?daily");
  await reload(page);
  await titled(page, "1 move");

  await page.evaluate(() => (localStorage.date = "2026-12-26"));
  await reload(page);
  await titled(page, "0 moves");
  await addressed(page, "?daily");
  assert.ok(await reach(page, "Finish yesterday's puzzle"));
  await press(page, "Enter");
  await titled(page, "1 move");
  await addressed(page, "?daily=2026-12-25");
});
