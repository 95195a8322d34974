//! Decodes a video into frames with their true times. The pixels come from ffmpeg's standard
//! output, and each frame's time and size from its log.

use crate::review::{
    ClipAnalyser, Frame, MAX_GIBIBYTES, MAX_SECONDS, MAX_SIDE, Observations, VideoError,
};
use crate::siteswap::PropKind;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Only containers that hold their video themselves are allowed. Playlists and the like would name
/// other files.
const CONTAINERS: &str = "mov,matroska,avi,mpegts,mpeg,asf,flv,ogg,gif,yuv4mpegpipe";
/// If no frame comes for this long, ffmpeg has hung.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);
/// This many decoded frames may wait to be taken.
const QUEUED_FRAMES: usize = 12;
/// The log gives times in these ticks. It must agree with the first `settb` of the filters.
const TICKS_PER_SECOND: f64 = 1e4;
/// The most characters of ffmpeg's error message that are passed on.
const LONGEST_ERROR: usize = 160;

/// A running ffmpeg that delivers a video's frames. Dropping it ends the process.
pub struct Decoder {
    process: Child,
    frames: Receiver<Result<Frame, VideoError>>,
    /// The video's length in seconds, once the log has given it.
    length: Arc<OnceLock<f64>>,
    /// How long [`Self::next`] waits for a frame.
    pub timeout: Duration,
}

impl Decoder {
    /// The arguments that let ffmpeg read this one file and nothing else.
    pub(super) fn input(path: &Path) -> Result<Vec<OsString>, VideoError> {
        let metadata = path.metadata().map_err(VideoError::of_file)?;
        if !metadata.is_file() {
            return Err(VideoError::NotAVideo(String::new()));
        }
        if metadata.len() > MAX_GIBIBYTES << 30 {
            return Err(VideoError::TooManyBytes);
        }
        let most_pixels = (MAX_SIDE * MAX_SIDE).to_string();
        let flags = [
            "-protocol_whitelist",
            "file",
            "-format_whitelist",
            CONTAINERS,
            "-max_pixels",
            &most_pixels,
            "-i",
        ];
        let file = super::file_argument(path).map_err(VideoError::of_file)?;
        Ok(flags
            .map(OsString::from)
            .into_iter()
            .chain([file])
            .collect())
    }

    /// Decode a file, starting `from` seconds into it.
    pub fn of_file(path: &Path, from: f64) -> Result<Self, VideoError> {
        let mut arguments: Vec<OsString> = Vec::new();
        if from > 0.0 {
            arguments.extend(["-ss".into(), format!("{from:.3}").into()]);
        }
        arguments.extend(Self::input(path)?);
        Self::start(arguments, from, Frame::AREA)
    }

    /// Start ffmpeg with these input arguments. `from` is added to the time of every frame, and
    /// larger frames are shrunk to about `area` pixels.
    pub(super) fn start(input: Vec<OsString>, from: f64, area: usize) -> Result<Self, VideoError> {
        /// A frame is dropped if it follows the last one that was kept by less than these seconds.
        const SHORTEST_GAP: &str = "0.023";
        let shrink = format!("min(1,sqrt({area}/(iw*sar*ih)))");
        // Once `showinfo` has logged the true times, the frames are numbered evenly, so that none
        // is doubled or left out. From version 6.1 on, ffmpeg doubles a frame that lasts long,
        // unless `fps` has given it a new duration.
        let filters = format!(
            "select='isnan(prev_selected_t)+gte(t-prev_selected_t,{SHORTEST_GAP})',\
             scale=w='2*trunc(iw*sar*{shrink}/2+0.01)':h='2*trunc(ih*{shrink}/2+0.01)':flags=area,\
             settb=1/10000,showinfo=checksum=0,settb=1/25,setpts=N,fps=25"
        );
        let mut command = super::command();
        command
            .args(["-nostdin", "-loglevel", "level+info", "-reinit_filter", "0"])
            .args(input);
        command.args([
            "-map", "0:V:0", "-vf", &filters, "-r", "25", "-f", "rawvideo", "-pix_fmt", "rgba",
            "pipe:1",
        ]);
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(super::spawn_error)?;
        let (header_sender, headers) = mpsc::channel();
        let (frame_sender, frames) = mpsc::sync_channel(QUEUED_FRAMES);
        let length = Arc::new(OnceLock::new());
        if let (Some(log), Some(output)) = (process.stderr.take(), process.stdout.take()) {
            let length = length.clone();
            std::thread::spawn(move || {
                if let Err(error) = read_log(log, &header_sender, &length) {
                    let _ = header_sender.send(Err(error));
                }
            });
            std::thread::spawn(move || read_frames(output, headers, &frame_sender, from));
        }
        Ok(Self {
            process,
            frames,
            length,
            timeout: DEFAULT_TIMEOUT,
        })
    }

    /// Wait for the next frame, up to the timeout. Returns `Ok(None)` at the end of the video.
    pub fn next(&mut self) -> Result<Option<Frame>, VideoError> {
        match self.frames.recv_timeout(self.timeout) {
            Ok(frame) => frame.map(Some),
            Err(RecvTimeoutError::Timeout) => Err(VideoError::Hung),
            Err(RecvTimeoutError::Disconnected) => Ok(None),
        }
    }

    /// Like [`Self::next`], but without waiting. Returns `None` if nothing has come yet.
    pub fn poll(&mut self) -> Option<Result<Option<Frame>, VideoError>> {
        match self.frames.try_recv() {
            Ok(frame) => Some(frame.map(Some)),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Ok(None)),
        }
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A frame's time and size, which the log gives before its pixels are read.
struct FrameHeader {
    seconds: f64,
    width: usize,
    height: usize,
}

/// Parse a size such as `640x360`.
fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.trim_end_matches(',').split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// Parse the line that the `showinfo` filter logs for each frame.
fn parse_header(line: &str) -> Option<FrameHeader> {
    /// Frames are scaled to at most about [`Frame::LARGE_AREA`], so a far larger size is not believed.
    const MOST_PIXELS: usize = 2 * Frame::LARGE_AREA;
    if !line.starts_with("[Parsed_showinfo") {
        return None;
    }
    let word_after = |label: &str| line.split_once(label)?.1.split_whitespace().next();
    let (width, height) = parse_size(word_after(" s:")?)?;
    let seconds = word_after(" pts:")?
        .parse::<f64>()
        .map_or(f64::NAN, |ticks| ticks / TICKS_PER_SECOND);
    (width.saturating_mul(height) <= MOST_PIXELS).then_some(FrameHeader {
        seconds,
        width,
        height,
    })
}

/// Parse the line that gives the video's length, and return the length in seconds.
fn parse_duration(line: &str) -> Option<f64> {
    let clock = line
        .strip_prefix("[info]   Duration: ")?
        .split(',')
        .next()?;
    clock.split(':').try_fold(0.0, |seconds, part| {
        Some(60.0 * seconds + part.parse::<f64>().ok()?)
    })
}

/// Whether the line describes a video stream with a side of more than [`MAX_SIDE`] pixels.
fn is_oversized_stream(line: &str) -> bool {
    let is_huge = |word: &str| {
        parse_size(word).is_some_and(|(width, height)| width > 0 && width.max(height) > MAX_SIDE)
    };
    line.starts_with("[info]   Stream #0")
        && line.contains("Video:")
        && line.split(' ').any(is_huge)
}

/// Read ffmpeg's log, send a header for each frame, and set the video's `length`. This fails if the
/// video is too long or too large, or has no frames.
fn read_log(
    log: impl Read,
    headers: &Sender<Result<FrameHeader, VideoError>>,
    length: &OnceLock<f64>,
) -> Result<(), VideoError> {
    let mut first_error = None;
    let mut has_frames = false;
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Some(header) = parse_header(&line) {
            has_frames = true;
            if headers.send(Ok(header)).is_err() {
                break;
            }
            continue;
        }
        if let Some(seconds) = parse_duration(&line) {
            let first_duration = *length.get_or_init(|| seconds);
            if first_duration > MAX_SECONDS {
                return Err(VideoError::TooLong);
            }
        }
        if is_oversized_stream(&line) {
            return Err(VideoError::TooManyPixels);
        }
        if first_error.is_none()
            && let Some((_, message)) = line.split_once("[error] ").or(line.split_once("[fatal] "))
        {
            // Our own list of containers is not the user's concern.
            let message = if message.contains("whitelist") {
                ""
            } else {
                message.trim()
            };
            first_error = Some(message.chars().take(LONGEST_ERROR).collect());
        }
    }
    // An error is ignored if there were frames, since the part before any damage is worth reading.
    if has_frames {
        Ok(())
    } else {
        Err(VideoError::NotAVideo(first_error.unwrap_or_default()))
    }
}

/// Read the pixels for each header from ffmpeg's output, and send the whole frames. Errors from the
/// log are passed on.
fn read_frames(
    mut output: impl Read,
    headers: Receiver<Result<FrameHeader, VideoError>>,
    frames: &SyncSender<Result<Frame, VideoError>>,
    from: f64,
) {
    let mut size = None;
    for header in headers {
        let frame = match header {
            Ok(header) => {
                // ffmpeg keeps to the first frame's size.
                let (width, height) = *size.get_or_insert((header.width, header.height));
                let bytes = 4 * width * height;
                let mut pixels = Vec::with_capacity(bytes);
                if output
                    .by_ref()
                    .take(bytes as u64)
                    .read_to_end(&mut pixels)
                    .ok()
                    != Some(bytes)
                {
                    continue;
                }
                Ok(Frame {
                    seconds: from + header.seconds,
                    width,
                    height,
                    pixels,
                })
            }
            Err(error) => Err(error),
        };
        if frames.send(frame).is_err() {
            return;
        }
    }
}

/// Read a whole clip, and look for these props. `progress` gets the seconds that are done and, if it
/// is known, the clip's length. It can stop the work early.
pub fn analyse_clip(
    path: &Path,
    prop: PropKind,
    mut progress: impl FnMut(f64, Option<f64>) -> ControlFlow<()>,
) -> Result<Observations, VideoError> {
    let mut decoder = Decoder::of_file(path, 0.0)?;
    let mut analyser = ClipAnalyser::new(prop);
    while let Some(frame) = decoder.next()? {
        if frame.seconds > MAX_SECONDS {
            return Err(VideoError::TooLong);
        }
        if progress(frame.seconds, decoder.length.get().copied()).is_break() {
            break;
        }
        analyser.add_frame(frame);
    }
    Ok(analyser.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_of_a_slow_or_uneven_clip_comes_once_and_with_its_own_time() {
        let folder = tempfile::tempdir().unwrap();
        // Each frame's brightness tells its number. The last clip lacks frame 10.
        for (rate, left_out) in [(8, None), (15, None), (30, Some(10))] {
            let path = folder.path().join(format!("{rate}.mkv"));
            let count = 24;
            let source = format!(
                "color=size=64x64:rate={rate},format=gray,geq=lum='10*N',trim=end_frame={count}"
            );
            let filter = format!("select='not(eq(n,{}))'", left_out.unwrap_or(count));
            let arguments = [
                "-v", "error", "-f", "lavfi", "-i", &source, "-vf", &filter, "-c:v", "ffv1",
            ];
            assert!(
                crate::ffmpeg::command()
                    .args(arguments)
                    .arg(&path)
                    .status()
                    .unwrap()
                    .success()
            );

            let mut decoder = Decoder::of_file(&path, 0.0).unwrap();
            let frames = std::iter::from_fn(|| decoder.next().unwrap());
            let numbers = |frame: Frame| {
                (
                    (frame.seconds * f64::from(rate)).round(),
                    (f64::from(frame.pixels[0]) / 10.0).round(),
                )
            };
            let expected = (0..count)
                .filter(|&number| Some(number) != left_out)
                .map(f64::from);
            assert_eq!(
                Vec::from_iter(frames.map(numbers)),
                Vec::from_iter(expected.map(|number| (number, number))),
                "{rate} a second"
            );
        }
    }

    #[test]
    fn a_decoder_that_falls_silent_has_hung() {
        // With `-re`, ffmpeg waits for each frame's time, and the second comes after a minute.
        let input = ["-re", "-f", "lavfi", "-i", "color=size=32x32:rate=1/60"].map(OsString::from);
        let mut decoder = Decoder::start(input.into(), 0.0, Frame::AREA).unwrap();
        decoder.timeout = Duration::from_millis(300);
        assert!(
            std::iter::repeat_with(|| decoder.next())
                .take(5)
                .any(|next| next == Err(VideoError::Hung))
        );
    }
}
