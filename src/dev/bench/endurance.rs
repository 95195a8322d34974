//! Half an hour of everything at once, to see whether anything piles up.

use super::probe::{FrameReport, Probe, RunningProbe, Scratch};
use super::{Lines, mebibytes, video};
use crate::dev::phone_client::Phone;
use crate::evening::JoinRequest;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

const PHONES: usize = 20;
const MINUTES_EACH: usize = 3;

/// Each stretch goes through the whole evening, so their peaks can be compared. In each, the phones connect anew.
pub fn run() -> Lines {
    let scratch = Scratch::new()?;
    let window = RunningProbe::with_camera(Probe::Endurance, Some(&video::stand_in(&scratch)?))?;
    let invitation = window.await_invitation()?;
    let join =
        |number| Phone::join(&invitation, &JoinRequest { name: format!("Spectator {number}"), ..Default::default() });
    let phones = (1..=PHONES).map(join).collect::<io::Result<Vec<_>>>()?;
    let stretch = |number: usize| {
        let streams = phones.iter().map(Phone::open_views).collect::<io::Result<Vec<_>>>()?;
        let (mut memory, mut frames) = (0.0_f64, Vec::new());
        let stop = &AtomicBool::new(false);
        let views = std::thread::scope(|scope| {
            let readers =
                Vec::from_iter(streams.into_iter().map(|stream| scope.spawn(move || stream.views_until(stop).count())));
            let watched = (0..60 * MINUTES_EACH).try_for_each(|_| {
                memory = memory.max(mebibytes(window.process.id(), "VmRSS").unwrap_or(0.0));
                window.frames(1.0).map(|new| frames.extend(new.into_iter().map(|(_, frame)| frame)))
            });
            stop.store(true, Ordering::Relaxed);
            watched.map(|()| readers.into_iter().flat_map(|reader| reader.join()).sum::<usize>())
        })?;
        let each = |count: fn(&FrameReport) -> usize| frames.iter().map(count);
        let most = |count| each(count).max().unwrap_or(0);
        Ok(format!(
            "up to minute {}: {} frames, {} with the camera; game {}, {} sounds, {views} views on phones; \
             at most {memory:.0} MiB, {} entities, {} assets",
            MINUTES_EACH * number,
            frames.len(),
            each(|frame| frame.has_camera.into()).sum::<usize>(),
            most(|frame| frame.games),
            each(|frame| frame.sounds).sum::<usize>(),
            most(|frame| frame.entities),
            most(|frame| frame.assets)
        ))
    };
    (1..=10).map(stretch).collect()
}
