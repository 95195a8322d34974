//! Whatever a juggler brings, read as one kind of thing: a siteswap, a passing pattern or a hand-built one.

pub mod jml;
mod readings;
mod transition;

#[cfg(test)]
pub mod tests;

pub use readings::{flaw_as_prechac, for_passers, other_reading};
pub use transition::{Transition, TransitionError};

use crate::motion::{Body, Motion, Style};
use crate::siteswap::link::Setting;
use crate::siteswap::passing::{self, Flaw, Flawed, HandSiteswap, Prechac};
use crate::siteswap::{
    self, Passing, Pattern, Problem, PropKind, Sequence, SyntaxError, Throw, Variation, link, words,
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum AnyPattern {
    /// It need not be valid: what is no siteswap is juggled until it goes wrong.
    Solo(Sequence),
    Passing(Arc<Passing>),
    Built(Arc<jml::Built>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParsedPattern {
    pub score: AnyPattern,
    /// The text was not taken letter by letter, so the user must be told how it was read.
    pub reinterpreted: bool,
    /// The settings without which the score's text would mean something else.
    pub notation: Vec<Setting>,
    /// All others, not yet understood.
    pub settings: Vec<Setting>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PatternError {
    Unreadable(SyntaxError),
    /// It can be read, but not juggled.
    Flawed(Flawed),
    Broken(jml::Broken),
}

impl From<passing::PassingError> for PatternError {
    fn from(refusal: passing::PassingError) -> Self {
        match refusal {
            passing::PassingError::Unreadable(error) => Self::Unreadable(error),
            passing::PassingError::Flawed(flawed) => Self::Flawed(flawed),
        }
    }
}

impl From<SyntaxError> for PatternError {
    fn from(error: SyntaxError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<Sequence> for AnyPattern {
    fn from(sequence: Sequence) -> Self {
        Self::Solo(sequence)
    }
}

/// A pattern or its name, with any settings; a link; or the XML of a hand-built pattern.
pub fn read(text: &str) -> Result<ParsedPattern, PatternError> {
    if jml::is_xml(text) {
        return built(text, Vec::new());
    }
    let typed = text;
    let (text, mut settings) = siteswap::split(typed)?;
    if let Some(at) = settings.iter().position(|setting| setting.name == "jml").filter(|_| text.is_empty()) {
        return built(&jml::unpack(&settings.remove(at).value).map_err(PatternError::Broken)?, settings);
    }
    let mut notation = Vec::new();
    let count = words::counted(&link::split(typed).0).map(|(count, _)| count.props);
    let read = score(&text, count, &mut settings, &mut notation);
    let props = read.as_ref().ok().and_then(|(score, _)| score.props());
    // A name that is not known is not answered with the average of its letters.
    if words::is_meant_as_a_name(&text, props.is_some()) {
        return Err(SyntaxError::new(Problem::UnknownName, 0).into());
    }
    if let Some((written, real)) = count.zip(props).filter(|(written, real)| written != real) {
        return Err(SyntaxError::new(Problem::WrongCount { written, real }, 0).into());
    }
    let (score, reinterpreted) = read?;
    let reinterpreted = reinterpreted || count.is_some();
    let bodies = settings.iter().filter(|setting| setting.name == "body").filter_map(|body| body.value.parse().ok());
    let flaw = if score.throws().any(|throw| throw.value == 0 && throw.bounce().is_some()) {
        Some(Flaw::BouncedZero)
    } else {
        bodies.into_iter().any(|body: Body| body.jugglers() < score.jugglers()).then_some(Flaw::TooFewBodies)
    };
    match flaw {
        Some(flaw) => {
            Err(PatternError::Flawed(Flawed { flaw, text: score.to_string(), jugglers: Some(score.jugglers()) }))
        }
        None => Ok(ParsedPattern { score, reinterpreted, notation, settings }),
    }
}

/// With whether it was reinterpreted. A `p` is a throw of 25 only where that can be juggled, with the `count` of props
/// if there is one.
fn score(
    text: &str,
    count: Option<usize>,
    settings: &mut Vec<Setting>,
    notation: &mut Vec<Setting>,
) -> Result<(AnyPattern, bool), PatternError> {
    if Passing::is_in_sections(text) {
        return sections(text).map(|(passing, reinterpreted)| (AnyPattern::Passing(passing.into()), reinterpreted));
    }
    if let Some(passing) = passing(text, settings, notation)? {
        return Ok((AnyPattern::Passing(passing.into()), false));
    }
    let solo = siteswap::read_alone(text);
    let balls = solo.as_ref().ok().and_then(|reading| reading.sequence.balls());
    let is_solo = balls.is_some() && (count.is_none() || count == balls);
    if !is_solo && has_a_pass(text) {
        match Prechac::read(text).map(|prechac| prechac.juggle_with_fewest()) {
            Ok(Ok(passing)) => {
                notation.push(Setting::new("jugglers", passing.jugglers));
                return Ok((AnyPattern::Passing(passing.into()), true));
            }
            Err(error) if balls.is_none() => return Err(error.into()),
            _ => {}
        }
    }
    let reading = solo?;
    Ok((AnyPattern::Solo(reading.sequence), reading.reinterpreted))
}

/// Whether a `p` follows a number, as in `4p` and `4xp`.
fn has_a_pass(text: &str) -> bool {
    let letters = text.chars().map(|c| siteswap::typed::plain(c).to_ascii_lowercase()).filter(|&c| c != 'x');
    letters.clone().zip(letters.skip(1)).any(|(before, letter)| before.is_ascii_digit() && letter == 'p')
}

/// With whether it was reinterpreted. The digits after a `p` name a partner, but in `<3p33|3p33>` they are throws.
fn sections(text: &str) -> Result<(Passing, bool), PatternError> {
    let refusal = match Passing::from_sections(text) {
        Ok(passing) => return Ok((passing, false)),
        Err(refusal) => refusal,
    };
    let has_spaces = text.split(['<', '|', '>']).any(|section| section.trim().contains(' '));
    let lacks_a_partner =
        matches!(&refusal, passing::PassingError::Unreadable(error) if error.problem == Problem::NoSuchPartner);
    if (lacks_a_partner || !has_spaces)
        && let Ok(passing) = Passing::from_sections(&text.replace(['p', 'P'], "p ").replace("p x", "px"))
    {
        return Ok((passing, true));
    }
    Err(refusal.into())
}

fn built(xml: &str, given: Vec<Setting>) -> Result<ParsedPattern, PatternError> {
    let (built, settings) = jml::read(xml).map_err(PatternError::Broken)?;
    Ok(ParsedPattern {
        score: AnyPattern::Built(built.into()),
        reinterpreted: false,
        notation: Vec::new(),
        settings: link::overruled(settings, given),
    })
}

/// None for a solo siteswap. The settings that decide the reading move to `notation`.
fn passing(
    text: &str,
    settings: &mut Vec<Setting>,
    notation: &mut Vec<Setting>,
) -> Result<Option<Passing>, PatternError> {
    let mut take = |name: &str, fits: fn(&str) -> bool| {
        let at = settings.iter().position(|setting| setting.name == name && fits(&setting.value))?;
        notation.push(settings.remove(at));
        notation.last().map(|setting| setting.value.clone())
    };
    if let Some(hands) = take("hss", |_| true) {
        let (handspec, hold) = (take("handspec", |_| true), take("hold", |value| yes_or_no(value).is_some()));
        let hold = hold.as_deref().and_then(yes_or_no).unwrap_or(false);
        return Ok(Some(HandSiteswap { hands: &hands, handspec: handspec.as_deref(), hold }.juggle(text)?));
    }
    if let Some(jugglers) = take("jugglers", |value| value.parse().is_ok_and(|count: usize| count > 1)) {
        return Ok(Some(Prechac::read(text)?.juggle(jugglers.parse().unwrap_or(2))?));
    }
    if !text.contains(['.', ',']) {
        return Ok(None);
    }
    // `5,3p` is a list of throws as well as a number with a comma.
    let is_solo = || !text.contains('.') && siteswap::read_alone(text).is_ok();
    let fractions = Prechac::read(text).ok().filter(|prechac| prechac.has_fractions() && !is_solo());
    let passing = fractions.map(|prechac| prechac.juggle_with_fewest()).transpose()?;
    notation.extend(passing.iter().map(|passing| Setting::new("jugglers", passing.jugglers)));
    Ok(passing)
}

pub fn yes_or_no(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}

impl AnyPattern {
    pub fn solo(&self) -> Option<&Sequence> {
        if let Self::Solo(sequence) = self { Some(sequence) } else { None }
    }

    pub fn jugglers(&self) -> usize {
        match self {
            Self::Solo(_) => 1,
            Self::Passing(passing) => passing.jugglers,
            Self::Built(built) => built.script.jugglers(),
        }
    }

    /// None for what is no siteswap.
    pub fn props(&self) -> Option<usize> {
        match self {
            Self::Solo(sequence) => sequence.balls(),
            Self::Passing(passing) => Some(passing.props()),
            Self::Built(built) => Some(built.script.props()),
        }
    }

    /// Written beats until the same hands make the same throws. A hand-built pattern has none.
    pub fn cycle(&self) -> Option<usize> {
        match self {
            Self::Solo(sequence) => Some(sequence.cycle()),
            Self::Passing(passing) => Some(passing.cycle / passing.parts()),
            Self::Built(_) => None,
        }
    }

    /// One written beat, in the beats of its motion.
    pub fn written_beat(&self) -> f64 {
        if let Self::Passing(passing) = self { passing.written_beat() } else { 1.0 }
    }

    /// Once through the text, in the beats of its motion.
    pub fn round(&self) -> f64 {
        match self {
            Self::Solo(sequence) => sequence.beats().len() as f64,
            Self::Passing(passing) => passing.round as f64 * passing.tick(),
            Self::Built(built) => built.script.beats() as f64,
        }
    }

    /// The text beat by beat, so that a screen can light the current piece.
    pub fn pieces(&self) -> Vec<(usize, String)> {
        match self {
            Self::Solo(sequence) => sequence.pieces(),
            Self::Passing(passing) => passing.pieces(),
            Self::Built(_) => Vec::new(),
        }
    }

    pub fn throws(&self) -> impl Iterator<Item = Throw> {
        let moves = if let Self::Passing(passing) = self { &passing.list[..] } else { &[] };
        self.solo().into_iter().flat_map(Sequence::throws).chain(moves.iter().map(|made| made.throw))
    }

    /// Passers use clubs, but those do not bounce.
    pub fn usual_props(&self) -> PropKind {
        let passes = matches!(self, Self::Passing(passing) if passing.jugglers > 1);
        if passes && self.throws().all(|throw| throw.bounce().is_none()) { PropKind::Clubs } else { PropKind::Balls }
    }

    /// None for what is no siteswap.
    pub fn plan(&self, style: &Style) -> Option<Motion> {
        match self {
            Self::Solo(sequence) => Pattern::new(sequence.clone()).ok().map(|pattern| Motion::plan(&pattern, style)),
            Self::Passing(passing) => Some(Motion::plan_passing(passing, style)),
            Self::Built(built) => Some(Motion::perform(&built.script, style.variation)),
        }
    }
}

/// A hand-built pattern shows the one that it was based on, if any.
impl std::fmt::Display for AnyPattern {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Solo(sequence) => sequence.fmt(f),
            Self::Passing(passing) => passing.fmt(f),
            Self::Built(built) => built.base.fmt(f),
        }
    }
}

impl ParsedPattern {
    pub fn prop_kind(&self) -> PropKind {
        let named =
            self.settings.iter().filter(|setting| setting.name == "prop").filter_map(|own| PropKind::named(&own.value));
        named.into_iter().next_back().unwrap_or(self.score.usual_props())
    }

    /// The pattern's text and the settings that read it back. Only a solo text can say that it is mirrored.
    pub fn written(&self, variation: Variation) -> (String, Vec<Setting>) {
        let flags = [("mirrored", variation.mirrored), ("twos", variation.thrown_twos)];
        let flags = flags.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| Setting::new(name, 1));
        match &self.score {
            AnyPattern::Solo(sequence) => (sequence.varied(variation).to_string(), Vec::new()),
            AnyPattern::Passing(passing) => (passing.to_string(), self.notation.iter().cloned().chain(flags).collect()),
            AnyPattern::Built(built) => {
                (String::new(), [Setting::new("jml", built.packed())].into_iter().chain(flags).collect())
            }
        }
    }
}

impl From<Sequence> for ParsedPattern {
    fn from(sequence: Sequence) -> Self {
        Self { score: sequence.into(), reinterpreted: false, notation: Vec::new(), settings: Vec::new() }
    }
}
