// Tells the game what the device is like, and works its screen for it.

import { answer, on, tell } from "./post.js";

const root = document.documentElement;
const safeArea = document.getElementById("safe-area");
const light = matchMedia("(prefers-color-scheme: light)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function describe() {
  const edges = getComputedStyle(safeArea);
  tell("device", {
    isLight: light.matches,
    reducedMotion: reducedMotion.matches,
    languages: navigator.languages,
    canFillScreen: Boolean(document.fullscreenEnabled && root.requestFullscreen),
    hasCmdKey: /^(Mac|iP)/.test(navigator.platform),
    unsafeEdges: [edges.left, edges.top, edges.right, edges.bottom].map((edge) => parseFloat(edge) || 0),
  });
}

describe();
// Turning a phone right round moves its notch, and changes no size.
for (const source of [light, reducedMotion, screen.orientation]) source?.addEventListener("change", describe);
addEventListener("languagechange", describe);
new ResizeObserver(describe).observe(safeArea);

answer("likelyTouch", () => matchMedia("(pointer: coarse)").matches);

on("title", (title) => (document.title = title));
on("language", (tag) => cover.speak([tag]));
on("colours", ([paper, ink]) => {
  root.style.setProperty("--paper", paper);
  root.style.setProperty("--ink", ink);
  document.querySelector("meta[name=theme-color]").content = paper;
});

on("toggleFullScreen", async () => {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  } catch {
    tell("fullScreenRefused");
  }
});

// The browser lets go of the lock whenever the tab is hidden, and may refuse it to save power.
let mustStayAwake = false;
let lock;

async function renewLock() {
  const old = lock;
  lock = mustStayAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  (await old)?.release();
}

addEventListener("visibilitychange", renewLock);
on("keepAwake", (wanted) => {
  mustStayAwake = wanted;
  renewLock();
});

// Otherwise a browser may clear the site's storage to make room. Firefox asks the player first.
on("keepStorage", () => navigator.storage?.persist?.().catch(() => {}));
