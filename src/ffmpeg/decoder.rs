//! Frames with their true times: the pixels come on ffmpeg's output, and each frame's time and size in its log.

use crate::review::{ClipAnalyser, DetectedThrows, Frame, MAX_GIBIBYTES, MAX_SECONDS, MAX_SIDE, VideoError};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Containers that hold their video themselves. Playlists and the like would name other files.
const CONTAINERS: &str = "mov,matroska,avi,mpegts,mpeg,asf,flv,ogg,gif,yuv4mpegpipe";
/// Without a frame for this long, it has hung.
const PATIENCE: Duration = Duration::from_secs(20);

/// Dropping it ends the process.
pub struct Decoder {
    process: Child,
    frames: Receiver<Result<Frame, VideoError>>,
    length: Arc<OnceLock<f64>>,
    pub patience: Duration,
}

impl Decoder {
    /// The arguments that let ffmpeg read this one file and nothing else.
    pub(super) fn input(path: &Path) -> Result<Vec<OsString>, VideoError> {
        let facts = path.metadata().map_err(VideoError::of_file)?;
        if !facts.is_file() {
            return Err(VideoError::NotAVideo(String::new()));
        }
        if facts.len() > MAX_GIBIBYTES << 30 {
            return Err(VideoError::TooManyBytes);
        }
        let most_pixels = (MAX_SIDE * MAX_SIDE).to_string();
        let flags = ["-protocol_whitelist", "file", "-format_whitelist", CONTAINERS, "-max_pixels", &most_pixels, "-i"];
        Ok(flags.map(OsString::from).into_iter().chain([super::local(path).map_err(VideoError::of_file)?]).collect())
    }

    pub fn of_file(path: &Path, from: f64) -> Result<Self, VideoError> {
        let seek = ["-ss".into(), format!("{from:.3}").into()].into_iter().filter(|_| from > 0.0);
        Self::start(seek.chain(Self::input(path)?).collect(), from)
    }

    pub(super) fn start(input: Vec<OsString>, from: f64) -> Result<Self, VideoError> {
        let shrink = format!("min(1,sqrt({}/(iw*sar*ih)))", Frame::AREA);
        // After the log has the true times, the frames are numbered evenly, so that none is doubled or left out.
        // From version 6.1 on, ffmpeg doubles a frame that lasts long, unless `fps` has given it a new duration.
        let filters = format!(
            "select='isnan(prev_selected_t)+gte(t-prev_selected_t,0.023)',\
             scale=w='2*trunc(iw*sar*{shrink}/2+0.01)':h='2*trunc(ih*{shrink}/2+0.01)':flags=area,\
             settb=1/10000,showinfo=checksum=0,settb=1/25,setpts=N,fps=25"
        );
        let mut command = super::command();
        command.args(["-nostdin", "-loglevel", "level+info", "-reinit_filter", "0"]).args(input);
        command.args(["-map", "0:V:0", "-vf", &filters, "-r", "25", "-f", "rawvideo", "-pix_fmt", "rgba", "pipe:1"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(super::not_started)?;
        let ((announce, announced), (hand_over, frames)) = (mpsc::channel(), mpsc::sync_channel(3));
        let length = Arc::new(OnceLock::new());
        if let (Some(log), Some(mut output), length) = (process.stderr.take(), process.stdout.take(), length.clone()) {
            std::thread::spawn(move || follow(log, &announce, &length));
            std::thread::spawn(move || {
                let mut size = None;
                announced.into_iter().try_for_each(|news| {
                    let filled = |frame: Frame| {
                        // ffmpeg keeps to the first frame's size.
                        let (width, height) = *size.get_or_insert((frame.width, frame.height));
                        let mut pixels = vec![0; 4 * width * height];
                        let frame = |()| Frame { seconds: from + frame.seconds, width, height, pixels: Vec::new() };
                        output.read_exact(&mut pixels).ok().map(frame).map(|frame| Frame { pixels, ..frame })
                    };
                    news.map(filled).transpose().map_or(Ok(()), |news| hand_over.send(news))
                })
            });
        }
        Ok(Self { process, frames, length, patience: PATIENCE })
    }

    /// None at the end. It waits, but not for ever.
    pub fn next(&mut self) -> Result<Option<Frame>, VideoError> {
        match self.frames.recv_timeout(self.patience) {
            Ok(frame) => frame.map(Some),
            Err(RecvTimeoutError::Timeout) => Err(VideoError::Hung),
            Err(RecvTimeoutError::Disconnected) => Ok(None),
        }
    }

    /// The same without waiting. None if nothing has come yet.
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

fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.trim_end_matches(',').split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// A frame without its pixels.
fn announced(line: &str) -> Option<Frame> {
    let after = |label: &str| line.split_once(label)?.1.split_whitespace().next();
    let (width, height) = size(after(" s:")?).filter(|_| line.starts_with("[Parsed_showinfo"))?;
    let seconds = after(" pts:")?.parse::<f64>().map_or(f64::NAN, |ticks| ticks / 1e4);
    (width.saturating_mul(height) <= 2 * Frame::AREA).then(|| Frame { seconds, width, height, pixels: Vec::new() })
}

fn duration(line: &str) -> Option<f64> {
    let clock = line.strip_prefix("[info]   Duration: ")?.split(',').next()?;
    clock.split(':').try_fold(0.0, |seconds, part| Some(60.0 * seconds + part.parse::<f64>().ok()?))
}

fn follow(log: impl Read, announce: &Sender<Result<Frame, VideoError>>, length: &OnceLock<f64>) -> Option<()> {
    let (mut complaint, mut has_frames) = (None, false);
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let is_huge = |word: &str| size(word).is_some_and(|(width, height)| width > 0 && width.max(height) > MAX_SIDE);
        if let Some(frame) = announced(&line) {
            has_frames = true;
            announce.send(Ok(frame)).ok()?;
        } else if duration(&line).is_some_and(|seconds| *length.get_or_init(|| seconds) > MAX_SECONDS) {
            return announce.send(Err(VideoError::TooLong)).ok();
        } else if line.starts_with("[info]   Stream #0") && line.contains("Video:") && line.split(' ').any(is_huge) {
            return announce.send(Err(VideoError::TooManyPixels)).ok();
        } else if let Some((_, words)) = line.split_once("[error] ").or(line.split_once("[fatal] ")) {
            // Our own list of containers is not the user's concern.
            let words = if words.contains("whitelist") { "" } else { words.trim() };
            complaint.get_or_insert_with(|| words.chars().take(160).collect());
        }
    }
    // What comes before any damage is worth reading.
    (!has_frames).then(|| announce.send(Err(VideoError::NotAVideo(complaint.unwrap_or_default()))).ok())?
}

/// Reads a whole clip. `progress` gets the seconds done and, if it is known, the length; it can call the work off.
pub fn watch(
    path: &Path,
    mut progress: impl FnMut(f64, Option<f64>) -> ControlFlow<()>,
) -> Result<DetectedThrows, VideoError> {
    let (mut decoder, mut watcher) = (Decoder::of_file(path, 0.0)?, ClipAnalyser::default());
    while let Some(frame) = decoder.next()? {
        if frame.seconds > MAX_SECONDS {
            return Err(VideoError::TooLong);
        }
        if progress(frame.seconds, decoder.length.get().copied()).is_break() {
            break;
        }
        watcher.see(frame);
    }
    Ok(watcher.sighting())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_of_a_slow_or_uneven_clip_comes_once_and_with_its_own_time() {
        let folder = tempfile::tempdir().unwrap();
        // Each frame's brightness tells its number. The last clip lacks frame 10.
        for (rate, left_out) in [(8, None), (15, None), (30, Some(10))] {
            let (path, count) = (folder.path().join(format!("{rate}.mkv")), 24);
            let source = format!("color=size=64x64:rate={rate},format=gray,geq=lum='10*N',trim=end_frame={count}");
            let filter = format!("select='not(eq(n,{}))'", left_out.unwrap_or(count));
            let arguments = ["-v", "error", "-f", "lavfi", "-i", &source, "-vf", &filter, "-c:v", "ffv1"];
            assert!(crate::ffmpeg::command().args(arguments).arg(&path).status().unwrap().success());

            let mut decoder = Decoder::of_file(&path, 0.0).unwrap();
            let frames = std::iter::from_fn(|| decoder.next().unwrap());
            let numbers =
                |frame: Frame| ((frame.seconds * f64::from(rate)).round(), (f64::from(frame.pixels[0]) / 10.0).round());
            let expected = (0..count).filter(|&number| Some(number) != left_out).map(f64::from);
            assert_eq!(
                Vec::from_iter(frames.map(numbers)),
                Vec::from_iter(expected.map(|own| (own, own))),
                "{rate} a second"
            );
        }
    }

    #[test]
    fn a_decoder_that_falls_silent_has_hung() {
        // It waits for each frame's time, and the second comes after a minute.
        let input = ["-re", "-f", "lavfi", "-i", "color=size=32x32:rate=1/60"].map(OsString::from);
        let mut decoder = Decoder::start(input.into(), 0.0).unwrap();
        decoder.patience = Duration::from_millis(300);
        assert!(std::iter::repeat_with(|| decoder.next()).take(5).any(|next| next == Err(VideoError::Hung)));
    }
}
