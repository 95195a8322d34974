//! Benchmarks of whole commands from start to exit. The generator is compared with Juggling Lab's.

use super::probe::ScratchFolder;
use super::{ReportLines, median, memory_mebibytes};
use crate::siteswap::{self, Numbers};
use std::collections::BTreeSet;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const JUGGLING_LAB: &str = "/usr/share/jugglinglab/jugglinglab.jar";

/// The time and memory that one run of a command took.
pub struct CommandCost {
    pub seconds: f64,
    /// The peak of its resident memory, in MiB.
    pub peak: f64,
}

fn cost(command: &mut Command, output: impl Into<Stdio>) -> io::Result<CommandCost> {
    let start = Instant::now();
    let mut peak = f64::NAN;
    let mut process = command.stdout(output).spawn()?;
    loop {
        std::thread::sleep(Duration::from_millis(1));
        peak = memory_mebibytes(process.id(), "VmHWM").unwrap_or(peak);
        match process.try_wait()? {
            None => {}
            Some(status) if status.success() => {
                return Ok(CommandCost {
                    seconds: start.elapsed().as_secs_f64(),
                    peak,
                });
            }
            Some(status) => {
                return Err(io::Error::other(format!("{command:?} ended with {status}")));
            }
        }
    }
}

/// Returns the median cost of each command, over rounds in which they take turns. A command's
/// output goes to the file in `scratch` that is named after its index.
pub fn costs<const N: usize>(
    commands: [&mut Command; N],
    rounds: usize,
    scratch: &ScratchFolder,
) -> io::Result<[CommandCost; N]> {
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for index in 0..N {
            let output = std::fs::File::create(scratch.0.join(index.to_string()))?;
            runs[index].push(cost(commands[index], output)?);
        }
    }
    Ok(runs.map(|runs| CommandCost {
        seconds: median(runs.iter().map(|run| run.seconds)),
        peak: median(runs.iter().map(|run| run.peak)),
    }))
}

pub fn generate() -> ReportLines {
    let scratch = ScratchFolder::new()?;
    let generate = |period: &str| {
        let mut command = scratch.program()?;
        command.args([
            "generate",
            "--balls",
            "5",
            "--max-throw",
            "12",
            "--period",
            period,
        ]);
        io::Result::Ok(command)
    };
    let more = cost(&mut generate("11")?, Stdio::null())?;
    let mut lines = vec![format!(
        "period 11: {:.2} s, {:.1} MiB",
        more.seconds, more.peak
    )];
    if !std::path::Path::new(JUGGLING_LAB).exists() {
        let [our_cost] = costs([&mut generate("9")?], 3, &scratch)?;
        lines.push(format!(
            "period 9: {:.3} s, {:.1} MiB; Debian's jugglinglab is not installed",
            our_cost.seconds, our_cost.peak
        ));
        return Ok(lines);
    }
    let patterns = |file: &str| {
        let read = |line: &str| {
            Some(
                siteswap::read(line.trim_matches([' ', '*']))
                    .ok()?
                    .sequence
                    .numbers()?
                    .canonical(),
            )
        };
        io::Result::Ok(
            std::fs::read_to_string(scratch.0.join(file))?
                .lines()
                .filter_map(read)
                .collect::<BTreeSet<Numbers>>(),
        )
    };
    let filters: [(&[&str], &[&str]); 4] = [
        (&[], &["-f"]),
        (&["--ground"], &["-f", "-g"]),
        (&["--prime"], &["-prime"]),
        (&["--without", "0,1,2"], &["-f", "-x", "0", "1", "2"]),
    ];
    for (filter, peers_filter) in filters {
        let mut peer = Command::new("java");
        peer.args([
            "-Djava.awt.headless=true",
            "-cp",
            JUGGLING_LAB,
            "jugglinglab.generator.siteswapGenerator",
        ]);
        let [our_cost, peer] = costs(
            [
                generate("9")?.args(filter),
                peer.args(["5", "12", "9", "-se"]).args(peers_filter),
            ],
            3,
            &scratch,
        )?;
        let (ours, theirs) = (patterns("0")?, patterns("1")?);
        let times = peer.seconds / our_cost.seconds;
        lines.extend([
            format!(
                "period 9 {}: {:.3} s, {:.1} MiB, {} patterns",
                filter.join(" "),
                our_cost.seconds,
                our_cost.peak,
                ours.len()
            ),
            format!(
                "Juggling Lab: {:.2} s, {:.0} MiB, {} patterns",
                peer.seconds,
                peer.peak,
                theirs.len()
            ),
            format!(
                "{times:.0} times as fast; {} patterns differ",
                ours.symmetric_difference(&theirs).count()
            ),
        ]);
    }
    Ok(lines)
}

pub fn gif() -> ReportLines {
    let scratch = ScratchFolder::new()?;
    let render = |slow: &str| {
        let mut command = scratch.program()?;
        command
            .args(["render", "915", "--size", "400x450", "--slow", slow, "-o"])
            .arg(scratch.0.join(format!("{slow}.gif")));
        io::Result::Ok(command)
    };
    let mut frames = scratch.probe()?;
    let [gif, frames] = costs(
        [&mut render("2")?, frames.args(["--probe", "gif-frames"])],
        3,
        &scratch,
    )?;
    let [short, long] = costs([&mut render("1")?, &mut render("4")?], 1, &scratch)?;
    let kilobytes = scratch.0.join("2.gif").metadata()?.len() / 1000;
    Ok(vec![
        format!(
            "GIF of 915 at 400×450: {:.2} s, {kilobytes} kB, {:.0} MiB",
            gif.seconds, gif.peak
        ),
        format!(
            "its frames alone: {:.2} s, so the GIF takes {:.2} times as long",
            frames.seconds,
            gif.seconds / frames.seconds
        ),
        format!(
            "half as long: {:.0} MiB; twice as long: {:.0} MiB",
            short.peak, long.peak
        ),
    ])
}
