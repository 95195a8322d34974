// The parts of Mediabunny that read and write video files. `scripts/web` packs them into this file.

export {
  AudioSample, AudioSampleSource, BlobSource, BufferTarget, EncodedPacket, EncodedVideoPacketSource, Input, MATROSKA, MP4,
  Mp4OutputFormat, Output, QTFF, Quality, VideoSampleSink, WEBM, getFirstEncodableAudioCodec,
} from "mediabunny";
