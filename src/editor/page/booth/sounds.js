// The booth's beeps, and a voice for the child who cannot read yet.

const C5 = 523;
const E5 = 659;
const G5 = 784;
const C6 = 1047;
const NOTE_SECONDS = 0.11;
const LOUDNESS = 0.15;

const TUNES = {
  count: [E5],
  shutter: [C6, C6],
  kept: [C5, G5],
  finished: [C5, E5, G5, C6, G5, C6],
};

/** @type {AudioContext | undefined} */
let audio;
let isOn = true;

export function soundIsOn() {
  return isOn;
}

export function toggleSound() {
  isOn = !isOn;
  hush();
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!isOn) return;
  const context = (audio ??= new AudioContext());
  TUNES[tune].forEach((frequency, beat) => {
    const start = context.currentTime + beat * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(LOUDNESS, start).linearRampToValueAtTime(0, end);
    note.connect(fade).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}

/**
 * Some browsers' voices run on a server. Only one that runs on this computer is used.
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  hush();
  const voices = isOn ? (window.speechSynthesis?.getVoices() ?? []) : [];
  const voice = voices.find((voice) => voice.localService && voice.lang.startsWith(language));
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}

export function hush() {
  window.speechSynthesis?.cancel();
}
