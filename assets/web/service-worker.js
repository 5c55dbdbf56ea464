// Keeps one release whole, so that the game opens with no network.
//
// A new release is a new worker. The browser keeps it waiting until it has every file, and until
// no tab is playing the old one or the player asks for it.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

// Other sites, and other copies of the game, may share the origin's caches.
const PREFIX = `towers-of-hanoi ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

const otherReleases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // The server may be half way through an upload. The next visit tries again.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("the page is another release's");
  const cache = await caches.open(CACHE);
  // The browser's own cache may still hold the 404 from such an upload.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await Promise.allSettled((await fontsInUse()).map((font) => cache.add(RELEASE + font)));
  await cache.put("./", page);
}

// fonts.js keeps the fonts that the player has needed, and a new release needs the same ones.
async function fontsInUse() {
  const kept = await Promise.all((await otherReleases()).map(async (name) => (await caches.open(name)).keys()));
  return [...new Set(kept.flat().flatMap(({ url }) => url.match(/\/fonts\/[^/]+\.otf$/) ?? []))];
}

async function dropOtherReleases() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
}

async function serve(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(serve(event.request)));
// From the menu's offer of the new release, and from the Reload button after a failure.
addEventListener("message", () => skipWaiting());
