//! Benchmarks of the window: its frame rate, its systems, its start and its cost while idle.
//! Windows take turns, so that a busy computer slows all of them alike.

use super::probe::{Probe, RunningProbe, argument_name, frame_rate};
use super::{ReportLines, median, memory_mebibytes, milliseconds, percentile};
use crate::dev::phone_client::Phone;
use crate::evening::JoinRequest;
use std::io;

/// Each window gets this many turns for its frame rate.
const TURNS: usize = 40;
/// The frames at the beginning of a turn are not counted.
const SETTLING_SECONDS: f64 = 0.15;
const COUNTED_SECONDS: f64 = 0.4;
/// Each window is started this often to time its start.
const STARTS: usize = 7;

/// Compares frame rates. All windows are open at once, and each runs for a moment while the others
/// are paused.
pub fn frames() -> ReportLines {
    let probes = [
        Probe::Empty,
        Probe::EmptyInLine,
        Probe::Watch531,
        Probe::WatchB97531,
        Probe::Table,
        Probe::BigScreen,
    ];
    let open = |probe| {
        RunningProbe::start(probe)
            .and_then(|window| window.warm_up().and(window.toggle_pause()).map(|()| window))
    };
    let windows = probes
        .into_iter()
        .map(open)
        .collect::<io::Result<Vec<_>>>()?;
    let run_turn = |window: &RunningProbe| {
        window.toggle_pause().and(window.frames(SETTLING_SECONDS))?;
        let rate = frame_rate(&window.frames(COUNTED_SECONDS)?);
        window.toggle_pause().map(|()| rate)
    };
    let rounds = (0..TURNS)
        .map(|_| windows.iter().map(run_turn).collect())
        .collect::<io::Result<Vec<Vec<f64>>>>()?;
    let line = |index: usize| {
        let [share, in_line] =
            [0, 1].map(|empty| median(rounds.iter().map(|rates| rates[index] / rates[empty])));
        format!(
            "{}: {:.1} frames/s, {share:.2} of empty, {in_line:.2} of empty-in-line, peak {:.0} MiB",
            argument_name(probes[index]),
            median(rounds.iter().map(|rates| rates[index])),
            memory_mebibytes(windows[index].process.id(), "VmHWM").unwrap_or(f64::NAN)
        )
    };
    Ok((0..probes.len()).map(line).collect())
}

pub fn systems() -> ReportLines {
    let line = |probe| {
        let window = RunningProbe::start(probe)?;
        window.warm_up()?;
        let mut times = Vec::from_iter(
            window
                .frames(8.0)?
                .iter()
                .map(|(_, frame)| frame.own_milliseconds),
        );
        let [median, high] = [0.5, 0.9].map(|share| percentile(&mut times, share));
        Ok(format!(
            "{}: our systems take {median:.2} ms a frame, {high:.2} ms at the 90th percentile",
            argument_name(probe)
        ))
    };
    [Probe::ElevenClubs, Probe::Table, Probe::BigScreen]
        .into_iter()
        .map(line)
        .collect()
}

pub fn start() -> ReportLines {
    let seconds = |probe| {
        let window = RunningProbe::start(probe)?;
        let frames = window.warm_up()?;
        let first_whole = frames
            .iter()
            .rposition(|(_, frame)| frame.is_compiling)
            .map_or(0, |last| last + 1);
        io::Result::Ok(
            frames
                .get(first_whole)
                .map_or(f64::NAN, |(at, _)| (*at - window.started).as_secs_f64()),
        )
    };
    let rounds = (0..STARTS)
        .map(|_| Ok([seconds(Probe::Empty)?, seconds(Probe::Watch531)?]))
        .collect::<io::Result<Vec<_>>>()?;
    let [empty, figure] = [0, 1].map(|probe| median(rounds.iter().map(|round| round[probe])));
    Ok(vec![format!(
        "first whole frame: empty {empty:.2} s, with a figure {figure:.2} s, {:.2} times as long",
        figure / empty
    )])
}

/// Returns the processor time of all threads of a process, in user and system mode. It only works
/// on Linux.
fn processor_seconds(process: u32) -> Option<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let line = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks = line
        .rsplit_once(')')?
        .1
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().ok());
    Some(ticks.sum::<Option<f64>>()? / TICKS_PER_SECOND)
}

pub fn idle() -> ReportLines {
    const SECONDS: f64 = 15.0;
    let line = |probe| {
        let window = RunningProbe::start(probe)?;
        let invitation = window.await_invitation()?;
        window.frames(5.0)?;
        let used = || processor_seconds(window.process.id()).unwrap_or(f64::NAN);
        let before = used();
        let frames = window.frames(SECONDS)?.len();
        let percent = 100.0 * (used() - before) / SECONDS;
        let join_request = JoinRequest {
            name: "Spectator".to_owned(),
            ..JoinRequest::default()
        };
        let (answered, phone) = milliseconds(|| Phone::join(&invitation, &join_request));
        phone.map(|_| {
            format!(
                "{}: {percent:.1} % of a core, {frames} frames in {SECONDS} s; a phone joins in {answered:.0} ms",
                argument_name(probe)
            )
        })
    };
    [Probe::Paused, Probe::Minimised]
        .into_iter()
        .map(line)
        .collect()
}
