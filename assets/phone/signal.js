// Telling a player that it is their part. An iPhone cannot vibrate for a page, and Firefox only pretends to, so
// every phone also sounds a tone.

let audio;

// Browsers allow sound only after a tap, and take that back when the phone has been locked.
addEventListener("click", () => {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume();
});

export function signal(isDue) {
  navigator.vibrate?.(60);
  if (!isDue || audio?.state !== "running") return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.1, 0.05);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}
