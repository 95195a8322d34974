//! A window under measurement. It is a process of its own, as a process can open only one event
//! loop, and it reports each frame on a line.

use crate::rummy::computer;
use crate::rummy::game::{Action, Entry, GoingOut, HouseRules, Phase, Player, Seat, Session, Setup};
use crate::store::FOLDER_VARIABLE;
use clap::ValueEnum;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Probe {
    /// Bevy and egui with our engine settings, a camera and one small egui window.
    Empty,
    Watch531,
    WatchB97531,
    ElevenClubs,
    Table,
    BigScreen,
    /// The big screen of a game for phones, which admits all who ask and deals again when it is over.
    Event,
    Paused,
    Minimised,
    /// Computer players' games and the show, on a fast clock.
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
    /// The address and the code for phones.
    pub invitation: Option<(std::net::SocketAddr, String)>,
}

/// A data folder that is removed afterwards, so that the user's own is neither read nor changed.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = std::env::temp_dir().join(format!("siteswap-rummy-{:016x}", rand::random::<u64>()));
        std::fs::create_dir(&folder).map(|()| Self(folder))
    }

    pub fn program(&self) -> io::Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.env(FOLDER_VARIABLE, &self.0).args(["--lang", "en"]);
        Ok(command)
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

pub struct Running {
    pub process: Child,
    pub started: Instant,
    frames: Receiver<(Instant, FrameReport)>,
    _data: Scratch,
}

impl Running {
    pub fn start(probe: Probe) -> io::Result<Self> {
        let (data, started, (sender, frames)) = (Scratch::new()?, Instant::now(), channel());
        let mut process =
            data.program()?.args(["bench", "probe", "--probe", &flag(probe)]).stdout(Stdio::piped()).spawn()?;
        let lines =
            process.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines()).map_while(Result::ok);
        let reports = lines.filter_map(|line| Some((Instant::now(), serde_json::from_str(&line).ok()?)));
        std::thread::spawn(move || reports.into_iter().try_for_each(|report| sender.send(report)));
        Ok(Self { process, started, frames, _data: data })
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

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn per_second(frames: &[(Instant, FrameReport)]) -> f64 {
    let span = frames.first().zip(frames.last()).map(|(first, last)| (last.0 - first.0).as_secs_f64());
    span.map_or(0.0, |seconds| (frames.len() - 1) as f64 / seconds)
}

/// Six players and eight melds, between two turns, with a laid and a thrown pattern on stage.
pub fn full_table() -> Session {
    let play = |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        let level = crate::rummy::Level::new(5)?;
        let players = (1..=6).map(|number| Player { name: format!("Player {number}"), level, ..Player::default() });
        let rules = HouseRules { going_out: GoingOut::ByExtending, ..HouseRules::default() };
        let deck = Some(Setup::shuffled_deck(&mut random));
        let mut session = Session::new(Setup { players: players.collect(), starter: Seat(0), rules, deck }).ok()?;
        loop {
            let (game, table) = (session.game(), session.game().table());
            let has_handicap = table.melds.last().is_some_and(|meld| meld.lay.laid() != meld.thrown);
            if table.melds.len() >= 8 && table.phase == Phase::Choosing {
                return has_handicap.then_some(session);
            }
            let action = computer::choose(table, &game.seat_view(table.actor()), &mut random);
            session.enter(Entry::Do(action.unwrap_or(Action::RoundsDone))).ok()?;
        }
    };
    let mut seed = 0;
    loop {
        match play(seed) {
            Some(session) => return session,
            None => seed += 1,
        }
    }
}
