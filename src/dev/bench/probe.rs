//! A window under measurement. It is a process of its own, as a process can open only one event
//! loop, and it reports each frame on a line. Each line that it is sent stops it, or lets it go on.

use crate::disk::FOLDER_VARIABLE;
use crate::evening::Invitation;
use crate::ffmpeg::STAND_IN_VARIABLE;
use crate::rummy::game::{Action, Entry, HouseRules, Phase, Player, Proposal, Seat, Session, Setup};
use crate::rummy::{Cards, Level};
use clap::ValueEnum;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Probe {
    /// Bevy and egui with our graphics settings, a camera and one small egui window.
    Empty,
    /// The same with its systems run in line, as ours are.
    EmptyInLine,
    Watch531,
    WatchB97531,
    ElevenClubs,
    Table,
    /// That table while a person juggles.
    Performance,
    /// The same with the camera on.
    Filming,
    BigScreen,
    /// The big screen of a game for phones, which admits all who ask and deals again when it is over.
    Event,
    Paused,
    Minimised,
    /// Games, the show, phones, the camera and a lesson, on a fast clock.
    Endurance,
    /// The frames of a GIF, which are then thrown away.
    GifFrames,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FrameReport {
    /// Some shader was not yet compiled, so the picture was not whole.
    pub is_compiling: bool,
    pub own_milliseconds: f64,
    pub entities: usize,
    pub assets: usize,
    pub games: usize,
    pub sounds: usize,
    pub has_camera: bool,
    pub invitation: Option<Invitation>,
    /// How old the camera's last frame is that the count knows of, in seconds.
    pub count_lag: Option<f64>,
}

/// A data folder that is removed afterwards, so that the user's own is neither read nor changed.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = std::env::temp_dir().join(format!("siteswap-rummy-{:016x}", rand::random::<u64>()));
        std::fs::create_dir(&folder).map(|()| Self(folder))
    }

    /// The program that users get, which lies beside this one.
    pub fn program(&self) -> io::Result<Command> {
        let name = format!("siteswap-rummy{}", std::env::consts::EXE_SUFFIX);
        Ok(self.command(std::env::current_exe()?.with_file_name(name)))
    }

    /// Another copy of this program, to be measured.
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

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

pub fn flag(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub struct RunningProbe {
    pub process: Child,
    pub started: Instant,
    frames: Receiver<(Instant, FrameReport)>,
    _data: Scratch,
}

impl RunningProbe {
    pub fn start(probe: Probe) -> io::Result<Self> {
        Self::with_camera(probe, None)
    }

    /// A clip stands in for it.
    pub fn with_camera(probe: Probe, clip: Option<&Path>) -> io::Result<Self> {
        let (data, started, (sender, frames)) = (Scratch::new()?, Instant::now(), channel());
        let mut process = data
            .probe()?
            .args(["--probe", &flag(probe)])
            .envs(clip.map(|clip| (STAND_IN_VARIABLE, clip)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines =
            process.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines()).map_while(Result::ok);
        let reports = lines.filter_map(|line| Some((Instant::now(), serde_json::from_str(&line).ok()?)));
        std::thread::spawn(move || reports.into_iter().try_for_each(|report| sender.send(report).ok()));
        Ok(Self { process, started, frames, _data: data })
    }

    /// Stops the window, or lets it go on.
    pub fn switch(&self) -> io::Result<()> {
        self.process.stdin.iter().try_for_each(|mut input| input.write_all(b"\n"))
    }

    /// The frames that have come since the last call, and those of the next seconds.
    pub fn frames(&self, seconds: f64) -> io::Result<Vec<(Instant, FrameReport)>> {
        let (end, mut frames) = (Instant::now() + Duration::from_secs_f64(seconds), Vec::new());
        loop {
            match self.frames.recv_timeout(end.saturating_duration_since(Instant::now())) {
                Ok(frame) => frames.push(frame),
                Err(RecvTimeoutError::Timeout) => return Ok(frames),
                Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("the measured window has closed")),
            }
        }
    }

    /// Warms the window up, and says where its phones join.
    pub fn await_invitation(&self) -> io::Result<Invitation> {
        let invitation = self.warm_up()?.pop().and_then(|(_, frame)| frame.invitation);
        invitation.ok_or_else(|| io::Error::other("phones are not served"))
    }

    /// All frames until the picture has been whole for a second.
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

impl Drop for RunningProbe {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn per_second(frames: &[(Instant, FrameReport)]) -> f64 {
    let span = frames.first().zip(frames.last()).map(|(first, last)| (last.0 - first.0).as_secs_f64());
    span.map_or(0.0, |seconds| (frames.len() - 1) as f64 / seconds)
}

/// Six players and a dozen melds, between two turns, with a laid and a thrown pattern on stage.
pub fn full_table() -> Session {
    (0..).find_map(lay_threes).expect("some deal holds a dozen lays")
}

fn lay_threes(seed: u64) -> Option<Session> {
    let level = Level::new(5)?;
    let players = (1..=6).map(|number| Player { name: format!("Player {number}"), level, ..Player::default() });
    let deck = Some(Setup::shuffled_deck(&mut StdRng::seed_from_u64(seed)));
    let setup =
        Setup { players: players.collect(), starter: Seat(0), rules: HouseRules::default(), deck, series: None };
    let mut session = Session::new(setup).ok()?;
    while session.game().table().melds.len() < 12 {
        let hand = session.game().seat_view(session.game().table().turn).hand?;
        let three = |places: usize| {
            Cards([places / 100, places / 10 % 10, places % 10].map(|place| hand[place % hand.len()]).into())
        };
        let mut act = |action| session.enter(Entry::Do(action)).is_ok();
        let has_laid =
            (0..1000).any(|places| act(Action::Declare(Proposal { cards: three(places), ..Proposal::default() })));
        act(if has_laid { Action::RoundsDone } else { Action::Pass }).then_some(())?;
    }
    let (table, last) = (session.game().table(), session.game().table().melds.last()?);
    (table.phase == Phase::Choosing && table.stock > 10 && last.lay.laid() != last.thrown).then_some(session)
}
