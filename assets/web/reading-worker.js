// The worker that observes frames, so that the page stays responsive. Its program is `src/platform/web_reader.rs`.

import { Decoding } from "./frames.js";
import load, { CameraReader, ClipReader } from "./reader.js";

/** The reader has no use for frames that come sooner. */
const SHORTEST_STEP = 1 / 45;

let reader;

const JOBS = {
  start({ prop, isLive }) {
    reader = isLive ? new CameraReader(prop) : new ClipReader(prop);
  },

  /** Reads a whole clip. If that is not possible here, the page plays it and sends the frames. */
  async decode({ blob, area, prop }) {
    let latest = -Infinity;
    try {
      const decoding = await Decoding.open(blob);
      postMessage({ length: decoding.length, side: decoding.side });
      for await (const sample of decoding.sink.samples(0)) {
        if (sample.timestamp - latest >= SHORTEST_STEP) {
          latest = sample.timestamp;
          JOBS.add({ frame: await decoding.frameOf(sample, area) });
        }
        sample.close();
      }
    } catch {
      latest = -Infinity;
    }
    if (latest > -Infinity) return JOBS.finish();
    JOBS.start({ prop });
    postMessage({ mustBePlayed: true });
  },

  add({ frame: [[seconds, width, height], pixels] }) {
    postMessage({ seconds, observations: reader.add(seconds, width, height, pixels) });
  },

  finish() {
    postMessage({ observations: reader.finish() });
  },
};

let done = load();
onmessage = ({ data }) => {
  done = done.then(() => JOBS[data.job](data)).catch(() => postMessage({ hasFailed: true }));
};
