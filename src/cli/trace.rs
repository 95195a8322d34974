//! The `trace` command, which prints the motion of a pattern as JSON, frame by frame.

use super::arguments::{StyleArguments, decimal, within};
use super::source::PatternSource;
use super::{CommandResult, Output, YesOrNo, check, output};
use crate::motion::{Course, Motion, PROP_RADIUS, Pose};
use crate::siteswap::{Hand, PropKind};
use crate::text::tr;
use glam::DVec3;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use std::io::{self, Write};
use std::ops::RangeInclusive;

const MAX_FRAMES: f64 = 1_000_000.0;
const FPS_RANGE: RangeInclusive<f64> = 1.0..=10_000.0;
/// The range of both `--beats` and `--seconds`.
const DURATION_RANGE: RangeInclusive<f64> = 0.0..=100_000.0;
/// This tolerance keeps a rounding error from losing a frame that falls exactly on the end.
const FRAME_TOLERANCE: f64 = 1e-9;

/// The decimals of the numbers before the frames, such as the length of a beat.
const HEADER_DECIMALS: usize = 12;
/// The decimals of the times and coordinates in a frame.
const FRAME_DECIMALS: usize = 7;
const ANGLE_DECIMALS: usize = 4;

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
        let lang = out.lang;
        let (verdict, lines) = check::verdict(&self.source.text(lang)?, out)?;
        let style = self.style.style(verdict.presentation.style.clone(), lang)?;
        if verdict.valid
            && let Some(note) = lang.ignored(&verdict.presentation)
        {
            output::warn(&note);
        }
        let fps = within(lang, "--fps", self.fps, FPS_RANGE)?;
        let beats = self
            .beats
            .map(|beats| within(lang, "--beats", beats, DURATION_RANGE))
            .transpose()?;
        let seconds = self
            .seconds
            .map(|seconds| within(lang, "--seconds", seconds, DURATION_RANGE))
            .transpose()?;
        let motion = verdict
            .parsed
            .as_ref()
            .and_then(|pattern| pattern.plan(&style));
        let (Some(pattern), Some(motion)) = (&verdict.parsed, motion) else {
            output::warn(&lines.join("\n"));
            return Ok(YesOrNo::No);
        };
        let beat = motion.beat_seconds() * pattern.written_beat();
        let seconds = match (seconds, beats) {
            (Some(seconds), _) => seconds,
            (None, Some(beats)) => beats * beat,
            (None, None) => motion.cycle() * motion.beat_seconds(),
        };
        let last_frame = (seconds * fps + FRAME_TOLERANCE).floor();
        if last_frame >= MAX_FRAMES {
            return Err(tr!(lang, "error-frames", most = MAX_FRAMES).into());
        }
        if motion.props_touch() {
            output::warn(&tr!(lang, "props-touch"));
        }
        let frames = Frames {
            motion: &motion,
            fps,
            last: last_frame as usize,
        };
        let trace = Trace {
            beat,
            prop_radius: PROP_RADIUS,
            frames,
        };
        out.stream(|stream| {
            trace.serialize(&mut serde_json::Serializer::with_formatter(
                &mut *stream,
                TraceFormatter::default(),
            ))?;
            writeln!(stream)
        })?;
        Ok(YesOrNo::Yes)
    }
}

#[derive(Serialize)]
struct Trace<'a> {
    beat: f64,
    prop_radius: f64,
    frames: Frames<'a>,
}

/// The frames from 0 to `last`. Each is computed as it is written, so only one is ever in memory.
struct Frames<'a> {
    motion: &'a Motion,
    fps: f64,
    last: usize,
}

impl Serialize for Frames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            (0..=self.last).map(|index| TraceFrame::at(self.motion, index as f64 / self.fps)),
        )
    }
}

/// A position in metres, or a direction, in the coordinates of the stage.
type Point = [f64; 3];

#[derive(Serialize)]
struct TraceFrame {
    #[serde(rename = "t")]
    seconds: f64,
    props: Vec<TracedProp>,
    /// The frame's own `right` and `left` are the arms of the first juggler.
    right: TracedArm,
    left: TracedArm,
    jugglers: Vec<TracedJuggler>,
}

#[derive(Serialize)]
struct TracedProp {
    at: Point,
    #[serde(rename = "in")]
    hand: Option<Hand>,
    /// The juggler who holds the prop, counted from 1. The key is null while the prop is in the
    /// air, and left out if there is only one juggler.
    #[serde(skip_serializing_if = "Option::is_none")]
    juggler: Option<Option<usize>>,
    /// The direction from a club's handle to its head, or of a ring's axle. A ball has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    axis: Option<Point>,
}

#[derive(Serialize)]
struct TracedJuggler {
    right: TracedArm,
    left: TracedArm,
    at: Point,
    /// The angle is in degrees, anticlockwise as seen from above.
    angle: f64,
    hips: Point,
    head: Point,
}

#[derive(Clone, Copy, Serialize)]
struct TracedArm {
    shoulder: Point,
    elbow: Point,
    hand: Point,
}

impl TraceFrame {
    fn at(motion: &Motion, seconds: f64) -> Self {
        let time = seconds / motion.beat_seconds();
        let has_several_jugglers = motion.jugglers() > 1;
        let local_axis = match motion.prop_kind() {
            PropKind::Balls => None,
            PropKind::Clubs => Some(DVec3::Y),
            PropKind::Rings => Some(DVec3::X),
        };
        let props = motion.props(time).map(|prop| TracedProp {
            at: prop.at.to_array(),
            hand: prop.held_by.map(|holder| holder.hand),
            juggler: has_several_jugglers.then(|| prop.held_by.map(|holder| holder.juggler + 1)),
            axis: local_axis.map(|axis| (prop.turn * axis).to_array()),
        });
        let poses = motion.frame(Course::default(), time).poses;
        let jugglers: Vec<TracedJuggler> = poses.iter().map(TracedJuggler::of).collect();
        Self {
            seconds,
            props: props.collect(),
            right: jugglers[0].right,
            left: jugglers[0].left,
            jugglers,
        }
    }
}

impl TracedJuggler {
    fn of(pose: &Pose) -> Self {
        let on_stage = |local: DVec3| pose.stand.to_stage(local).to_array();
        let [right, left] = pose.arms.map(|arm| TracedArm {
            shoulder: on_stage(arm.shoulder),
            elbow: on_stage(arm.elbow),
            hand: on_stage(arm.hand),
        });
        Self {
            right,
            left,
            at: on_stage(DVec3::ZERO),
            angle: round_to_decimals(
                pose.stand.angle.to_degrees().rem_euclid(360.0),
                ANGLE_DECIMALS,
            ),
            hips: on_stage(pose.posture.hips()),
            head: on_stage(pose.posture.place(Pose::HEAD)),
        }
    }
}

/// Round a number exactly as printing it with this many decimals does.
fn round_to_decimals(number: f64, decimals: usize) -> f64 {
    format!("{number:.decimals$}").parse().unwrap_or(number)
}

/// A JSON formatter that puts each frame on a line of its own, and writes every number with a fixed
/// count of decimals.
#[derive(Default)]
struct TraceFormatter {
    /// The number of open arrays. The outermost array is that of the frames.
    open_arrays: usize,
}

impl Formatter for TraceFormatter {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        let decimals = if self.open_arrays == 0 {
            HEADER_DECIMALS
        } else {
            FRAME_DECIMALS
        };
        write!(writer, "{value:.decimals$}")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays -= 1;
        writer.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        let is_frame = self.open_arrays == 1;
        let separator = match (is_frame, first) {
            (true, true) => "\n",
            (true, false) => ",\n",
            (false, true) => "",
            (false, false) => ", ",
        };
        writer.write_all(separator.as_bytes())
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        if first {
            Ok(())
        } else {
            writer.write_all(b", ")
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
}
