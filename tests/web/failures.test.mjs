// Whatever goes wrong ends in a sentence and a way on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, inMenu, loaded, press, profile, titled, visit } from "./player.mjs";

const explained = (page, words) => page.getByRole("alert").getByText(words).waitFor();

async function pressReload(page) {
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await loaded(page);
}

test("without WebGL2 a sentence says so", async (t) => {
  const { open } = await profile(t, { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  const page = await open();
  await explained(page, "needs WebGL2");
  assert.ok(await page.isHidden("progress"));
});

test("half floats alone are not taken for enough", async (t) => {
  const prepare = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "EXT_color_buffer_float" ? null : getExtension.call(this, name);
    };
  };
  await explained(await (await profile(t, { prepare })).open(), "needs WebGL2");
});

// Each breaks something under a game in progress, and the reload mends it.
const MISHAPS = {
  "a panic": {
    words: "Something went wrong",
    // The engine takes it for granted that this succeeds.
    cause: () => {
      window.requestAnimationFrame = () => {
        throw new Error("no frame");
      };
    },
  },
  "a render error": {
    words: /graphics failed|Something went wrong/,
    cause: () => void (WebGL2RenderingContext.prototype.createBuffer = () => null),
  },
  "a lost context": {
    words: "graphics failed",
    cause: () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  },
};

for (const [name, { words, cause }] of Object.entries(MISHAPS)) {
  test(`${name} ends in a sentence, and Reload brings the game back`, async (t) => {
    const page = await visit(t, "?plates=5", { isExpected: () => true });
    await press(page, "1 3");
    await titled(page, "1 move");
    await page.evaluate(cause);
    await page.setViewportSize({ width: 400, height: 640 });
    await explained(page, words);
    await pressReload(page);
    await titled(page, "5 plates, 1 move");
  });
}

test("somebody else's error does not stop the game", async (t) => {
  const page = await visit(t, "", { isExpected: (error) => error.message === "an extension's" });
  await page.addScriptTag({ content: `throw new Error("an extension's")` });
  await frames(page);
  assert.ok(await page.isHidden("#cover"));
});

for (const file of ["page.js", "hanoi_bg.wasm", "text.otf"]) {
  test(`a missing ${file} ends in a sentence`, async (t) => {
    const { site, open } = await profile(t);
    site.tamper = (name, _, response) => (name.endsWith(file) ? (response.writeHead(404).end(), null) : undefined);
    const page = await open();
    await explained(page, "could not be loaded");
    assert.ok(await page.getByRole("button", { name: "Reload" }).isVisible());
  });
}

test("a stalled download says so, and carries on if the rest arrives", async (t) => {
  const { site, open } = await profile(t);
  let sendTheRest;
  site.tamper = (name, body, response) => {
    if (!name.endsWith(".wasm") || sendTheRest) return undefined;
    response.write(body.subarray(0, 1e6));
    sendTheRest = () => response.end(body.subarray(1e6));
    return null;
  };
  const page = await open();
  await explained(page, "Loading has stopped");
  assert.ok(await page.getByRole("button", { name: "Reload" }).isVisible());
  sendTheRest();
  await inMenu(await loaded(page));
});

test("before the game has loaded, the page speaks the language of the address, the settings or the browser", async (t) => {
  const { site, open } = await profile(t, { locale: "pt-PT", prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  const added = { "pt-BR": { "page-reload": "Recarregar" }, de: { "page-reload": "<b>Neu laden</b>" } };
  site.tamper = (name, body) =>
    name === "index.html"
      ? body.replace(/(?<=id="words"[^>]*>).*(?=<\/script>)/, (words) => JSON.stringify({ en: JSON.parse(words).en, ...added }))
      : undefined;
  const reloadButton = async (query) => {
    const page = await open(query);
    // What a language lacks is English.
    await explained(page, "needs WebGL2");
    await page.evaluate(() => (localStorage["towers-of-hanoi/settings.json"] = '{"format": 2, "language": "de"}'));
    return [await page.getAttribute("html", "lang"), await page.textContent("#reload")];
  };
  assert.deepEqual(await reloadButton(""), ["pt-BR", "Recarregar"]);
  assert.deepEqual(await reloadButton(""), ["de", "<b>Neu laden</b>"]);
  assert.deepEqual(await reloadButton("?language=en"), ["en", "Reload"]);
});
