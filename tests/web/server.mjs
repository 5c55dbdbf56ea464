// Serves the built site from a sub-path, as a plain file server would, on a port of its own.

import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};
const SUB_PATH = "/class/games/hanoi/";
// A page that is not the game. With no icon of its own the browser would ask for one.
const ELSEWHERE = `<link rel="icon" href="data:,">`;

export const SITE = process.env.HANOI_SITE;
export const RELEASE = (await readdir(SITE)).find((name) => name.startsWith("release-"));

// A test may set `release`, to publish the same files as another release, and `tamper`, which is
// given each file on its way and may return another body, or null if it has answered by itself.
export async function serve(t) {
  const site = { release: RELEASE, tamper: () => undefined };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    if (name === "elsewhere.html") return response.writeHead(200, { "Content-Type": "text/html" }).end(ELSEWHERE);
    const isThere = path.startsWith(SUB_PATH) && (!name.startsWith("release-") || name.startsWith(site.release));
    let body = isThere && (await readFile(join(SITE, name.replace(site.release, RELEASE))).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (["index.html", "service-worker.js"].includes(name)) body = body.toString().replaceAll(RELEASE, site.release);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    const other = site.tamper(name, body, response);
    if (other !== null) response.end(other ?? body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(site.stop);
  return site;
}
