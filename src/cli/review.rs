//! `review`: what does a clip show?

use super::arguments::{decimal, out_of_range, within};
use super::{CommandResult, Output};
use crate::platform::launch::Failure;
use crate::review::tracks::{self, TrackError};
use crate::review::{Claim, DetectedThrows, Exercise, Finding, MAX_BALLS, Practice, Tip, Verdict, VideoError};
use crate::text::{Lang, tr};
use crate::{disk, ffmpeg};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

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
}

impl ReviewCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let (lang, fps) = (out.lang, within(out.lang, "--fps", self.fps, 5.0..=1000.0)?);
        let claim = self.claim(out)?;
        let sighting = sighting(&self.file, fps, lang)
            .map_err(|trouble| format!("{}: {}", self.file.display(), lang.video_trouble(&trouble)))?;
        let finding = match &claim {
            Some(claim) => Finding::on_claim(&sighting, claim),
            None => Finding::without_claim(&sighting, self.balls),
        };
        let practice =
            finding.read.as_ref().map(|read| Practice::of(&sighting, &Exercise::Pattern(read.pattern.clone())));
        let tip = practice.and_then(|practice| practice.tip).filter(|&tip| tip != Tip::Unlike);
        let lines =
            [lang.finding(&finding)].into_iter().chain(lang.particulars(&finding)).chain(tip.map(|tip| lang.tip(tip)));
        out.report(&report(&finding, &sighting, tip), &Vec::from_iter(lines))?;
        Ok(finding.verdict.map_or(finding.read.is_some(), |verdict| verdict == Verdict::Confirmed).into())
    }

    fn claim(&self, out: &Output) -> Result<Option<Claim>, Failure> {
        if self.balls.is_some_and(|balls| !(1..=MAX_BALLS).contains(&balls)) {
            return Err(out_of_range(out.lang, "--balls", 1.0..=MAX_BALLS as f64));
        }
        let read = |text| Claim::read(text).map_err(|error| out.complain(&out.lang.claim_error(&error, text)));
        let claim = self.claim.as_deref().map(read).transpose()?;
        match claim.as_ref().and_then(Claim::numbers).zip(self.balls) {
            Some((numbers, balls)) if numbers.balls() != balls => {
                Err(tr!(out.lang, "review-balls-differ", claim = numbers.to_string(), own = numbers.balls()).into())
            }
            _ => Ok(claim),
        }
    }
}

fn sighting(file: &Path, fps: f64, lang: Lang) -> Result<DetectedThrows, VideoError> {
    let is_text = |ending: &std::ffi::OsStr| ["txt", "csv", "tsv"].iter().any(|own| ending.eq_ignore_ascii_case(own));
    if file.extension().is_some_and(is_text) {
        let bytes = disk::read_at_most(file, tracks::MAX_MEBIBYTES << 20).map_err(|error| match error.kind() {
            std::io::ErrorKind::FileTooLarge => VideoError::Tracks(TrackError::TooBig),
            _ => VideoError::of_file(error),
        })?;
        return tracks::read(&crate::store::decode(&bytes), fps);
    }
    // It shows only in a terminal, and goes when it is dropped.
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} s");
    let bar = ProgressBar::no_length().with_message(tr!(lang, "review-reading"));
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    ffmpeg::watch(file, |seconds, length| {
        bar.set_length(length.unwrap_or(seconds) as u64);
        bar.set_position(seconds as u64);
        ControlFlow::Continue(())
    })
}

fn report(finding: &Finding, sighting: &DetectedThrows, tip: Option<Tip>) -> Value {
    let rounded = |number: f64| (100.0 * number).round() / 100.0;
    let throws = finding.throws(sighting).into_iter().map(|own| {
        json!({"time": rounded(own.toss.release.max(0.0)), "hand": own.hand, "value": own.value, "height": rounded(own.toss.height)})
    });
    let breaks = finding.counted().into_iter().flat_map(|counted| &counted.runs.breaks);
    json!({
        "pattern": finding.read.as_ref().map(|read| &read.pattern),
        "twins": finding.twins,
        "verdict": finding.verdict,
        "reason": finding.doubt.as_ref().map(|doubt| Lang::En.doubt(doubt)),
        "rounds": finding.counted().map_or(0, |counted| counted.rounds()),
        "breaks": Vec::from_iter(breaks.copied().map(rounded)),
        "tip": tip.map(|tip| Lang::En.tip(tip)),
        "throws": Vec::from_iter(throws),
    })
}
