// A browser keeps sound off until the player does something, and Safari allows it only while that
// very event is handled. The engine makes its own audio context, so the latest is noted here.

let latest;

if (window.AudioContext) {
  window.AudioContext = class extends window.AudioContext {
    constructor(...options) {
      super(...options);
      latest = this;
    }
  };
}

for (const input of ["pointerup", "keydown"]) {
  addEventListener(input, () => latest?.state !== "closed" && latest?.resume(), true);
}
