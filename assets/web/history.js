// Keeps the browser's history and address in step with the game, and the game through a reload.
//
// A visit has an entry for each thing that is open, so Back closes the innermost.

import { onLeaving } from "./frames.js";
import { answer, call, on, tell } from "./post.js";

const visit = history.state?.visit ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
const snapshotKey = `towers-of-hanoi/visit-${visit}`;

// The places from the menu to where the player is.
let trail = [];
let isGoingBack = false;
// The box for copying and pasting by hand is the page's own, and lies over all else.
const box = document.querySelector("dialog");

// A browser may block storage, or ration changes to the history. Neither must stop the game.
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function addressOf({ puzzle, language }) {
  const address = new URL(location);
  [address.search, address.hash] = [puzzle ?? "", ""];
  if (language) address.searchParams.set("language", language);
  return address;
}

function catchUp() {
  if (isGoingBack || !trail.length) return;
  const places = box.open ? [...trail, trail.at(-1)] : trail;
  const depth = history.state?.depth ?? 0;
  if (depth >= places.length) {
    // Going back leaves the entries there for Forward. It ends in a popstate.
    history.go(places.length - 1 - depth);
    isGoingBack = true;
    return;
  }
  places.slice(depth).forEach((place, index) => {
    history[index ? "pushState" : "replaceState"]({ visit, depth: depth + index, place }, "", addressOf(place));
  });
}

on("trail", (places) => {
  trail = places;
  ifAllowed(catchUp);
});
new MutationObserver(() => ifAllowed(catchUp)).observe(box, { attributeFilter: ["open"] });

addEventListener("popstate", ({ state }) => {
  if (isGoingBack) {
    isGoingBack = false;
    ifAllowed(catchUp);
  } else if (state?.place) {
    box.close();
    tell("goTo", state.place);
  }
});

answer("site", () => location.origin + location.pathname);
answer("query", () => location.search);
answer("languageInAddress", () => new URLSearchParams(location.search).get("language"));
answer("reloadedAt", () => history.state?.place);
if (history.state?.place) tell("goTo", history.state.place);

// The snapshot is stored only while the tab is away. So a crash leaves none, and not an old one
// that would replace the autosave.
const snapshot = ifAllowed(() => JSON.parse(sessionStorage.getItem(snapshotKey)));
const forgetSnapshot = () => ifAllowed(() => sessionStorage.removeItem(snapshotKey));

answer("snapshot", () => (forgetSnapshot(), snapshot));
addEventListener("visibilitychange", () => document.hidden || forgetSnapshot());
onLeaving(() =>
  ifAllowed(() => {
    const text = call("snapshot") ?? (snapshot && JSON.stringify(snapshot));
    if (text) sessionStorage.setItem(snapshotKey, text);
  }),
);
