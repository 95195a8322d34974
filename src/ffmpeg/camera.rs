//! A live camera, which is read on one thread and analysed on another. Whatever happens on those
//! threads, the camera's owner never has to wait.

use super::devices::CameraDevice;
use super::{Decoder, Recorder, cameras};
use crate::review::{CameraSnapshot, Frame, Jugglers, LiveAnalyser, VideoError};
use crate::siteswap::PropKind;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The first frame may have to wait for the user to allow access to the camera.
const FIRST_FRAME_TIMEOUT: Duration = Duration::from_secs(60);
const FRAME_TIMEOUT: Duration = Duration::from_secs(4);

/// What the camera's thread is asked to do.
enum CameraThreadRequest {
    /// Look for these props, and record the frames if there is a recorder.
    Watch(PropKind, Option<Recorder>),
    /// Only deliver frames.
    Rest,
}

/// What the camera's thread reports to the camera's owner.
#[derive(Clone, Default)]
struct Report {
    snapshot: CameraSnapshot,
    /// The latest frame at its full size. The snapshot's has the size that is analysed.
    large_frame: Option<Arc<Frame>>,
    /// The number of the request for which the snapshot's throws were detected.
    request_number: usize,
}

/// The work that a [`Request::Watch`] has started.
struct Watching {
    /// The way to the thread that analyses the frames. That ends when this is dropped.
    analysis: Sender<Arc<Frame>>,
    recorder: Option<Recorder>,
}

/// A handle to a running camera. Dropping it switches the camera off.
pub struct FfmpegCamera {
    /// Each request is sent with its number.
    requests: Sender<(usize, CameraThreadRequest)>,
    requests_sent: usize,
    report: Arc<Mutex<Report>>,
}

impl FfmpegCamera {
    /// Start the camera with this number. A number beyond the last camera wraps around.
    pub fn open(number: usize) -> Self {
        let (requests, receiver) = channel();
        let report = Arc::<Mutex<Report>>::default();
        let shared = report.clone();
        std::thread::spawn(move || {
            let error = run(number, &receiver, &shared).err();
            lock(&shared).snapshot.error = error;
        });
        Self {
            requests,
            requests_sent: 0,
            report,
        }
    }

    fn send(&mut self, request: CameraThreadRequest) {
        self.requests_sent += 1;
        let _ = self.requests.send((self.requests_sent, request));
    }

    /// Looks for throws from now on, and forgets earlier ones.
    pub fn watch(&mut self, prop: PropKind, recorder: Option<Recorder>) {
        self.send(CameraThreadRequest::Watch(prop, recorder));
    }

    /// Stops looking for throws and finishes any recording. The camera stays on.
    pub fn rest(&mut self) {
        self.send(CameraThreadRequest::Rest);
    }

    /// The camera's latest state. Throws that were detected for an earlier request are left out.
    pub fn snapshot(&self, large: bool) -> CameraSnapshot {
        let Report {
            mut snapshot,
            large_frame,
            request_number,
        } = lock(&self.report).clone();
        if large {
            snapshot.frame = large_frame;
        }
        if request_number != self.requests_sent {
            snapshot.jugglers = None;
        }
        snapshot
    }
}

fn lock(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Turn an error that speaks of a video file into one that speaks of the camera.
fn camera_error(error: VideoError) -> VideoError {
    match error {
        VideoError::Missing | VideoError::Hung => VideoError::CameraGone(String::new()),
        VideoError::NotAVideo(cause) | VideoError::NoFile(cause) => VideoError::CameraGone(cause),
        other => other,
    }
}

/// Try the device's modes in turn until one opens. If none does, the last error is returned.
fn open_device(device: &CameraDevice) -> Result<Decoder, VideoError> {
    let open = |input: &Vec<_>| {
        let mut decoder = Decoder::start(input.clone(), 0.0, Frame::LARGE_AREA)?;
        decoder.timeout = FIRST_FRAME_TIMEOUT;
        decoder.next()?;
        decoder.timeout = FRAME_TIMEOUT;
        Ok(decoder)
    };
    let mut last_error = VideoError::NoCamera;
    for input in &device.inputs {
        match open(input) {
            Ok(decoder) => return Ok(decoder),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// The camera's thread, which runs until the camera fails or its handle is dropped.
fn run(
    number: usize,
    requests: &Receiver<(usize, CameraThreadRequest)>,
    report: &Arc<Mutex<Report>>,
) -> Result<(), VideoError> {
    let devices = cameras().map_err(camera_error)?;
    let device = devices
        .get(number % devices.len().max(1))
        .ok_or(VideoError::NoCamera)?;
    {
        let mut report = lock(report);
        report.snapshot.name = device.name.clone();
        report.snapshot.cameras = devices.len();
    }
    let mut decoder = open_device(device).map_err(camera_error)?;
    let mut watching = None;
    let mut started_at: Option<Instant> = None;
    loop {
        let next = decoder
            .next()
            .and_then(|frame| frame.ok_or(VideoError::Hung));
        let large_frame = Arc::new(next.map_err(camera_error)?);
        loop {
            match requests.try_recv() {
                Ok((request_number, CameraThreadRequest::Watch(prop, recorder))) => {
                    let (analysis, frames) = channel();
                    let report = report.clone();
                    std::thread::spawn(move || analyse(prop, &frames, request_number, &report));
                    watching = Some(Watching { analysis, recorder });
                }
                Ok((_, CameraThreadRequest::Rest)) => watching = None,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }

        let age = Duration::try_from_secs_f64(large_frame.seconds).unwrap_or_default();
        started_at = started_at
            .into_iter()
            .chain(Instant::now().checked_sub(age))
            .min();
        let frame = large_frame
            .halved()
            .map_or_else(|| large_frame.clone(), Arc::new);
        {
            let mut report = lock(report);
            report.large_frame = Some(large_frame);
            report.snapshot.frame = Some(frame.clone());
            report.snapshot.filmed_at = started_at.map(|start| start + age);
        }
        if let Some(Watching { analysis, recorder }) = &watching {
            if let Some(recorder) = recorder {
                recorder.offer(frame.clone());
            }
            // Sending only fails if the analysis has panicked.
            let _ = analysis.send(frame);
        }
    }
}

/// The thread that looks for throws. It skips to the newest frame, so that a slow computer analyses
/// fewer frames and never falls behind.
fn analyse(
    prop: PropKind,
    frames: &Receiver<Arc<Frame>>,
    request_number: usize,
    report: &Mutex<Report>,
) {
    let mut analyser = LiveAnalyser::new(prop);
    while let Ok(frame) = frames.recv() {
        let newest = frames.try_iter().last().unwrap_or(frame);
        if let Some(observations) = analyser.add_frame(Frame::clone(&newest)) {
            let jugglers = Jugglers::of(&observations);
            let mut report = lock(report);
            if request_number >= report.request_number {
                report.request_number = request_number;
                report.snapshot.jugglers = Some(jugglers.into());
            }
        }
    }
}
