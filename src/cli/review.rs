//! The `review` command, which says what is juggled in a clip or in a file of ball tracks.

use super::arguments::{decimal, out_of_range, within};
use super::{CommandResult, Output};
use crate::platform::launch::Failure;
use crate::review::tracks::{self, TrackError};
use crate::review::{
    ArmPaths, Claim, Exercise, Finding, Jugglers, MAX_BALLS, Observations, Practice, Referee, Tip,
    Verdict, VideoError,
};
use crate::siteswap::PropKind;
use crate::text::{Lang, tr};
use crate::{disk, ffmpeg};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};

const FPS_RANGE: RangeInclusive<f64> = 5.0..=1000.0;
/// A file with one of these extensions holds ball tracks as text, and is no video.
const TRACK_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

#[derive(clap::Args)]
pub struct ReviewCommand {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "PATTERN")]
    claim: Option<String>,
    #[arg(long, value_name = "N")]
    balls: Option<usize>,
    #[arg(long, value_name = "N", value_parser = decimal, default_value_t = 30.0)]
    fps: f64,
    #[arg(long, alias = "props", ignore_case = true)]
    prop: Option<PropKind>,
    // The referee allows for reverse throws anyway.
    #[arg(long, conflicts_with = "mills_mess")]
    reverse: bool,
    #[arg(long)]
    mills_mess: bool,
}

impl ReviewCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let fps = within(lang, "--fps", self.fps, FPS_RANGE)?;
        let claim = self.claim(out)?;
        let observations = observe(&self.file, self.prop.unwrap_or_default(), fps, lang)
            .map_err(|error| format!("{}: {}", self.file.display(), lang.video_error(&error)))?;
        let jugglers = Jugglers::of(&observations);
        let arms = if self.mills_mess {
            ArmPaths::Crossing
        } else {
            ArmPaths::OwnSides
        };
        let mut referee = Referee::new(jugglers.chosen(None).clone(), arms);
        let finding = match &claim {
            Some(claim) => referee.judge(claim),
            None => referee.read(self.balls),
        };
        // The coach knows only the usual way to juggle.
        let practice = finding
            .read
            .as_ref()
            .filter(|_| !self.mills_mess)
            .map(|read| Practice::of(&finding.detected, &Exercise::Pattern(read.pattern.clone())));
        let tip = practice
            .and_then(|practice| practice.tip)
            .filter(|&tip| tip != Tip::Unlike);
        let mut lines = vec![lang.finding(&finding)];
        lines.extend(lang.finding_details(&finding));
        if jugglers.all.len() > 1 {
            lines.push(tr!(lang, "review-jugglers", count = jugglers.all.len()));
        }
        if let Some(tip) = tip.filter(|_| finding.verdict != Some(Verdict::OtherPattern)) {
            lines.push(lang.tip(tip));
        }
        out.report(&json_report(&finding, &jugglers, tip), &lines)?;
        let is_success = match finding.verdict {
            Some(verdict) => verdict == Verdict::Confirmed,
            None => finding.read.is_some(),
        };
        Ok(is_success.into())
    }

    fn claim(&self, out: &Output) -> Result<Option<Claim>, Failure> {
        if self
            .balls
            .is_some_and(|balls| !(1..=MAX_BALLS).contains(&balls))
        {
            return Err(out_of_range(out.lang, "--balls", 1.0..=MAX_BALLS as f64));
        }
        let read = |text| {
            Claim::read(text).map_err(|error| out.failure(&out.lang.claim_error(&error, text)))
        };
        let claim = self.claim.as_deref().map(read).transpose()?;
        match claim.as_ref().and_then(Claim::numbers).zip(self.balls) {
            Some((numbers, balls)) if numbers.balls() != balls => Err(tr!(
                out.lang,
                "review-balls-differ",
                claim = numbers.to_string(),
                own = numbers.balls()
            )
            .into()),
            _ => Ok(claim),
        }
    }
}

fn observe(file: &Path, prop: PropKind, fps: f64, lang: Lang) -> Result<Observations, VideoError> {
    let holds_tracks = file.extension().is_some_and(|extension| {
        TRACK_EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    });
    if holds_tracks {
        let bytes = disk::read_at_most(file, tracks::MAX_MEBIBYTES << 20).map_err(|error| {
            match error.kind() {
                std::io::ErrorKind::FileTooLarge => VideoError::Tracks(TrackError::TooBig),
                _ => VideoError::of_file(error),
            }
        })?;
        return tracks::read(&crate::store::decode(&bytes), fps);
    }
    // The progress bar shows only in a terminal, and disappears when it is dropped.
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} s");
    let bar = ProgressBar::no_length().with_message(tr!(lang, "review-reading"));
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    ffmpeg::analyse_clip(file, prop, |seconds, length| {
        bar.set_length(length.unwrap_or(seconds) as u64);
        bar.set_position(seconds as u64);
        ControlFlow::Continue(())
    })
}

fn json_report(finding: &Finding, jugglers: &Jugglers, tip: Option<Tip>) -> Value {
    let rounded = |number: f64| (100.0 * number).round() / 100.0;
    let throws = finding.throws().into_iter().map(|seen| {
        json!({
            "time": rounded(seen.throw.release.max(0.0)),
            "hand": seen.hand,
            "value": seen.value,
            "ball": seen.ball,
            "height": rounded(seen.throw.height),
        })
    });
    let breaks = finding
        .counted()
        .into_iter()
        .flat_map(|counted| &counted.runs.breaks);
    json!({
        "pattern": finding.read.as_ref().map(|read| &read.pattern),
        "twins": finding.twins,
        "verdict": finding.verdict,
        "reason": Lang::En.reason(finding),
        "balls": finding.balls_seen(),
        "jugglers": jugglers.all.len(),
        "rounds": finding.counted().map_or(0, |counted| counted.rounds()),
        "breaks": Vec::from_iter(breaks.copied().map(rounded)),
        "tip": tip.map(|tip| Lang::En.tip(tip)),
        "throws": Vec::from_iter(throws),
    })
}
