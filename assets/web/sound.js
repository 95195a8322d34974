// Plays the sounds that the program has worked out. A browser stays silent until the page has been touched.

const RATE = 48000;
const buffers = new Map();
let context, nap;

function wake() {
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
    // A running context keeps a phone's speaker powered.
    clearTimeout(nap);
    nap = setTimeout(() => context.suspend().catch(() => {}), 20000);
  } catch {
    // There is no sound here.
  }
}

for (const event of ["pointerup", "keydown"]) addEventListener(event, wake, { capture: true });

/** An iPhone's silent switch mutes a page, unless that plays sound as a music player does. */
export function soundDespiteSilentSwitch(isWanted) {
  const type = isWanted ? "playback" : "auto";
  if (navigator.audioSession && navigator.audioSession.type !== type) navigator.audioSession.type = type;
}

export function keepSound(name, samples) {
  buffers.set(name, Float32Array.from(samples));
}

export function playSound(name, delay) {
  if (!context || document.hidden) return;
  const asked = performance.now();
  wake();
  context.resume().then(() => {
    // A late sound is worse than none.
    const late = (performance.now() - asked) / 1000 - delay;
    if (late > 0.25) return;
    const [source, samples] = [context.createBufferSource(), buffers.get(name)];
    source.buffer = context.createBuffer(1, samples.length, RATE);
    source.buffer.getChannelData(0).set(samples);
    source.connect(context.destination);
    source.start(context.currentTime + Math.max(0, -late));
  }, () => {});
}
