//! The words for the video referee's findings, errors and tips.

use super::{InputError, Lang, tr};
use crate::review::tracks::{self, TrackError};
use crate::review::{
    ArmPaths, CameraSetUp, Claim, ClaimError, Doubt, Finding, Hindrance, MAX_GIBIBYTES,
    MAX_MINUTES, MAX_SIDE, Tip, Verdict, VideoError,
};
use crate::siteswap::Hand;
use crate::siteswap::typed::printable;

/// At most this many breaks in a run are listed.
const MAX_LISTED_BREAKS: usize = 6;
const MAX_LISTED_HINDRANCES: usize = 2;
const MAX_LISTED_TWINS: usize = 4;
/// Tips round heights to this many centimetres, as the camera's scale is not known more exactly.
const HEIGHT_STEP_CM: f64 = 5.0;
const HEIGHT_STEPS_PER_METRE: f64 = 100.0 / HEIGHT_STEP_CM;

impl Lang {
    /// Gives the referee's answer in two or three words.
    pub fn finding(self, finding: &Finding) -> String {
        let Some(pattern) = finding.read.as_ref().map(|read| read.pattern.to_string()) else {
            return tr!(self, "review-cannot-tell");
        };
        match finding.verdict {
            Some(Verdict::Confirmed) => tr!(self, "review-confirmed", pattern = pattern),
            Some(_) => tr!(self, "review-other", pattern = pattern),
            None => tr!(self, "review-read", pattern = pattern),
        }
    }

    /// Returns the sentences of detail that follow [`Self::finding`].
    pub fn finding_details(self, finding: &Finding) -> Vec<String> {
        let mut lines = Vec::from_iter(self.reason(finding));
        if let Some(count) = finding.balls_seen() {
            lines.push(tr!(
                self,
                "review-props-seen",
                props = self.props(count, finding.detected.prop)
            ));
        }
        if let Some(read) = &finding.read {
            lines.push(tr!(self, "review-rounds", rounds = read.rounds()));
            let breaks = read
                .runs
                .breaks
                .iter()
                .take(MAX_LISTED_BREAKS)
                .map(|&at| self.clip_time(at));
            if read.alignment.template.arms == ArmPaths::Crossing {
                lines.push(tr!(self, "review-arms-unjudged"));
            }
            if !read.runs.breaks.is_empty() {
                lines.push(tr!(self, "review-breaks", times = self.list(breaks)));
            }
        }
        if !finding.twins.is_empty() {
            let twins = finding
                .twins
                .iter()
                .take(MAX_LISTED_TWINS)
                .map(ToString::to_string);
            lines.push(tr!(self, "review-twins", twins = self.list(twins)));
        }
        lines
    }

    /// Says what is wrong with the picture, and why the referee cannot tell.
    pub fn reason(self, finding: &Finding) -> Option<String> {
        let doubt = self.doubt(finding.doubt.as_ref()?);
        let hindrances = finding.hindrances().into_iter().take(MAX_LISTED_HINDRANCES);
        let mut sentences = Vec::from_iter(hindrances.map(|hindrance| self.hindrance(hindrance)));
        sentences.push(doubt);
        Some(sentences.join(" "))
    }

    fn hindrance(self, hindrance: Hindrance) -> String {
        match hindrance {
            Hindrance::FrameRate(rate) => tr!(self, "hindrance-frame-rate", rate = rate),
            Hindrance::Dark => tr!(self, "hindrance-dark"),
            Hindrance::Faint => tr!(self, "hindrance-faint"),
            Hindrance::AnotherJuggler => tr!(self, "hindrance-another-juggler"),
            Hindrance::TopCutOff => tr!(self, "set-up-top"),
            Hindrance::HandsCutOff => tr!(self, "set-up-hands"),
            Hindrance::TooFar => tr!(self, "set-up-far"),
        }
    }

    /// Formats a time within a clip, as in 1:07.5.
    pub fn clip_time(self, seconds: f64) -> String {
        let tenths = (10.0 * seconds).round() as u32;
        let decimal_mark = if self == Lang::De { ',' } else { '.' };
        format!(
            "{}:{:02}{decimal_mark}{}",
            tenths / 600,
            tenths / 10 % 60,
            tenths % 10
        )
    }

    fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::NoThrows => tr!(self, "doubt-no-throws"),
            Doubt::TooShort => tr!(self, "doubt-too-short"),
            Doubt::MissedThrows => tr!(self, "doubt-missed-throws"),
            Doubt::NoFit => tr!(self, "doubt-no-fit"),
            Doubt::SpareBalls => tr!(self, "doubt-spare-balls"),
            Doubt::OtherOrder => tr!(self, "doubt-other-order"),
            Doubt::HandsUnseen => tr!(self, "doubt-hands-unseen"),
            Doubt::MayBeTheBox(pattern) => tr!(self, "doubt-box", pattern = pattern.to_string()),
            Doubt::ArmsMayCross => tr!(self, "doubt-arms-may-cross"),
            Doubt::Alike([one, other]) => tr!(
                self,
                "doubt-alike",
                one = one.to_string(),
                other = other.to_string()
            ),
            Doubt::Mostly(pattern) => tr!(self, "doubt-mostly", pattern = pattern.to_string()),
            Doubt::NothingFlies => tr!(self, "doubt-nothing-flies"),
            Doubt::LongPeriod => tr!(self, "review-long-period", most = Claim::LONGEST_PERIOD),
            Doubt::NotVanilla => tr!(self, "doubt-not-vanilla"),
        }
    }

    pub fn claim_error(self, error: &ClaimError, typed: &str) -> InputError {
        let message = match error {
            ClaimError::Syntax(error) => return self.syntax_error(error, typed),
            ClaimError::NoSiteswap(faulty) => self.no_siteswap(&faulty.0, &faulty.1),
            ClaimError::TooLong => self.doubt(&Doubt::LongPeriod),
        };
        InputError::new(message, "", None)
    }

    pub fn video_error(self, error: &VideoError) -> String {
        let with_cause = |message: String, cause: &str| match cause {
            "" => message,
            cause => format!("{message} ({})", printable(cause)),
        };
        match error {
            VideoError::NoDecoder => tr!(self, "trouble-no-decoder"),
            VideoError::Missing => tr!(self, "trouble-missing"),
            VideoError::NoFile(cause) => with_cause(tr!(self, "trouble-no-file"), cause),
            VideoError::NotAVideo(cause) => with_cause(tr!(self, "trouble-not-a-video"), cause),
            VideoError::TooLong => tr!(self, "trouble-too-long", most = MAX_MINUTES),
            VideoError::TooManyBytes => tr!(self, "trouble-bytes", most = MAX_GIBIBYTES),
            VideoError::TooManyPixels => tr!(self, "trouble-pixels", most = MAX_SIDE),
            VideoError::Hung => tr!(self, "trouble-hung"),
            VideoError::Tracks(TrackError::Empty) => tr!(self, "trouble-no-tracks"),
            VideoError::Tracks(TrackError::TooBig) => {
                tr!(self, "trouble-big-tracks", most = tracks::MAX_MEBIBYTES)
            }
            VideoError::Tracks(TrackError::Line(line)) => {
                tr!(self, "trouble-track-line", line = line)
            }
            VideoError::Tracks(TrackError::Crowded { line, most }) => {
                tr!(self, "trouble-crowded", line = line, most = most)
            }
            VideoError::NoCamera => tr!(self, "trouble-no-camera"),
            VideoError::CameraRefused => tr!(self, "trouble-camera-refused"),
            VideoError::CameraGone(cause) => with_cause(tr!(self, "trouble-camera-gone"), cause),
            VideoError::NotRecorded(cause) => with_cause(tr!(self, "trouble-not-recorded"), cause),
        }
    }

    pub fn tip(self, tip: Tip) -> String {
        let centimetres =
            |metres: f64| HEIGHT_STEP_CM * (HEIGHT_STEPS_PER_METRE * metres).round().max(1.0);
        match tip {
            Tip::Uneven { value, lower, by } => {
                tr!(
                    self,
                    "tip-uneven",
                    value = value,
                    lower = if lower == Hand::Left { "left" } else { "right" },
                    by = centimetres(by)
                )
            }
            Tip::TooAlike {
                values: [high, low],
                heights,
            } => {
                let [one, other] = heights.map(centimetres);
                tr!(
                    self,
                    "tip-too-alike",
                    high = high,
                    low = low,
                    one = one,
                    other = other
                )
            }
            Tip::Scattered { value, heights } => {
                let [least, most] = heights.map(centimetres);
                tr!(
                    self,
                    "tip-scattered",
                    value = value,
                    least = least,
                    most = most
                )
            }
            Tip::Limping => tr!(self, "tip-limping"),
            Tip::Steady => tr!(self, "tip-steady"),
            Tip::Unlike => tr!(self, "tip-unlike"),
        }
    }

    /// Says whether the camera is set up well, or what to change.
    pub fn set_up(self, set_up: CameraSetUp) -> String {
        match set_up {
            CameraSetUp::Untried => tr!(self, "set-up-untried"),
            CameraSetUp::Poor(hindrance) => self.hindrance(hindrance),
            CameraSetUp::OffCentre => tr!(self, "set-up-centre"),
            CameraSetUp::Good => tr!(self, "set-up-good"),
        }
    }
}
