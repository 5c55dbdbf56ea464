// Loads the game, and does for it what only a page can. The other half is
// src/app/platform/browser.rs.

const [canvas, cover, progress, message] = ["game", "cover", "progress", "message"].map((id) =>
  document.getElementById(id),
);

// Keys that the game uses and that the browser would otherwise act on. All others are left alone.
const CLAIMED_KEYS = ["Tab", "F1", " ", "Backspace", "Home", "End", "PageUp", "PageDown", "?"];

let game = null;
let alarm;

window.hanoiPage = {
  connect(wake, openList) {
    game = { wake, openList };
  },
  setAlarm(milliseconds) {
    clearTimeout(alarm);
    if (milliseconds !== undefined) alarm = setTimeout(() => game?.wake(), Math.ceil(milliseconds));
  },
  setTitle(title) {
    document.title = title;
  },
  showGame() {
    cover.hidden = true;
    canvas.focus();
  },
  showFailure() {
    explain("The browser's graphics failed. Reload the page, and choose Continue.");
  },
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
};

function explain(sentence) {
  cover.hidden = false;
  progress.hidden = true;
  message.textContent = sentence;
}

function openList(bytes) {
  game?.openList(bytes);
  game?.wake();
}

function listenForInput() {
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && (CLAIMED_KEYS.includes(event.key) || event.key.startsWith("Arrow"))) event.preventDefault();
  });
  // The paste event needs no permission, which reading the clipboard would.
  addEventListener("paste", (event) => openList(new TextEncoder().encode(event.clipboardData.getData("text"))));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) openList(new Uint8Array(await file.arrayBuffer()));
  });
  canvas.addEventListener("webglcontextlost", hanoiPage.showFailure);
}

// A browser keeps sound off until the player does something. The engine makes its own audio
// context, so each one is noted here, to be resumed then.
function startSoundAtFirstInput() {
  if (!window.AudioContext) return;
  const contexts = [];
  window.AudioContext = class extends window.AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  for (const input of ["pointerup", "keydown"]) {
    addEventListener(input, () => contexts.forEach((context) => context.resume()), true);
  }
}

// Chromium's device emulation leaves the pixel ratio out of the sizes that it reports in device
// pixels, so taps would miss. Without that report the engine works the size out itself.
async function hideWrongPixelSizes() {
  const [entry] = await new Promise((measured) => {
    new ResizeObserver((entries, observer) => (observer.disconnect(), measured(entries))).observe(cover);
  });
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

// The bar's length is written in at build time: a server that compresses reports another.
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

// The game draws to a half-float target, which nearly every WebGL2 offers.
function hasGraphics() {
  const context = document.createElement("canvas").getContext("webgl2");
  return ["EXT_color_buffer_float", "EXT_color_buffer_half_float"].some((name) => context?.getExtension(name));
}

if (hasGraphics()) {
  listenForInput();
  startSoundAtFirstInput();
  try {
    const [{ default: start }, wasm] = await Promise.all([
      import("./hanoi.js"),
      download("hanoi_bg.wasm"),
      hideWrongPixelSizes(),
    ]);
    await start({ module_or_path: wasm });
  } catch (error) {
    explain(`The game could not be loaded (${error.message}). Try reloading the page.`);
  }
} else {
  explain("This game needs WebGL2 with float colour buffers, which this browser lacks or has turned off.");
}
