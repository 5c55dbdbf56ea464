// Copying, pasting and dropped files. Where the browser refuses, a box of text does the job.

import { hand, on, tell } from "./post.js";

// A larger one might not fit in a phone's memory.
const LARGEST_FILE = 256e6;

const dialog = document.querySelector("dialog");
const [advice, box, open] = ["advice", "text", "open"].map((id) => document.getElementById(id));

const paste = (text) => hand("pasted", new TextEncoder().encode(text));

// With text it is for copying from, and without for pasting into.
function showBox(sentence, text) {
  advice.textContent = cover.say(sentence);
  box.value = text ?? "";
  box.readOnly = open.hidden = text !== undefined;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  box.select();
}

// Over plain http there is no `navigator.clipboard`, which comes to the same as a refusal.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied", true);
  } catch {
    tell("copied", false);
    showBox("page-copy-by-hand", text);
  }
}

on("copy", copy);

on("share", async (text) => {
  try {
    await navigator.share({ text });
  } catch ({ name }) {
    // To close the sheet, or to ask again while it is open, is no refusal.
    if (name !== "AbortError" && name !== "InvalidStateError") return copy(text);
  }
  tell("copied", false);
});

on("paste", async () => {
  try {
    paste(await navigator.clipboard.readText());
  } catch {
    showBox("page-paste-by-hand");
  }
});

dialog.addEventListener("close", () => {
  if (dialog.returnValue === "open") paste(box.value);
  document.getElementById("game").focus();
});

// The paste event needs no permission, which reading the clipboard does.
addEventListener("paste", (event) => {
  if (dialog.open && box.readOnly) return;
  dialog.close();
  paste(event.clipboardData.getData("text"));
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (!file) return;
  // A folder arrives as a file that cannot be read.
  const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => null));
  if (!bytes) return showBox("page-file-unreadable");
  dialog.close();
  hand("pasted", new Uint8Array(bytes));
});
