// Playing in Safari's engine: WebKitGTK, through its WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

import { until } from "./player.mjs";
import { serve } from "./server.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Gives a function that sends one WebDriver command to a new browser.
async function webkit(t) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env: { ...process.env, LC_ALL: "C.UTF-8" } });
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  let session;
  t.after(async () => {
    if (session) await send(session, undefined, "DELETE").catch(() => {});
    driver.kill();
  });
  await until(() => send("/status", undefined, "GET").catch(() => null), () => "the driver to start");
  session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return (path, body = {}) => send(session + path, body);
}

const onLinux = { skip: process.platform !== "linux" && "WebKitGTK is for Linux" };

test("in WebKit a game is begun by keys, continued after a reload, and won by a drag", onLinux, async (t) => {
  const [send, site] = [await webkit(t), await serve(t)];
  const read = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
  const act = (type, actions) => send("/actions", { actions: [{ id: type, type, actions }] });
  const press = (keys) => act("key", [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))));
  // This driver gives no console, so the page keeps its errors for a failure's message.
  const keepErrors = () =>
    read(`void (window.errors = [], console.error = (...words) => errors.push(words.join(" ")),
      addEventListener("error", ({ message, error }) => errors.push(message, error?.stack)))`);
  const shows = (end) =>
    until(
      async () => (await read("document.getElementById('cover').hidden && document.title") || "").endsWith(end),
      async () => `"${end}" in ${await read("document.title + ': ' + document.body.innerText + errors.join('\\n')")}`,
    );

  await send("/url", { url: `${site.url}?plates=2` });
  await keepErrors();
  await shows("2 plates, 0 moves");
  await press("1213");
  await shows("2 plates, 2 moves");

  await send("/refresh");
  await keepErrors();
  await shows("2 plates, 2 moves");
  const [width, height] = await read("[innerWidth, innerHeight]");
  const toPeg = (index) => ({ type: "pointerMove", x: Math.round((width * (index + 0.5)) / 3), y: Math.round(height / 2) });
  await act("pointer", [toPeg(1), { type: "pointerDown", button: 0 }, toPeg(2), { type: "pointerUp", button: 0 }]);
  await shows("3 moves, solved");
  await until(() => read("localStorage['towers-of-hanoi/records.json']"));
});
