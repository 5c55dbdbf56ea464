// Fetches a font of assets/fonts when the game wants it, and keeps it for offline play.
// The other half is src/app/engine/platform/browser/fonts.rs.

import { hand, on, tell } from "./post.js";

const LANGUAGES_WITH_FONTS = ["ja", "ko", "zh-CN", "zh-TW"];
// The service worker's name for this release's cache. On a first visit the worker sees no request.
const CACHE = `towers-of-hanoi ${new URL("..", import.meta.url)} ${import.meta.url.split("/").at(-2)}`;

const asked = new Set();

async function download(file) {
  const address = new URL(`fonts/${file}.otf`, import.meta.url);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Over plain http there are no caches, and a full disk must not cost the font.
  await window.caches?.open(CACHE).then((cache) => cache.put(address, new Response(bytes))).catch(() => {});
  return bytes;
}

// It is false if the font could not be fetched. The next call then tries again.
async function fetchFont(name) {
  if (asked.has(name)) return true;
  asked.add(name);
  try {
    const files = await Promise.all([download(`${name}-regular`), download(`${name}-bold`)]);
    for (const file of files) hand(`font ${name}`, file);
    tell("fontFetched");
    return true;
  } catch {
    asked.delete(name);
    return false;
  }
}

on("wantFont", async (name) => {
  if (!(await fetchFont(name)) && LANGUAGES_WITH_FONTS.includes(name)) tell("languageNotFetched");
});

// The languages' own names, and the font of the language that the game will open in.
export function fetchFirstFonts() {
  const own = LANGUAGES_WITH_FONTS.filter((tag) => tag === document.documentElement.lang);
  return Promise.all(["names", ...own].map(fetchFont));
}
