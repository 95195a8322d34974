//! The video referee, on made-up juggling.

use super::commands::costs;
use super::probe::{Probe, RunningProbe, Scratch, per_second};
use super::{Lines, PictureOptions, median, percentile};
use crate::dev::synthetic::{SyntheticJuggling, SyntheticVideo};
use crate::ffmpeg;
use crate::ffmpeg::Recorder;
use crate::review::Claim;
use crate::scene::Size;
use std::io;
use std::path::{Path, PathBuf};

/// Returns its seconds.
fn make(pattern: &str, rounds: usize, size: Size, path: &Path) -> io::Result<f64> {
    let claim = Claim::read(pattern).ok();
    let pattern = claim.as_ref().and_then(Claim::numbers).ok_or_else(|| io::Error::other("not a vanilla siteswap"))?;
    let (staged, (tell, told)) = (SyntheticJuggling::new(pattern, rounds, None, 2), std::sync::mpsc::channel());
    let filming = SyntheticVideo { width: size.width.into(), ..staged.filming(size.height.into()) };
    let recorder = Recorder::start(path.to_owned(), move |written| _ = tell.send(written));
    (0..(30.0 * staged.seconds) as u32).for_each(|frame| recorder.add(staged.frame(f64::from(frame) / 30.0, &filming)));
    drop(recorder);
    told.recv().map_err(io::Error::other)?.map_err(|trouble| io::Error::other(format!("{trouble:?}")))?;
    Ok(staged.seconds)
}

/// For the tests: eight rounds of each pattern.
pub fn clips(PictureOptions { folder, size, only, .. }: &PictureOptions) -> Lines {
    let line =
        |pattern: &String| Ok(format!("{:.1} s", make(pattern, 8, *size, &folder.join(format!("{pattern}.mp4")))?));
    only.iter().map(line).collect()
}

pub fn review() -> Lines {
    const TIMES: f64 = 10.0;
    let scratch = Scratch::new()?;
    let [short, long] = ["short.mp4", "long.mp4"].map(|name| scratch.0.join(name));
    let seconds = make("741", 20, Size { width: 1280, height: 720 }, &short)?;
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
    let line = |(cost, seconds): (&super::commands::Cost, f64)| {
        format!("{seconds:.0} s at 720p: {:.1} times as fast as it plays, {:.0} MiB", seconds / cost.seconds, cost.peak)
    };
    Ok(costs.iter().zip([seconds, TIMES * seconds]).map(line).collect())
}

/// A clip to stand in for a camera.
pub fn stand_in(scratch: &Scratch) -> io::Result<PathBuf> {
    let clip = scratch.0.join("camera.mp4");
    make("531", 30, Size { width: 640, height: 480 }, &clip).map(|_| clip)
}

/// A camera goes on while its window is stopped, so the two windows take turns as whole processes.
pub fn camera() -> Lines {
    let scratch = Scratch::new()?;
    let clip = stand_in(&scratch)?;
    let run = |probe| {
        let window = RunningProbe::with_camera(probe, Some(&clip))?;
        window.warm_up()?;
        window.frames(2.0)?;
        window.frames(10.0)
    };
    let (mut shares, mut lags) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let (without, with) = (run(Probe::Performance)?, run(Probe::Filming)?);
        shares.push(per_second(&with) / per_second(&without));
        lags.extend(with.iter().filter_map(|(_, frame)| frame.count_lag));
    }
    let [usual, most] = [0.5, 1.0].map(|share| percentile(&mut lags, share));
    Ok(vec![
        format!("while it records and counts, the table keeps {:.2} of its frame rate", median(shares)),
        format!("the count lags by {usual:.2} s, at most {most:.2} s"),
    ])
}
