/** Sounds, made on the spot so that there is nothing to fetch. They are off until asked for. */

import { byId, set } from "./dom.js";

/** Each knock's delay in seconds, pitch in hertz and length in seconds. */
const KNOCKS = {
  step: [[0.14, 520, 0.07]],
  roll: [
    [0, 1500, 0.03],
    [0.08, 1150, 0.03],
    [0.19, 1350, 0.03],
    [0.26, 950, 0.05],
  ],
  cube: [[0.1, 240, 0.16]],
  result: [
    [0, 523, 0.4],
    [0.14, 659, 0.4],
    [0.28, 784, 0.6],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
let on = stored((storage) => storage.getItem("sound")) === "on";
const button = set(byId("sound"), { "aria-pressed": on });

button.addEventListener("click", () => {
  on = !on;
  stored((storage) => storage.setItem("sound", on ? "on" : "off"));
  set(button, { "aria-pressed": on });
  sound("step");
});

/**
 * With cookies blocked, or with no room left, any use of the storage throws.
 * @param {(storage: Storage) => unknown} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {keyof typeof KNOCKS} kind */
export function sound(kind) {
  if (!on) return;
  audio ??= new AudioContext();
  // Until the first touch a browser keeps it silent, and would then play all that had piled up.
  if (audio.state === "suspended" && !navigator.userActivation.hasBeenActive) return;
  audio.resume();
  for (const [delay, frequency, length] of KNOCKS[kind]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
