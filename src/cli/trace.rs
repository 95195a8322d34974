//! `trace`: the motion as JSON.

use super::arguments::{StyleArguments, decimal, within};
use super::source::PatternSource;
use super::{Answer, CommandResult, Output, check, output};
use crate::motion::{Motion, PROP_RADIUS, Pose, Routine};
use crate::siteswap::PropKind;
use crate::text::tr;
use glam::DVec3;
use std::{fmt, io};

const MAX_FRAMES: f64 = 1_000_000.0;

#[derive(clap::Args)]
pub struct TraceCommand {
    #[command(flatten)]
    source: PatternSource,
    #[arg(long, value_name = "N", default_value = "60", value_parser = decimal)]
    fps: f64,
    #[arg(long, value_name = "N", value_parser = decimal)]
    beats: Option<f64>,
    #[arg(long, value_name = "N", value_parser = decimal, conflicts_with = "beats")]
    seconds: Option<f64>,
    #[command(flatten)]
    style: StyleArguments,
}

impl TraceCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let (verdict, lines) = check::verdict(&self.source.text(out.lang)?, out)?;
        let style = self.style.style(verdict.presentation.style.clone(), out.lang)?;
        out.lang.ignored(&verdict.presentation).iter().filter(|_| verdict.valid).for_each(|note| output::warn(note));
        let fps = within(out.lang, "--fps", self.fps, 1.0..=10_000.0)?;
        let beats = self.beats.map(|beats| within(out.lang, "--beats", beats, 0.0..=100_000.0)).transpose()?;
        let seconds =
            self.seconds.map(|seconds| within(out.lang, "--seconds", seconds, 0.0..=100_000.0)).transpose()?;
        let Some((motion, score)) = verdict.score.and_then(|score| Some((score.plan(&style)?, score))) else {
            output::warn(&lines.join("\n"));
            return Ok(Answer::No);
        };
        let beat = motion.beat_seconds() * score.written_beat();
        let seconds = seconds.or(beats.map(|beats| beats * beat)).unwrap_or(motion.cycle() * motion.beat_seconds());
        let frames = (seconds * fps + 1e-9).floor();
        if frames >= MAX_FRAMES {
            return Err(tr!(out.lang, "error-frames", most = MAX_FRAMES).into());
        }
        if motion.props_touch() {
            output::warn(&tr!(out.lang, "props-touch"));
        }
        out.stream(|out| {
            write!(out, r#"{{"beat": {beat:.12}, "prop_radius": {PROP_RADIUS}, "frames": ["#)?;
            for frame in 0..=frames as usize {
                writeln!(out, "{}", if frame > 0 { "," } else { "" })?;
                write_frame(out, &motion, frame as f64 / fps)?;
            }
            writeln!(out, "]}}")
        })?;
        Ok(Answer::Yes)
    }
}

/// Written by hand so that frames stream, and every coordinate has all its decimals.
fn write_frame(out: &mut dyn io::Write, motion: &Motion, seconds: f64) -> io::Result<()> {
    let time = seconds / motion.beat_seconds();
    write!(out, r#"{{"t": {seconds:.7}, "props": ["#)?;
    for (index, prop) in motion.props(time).enumerate() {
        let comma = if index > 0 { ", " } else { "" };
        write!(
            out,
            r#"{comma}{{"at": {}, "in": {}"#,
            Point(prop.at),
            serde_json::to_string(&prop.held_by.map(|holder| holder.hand))?
        )?;
        if motion.jugglers() > 1 {
            write!(out, r#", "juggler": {}"#, serde_json::to_string(&prop.held_by.map(|holder| holder.juggler + 1))?)?;
        }
        match motion.prop_kind() {
            PropKind::Balls => write!(out, "}}")?,
            PropKind::Clubs => write!(out, r#", "axis": {}}}"#, Point(prop.turn * DVec3::Y))?,
            PropKind::Rings => write!(out, r#", "axis": {}}}"#, Point(prop.turn * DVec3::X))?,
        }
    }
    let poses = motion.instant(Routine::default(), time).poses;
    write!(out, r#"], {}, "jugglers": ["#, Arms(&poses[0]))?;
    for (index, pose) in poses.iter().enumerate() {
        let (comma, angle) = (if index > 0 { ", " } else { "" }, pose.stand.angle.to_degrees().rem_euclid(360.0));
        let [at, hips, head] = [DVec3::ZERO, pose.posture.hips(), pose.posture.place(Pose::HEAD)]
            .map(|own| Point(pose.stand.to_stage(own)));
        write!(out, r#"{comma}{{{}, "at": {at}, "angle": {angle:.4}, "hips": {hips}, "head": {head}}}"#, Arms(pose))?;
    }
    write!(out, "]}}")
}

struct Arms<'a>(&'a Pose);

impl fmt::Display for Arms<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [r#""right""#, r#", "left""#].into_iter().zip(self.0.arms).try_for_each(|(name, arm)| {
            let [shoulder, elbow, hand] =
                [arm.shoulder, arm.elbow, arm.hand].map(|own| Point(self.0.stand.to_stage(own)));
            write!(f, r#"{name}: {{"shoulder": {shoulder}, "elbow": {elbow}, "hand": {hand}}}"#)
        })
    }
}

struct Point(DVec3);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{:.7}, {:.7}, {:.7}]", self.0.x, self.0.y, self.0.z)
    }
}
