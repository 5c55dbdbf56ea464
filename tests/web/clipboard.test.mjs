// Copying and pasting say what really happened, and there is always a way that works.

import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, heard, press, profile, spoken, titled, use, visit } from "./player.mjs";

const permissions = ["clipboard-read", "clipboard-write"];
// It names its puzzle, so that it is not judged on the open one.
const LIST = "# hanoi --plates 2\nA->B\nA->C\nB->C\n";

test("Copied means that the clipboard has it", async (t) => {
  const { site, play } = await profile(t, { permissions });
  const page = await play("?plates=3&rules=cyclic");
  await use(page, "More");
  await use(page, "Copy puzzle");
  await heard(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}?plates=3&rules=cyclic`);

  await page.evaluate((list) => navigator.clipboard.writeText(list), LIST);
  await use(page, "More");
  await use(page, "Paste a list");
  await titled(page, "2 plates, 0 moves");
});

const BROWSERS = {
  "has no clipboard": () => delete Navigator.prototype.clipboard,
  refuses: () => {
    Clipboard.prototype.readText = Clipboard.prototype.writeText = () =>
      Promise.reject(new DOMException("denied", "NotAllowedError"));
  },
};

for (const [name, prepare] of Object.entries(BROWSERS)) {
  test(`where the browser ${name}, a box of text copies and pastes`, async (t) => {
    const page = await visit(t, "?plates=2", { prepare });
    await press(page, "1 2 1 3 Control+c");
    const copied = await page.getByLabel("did not let the game copy").and(page.locator("textarea:visible")).inputValue();
    assert.match(copied, /plate 2 from A to C/);
    await frames(page);
    assert.doesNotMatch((await spoken(page)).join(), /Copied/);
    await press(page, "Control+c Escape");

    await use(page, "More");
    await use(page, "Paste a list");
    await page.getByText("Paste the list of moves here").waitFor();
    await press(page, "Control+v");
    await titled(page, "2 plates, 0 moves");
    await press(page, "End");
    await titled(page, "2 plates, 2 moves");

    // A phone's keyboard may type what it pastes.
    await use(page, "More");
    await use(page, "Paste a list");
    await page.fill("textarea", "# hanoi --plates 1\nA->C\n");
    await page.getByRole("button", { name: "Open" }).click();
    await titled(page, "1 plate, 0 moves");
  });
}

test("a dropped file replays", async (t) => {
  const page = await visit(t, "");
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([list], "moves.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, LIST);
  await titled(page, "2 plates, 0 moves");
});
