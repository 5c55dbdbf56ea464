// Loads the game. The other files here each do for it one thing that only a page can.

import "./clipboard.js";
import "./device.js";
import "./files.js";
import "./frames.js";
import "./history.js";
import "./keys.js";
import "./sound.js";
import "./speech.js";
import { fetchFirstFonts } from "./fonts.js";
import { fitPixelsTo } from "./pixels.js";
import { answer, hand, on } from "./post.js";
import { watchForReleases } from "./releases.js";

const RELEASE = new URL(".", import.meta.url).href;

// The bar's length is written in at build time: a server that compresses reports another.
async function download(name) {
  const response = await fetch(RELEASE + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      cover.advance(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function handOverFont(topic, name) {
  hand(topic, new Uint8Array(await (await download(name)).arrayBuffer()));
}

// The game draws to a half-float target, which wgpu allows only with the full-float extension.
function largestTexture() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context?.getExtension("EXT_color_buffer_float")) return null;
  const limits = [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE].map((limit) => context.getParameter(limit));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

// A panic ends in a trap. Errors from elsewhere, such as an extension's, are not the game's.
function watchForFailures() {
  const isTrap = (error) => error instanceof WebAssembly.RuntimeError;
  addEventListener("error", ({ error, filename }) => {
    if (isTrap(error) || filename?.startsWith(RELEASE)) cover.fail("page-crashed");
  });
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && cover.fail("page-crashed"));
  document.getElementById("game").addEventListener("webglcontextlost", () => cover.fail("page-graphics-failed"));
  on("graphicsFailed", (cause) => cover.fail("page-graphics-failed", cause));
}

async function play() {
  const limit = largestTexture();
  if (!limit) return cover.fail("page-no-graphics");
  fitPixelsTo(limit);
  watchForFailures();
  answer("seed", () => crypto.getRandomValues(new Uint32Array(1))[0]);
  on("drawn", () => {
    cover.lift();
    // Only now, so that it finds the files in the browser's cache.
    watchForReleases();
  });

  const [{ default: start }, module] = await Promise.all([
    import("./hanoi.js"),
    WebAssembly.compileStreaming(download("hanoi_bg.wasm")),
    handOverFont("textFont", "text.otf"),
    handOverFont("iconFont", "icons.ttf"),
    fetchFirstFonts(),
  ]);
  cover.advance();
  await start({ module_or_path: module }).catch((error) => cover.fail("page-crashed", error));
}

await play();
