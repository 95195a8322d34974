//! Benchmarks of the video referee, on clips of made-up juggling.

use super::commands::costs;
use super::probe::{Probe, RunningProbe, ScratchFolder, frame_rate};
use super::{PictureOptions, ReportLines, median, percentile};
use crate::dev::synthetic::trials::{Trial, TrialOutcome};
use crate::dev::synthetic::{SyntheticJuggling, SyntheticVideo};
use crate::ffmpeg::{self, Recorder};
use crate::review::Claim;
use crate::scene::Size;
use crate::siteswap::{Arms, PropKind};
use std::io;
use std::path::{Path, PathBuf};

const FRAMES_PER_SECOND: f64 = 30.0;

/// Writes a clip of made-up juggling, and returns its length in seconds.
fn write_clip(pattern: &str, rounds: usize, size: Size, path: &Path) -> io::Result<f64> {
    let claim = Claim::read(pattern).ok();
    let pattern = claim
        .as_ref()
        .and_then(Claim::numbers)
        .ok_or_else(|| io::Error::other("not a vanilla siteswap"))?;
    let juggling = SyntheticJuggling::new(pattern, rounds, None, 2);
    let filming = SyntheticVideo {
        width: size.width.into(),
        ..juggling.video_settings(size.height.into())
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    let recorder = Recorder::start(path.to_owned(), move |written| {
        let _ = sender.send(written);
    });
    for frame in 0..(FRAMES_PER_SECOND * juggling.seconds) as u32 {
        recorder.add(juggling.frame(f64::from(frame) / FRAMES_PER_SECOND, &filming));
    }
    // Dropping the recorder ends the clip.
    drop(recorder);
    let written = receiver.recv().map_err(io::Error::other)?;
    written.map_err(|error| io::Error::other(format!("{error:?}")))?;
    Ok(juggling.seconds)
}

/// Writes a clip with eight rounds of each pattern, for the tests.
pub fn clips(
    PictureOptions {
        folder, size, only, ..
    }: &PictureOptions,
) -> ReportLines {
    let line = |pattern: &String| {
        Ok(format!(
            "{:.1} s",
            write_clip(pattern, 8, *size, &folder.join(format!("{pattern}.mp4")))?
        ))
    };
    only.iter().map(line).collect()
}

pub fn review() -> ReportLines {
    /// The long clip is the short one repeated this often.
    const TIMES: f64 = 10.0;
    let scratch = ScratchFolder::new()?;
    let [short, long] = ["short.mp4", "long.mp4"].map(|name| scratch.0.join(name));
    let seconds = write_clip(
        "741",
        20,
        Size {
            width: 1280,
            height: 720,
        },
        &short,
    )?;
    let mut repeat = ffmpeg::command();
    repeat
        .args(["-stream_loop", &(TIMES - 1.0).to_string(), "-i"])
        .arg(&short)
        .args(["-c", "copy"])
        .arg(&long)
        .status()?;
    let review = |clip: &Path| {
        let mut command = scratch.program()?;
        command.arg("review").arg(clip).args(["--claim", "741"]);
        io::Result::Ok(command)
    };
    let costs = costs([&mut review(&short)?, &mut review(&long)?], 3, &scratch)?;
    let line = |(cost, seconds): (&super::commands::CommandCost, f64)| {
        format!(
            "{seconds:.0} s at 720p: {:.1} times as fast as it plays, {:.0} MiB",
            seconds / cost.seconds,
            cost.peak
        )
    };
    Ok(costs
        .iter()
        .zip([seconds, TIMES * seconds])
        .map(line)
        .collect())
}

/// Writes a clip that stands in for a camera, and returns its path.
pub fn fake_camera_clip(scratch: &ScratchFolder) -> io::Result<PathBuf> {
    let clip = scratch.0.join("camera.mp4");
    write_clip(
        "531",
        30,
        Size {
            width: 1280,
            height: 720,
        },
        &clip,
    )?;
    Ok(clip)
}

/// Compares the table's frame rate with and without the camera. A camera keeps running while its
/// window is paused, so each window is started anew for its turn.
pub fn camera() -> ReportLines {
    let scratch = ScratchFolder::new()?;
    let clip = fake_camera_clip(&scratch)?;
    let run = |probe| {
        let window = RunningProbe::with_camera(probe, Some(&clip))?;
        window.warm_up()?;
        window.frames(2.0)?;
        window.frames(10.0)
    };
    let (mut shares, mut lags) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let (without, with) = (run(Probe::Performance)?, run(Probe::Filming)?);
        shares.push(frame_rate(&with) / frame_rate(&without));
        lags.extend(with.iter().filter_map(|(_, frame)| frame.count_lag));
    }
    let [usual, most] = [0.5, 1.0].map(|share| percentile(&mut lags, share));
    let broadcast = run(Probe::Broadcast)?;
    let pictures = || broadcast.iter().filter_map(|(_, frame)| frame.picture);
    let height = pictures().map(|(height, _)| height).min().unwrap_or(0);
    let [behind, most_behind] = [0.5, 1.0]
        .map(|share| percentile(&mut Vec::from_iter(pictures().map(|(_, age)| age)), share));
    let count_lag = broadcast
        .iter()
        .filter_map(|(_, frame)| frame.count_lag)
        .fold(0.0, f64::max);
    Ok(vec![
        format!(
            "while it records and counts, the table keeps {:.2} of its frame rate",
            median(shares)
        ),
        format!("the count lags by {usual:.2} s, at most {most:.2} s"),
        format!(
            "the big screen's picture is {height}p at {:.0} frames/s, and {behind:.2} s behind, at most {most_behind:.2} s; its count lags by at most {count_lag:.2} s",
            frame_rate(&broadcast)
        ),
    ])
}

/// Puts true and false claims about made-up clips to the referee, and counts its answers by the
/// kind of clip. Each wrong answer is listed with its clip.
pub fn referee() -> Vec<String> {
    /// The referee was developed with the clips of the seeds before these, and then mended with
    /// these too.
    const SEEDS: std::ops::Range<u64> = 1000..2000;
    type IsOfKind = fn(&Trial) -> bool;
    const KINDS: [(&str, IsOfKind); 8] = [
        ("all clips", |_| true),
        ("balls, well filmed", |trial| {
            trial.is_usual() && !trial.is_poorly_filmed() && trial.neighbour.is_none()
        }),
        ("balls, poorly filmed", |trial| {
            trial.is_usual() && trial.is_poorly_filmed() && trial.neighbour.is_none()
        }),
        ("balls, with a juggler behind", |trial| {
            trial.is_usual() && trial.neighbour.is_some()
        }),
        ("Mills Mess, declared", |trial| {
            trial.is_declared && trial.habits.arms == Arms::MillsMess
        }),
        ("clubs and rings, declared", |trial| {
            trial.is_declared && trial.prop != PropKind::Balls
        }),
        ("Mills Mess, clubs and rings, not declared", |trial| {
            !trial.is_declared && trial.is_plain_siteswap() && !trial.is_usual()
        }),
        ("synchronous or stacked", |trial| !trial.is_plain_siteswap()),
    ];
    let judge_every_second = |first: u64| {
        let trials = (SEEDS.start + first..SEEDS.end).step_by(2).map(Trial::new);
        Vec::from_iter(trials.map(|trial| (trial.judge(&trial.observe()), trial)))
    };
    let results = std::thread::scope(|scope| {
        let threads = [0, 1].map(|first| scope.spawn(move || judge_every_second(first)));
        Vec::from_iter(
            threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("a trial has panicked")),
        )
    });
    let line = |(name, is_of_kind): (&str, IsOfKind)| {
        let of_kind = || results.iter().filter(|(_, trial)| is_of_kind(trial));
        let sum = |count: fn(&TrialOutcome) -> usize| {
            of_kind().map(|(outcome, _)| count(outcome)).sum::<usize>()
        };
        format!(
            "{name}: {} clips, {} read, {} confirmed, {} of {} false claims refuted, {} with a wrong answer",
            of_kind().count(),
            sum(|outcome| outcome.is_read.into()),
            sum(|outcome| outcome.is_confirmed.into()),
            sum(|outcome| outcome.refuted),
            sum(|outcome| outcome.false_claims),
            sum(|outcome| usize::from(!outcome.wrong.is_empty())),
        )
    };
    let wrong = results
        .iter()
        .filter(|(outcome, _)| !outcome.wrong.is_empty());
    let wrong = wrong.map(|(outcome, trial)| format!("{}: {trial:?}", outcome.wrong[0]));
    KINDS.into_iter().map(line).chain(wrong).collect()
}
