// Quiet sounds, made on the spot: there is nothing to download.

import { preferences } from "./preferences.js";

/** Notes in hertz, played one after the other. */
const TUNES = {
  turn: [587, 784],
  refused: [196],
  said: [880],
  three: [659, 880],
  morto: [392, 494, 587],
  canastra: [523, 659, 784, 1047],
  out: [392, 523, 659, 784, 659, 1047],
};

/** @typedef {keyof typeof TUNES | "card"} Sound */

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, openSound);

export function openSound() {
  if (!preferences.sound || !window.AudioContext || audio?.state === "running") return;
  // Opening the sound device is slow, and the tap is answered first.
  requestAnimationFrame(() =>
    setTimeout(() => (audio ??= new AudioContext()).resume().catch(() => {})),
  );
}

/** @param {Sound} sound */
export function playSound(sound) {
  const context = audio;
  if (!preferences.sound || context?.state !== "running") return;
  if (sound === "card") return swish(context);
  TUNES[sound].forEach((frequency, at) => {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    fadeOut(tone, context.currentTime + at * 0.1, 0.35);
  });
}

/**
 * A card sliding on felt: a breath of filtered noise.
 * @param {AudioContext} context
 */
function swish(context) {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 1; at < samples.length; at++)
    samples[at] = 0.7 * samples[at - 1] + Math.random() - 0.5;
  fadeOut(new AudioBufferSourceNode(context, { buffer }), context.currentTime, 0.1);
}

/** @param {AudioScheduledSourceNode} source @param {number} start @param {number} seconds */
function fadeOut(source, start, seconds) {
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.09, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(volume).connect(source.context.destination);
  source.start(start);
  source.stop(start + seconds);
}
