// Video elements as sources of frames. The program fetches the frames, and closes each source when it is done.

import { shrunk } from "./frames.js";

const sources = new Map();
let opened = 0;

export const playButton = document.getElementById("play");
playButton.addEventListener("click", () => {
  playButton.hidden = true;
  for (const each of sources.values()) {
    each.needsATap = false;
    each.play();
  }
});

export class Source {
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, preload: "auto" });
  pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** The latest frame, until the program has fetched it. */
  frame = undefined;
  /** The worker that observes the frames, while there is one. */
  reading = undefined;
  /** What `State` in `src/platform/browser/video_backend.rs` reads. */
  state = {};

  constructor(area) {
    this.area = area;
    // Browsers give no frames for a video that is not on the page.
    this.video.className = "source";
    document.body.append(this.video);
    sources.set((this.number = ++opened), this);
  }

  get isOpen() {
    return sources.has(this.number);
  }

  fail(kind) {
    this.state.trouble ??= kind;
  }

  /** An iPhone in Low Power Mode plays a video only from within a tap. Once it has, that video may always play. */
  play() {
    if (this.needsATap) return;
    this.video.play().catch(error => {
      if (error.name !== "NotAllowedError" || !this.isOpen) return;
      this.needsATap = true;
      playButton.hidden = false;
    });
  }

  /** Calls `use` with the time of each frame that the video shows. */
  onEachFrame(use) {
    const { video } = this;
    const next = (_, facts) => {
      if (!this.isOpen) return;
      if (video.videoWidth && video.readyState >= video.HAVE_CURRENT_DATA) use(facts?.mediaTime ?? video.currentTime);
      ask();
    };
    const ask = () => (video.requestVideoFrameCallback ? video.requestVideoFrameCallback(next) : requestAnimationFrame(next));
    ask();
  }

  /** Returns the frame that the video shows, as its time, width and height, and its pixels. */
  grab(seconds, area = this.area) {
    const { video, pen } = this;
    const [width, height] = shrunk(video.videoWidth, video.videoHeight, area);
    if (pen.canvas.width < width || pen.canvas.height < height) Object.assign(pen.canvas, { width, height });
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(video, 0, 0, width, height);
    return [[seconds, width, height], new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer)];
  }

  /** Before the program looks at its state. */
  tend() {}

  close() {
    sources.delete(this.number);
    this.reading?.close();
    if (![...sources.values()].some(other => other.needsATap)) playButton.hidden = true;
    this.video.removeAttribute("src");
    this.video.load();
    this.video.remove();
  }
}

export const source = number => sources.get(number);
export const closeSource = number => source(number).close();
export const frameFacts = number => source(number).frame?.[0];
export const takeObservations = number => source(number).reading?.take();

export function framePixels(number) {
  const [, pixels] = source(number).frame;
  source(number).frame = undefined;
  return pixels;
}

export function sourceState(number) {
  source(number).tend();
  return JSON.stringify(source(number).state);
}
