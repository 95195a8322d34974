// Clips, as the browser decodes them: once through with every frame for the reader, and at will for the eye.

import { Source, source } from "./sources.js";

const PATIENCE_MS = 20000;
/** No browser plays more slowly. */
const SLOWEST = 1 / 16;
/** Any faster, and a page of 60 frames a second would miss some. */
const FASTEST = 1.5;
/** With so many frames waiting, the clip pauses. */
const BACKLOG = 8;
/** The reader has no use for frames that come sooner. */
const SHORTEST_STEP = 1 / 45;

class Clip extends Source {
  isReady = false;

  constructor(address, area) {
    super(area);
    this.video.onerror = () => this.fail("not-a-video");
    this.video.src = address;
    this.prepare();
  }

  async prepare() {
    const { video } = this;
    const event = name => new Promise(done => video.addEventListener(name, done, { once: true }));
    await event("loadedmetadata");
    if (!video.videoWidth) return this.fail("not-a-video");
    // A browser's own recording does not say how long it is until its end has been sought.
    for (const seconds of Number.isFinite(video.duration) ? [0] : [1e7, 0]) {
      video.currentTime = seconds;
      await event("seeked");
    }
    Object.assign(this.state, { length: video.duration, side: Math.max(video.videoWidth, video.videoHeight) });
    this.isReady = true;
  }

  run(isWanted) {
    if (isWanted && this.video.paused) this.play();
    else if (!isWanted) this.video.pause();
  }
}

/** A busy page misses frames. Then the clip goes back, and on more slowly. */
class Reading extends Clip {
  latest = -Infinity;
  step = 1 / 20;
  smooth = 0;
  waited = 0;

  constructor(address, area) {
    super(address, area);
    this.onEachFrame(seconds => this.isReady && this.see(seconds));
  }

  see(seconds) {
    const [{ video }, gap] = [this, seconds - this.latest];
    this.waited = 0;
    if (gap < SHORTEST_STEP || video.seeking) return;
    // A gap that is there again is the clip's own.
    if (gap > 1.6 * this.step && gap < Infinity && this.missed !== seconds && video.playbackRate > SLOWEST) {
      [this.missed, this.smooth, this.rateBefore] = [seconds, 0, video.playbackRate];
      video.playbackRate = Math.max(SLOWEST, 0.6 * video.playbackRate);
      video.currentTime = this.latest + 0.001;
      return;
    }
    // Then the page was not too slow, and a recording with many such gaps must not end up crawling.
    if (this.missed === seconds) video.playbackRate = this.rateBefore;
    this.step = gap < this.step || (this.missed === seconds && gap < 0.11) ? gap : this.step;
    if (++this.smooth % 5 === 0) video.playbackRate = Math.min(FASTEST, 1.15 * video.playbackRate);
    this.latest = seconds;
    this.grab(seconds);
    this.run(this.frames.length < BACKLOG && !video.ended);
  }

  tend() {
    const now = performance.now();
    // A hidden tab gets no frames, and neither does a clip that waits for a tap. That time does not count.
    if (!this.needsATap) this.waited += Math.min(now - (this.tended ?? now), 1000);
    this.tended = now;
    if (this.waited > PATIENCE_MS) this.fail("hung");
    this.state.hasEnded = this.isReady && this.video.ended && !this.video.seeking;
    this.run(this.isReady && !this.state.hasEnded && this.frames.length < BACKLOG);
  }
}

class Showing extends Clip {
  constructor(address, area) {
    super(address, area);
    this.onEachFrame(seconds => this.grab(seconds, 1));
  }

  steer(seconds, pace) {
    const { video } = this;
    if (!this.isReady) return;
    const behind = seconds - video.currentTime;
    // A little beyond the frame's start, so that rounding does not show the one before.
    if (!video.seeking && Math.abs(behind) > (pace ? 0.4 : 0.01)) video.currentTime = seconds + 0.002;
    const rate = Math.max(SLOWEST, pace * (Math.abs(behind) < 0.04 ? 1 : 1 + 0.3 * Math.sign(behind)));
    if (pace && video.playbackRate !== rate) video.playbackRate = rate;
    this.run(pace > 0 && !video.ended);
    this.state.isThere = !video.seeking;
  }
}

export const readClip = (address, area) => new Reading(address, area).number;
export const showClip = (address, area) => new Showing(address, area).number;
export const steerClip = (number, seconds, pace) => source(number).steer(seconds, pace);
