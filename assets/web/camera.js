// The camera, and what it has recorded. Those clips live in this tab alone.

import { addressOf, forget } from "./blobs.js";
import { Reading } from "./reading.js";
import { Source, source } from "./sources.js";

const MOST_BYTES = 200 << 20;
/** While the worker has so many frames waiting, it gets no more. So a slow phone never falls behind. */
const BACKLOG = 4;
const LIFE_MS = 12 * 3600 * 1000;
const TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/mp4", "video/webm"];
/** What the browser's errors mean. Their own messages are written for programmers. */
const TROUBLES = { NotFoundError: "no-camera", NotAllowedError: "camera-refused", SecurityError: "camera-refused" };

/** The newest first. */
let recorded = [];

class Camera extends Source {
  constructor(number, area) {
    super(area);
    this.start(number).catch(error => this.fail(navigator.mediaDevices ? TROUBLES[error.name] ?? "camera-gone" : "no-camera"));
  }

  async start(number) {
    const cameras = async () => (await navigator.mediaDevices.enumerateDevices()).filter(device => device.kind === "videoinput");
    // They have names and numbers only once one of them has been allowed.
    const known = await cameras();
    const deviceId = number > 0 && known[number % known.length]?.deviceId;
    const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
    this.stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720, frameRate: 30, ...which } });
    if (!this.isOpen) return this.close();
    const [track] = this.stream.getVideoTracks();
    track.onended = () => this.fail("camera-gone");
    this.video.srcObject = this.stream;
    this.onEachFrame(seconds => this.see(seconds || performance.now() / 1000));
    Object.assign(this.state, { name: track.label, cameras: (await cameras()).length });
    this.play();
    this.record(this.stem);
  }

  see(seconds) {
    const [facts, pixels] = (this.frame = this.grab(seconds, this.pictureArea));
    if (!(this.reading?.backlog < BACKLOG)) return;
    this.reading.add(this.pictureArea > this.area ? this.grab(seconds) : [facts, pixels.slice()]);
  }

  watch(prop) {
    this.reading?.close();
    this.reading = prop && new Reading(prop, true, news => news.hasFailed && this.fail("camera-gone"));
  }

  record(stem) {
    this.stem = stem;
    if (this.recorder?.state === "recording") this.recorder.stop();
    if (!stem || !this.stream) return;
    try {
      const [mimeType, parts] = [TYPES.find(type => MediaRecorder.isTypeSupported(type)), []];
      this.recorder = Object.assign(new MediaRecorder(this.stream, { mimeType, videoBitsPerSecond: 2e6 }), {
        ondataavailable: ({ data }) => parts.push(data),
        onerror: () => this.fail("not-recorded"),
        onstop: () => add(stem, new Blob(parts, { type: mimeType.split(";")[0] })),
      });
      this.recorder.start();
    } catch {
      this.fail("not-recorded");
    }
  }

  close() {
    this.record();
    this.stream?.getTracks().forEach(track => track.stop());
    this.video.srcObject = null;
    super.close();
  }
}

function add(stem, clip) {
  if (clip.size) recorded.unshift({ stem, ending: clip.type.split("/")[1], address: addressOf(clip), bytes: clip.size, time: Date.now() });
}

function keepOnly(isKept) {
  recorded = recorded.filter(take => isKept(take) || void forget(take.address));
}

export function takes() {
  let room = MOST_BYTES;
  keepOnly(take => (room -= take.bytes) >= 0 && Date.now() - take.time < LIFE_MS);
  return JSON.stringify(recorded.map(({ stem, ending, address, bytes }) => [`${stem}.${ending}`, address, bytes]));
}

export function keepTake(address, stem) {
  const take = recorded.find(own => own.address === address);
  if (take) Object.assign(document.createElement("a"), { href: address, download: `${stem}.${take.ending}` }).click();
}

export const deleteTakes = () => keepOnly(() => false);
export const openCamera = (number, area) => new Camera(number, area).number;
export const setPictureArea = (number, area) => void (source(number).pictureArea = area);
export const watch = (number, prop) => source(number).watch(prop);
export const record = (number, stem) => source(number).record(stem);
