// Downloading a file, and choosing one.

import { hand, on, tell } from "./post.js";

on("saveFile", ([name, text]) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 600e3);
});

// It is kept here, because Safari sends no event from an input that nothing refers to.
let picker;

on("chooseFile", (limit) => {
  picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  picker.addEventListener("change", async ({ target: { files } }) => {
    if (!files.length) return;
    const bytes = await files[0].slice(0, limit).arrayBuffer().catch(() => null);
    if (bytes) hand("file", new Uint8Array(bytes));
    tell("fileChosen");
  });
  picker.click();
});
