// The live region. Each announcement is a new line in it, so that a repeated one is spoken again.

import { on } from "./post.js";

const LINES_KEPT = 8;
const region = document.getElementById("speech");

on("announce", (sentence) => {
  region.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild.remove();
});
