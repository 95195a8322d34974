// Decodes a clip with WebCodecs, and turns its frames into pixels. Both the page and the worker use this.

/** Returns the width and height of a picture that has been shrunk to at most `area` pixels. */
export function shrunk(width, height, area) {
  const factor = Math.min(1, Math.sqrt(area / (width * height)));
  return [width, height].map(side => Math.max(1, Math.round(side * factor)));
}

function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

const newPen = () => new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true, alpha: false });

export class Decoding {
  pen = newPen();
  wholePen = newPen();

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
  async frameOf(sample, area) {
    const { pen } = this;
    const [width, height] = shrunk(sample.displayWidth, sample.displayHeight, area);
    resize(pen.canvas, width, height);
    // Each new pixel is the mean of four old ones, which is too few for a much larger picture.
    pen.imageSmoothingQuality = sample.displayWidth > 2 * width ? "medium" : "low";
    const picture = await this.inMemory(sample);
    const [across, down] = sample.rotation % 180 ? [height, width] : [width, height];
    pen.setTransform(sample.flip ? -1 : 1, 0, 0, 1, width / 2, height / 2);
    pen.rotate((sample.rotation * Math.PI) / 180);
    pen.drawImage(picture, -across / 2, -down / 2, across, down);
    return [[sample.timestamp, width, height], new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer)];
  }

  /** Drawing a frame directly takes it to the graphics card and back. That is only done where it cannot be copied. */
  async inMemory(sample) {
    const { codedWidth: width, codedHeight: height } = sample;
    const asRgba = { format: "RGBA" };
    if (!sample.format || sample.allocationSize(asRgba) !== 4 * width * height) return sample.toCanvasImageSource();
    if (this.whole?.width !== width || this.whole.height !== height) this.whole = new ImageData(width, height);
    await sample.copyTo(this.whole.data, asRgba);
    resize(this.wholePen.canvas, width, height);
    this.wholePen.putImageData(this.whole, 0, 0);
    return this.wholePen.canvas;
  }

  close() {
    this.input.dispose();
  }
}
