//! A camera on a thread of its own. Whatever happens to it there, whoever holds it never waits.

use super::{Decoder, Recorder, cameras};
use crate::review::{CameraSnapshot, LiveAnalyser, VideoError};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The first frame may wait for someone to allow the camera.
const PATIENCE: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(4)];

enum Order {
    Watch(Option<Recorder>),
    Rest,
}

/// Dropping it switches the camera off.
pub struct FfmpegCamera {
    orders: Sender<(usize, Order)>,
    /// How many have been given.
    given: usize,
    /// With the number of the order that its sighting is for.
    latest: Arc<Mutex<(usize, CameraSnapshot)>>,
}

impl FfmpegCamera {
    /// Counts round and round through those that there are.
    pub fn open(number: usize) -> Self {
        let ((orders, ordered), latest) = (channel(), Arc::<Mutex<(usize, CameraSnapshot)>>::default());
        let shared = latest.clone();
        std::thread::spawn(move || {
            let tell = |change: &mut dyn FnMut(&mut (usize, CameraSnapshot))| {
                change(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
            };
            let trouble = run(number, &ordered, &tell).err();
            tell(&mut |(_, glimpse)| glimpse.trouble = trouble.clone());
        });
        Self { orders, given: 0, latest }
    }

    fn order(&mut self, order: Order) {
        self.given += 1;
        let _ = self.orders.send((self.given, order));
    }

    /// Looks for throws from now on, and forgets earlier ones.
    pub fn watch(&mut self, recorder: Option<Recorder>) {
        self.order(Order::Watch(recorder));
    }

    pub fn rest(&mut self) {
        self.order(Order::Rest);
    }

    pub fn glimpse(&self) -> CameraSnapshot {
        let (order, glimpse) = self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
        CameraSnapshot { sighting: glimpse.sighting.filter(|_| order == self.given), ..glimpse }
    }
}

type Tell<'a> = dyn Fn(&mut dyn FnMut(&mut (usize, CameraSnapshot))) + 'a;

fn gone(trouble: VideoError) -> VideoError {
    match trouble {
        VideoError::Missing => VideoError::CameraGone(String::new()),
        VideoError::NotAVideo(cause) | VideoError::NoFile(cause) => VideoError::CameraGone(cause),
        VideoError::Hung => VideoError::CameraGone(String::new()),
        other => other,
    }
}

fn run(number: usize, orders: &Receiver<(usize, Order)>, tell: &Tell) -> Result<(), VideoError> {
    let devices = cameras().map_err(gone)?;
    let device = devices.get(number % devices.len().max(1)).ok_or(VideoError::NoCamera)?;
    tell(&mut |(_, glimpse)| (glimpse.name, glimpse.cameras) = (device.name.clone(), devices.len()));
    let open = |input: &Vec<_>| {
        let mut decoder = Decoder::start(input.clone(), 0.0)?;
        decoder.patience = PATIENCE[0];
        decoder.next().map(|_| decoder)
    };
    let first_that_opens = |tried: Result<Decoder, VideoError>, input| tried.or_else(|_| open(input));
    let mut decoder = device.inputs.iter().fold(Err(VideoError::NoCamera), first_that_opens).map_err(gone)?;
    decoder.patience = PATIENCE[1];
    let mut work = None;
    loop {
        let mut frame = Arc::new(decoder.next().and_then(|frame| frame.ok_or(VideoError::Hung)).map_err(gone)?);
        loop {
            match orders.try_recv() {
                Ok((order, Order::Watch(recorder))) => work = Some((order, LiveAnalyser::default(), recorder)),
                Ok((_, Order::Rest)) => work = None,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }
        // A slow computer looks at fewer frames, and so never falls behind. All are recorded.
        loop {
            work.iter().flat_map(|(_, _, recorder)| recorder).for_each(|recorder| recorder.offer(frame.clone()));
            let Some(Ok(Some(later))) = decoder.poll() else { break };
            frame = later.into();
        }
        tell(&mut |(_, glimpse)| glimpse.frame = Some(frame.clone()));
        if let Some((order, lookout, _)) = &mut work {
            lookout.see(&frame);
            tell(&mut |latest| (latest.0, latest.1.sighting) = (*order, lookout.sighting.clone()));
        }
    }
}
