// Keeps the browser from acting on the keys that the game uses. All others are left alone.

import { on } from "./post.js";

on("claimKeys", (claims) => {
  document.getElementById("game").addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    // A key of another alphabet goes by its place.
    const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const names = [letter.toLowerCase(), event.code.toLowerCase()];
    const isMeant = (claim) =>
      names.includes(claim.name.toLowerCase()) && claim.command === command && (!command || claim.shift === event.shiftKey);
    // This one must go on to make the paste event.
    const isPaste = command && names.includes("v");
    if (!event.altKey && !isPaste && claims.some(isMeant)) event.preventDefault();
  });
});
