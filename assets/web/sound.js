// Plays the game's sounds, and holds the audio device only while there are some.

import { on } from "./post.js";

// A running context keeps the processor awake, and a phone's other sound down.
const SILENCE_MS = 5000;

let context;
let isWanted = false;
let hasRun = false;
let soundsAsked = 0;
let silence;

const suspend = () => context?.suspend().catch(() => {});

// It settles once there is sound, which may be never.
async function resume() {
  context ??= new AudioContext();
  clearTimeout(silence);
  await context.resume();
  hasRun = true;
  clearTimeout(silence);
  silence = setTimeout(suspend, isWanted ? SILENCE_MS : 0);
}

// Safari lets a context start only while a gesture is handled, and on iOS the end of a drag is
// none. So every gesture is tried, such as the tap on Play, until the context has run once.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  const isHeldBack = () => !hasRun || context.state === "interrupted";
  addEventListener(gesture, () => isWanted && isHeldBack() && resume().catch(() => {}), true);
}

on("soundWanted", (wanted) => {
  isWanted = wanted;
  if (!wanted) suspend();
});

hanoiPage.playSound = async (samples, sampleRate, gain) => {
  // Before any gesture the browser would refuse, and complain in its console.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    // The samples are a view of the game's memory, which holds only until this returns.
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const turn = ++soundsAsked;
    const wasRunning = context?.state === "running";
    await resume();
    // Sounds that waited for the device would all come at once, so only the last is played.
    if (!wasRunning && turn !== soundsAsked) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
  } catch {
    // With no audio device the game is silent.
  }
};
