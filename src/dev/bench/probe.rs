//! Starts and watches a probe, which is a window under measurement.
//!
//! A probe is a process of its own, as a process can open only one event loop. It reports each
//! frame on a line of its output. Each line that it is sent pauses it, or lets it go on.

use crate::disk::FOLDER_VARIABLE;
use crate::evening::Invitation;
use crate::ffmpeg::FAKE_CAMERA_VARIABLE;
use crate::rummy::game::{
    Action, Entry, HouseRules, Phase, Player, Proposal, Seat, Session, Setup,
};
use crate::rummy::{Cards, Level};
use clap::ValueEnum;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

const FULL_TABLE_MELDS: usize = 12;
/// A full table must have more cards than this left in its stock.
const FULL_TABLE_MIN_STOCK: usize = 10;

/// What a measured process shows or does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Probe {
    /// Bevy and egui with our graphics settings, a camera and one small egui window.
    Empty,
    /// The empty window with its systems run single-threaded, as ours are.
    EmptyInLine,
    Watch531,
    WatchB97531,
    ElevenClubs,
    Table,
    /// The table while a person juggles.
    Performance,
    /// The table while a person juggles, with the camera on.
    Filming,
    BigScreen,
    /// The big screen while a person juggles, with the camera's picture on it.
    Broadcast,
    /// The big screen of a tournament's game for phones, which admits all who ask and never runs out of cards.
    Event,
    Paused,
    Minimised,
    /// Games, the show, phones, the camera and a lesson, on a fast clock.
    Endurance,
    /// The frames of a GIF, which are then thrown away.
    GifFrames,
}

/// What a probe reports about one of its frames.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FrameReport {
    /// Some shader was not yet compiled, so the picture was not whole.
    pub is_compiling: bool,
    /// The time that this program's systems took, without Bevy's own.
    pub own_milliseconds: f64,
    pub entities: usize,
    pub assets: usize,
    pub games: usize,
    pub sounds: usize,
    pub has_camera: bool,
    pub invitation: Option<Invitation>,
    /// The age in seconds of the latest camera frame that has been counted.
    pub count_lag: Option<f64>,
    /// The height in pixels and the age in seconds of the camera frame that has just been drawn.
    pub picture: Option<(usize, f64)>,
}

/// A data folder that is removed afterwards, so that the user's own is neither read nor changed.
pub struct ScratchFolder(pub PathBuf);

impl ScratchFolder {
    pub fn new() -> io::Result<Self> {
        let folder =
            std::env::temp_dir().join(format!("siteswap-rummy-{:016x}", rand::random::<u64>()));
        std::fs::create_dir(&folder).map(|()| Self(folder))
    }

    /// Returns a command for the program that users get, which lies beside this one.
    pub fn program(&self) -> io::Result<Command> {
        let name = format!("siteswap-rummy{}", std::env::consts::EXE_SUFFIX);
        Ok(self.command(std::env::current_exe()?.with_file_name(name)))
    }

    /// Returns a command for another copy of this program, which is to be measured.
    pub fn probe(&self) -> io::Result<Command> {
        let mut command = self.command(std::env::current_exe()?);
        command.arg("probe");
        Ok(command)
    }

    fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command.env(FOLDER_VARIABLE, &self.0).args(["--lang", "en"]);
        command
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Returns how this value is written on the command line.
pub fn argument_name(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

/// The child process of a probe, which is killed when this is dropped.
pub struct RunningProbe {
    pub process: Child,
    pub started: Instant,
    frames: Receiver<(Instant, FrameReport)>,
    _data: ScratchFolder,
}

impl RunningProbe {
    pub fn start(probe: Probe) -> io::Result<Self> {
        Self::with_camera(probe, None)
    }

    /// Starts a probe, in which `clip` stands in for the camera.
    pub fn with_camera(probe: Probe, clip: Option<&Path>) -> io::Result<Self> {
        let data = ScratchFolder::new()?;
        let started = Instant::now();
        let (sender, frames) = channel();
        let mut process = data
            .probe()?
            .args(["--probe", &argument_name(probe)])
            .envs(clip.map(|clip| (FAKE_CAMERA_VARIABLE, clip)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        if let Some(output) = process.stdout.take() {
            std::thread::spawn(move || forward_reports(output, &sender));
        }
        Ok(Self {
            process,
            started,
            frames,
            _data: data,
        })
    }

    /// Pauses the window, or lets it go on.
    pub fn toggle_pause(&self) -> io::Result<()> {
        match self.process.stdin.as_ref() {
            Some(mut input) => input.write_all(b"\n"),
            None => Ok(()),
        }
    }

    /// Waits for this many seconds, and returns the frames that have come since the last call.
    pub fn frames(&self, seconds: f64) -> io::Result<Vec<(Instant, FrameReport)>> {
        let end = Instant::now() + Duration::from_secs_f64(seconds);
        let mut frames = Vec::new();
        loop {
            match self
                .frames
                .recv_timeout(end.saturating_duration_since(Instant::now()))
            {
                Ok(frame) => frames.push(frame),
                Err(RecvTimeoutError::Timeout) => return Ok(frames),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other("the measured window has closed"));
                }
            }
        }
    }

    /// Warms the window up, and says where its phones join.
    pub fn await_invitation(&self) -> io::Result<Invitation> {
        let invitation = self
            .warm_up()?
            .pop()
            .and_then(|(_, frame)| frame.invitation);
        invitation.ok_or_else(|| io::Error::other("phones are not served"))
    }

    /// Waits until no shader has been compiling for a second, and returns all frames until then.
    pub fn warm_up(&self) -> io::Result<Vec<(Instant, FrameReport)>> {
        let mut all = Vec::new();
        loop {
            let frames = self.frames(1.0)?;
            let is_whole = !all.is_empty() && frames.iter().all(|(_, frame)| !frame.is_compiling);
            all.extend(frames);
            if is_whole {
                return Ok(all);
            }
        }
    }
}

/// Passes on each report that a probe prints, with the time at which it arrived.
fn forward_reports(output: ChildStdout, sender: &Sender<(Instant, FrameReport)>) {
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        let arrived = Instant::now();
        let Ok(report) = serde_json::from_str(&line) else {
            continue;
        };
        if sender.send((arrived, report)).is_err() {
            return;
        }
    }
}

impl Drop for RunningProbe {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn frame_rate(frames: &[(Instant, FrameReport)]) -> f64 {
    let span = frames
        .first()
        .zip(frames.last())
        .map(|(first, last)| (last.0 - first.0).as_secs_f64());
    span.map_or(0.0, |seconds| (frames.len() - 1) as f64 / seconds)
}

/// Returns a game with six players and a dozen melds, between two turns. Its last lay is thrown
/// with other numbers than were laid, so that two figures are on stage.
pub fn full_table() -> Session {
    (0..)
        .find_map(lay_threes)
        .expect("some deal holds a dozen lays")
}

/// Deals a game from this seed, and lays three cards at a time. Returns `None` if that does not
/// lead to the table that [`full_table`] needs.
fn lay_threes(seed: u64) -> Option<Session> {
    let level = Level::new(5)?;
    let players = (1..=6).map(|number| Player {
        name: format!("Player {number}"),
        level,
        ..Player::default()
    });
    let deck = Some(Setup::shuffled_deck(&mut StdRng::seed_from_u64(seed)));
    let setup = Setup {
        players: players.collect(),
        starter: Seat(0),
        rules: HouseRules::default(),
        deck,
        series: None,
    };
    let mut session = Session::new(setup).ok()?;
    while session.game().table().melds.len() < FULL_TABLE_MELDS {
        let hand = session.game().seat_view(session.game().table().turn).hand?;
        // The three decimal digits of `places` pick three cards from the hand.
        let three = |places: usize| {
            Cards(
                [places / 100, places / 10 % 10, places % 10]
                    .map(|place| hand[place % hand.len()])
                    .into(),
            )
        };
        let mut act = |action| session.enter(Entry::Do(action)).is_ok();
        let has_laid = (0..1000).any(|places| {
            act(Action::Declare(Proposal {
                cards: three(places),
                ..Proposal::default()
            }))
        });
        let end_of_turn = if has_laid {
            Action::RoundsDone
        } else {
            Action::Pass
        };
        if !act(end_of_turn) {
            return None;
        }
    }
    let table = session.game().table();
    let last = table.melds.last()?;
    (table.phase == Phase::Choosing
        && table.stock > FULL_TABLE_MIN_STOCK
        && last.lay.laid() != last.thrown)
        .then_some(session)
}
