//! Runs everything at once for half an hour, to see whether memory, entities or assets pile up.

use super::probe::{FrameReport, Probe, RunningProbe, ScratchFolder};
use super::{ReportLines, memory_mebibytes, video};
use crate::dev::phone_client::Phone;
use crate::evening::JoinRequest;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

const PHONES: usize = 20;
const INTERVALS: usize = 10;
const MINUTES_PER_INTERVAL: usize = 3;

/// Reports on each interval. Each goes through the whole evening, so that their peaks can be
/// compared, and in each the phones connect anew.
pub fn run() -> ReportLines {
    let scratch = ScratchFolder::new()?;
    let window =
        RunningProbe::with_camera(Probe::Endurance, Some(&video::fake_camera_clip(&scratch)?))?;
    let invitation = window.await_invitation()?;
    let join = |number| {
        Phone::join(
            &invitation,
            &JoinRequest {
                name: format!("Spectator {number}"),
                ..Default::default()
            },
        )
    };
    let phones = (1..=PHONES).map(join).collect::<io::Result<Vec<_>>>()?;
    let run_interval = |number: usize| {
        let streams = phones
            .iter()
            .map(Phone::open_views)
            .collect::<io::Result<Vec<_>>>()?;
        let mut memory = 0.0_f64;
        let mut frames = Vec::new();
        let stop = &AtomicBool::new(false);
        let views = std::thread::scope(|scope| {
            let readers = Vec::from_iter(
                streams
                    .into_iter()
                    .map(|stream| scope.spawn(move || stream.views_until(stop).count())),
            );
            let watched = (0..60 * MINUTES_PER_INTERVAL).try_for_each(|_| {
                memory = memory.max(memory_mebibytes(window.process.id(), "VmRSS").unwrap_or(0.0));
                frames.extend(window.frames(1.0)?.into_iter().map(|(_, frame)| frame));
                io::Result::Ok(())
            });
            stop.store(true, Ordering::Relaxed);
            watched.map(|()| {
                readers
                    .into_iter()
                    .flat_map(|reader| reader.join())
                    .sum::<usize>()
            })
        })?;
        let each = |count: fn(&FrameReport) -> usize| frames.iter().map(count);
        let most = |count| each(count).max().unwrap_or(0);
        Ok(format!(
            "up to minute {}: {} frames, {} with the camera; game {}, {} sounds, {views} views on phones; \
             at most {memory:.0} MiB, {} entities, {} assets",
            MINUTES_PER_INTERVAL * number,
            frames.len(),
            each(|frame| frame.has_camera.into()).sum::<usize>(),
            most(|frame| frame.games),
            each(|frame| frame.sounds).sum::<usize>(),
            most(|frame| frame.entities),
            most(|frame| frame.assets)
        ))
    };
    (1..=INTERVALS).map(run_interval).collect()
}
