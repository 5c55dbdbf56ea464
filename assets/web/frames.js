// Wakes the game when it asks, and gives it a last frame when the tab is hidden or closed.

import { call, on } from "./post.js";

let alarm;

on("alarm", (milliseconds) => {
  clearTimeout(alarm);
  if (milliseconds !== null) alarm = setTimeout(call, Math.ceil(milliseconds), "wake");
});

// Input waits for the next frame, and a tab that is leaving gets none. So the frames that have
// been asked for are noted, to be run then.
const waiting = new Map();
const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;

window.requestAnimationFrame = (frame) => {
  const id = request((time) => {
    waiting.delete(id);
    frame(time);
  });
  waiting.set(id, frame);
  return id;
};

window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  cancel(id);
};

// Listeners run in the order added, so later ones see the game after that last frame.
export function onLeaving(listener) {
  addEventListener("pagehide", listener);
  addEventListener("visibilitychange", () => document.hidden && listener());
}

onLeaving(() => {
  for (const [id, frame] of [...waiting]) {
    cancelAnimationFrame(id);
    frame(performance.now());
  }
});
