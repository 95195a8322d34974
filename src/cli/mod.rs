//! The command line. Commands that draw hand a [`GraphicsJob`] to the app; the others never start
//! it.

mod arguments;
mod check;
mod choices;
mod completions;
mod desktop_entry;
mod generate;
mod help;
mod hint;
mod host;
mod judge;
mod lesson;
pub mod list;
mod output;
mod render;
mod replay;
mod review;
mod simulate;
mod source;
mod subject;
mod trace;
mod transition;
mod watch;

#[cfg(feature = "dev")]
pub use output::exit_status;
pub use output::{CommandResult, Output, YesOrNo};

use crate::disk;
#[cfg(feature = "app")]
use crate::platform::desktop::run_graphics_job;
use crate::platform::launch::{Failure, GraphicsJob, WindowOptions};
use crate::store::OpenedFile;
use crate::text::{Lang, tr};
use clap::{Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[cfg(not(feature = "app"))]
fn run_graphics_job(_: GraphicsJob, lang: Lang) -> Result<(), Failure> {
    Err(tr!(lang, "error-no-app").into())
}

#[derive(Parser)]
#[command(
    name = "siteswap-rummy",
    version,
    disable_help_flag = true,
    disable_version_flag = true
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(
        long,
        global = true,
        ignore_case = true,
        value_name = "de|en",
        hide_possible_values = true
    )]
    lang: Option<Lang>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long)]
    fullscreen: bool,
    // `help` and `version` are declared here so that they are translated like the other flags.
    #[arg(short, long, global = true, action = clap::ArgAction::Help)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = clap::ArgAction::Version)]
    version: Option<bool>,
}

#[derive(Subcommand)]
enum Command {
    Watch(watch::WatchCommand),
    Host(host::HostCommand),
    Render(render::RenderCommand),
    Check(check::CheckCommand),
    Judge(judge::JudgeCommand),
    Review(review::ReviewCommand),
    Lesson(lesson::LessonCommand),
    Trace(trace::TraceCommand),
    Hint(hint::HintCommand),
    Simulate(simulate::SimulateCommand),
    Replay(replay::ReplayCommand),
    Generate(generate::GenerateCommand),
    Transition(transition::TransitionCommand),
    List(list::ListCommand),
    Completions(completions::CompletionsCommand),
    DesktopEntry,
}

pub fn run() -> ExitCode {
    #[cfg(feature = "app")]
    crate::platform::desktop::restart::prefer_x11();
    let arguments = match help::parse() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let lang = arguments.lang.unwrap_or_else(Lang::of_system);
    let out = Output {
        lang,
        json: arguments.json,
    };
    let window = WindowOptions {
        file: arguments.file.clone(),
        lang: arguments.lang,
        fullscreen: arguments.fullscreen,
        ..WindowOptions::default()
    };
    let outcome = match arguments.command {
        None => open_window(window, lang),
        Some(_) if arguments.file.is_some() => Err(tr!(lang, "error-file-and-command").into()),
        Some(Command::Watch(watch)) => watch.run(&out, window),
        Some(Command::Host(host)) => host.run(&out, window),
        Some(Command::Completions(completions)) => completions.run(&out),
        Some(Command::Render(render)) => render.run(&out),
        Some(Command::Check(check)) => check.run(&out),
        Some(Command::Judge(judge)) => judge.run(&out),
        Some(Command::Review(review)) => review.run(&out),
        Some(Command::Lesson(lesson)) => lesson.run(&out),
        Some(Command::Trace(trace)) => trace.run(&out),
        Some(Command::Hint(hint)) => hint.run(&out),
        Some(Command::Simulate(simulate)) => simulate.run(&out),
        Some(Command::Replay(replay)) => replay.run(&out),
        Some(Command::Generate(generate)) => generate.run(&out),
        Some(Command::Transition(transition)) => transition.run(&out),
        Some(Command::List(list)) => list.run(&out),
        Some(Command::DesktopEntry) => desktop_entry::run(&out),
    };
    output::exit_status(outcome)
}

/// Open the app, which is what the program does without a command.
fn open_window(window: WindowOptions, lang: Lang) -> CommandResult {
    if let Some(file) = &window.file {
        check_file(file, lang)?;
    }
    run_graphics_job(GraphicsJob::Window(window), lang)?;
    Ok(YesOrNo::Yes)
}

/// Check that the app can open this file, before a window opens. A mistyped command is taken for a
/// file name, and so ends up here too.
fn check_file(file: &Path, lang: Lang) -> Result<(), Failure> {
    let name = file.display().to_string();
    if !file.exists() {
        return Err(tr!(lang, "error-no-such-command", word = name).into());
    }
    if disk::recordings::is_video(file) {
        return Ok(());
    }
    match OpenedFile::of(disk::read_at_most(file, OpenedFile::MAX_BYTES)) {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("{name}: {}", lang.unopenable(&error)).into()),
    }
}
