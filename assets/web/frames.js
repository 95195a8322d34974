// Decodes a clip with WebCodecs, and turns its frames into pixels. Both the page and the worker use this.

/** Returns the width and height of a picture that has been shrunk to at most `area` pixels. */
export function shrunk(width, height, area) {
  const factor = Math.min(1, Math.sqrt(area / (width * height)));
  return [width, height].map(side => Math.max(1, Math.round(side * factor)));
}

export class Decoding {
  pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true, alpha: false });

  /** Fails if this browser cannot decode the clip in this way. */
  static async open(blob) {
    const { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } = await import("./media.js");
    // No playlist is among the formats, so nothing but this file is ever read.
    const input = new Input({ source: new BlobSource(blob), formats: [MP4, QTFF, WEBM, MATROSKA] });
    const track = await input.getPrimaryVideoTrack();
    if (!(await track?.canDecode())) throw new Error("no decoder");
    const side = Math.max(await track.getDisplayWidth(), await track.getDisplayHeight());
    return Object.assign(new Decoding(), { input, side, length: await track.computeDuration(), sink: new VideoSampleSink(track) });
  }

  /** Returns a decoded frame the right way up, as its time, width and height, and its pixels. */
  frameOf(sample, area) {
    const { pen } = this;
    const [width, height] = shrunk(sample.displayWidth, sample.displayHeight, area);
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    // Each new pixel is the mean of four old ones, which is too few for a much larger picture.
    pen.imageSmoothingQuality = sample.displayWidth > 2 * width ? "medium" : "low";
    sample.draw(pen, 0, 0, width, height);
    return [[sample.timestamp, width, height], new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer)];
  }

  close() {
    this.input.dispose();
  }
}
