// Has the service worker keep the game for offline play, and tells the game of a newer release.

import { on, tell } from "./post.js";

on("switchRelease", cover.reloadAsNewest);

// Without a worker, as over plain http, the game still plays.
export async function watchForReleases() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  // The first worker of all replaces no other, and holds the release that is running.
  const follow = (worker) => {
    if (!worker || !registration.active) return;
    const offer = () => worker.state === "installed" && tell("releaseFetched");
    worker.addEventListener("statechange", offer);
    offer();
  };
  follow(registration.installing ?? registration.waiting);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  // The browser looks only when a page loads, and an installed app may stay open for weeks.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
