// Clips: once through with every frame for the reader, at will for the eye, and frame by frame for a video.

import { blobAt } from "./blobs.js";
import { Decoding } from "./frames.js";
import { Reading } from "./reading.js";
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

  async loadVideo(address) {
    const { video } = this;
    video.onerror = () => this.fail("not-a-video");
    video.src = address;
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

/**
 * The worker decodes the clip by itself. If it cannot, the page plays the clip and sends it the frames.
 * A busy page misses some of those. Then the clip goes back, and on more slowly.
 */
class ReadClip extends Clip {
  latest = -Infinity;
  step = 1 / 20;
  smooth = 0;
  waited = 0;
  hasEnded = false;

  constructor(address, area, prop) {
    super(area);
    this.reading = new Reading(prop, false, ({ mustBePlayed, hasFailed, observations, ...progress }) => {
      this.waited = 0;
      Object.assign(this.state, progress);
      if (hasFailed) this.fail("hung");
      if (mustBePlayed) {
        this.loadVideo(address);
        this.onEachFrame(seconds => this.isReady && this.see(seconds));
      }
      this.keepPlaying();
    });
    this.reading.decode(blobAt(address), area, prop);
  }

  see(seconds) {
    const [{ video }, gap] = [this, seconds - this.latest];
    this.waited = 0;
    if (gap < SHORTEST_STEP || video.seeking || this.hasEnded) return;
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
    this.reading.add(this.grab(seconds));
    this.keepPlaying();
  }

  keepPlaying() {
    this.run(this.isReady && !this.video.ended && this.reading.backlog < BACKLOG);
  }

  tend() {
    const now = performance.now();
    // A hidden tab gets no frames, and neither does a clip that waits for a tap. That time does not count.
    if (!this.needsATap) this.waited += Math.min(now - (this.tended ?? now), 1000);
    this.tended = now;
    if (this.waited > PATIENCE_MS) this.fail("hung");
    if (this.isReady && this.video.ended && !this.video.seeking && !this.hasEnded) {
      this.hasEnded = true;
      this.reading.finish();
    }
    this.keepPlaying();
  }
}

class ShownClip extends Clip {
  constructor(address, area) {
    super(area);
    this.loadVideo(address);
    this.onEachFrame(seconds => (this.frame = this.grab(seconds)));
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

/** Seeking each frame would decode the clip again and again. So this decodes it once, where the browser can. */
class SteppedClip extends ShownClip {
  constructor(address, area) {
    super(address, area);
    Decoding.open(blobAt(address)).then(decoding => (this.decoding = decoding), () => (this.mustSeek = true));
  }

  /** The video element shows nothing that is wanted, unless the clip has to be sought. */
  onEachFrame(use) {
    super.onEachFrame(seconds => this.mustSeek && use(seconds));
  }

  steer(seconds, pace) {
    if (this.mustSeek) return super.steer(seconds, pace);
    this.state.isThere = this.reached === seconds;
    if (!this.decoding || this.state.isThere || this.stepping) return;
    this.stepping = this.stepTo(seconds).catch(() => (this.mustSeek = true)).finally(() => (this.stepping = undefined));
  }

  /** Makes the last frame that begins by this time the latest, or else the clip's first. */
  async stepTo(seconds) {
    this.samples ??= this.decoding.sink.samples(seconds);
    this.next ??= await this.samples.next();
    while (!this.next.done && (this.next.value.timestamp <= seconds + 0.002 || this.reached === undefined)) {
      this.frame = await this.decoding.frameOf(this.next.value, this.area);
      this.next.value.close();
      this.reached = null;
      this.next = await this.samples.next();
    }
    this.reached = seconds;
  }

  close() {
    this.next?.value?.close();
    this.decoding?.close();
    super.close();
  }
}

export const readClip = (address, area, prop) => new ReadClip(address, area, prop).number;
export const showClip = (address, area) => new ShownClip(address, area).number;
export const stepThroughClip = (address, area) => new SteppedClip(address, area).number;
export const steerClip = (number, seconds, pace) => source(number).steer(seconds, pace);
