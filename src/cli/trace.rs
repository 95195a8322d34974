//! `trace`: the motion as JSON.

use super::arguments::{StyleArguments, decimal, within};
use super::{Answer, Outcome, Output, check, output};
use crate::motion::{Juggle, PROP_RADIUS};
use crate::siteswap::PropKind;
use crate::text::tr;
use glam::DVec3;
use std::{fmt, io};

const MAX_FRAMES: f64 = 1_000_000.0;

#[derive(clap::Args)]
pub struct Trace {
    #[arg(required = true, value_name = "PATTERN")]
    pattern: Vec<String>,
    #[arg(long, value_name = "N", default_value = "60", value_parser = decimal)]
    fps: f64,
    #[arg(long, value_name = "N", value_parser = decimal)]
    beats: Option<f64>,
    #[command(flatten)]
    style: StyleArguments,
}

impl Trace {
    pub fn run(self, out: &Output) -> Outcome {
        let (verdict, lines) = check::verdict(&self.pattern.join(" "), out)?;
        let style = self.style.style(verdict.presentation.style.clone(), out.lang)?;
        out.lang.ignored(&verdict.presentation).iter().filter(|_| verdict.valid).for_each(|note| output::warn(note));
        let fps = within(out.lang, "--fps", self.fps, 1.0..=10_000.0)?;
        let beats = self.beats.map(|beats| within(out.lang, "--beats", beats, 0.0..=100_000.0)).transpose()?;
        let Some(pattern) = verdict.checked else {
            output::warn(&lines.join("\n"));
            return Ok(Answer::No);
        };
        let motion = Juggle::plan(&pattern, &style);
        let frames = (beats.unwrap_or(motion.ladder().cycle as f64) * motion.beat_seconds() * fps).floor();
        if frames >= MAX_FRAMES {
            return Err(tr!(out.lang, "error-frames", most = MAX_FRAMES).into());
        }
        if motion.props_touch() {
            output::warn(&tr!(out.lang, "props-touch"));
        }
        out.stream(|out| {
            write!(out, r#"{{"beat": {:.12}, "prop_radius": {PROP_RADIUS}, "frames": ["#, motion.beat_seconds())?;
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
fn write_frame(out: &mut dyn io::Write, motion: &Juggle, seconds: f64) -> io::Result<()> {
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
        match motion.prop_kind() {
            PropKind::Balls => write!(out, "}}")?,
            PropKind::Clubs => write!(out, r#", "axis": {}}}"#, Point(prop.turn * DVec3::Y))?,
            PropKind::Rings => write!(out, r#", "axis": {}}}"#, Point(prop.turn * DVec3::X))?,
        }
    }
    write!(out, "]")?;
    for (name, arm) in ["right", "left"].into_iter().zip(motion.arms(0, time)) {
        let [shoulder, elbow, hand] = [arm.shoulder, arm.elbow, arm.hand].map(Point);
        write!(out, r#", "{name}": {{"shoulder": {shoulder}, "elbow": {elbow}, "hand": {hand}}}"#)?;
    }
    write!(out, "}}")
}

struct Point(DVec3);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{:.7}, {:.7}, {:.7}]", self.0.x, self.0.y, self.0.z)
    }
}
