// Keeps the canvas within the largest texture, by showing winit a lower pixel ratio.

import { answer } from "./post.js";

const main = document.querySelector("main");

answer("size", () => [main.clientWidth, main.clientHeight]);

export function fitPixelsTo(limit) {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio");
  const realRatio = () => real.get?.call(window) ?? real.value;
  // The page's sizes are rounded, so a pixel is left to spare.
  const ratio = () => Math.min(realRatio(), limit / (Math.max(main.clientWidth, main.clientHeight) + 1));
  Object.defineProperty(window, "devicePixelRatio", { configurable: true, get: ratio });

  // Winit prefers this exact size, where the browser has it. It holds only at the real ratio, and
  // Chromium's device emulation leaves even that out.
  const exact = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  if (!exact) return;
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const [reported] = exact.get.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) =>
        Math.round(side * ratio()),
      );
      const holds = ratio() === realRatio() && Math.abs(reported.inlineSize - inlineSize) <= 2;
      return [holds ? reported : { inlineSize, blockSize }];
    },
  });
}
