//! `check`: can it be juggled, and why not?

use super::source::PatternSource;
use super::{CommandResult, Output};
use crate::patterns;
use crate::patterns::{AnyPattern, PatternError};
use crate::platform::launch::Failure;
use crate::scene::Presentation;
use crate::siteswap::passing::{Flawed, PasserRole, ThrowName};
use crate::siteswap::{Hand, Notation, Pattern, Sequence};
use crate::text::{Lang, tr};
use serde::Serialize;

#[derive(clap::Args)]
pub struct CheckCommand {
    #[command(flatten)]
    source: PatternSource,
}

#[derive(Default, Serialize)]
pub struct CheckReport {
    pub valid: bool,
    balls: Option<usize>,
    period: Option<usize>,
    reason: Option<&'static str>,
    pattern: String,
    suggestion: Option<String>,
    /// These four are null for all but a solo siteswap.
    ground_state: Option<bool>,
    prime: Option<bool>,
    states: Option<Vec<String>>,
    orbits: Option<Vec<String>>,
    ignored_settings: Vec<String>,
    jugglers: Option<usize>,
    notation: Option<&'static str>,
    name: Option<String>,
    other_reading: Option<String>,
    roles: Option<Vec<Passer>>,
    #[serde(skip)]
    pub presentation: Presentation,
    /// None if there is nothing to show, not even an attempt.
    #[serde(skip)]
    pub score: Option<AnyPattern>,
}

#[derive(Serialize)]
struct Passer {
    right: usize,
    left: usize,
    first_hand: Hand,
    throws: Vec<PassersThrow>,
}

#[derive(Serialize)]
struct PassersThrow {
    throw: String,
    name: ThrowName,
    /// These two are null for a self.
    to: Option<usize>,
    straight: Option<bool>,
}

impl From<&PasserRole> for Passer {
    fn from(role: &PasserRole) -> Self {
        let throws = role.turns.iter().map(|turn| PassersThrow {
            throw: turn.made.throw.to_string(),
            name: turn.name,
            to: turn.partner().map(|partner| partner + 1),
            straight: turn.partner().map(|_| turn.is_straight()),
        });
        Self { right: role.start[0], left: role.start[1], first_hand: role.first_hand(), throws: throws.collect() }
    }
}

impl CheckCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let (verdict, mut lines) = verdict(&self.source.text(out.lang)?, out)?;
        match &verdict.score {
            Some(AnyPattern::Solo(sequence)) => {
                lines.extend(Pattern::new(sequence.clone()).iter().flat_map(|own| out.lang.analysis(own)))
            }
            Some(AnyPattern::Passing(passing)) => lines.extend(out.lang.roles(passing)),
            _ => {}
        }
        lines.extend(verdict.other_reading.iter().map(|other| other_reading(out.lang, other)));
        out.report(&verdict, &lines)?;
        Ok(verdict.valid.into())
    }
}

fn other_reading(lang: Lang, text: &str) -> String {
    match patterns::read(text).map(|piece| piece.score) {
        Ok(AnyPattern::Passing(passing)) => tr!(lang, "also-passing", jugglers = passing.jugglers),
        _ => tr!(lang, "also-solo", text = text),
    }
}

pub fn verdict(text: &str, out: &Output) -> Result<(CheckReport, Vec<String>), Failure> {
    let (lang, other) = (out.lang, patterns::other_reading(text));
    let piece = match patterns::read(text) {
        Ok(piece) => piece,
        Err(PatternError::Flawed(Flawed { flaw, text: pattern, jugglers })) => {
            let lines = vec![tr!(lang, "cannot-be-juggled", pattern = &pattern), lang.flaw(&flaw)];
            return Ok((
                CheckReport {
                    reason: Some(flaw.code()),
                    pattern,
                    jugglers,
                    other_reading: other,
                    ..CheckReport::default()
                },
                lines,
            ));
        }
        Err(refusal) => {
            let Failure(complaint) = out.complain(&lang.refused(&refusal, text));
            let lines = [complaint].into_iter().chain(other.map(|other| other_reading(lang, &other)));
            return Err(Failure(Vec::from_iter(lines).join("\n")));
        }
    };
    let (presentation, score) = (Presentation::of(&piece), piece.score);
    let mut verdict = CheckReport {
        valid: score.props().is_some(),
        balls: score.props(),
        pattern: score.to_string(),
        ignored_settings: presentation.ignored_names(),
        jugglers: Some(score.jugglers()),
        notation: Some(notation(&score)),
        name: presentation.title.clone(),
        other_reading: other,
        ..CheckReport::default()
    };
    let mut lines = Vec::from_iter(piece.reinterpreted.then(|| lang.read_as(&score)));
    let facts = lang.facts(&score, presentation.style.variation.props).join(", ");
    let juggled = |pattern: String| tr!(lang, "can-be-juggled", pattern = pattern, facts = &facts);
    match &score {
        AnyPattern::Solo(sequence) => lines.extend(verdict.of_siteswap(sequence, lang)),
        AnyPattern::Passing(passing) => {
            (verdict.period, verdict.roles) =
                (Some(passing.period()), Some(passing.roles().iter().map(Passer::from).collect()));
            lines.push(juggled(verdict.called()));
        }
        AnyPattern::Built(_) => lines.push(juggled(verdict.name.clone().unwrap_or_else(|| tr!(lang, "this-pattern")))),
    }
    lines.extend(patterns::flaw_as_prechac(text).map(|flaw| tr!(lang, "flaw-as-prechac", flaw = lang.flaw(&flaw))));
    lines.extend(lang.ignored(&presentation));
    Ok((CheckReport { presentation, score: Some(score), ..verdict }, lines))
}

fn notation(score: &AnyPattern) -> &'static str {
    match score {
        AnyPattern::Solo(_) => "solo",
        AnyPattern::Built(_) => "jml",
        AnyPattern::Passing(passing) => match passing.notation {
            Notation::Solo | Notation::Sections => "passing",
            Notation::HandSiteswap { .. } => "hss",
            Notation::Prechac => "prechac",
        },
    }
}

impl CheckReport {
    fn called(&self) -> String {
        self.name.as_ref().map_or(self.pattern.clone(), |name| format!("{name} ({})", self.pattern))
    }

    fn of_siteswap(&mut self, sequence: &Sequence, lang: Lang) -> Vec<String> {
        self.period = Some(sequence.period());
        match Pattern::new(sequence.clone()) {
            Ok(pattern) => {
                (self.ground_state, self.prime) = (Some(pattern.is_ground_state()), Some(pattern.parts().len() == 1));
                self.states = Some(pattern.states().into_iter().map(|(_, state)| state).collect());
                self.orbits = Some(pattern.orbits().iter().map(|[alone, _]| alone.to_string()).collect());
                let balls = lang.balls(pattern.balls());
                vec![tr!(lang, "pattern-valid", pattern = self.called(), balls = balls, period = pattern.period())]
            }
            Err(fault) => {
                self.reason = Some(fault.code());
                self.suggestion = sequence.suggestion();
                let order = self.suggestion.as_ref().map(|order| tr!(lang, "pattern-other-order", order = order));
                [tr!(lang, "pattern-invalid", pattern = &self.pattern), lang.fault(&fault, sequence)]
                    .into_iter()
                    .chain(order)
                    .collect()
            }
        }
    }
}
