//! `siteswap-rummy-bench`: measures this computer. Its output is for people, and may change.

mod commands;
mod endurance;

mod measured;
mod phones;
mod probe;
mod scaling;
mod searches;
mod video;
mod windows;

use crate::cli::{Answer, CommandResult, Output};
use crate::scene::Size;
use crate::store::Theme;
use crate::text::Lang;
use probe::Probe;
use std::path::PathBuf;
use std::time::Instant;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Work {
    Frames,
    Systems,
    Start,
    Generate,
    Gif,
    Planning,
    Hints,
    Scaling,
    Idle,
    Phones,
    Review,
    Camera,
    Endurance,
    /// Made-up juggling.
    #[value(hide = true)]
    Clips,
    /// Pictures of the big screen's moments.
    #[value(hide = true)]
    Moments,
    /// The processes that the others start.
    #[value(hide = true)]
    Probe,
}

#[derive(clap::Parser)]
#[command(name = "siteswap-rummy-bench")]
pub struct BenchCommand {
    #[arg(long, ignore_case = true, default_value = "en")]
    lang: Lang,
    #[arg(long)]
    json: bool,
    /// What to measure.
    work: Work,
    /// Pattern lists, whose entries `planning` measures too.
    #[arg(value_name = "FILE")]
    lists: Vec<PathBuf>,
    #[arg(long, hide = true)]
    probe: Option<Probe>,
    #[arg(long, hide = true, conflicts_with = "probe")]
    job: Option<scaling::ScalingJob>,
    #[arg(long, hide = true, default_value_t = 1)]
    times: usize,
    #[command(flatten)]
    rehearsal: PictureOptions,
}

#[derive(clap::Args)]
pub struct PictureOptions {
    #[arg(long, hide = true, default_value = ".")]
    pub folder: PathBuf,
    #[arg(long, hide = true, default_value = "1920x1080", value_parser = |text: &str| Size::read(text).ok_or("WxH"))]
    pub size: Size,
    #[arg(long, hide = true, default_value = "dark")]
    pub theme: Theme,
    #[arg(long, hide = true, default_value = "Games night")]
    pub title: String,
    /// Without any, all of them.
    #[arg(long, hide = true)]
    pub only: Vec<String>,
    /// Each is drawn again a few frames later, with time standing still.
    #[arg(long, hide = true)]
    pub twice: bool,
}

pub fn run() -> std::process::ExitCode {
    let command = <BenchCommand as clap::Parser>::parse();
    let out = Output { lang: command.lang, json: command.json };
    crate::cli::exit_status(command.run(&out))
}

impl BenchCommand {
    fn run(self, out: &Output) -> CommandResult {
        let lines = match self.work {
            Work::Frames => windows::frames(),
            Work::Systems => windows::systems(),
            Work::Start => windows::start(),
            Work::Generate => commands::generate(),
            Work::Gif => commands::gif(),
            Work::Planning => {
                let lists =
                    self.lists.iter().map(|file| crate::cli::list::open(file, out.lang).map(|list| list.entries));
                let listed = lists.collect::<Result<Vec<_>, _>>()?.concat();
                let entries = [("the library", crate::store::lists::library(out.lang)), ("the lists", listed)];
                let entries =
                    entries.iter().filter(|(_, own)| !own.is_empty()).map(|(name, own)| searches::entries(name, own));
                Ok([searches::planning(3..=12, 3000), searches::planning(80..=80, 50)]
                    .into_iter()
                    .chain(entries)
                    .collect())
            }
            Work::Hints => Ok(vec![searches::hints(8, 6, 20, 2000), searches::hints(18, 2, 40, 200)]),
            Work::Scaling => scaling::compare(),
            Work::Idle => windows::idle(),
            Work::Phones => phones::latency(),
            Work::Review => video::review(),
            Work::Camera => video::camera(),
            Work::Clips => video::clips(&self.rehearsal),
            Work::Endurance => endurance::run(),
            Work::Probe if let Some(job) = self.job => job.run(self.times),

            Work::Moments => return measured::rehearse(self.rehearsal, out.lang).map(|()| Answer::Yes),

            Work::Probe => return measured::run(self.probe.unwrap_or(Probe::Empty), out.lang).map(|()| Answer::Yes),
        };
        let lines = lines.map_err(|error| error.to_string())?;
        out.report(&serde_json::json!({ "lines": lines }), &lines)?;
        Ok(Answer::Yes)
    }
}

type Lines = std::io::Result<Vec<String>>;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

fn percentile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get((values.len().saturating_sub(1) as f64 * share).round() as usize).copied().unwrap_or(f64::NAN)
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(&mut Vec::from_iter(values), 0.5)
}

/// A line of a process's status, such as `VmHWM` for its peak. Linux only.
fn mebibytes(process: u32, line: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once(line)?.1.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes / 1024.0)
}
