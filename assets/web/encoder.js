// Makes an MP4 with the browser's own encoders. `src/platform/browser/mp4.rs` gives it the frames.

/** H.264 plays everywhere. A browser without it may still have VP9. */
const CODECS = { avc: "avc1.42001f", vp9: "vp09.00.31.08" };
/** With more frames than this waiting, the encoder gets no further ones. */
const BACKLOG = 4;
const KEY_FRAME_SECONDS = 2;
const SOUND_BIT_RATE = 96_000;

let video;

export function startVideo(width, height, fps, bitrate) {
  const own = (video = { width, height, fps, frames: 0, chunks: [] });
  own.encoder = new VideoEncoder({
    output(chunk, facts) {
      own.chunks.push(chunk);
      own.facts ??= facts;
    },
    error: error => (own.error = error),
  });
  configure(own, { width, height, bitrate, framerate: fps }).catch(error => (own.error = error));
}

async function configure(own, settings) {
  for (const [name, codec] of Object.entries(CODECS)) {
    const { supported } = await VideoEncoder.isConfigSupported({ ...settings, codec });
    if (!supported) continue;
    own.encoder.configure({ ...settings, codec });
    own.codec = name;
    return;
  }
  throw new Error("no encoder");
}

export function addVideoFrame(rgba) {
  if (video.error) return;
  const { width, height, fps, encoder } = video;
  const frame = new VideoFrame(rgba, { format: "RGBX", codedWidth: width, codedHeight: height, timestamp: (1e6 * video.frames) / fps, duration: 1e6 / fps });
  encoder.encode(frame, { keyFrame: video.frames++ % (KEY_FRAME_SECONDS * fps) === 0 });
  frame.close();
}

export const isVideoBusy = () => !video.error && (!video.codec || video.encoder.encodeQueueSize > BACKLOG);

export function finishVideo(title, loops, sound, sampleRate) {
  const own = video;
  write(own, title, loops, sound, sampleRate).then(bytes => (own.bytes = bytes), error => (own.error = error));
}

/** The frames are encoded once, and copied for each loop. */
async function write(own, title, loops, sound, sampleRate) {
  const { encoder, codec, chunks, frames, fps } = own;
  const media = await import("./media.js");
  await encoder.flush();
  const output = new media.Output({ format: new media.Mp4OutputFormat({ fastStart: "in-memory" }), target: new media.BufferTarget() });
  const pictures = new media.EncodedVideoPacketSource(codec);
  output.addVideoTrack(pictures, { frameRate: fps });
  const soundCodec = sound.length && (await media.getFirstEncodableAudioCodec(["aac", "opus"], { numberOfChannels: 1, sampleRate }));
  const sounds = soundCodec && new media.AudioSampleSource({ codec: soundCodec, quality: new media.Quality({ bitrate: SOUND_BIT_RATE }) });
  if (sounds) output.addAudioTrack(sounds);
  output.setMetadataTags({ title });
  await output.start();
  for (let loop = 0; loop < loops; loop++) {
    const start = (loop * frames) / fps;
    for (const chunk of chunks) {
      const packet = media.EncodedPacket.fromEncodedChunk(chunk);
      await pictures.add(packet.clone({ timestamp: start + packet.timestamp, duration: 1 / fps }), own.facts);
    }
    if (!sounds) continue;
    const sample = new media.AudioSample({ data: sound, format: "f32", numberOfChannels: 1, sampleRate, timestamp: start });
    await sounds.add(sample);
    sample.close();
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer);
}

export function takeVideo() {
  if (video.error) throw video.error;
  return video.bytes;
}

export function closeVideo() {
  if (video.encoder.state !== "closed") video.encoder.close();
  video = undefined;
}
