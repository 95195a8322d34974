//! The app's export button. A second process does the work, so the window never stalls.

use super::Progress;
use crate::app::canvas::Wish;
use crate::app::preferences::{Notices, Preferences};
use crate::store::{self, ExportJob, Format, Subject};
use crate::text::tr;
use crate::ui::{Intent, Notice};
use bevy::prelude::*;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// Dropping it closes the pipe, at which the worker gives up and leaves no file.
#[derive(Resource)]
pub struct RunningExport {
    pub progress: f32,
    path: PathBuf,
    news: Mutex<Receiver<Progress>>,
    by_orbit: bool,
    failure: Option<String>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_or_cancel, follow.run_if(resource_exists::<RunningExport>)).chain());
}

fn start_or_cancel(
    mut commands: Commands,
    mut wishes: MessageReader<Wish>,
    running: Option<Res<RunningExport>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let lang = preferences.lang();
    for Wish(intent) in wishes.read() {
        match intent {
            Intent::CancelExport => commands.remove_resource::<RunningExport>(),
            Intent::Export(..) if running.is_some() => notices.post(Notice::Done(tr!(lang, "export-busy"))),
            &Intent::Export(ref scene, format) => {
                let path = unused_path(&scene.subject, format);
                let job =
                    ExportJob { scene: scene.clone(), lang, size: format.usual_size(), format, path: path.clone() };
                match spawn_worker(&job) {
                    Ok(news) => commands.insert_resource(RunningExport {
                        progress: 0.0,
                        path,
                        news: news.into(),
                        by_orbit: false,
                        failure: None,
                    }),
                    Err(error) => notices.report(lang, store::Trouble::NotSaved(path, error.to_string())),
                }
            }
            _ => {}
        }
    }
}

/// Named after the pattern, with nothing in it that a file system could take amiss.
fn unused_path(subject: &Subject, format: Format) -> PathBuf {
    let text = match subject {
        Subject::Pattern(text) => crate::siteswap::link::split(text).0,
        Subject::Lay(form) => form.cards.clone(),
    };
    let name: String = text.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
    let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
    let folder = store::picture_folder();
    suffixes
        .map(|suffix| folder.join(format!("siteswap-{name}{suffix}.{}", format.ending())))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

fn spawn_worker(job: &ExportJob) -> io::Result<Receiver<Progress>> {
    let job = serde_json::to_vec(job)?;
    let mut worker = Command::new(std::env::current_exe()?)
        .arg("export-worker")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (sender, news) = channel();
    std::thread::spawn(move || {
        if let (Some(mut input), Some(output)) = (worker.stdin.take(), worker.stdout.take()) {
            // If this fails, the worker has ended, and the missing file tells.
            let _ = io::Write::write_all(&mut input, &job);
            drop(input);
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            let _ = lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|progress| sender.send(progress));
        }
        let _ = worker.wait();
    });
    Ok(news)
}

fn follow(
    mut commands: Commands,
    mut export: ResMut<RunningExport>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    loop {
        match export.news.get_mut().map_or(Err(TryRecvError::Disconnected), |news| news.try_recv()) {
            Ok(Progress::Frame { done, of }) => export.progress = done as f32 / of as f32,
            Ok(Progress::ColouredByOrbit) => export.by_orbit = true,
            Ok(Progress::Failed(message)) => export.failure = Some(message),
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => break,
        }
    }
    let (lang, file) = (preferences.lang(), export.path.display().to_string());
    notices.post(match export.failure.take() {
        Some(message) => Notice::Trouble(message),
        None if !export.path.exists() => Notice::Trouble(tr!(lang, "export-ended", file = file)),
        None if export.by_orbit => {
            Notice::Done(format!("{}\n{}", tr!(lang, "export-saved", file = file), tr!(lang, "export-by-orbit")))
        }
        None => Notice::Done(tr!(lang, "export-saved", file = file)),
    });
    commands.remove_resource::<RunningExport>();
}
