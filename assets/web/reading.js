// The page's end of the worker that observes frames.

export class Reading {
  /** The frames that have been sent, and not yet looked at. */
  backlog = 0;

  /** `onNews` gets each message of the worker. */
  constructor(prop, isLive, onNews) {
    this.worker = new Worker(new URL("reading-worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = () => onNews({ hasFailed: true });
    this.worker.onmessage = ({ data }) => {
      if ("seconds" in data) this.backlog = Math.max(0, this.backlog - 1);
      this.observations = data.observations ?? this.observations;
      onNews(data);
    };
    this.worker.postMessage({ job: "start", prop, isLive });
  }

  decode(blob, area, prop) {
    this.worker.postMessage({ job: "decode", blob, area, prop });
  }

  /** The frame's pixels move to the worker. */
  add(frame) {
    this.backlog++;
    this.worker.postMessage({ job: "add", frame }, [frame[1].buffer]);
  }

  finish() {
    this.worker.postMessage({ job: "finish" });
  }

  take() {
    const { observations } = this;
    this.observations = undefined;
    return observations;
  }

  close() {
    this.worker.terminate();
  }
}
