//! Arguments that several commands share.

use crate::motion::{Dwell, Style, Tempo, Width};
use crate::platform::launch::Failure;
use crate::rummy::{LayForm, Level};
use crate::siteswap::{Arms, PropKind, Variation};
use crate::text::{Lang, tr};
use clap::Args;
use std::ops::RangeInclusive;

/// Read `1.5`, and `1,5` as German speakers type it.
pub fn decimal(text: &str) -> Result<f64, std::num::ParseFloatError> {
    text.trim().replace(',', ".").parse()
}

pub fn out_of_range(lang: Lang, flag: &str, range: RangeInclusive<f64>) -> Failure {
    let [least, most] = [range.start(), range.end()].map(|&end| lang.decimal(end, 2));
    tr!(lang, "error-range", flag = flag, least = least, most = most).into()
}

/// Return the value of a flag if it is in the range, and otherwise an error that names the flag.
pub fn within(
    lang: Lang,
    flag: &str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, Failure> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(out_of_range(lang, flag, range))
    }
}

pub fn level(lang: Lang, flashed: Option<u32>) -> Result<Level, Failure> {
    let Some(balls) = flashed else {
        return Ok(Level::default());
    };
    Level::new(balls).ok_or_else(|| tr!(lang, "error-level").into())
}

#[derive(Args, Default, PartialEq)]
pub struct LayArguments {
    #[arg(long, alias = "level", value_name = "N")]
    flashed: Option<u32>,
    #[arg(long, value_name = "PATTERN")]
    thrown: Option<String>,
    #[arg(long, value_name = "CARDS")]
    extends: Option<String>,
    #[arg(long, requires = "extends")]
    added: bool,
    #[arg(long, value_name = "PATTERN")]
    guess: Option<String>,
}

impl LayArguments {
    pub fn form(self, cards: String, lang: Lang) -> Result<LayForm, Failure> {
        // A blank field of the form means "not given". A blank value is therefore an error here, or
        // a script's empty variable would go unnoticed.
        let text = |flag: &str, text: Option<String>| match text {
            Some(text) if text.trim().is_empty() => {
                Err(Failure(tr!(lang, "error-blank", flag = flag)))
            }
            text => Ok(text.unwrap_or_default()),
        };
        Ok(LayForm {
            cards,
            level: level(lang, self.flashed)?,
            extends: text("--extends", self.extends)?,
            thrown: text("--thrown", self.thrown)?,
            guess: text("--guess", self.guess)?,
            are_added: Some(self.added),
            ..LayForm::default()
        })
    }
}

#[derive(Args)]
pub struct StyleArguments {
    #[arg(long, value_name = "N", value_parser = decimal)]
    bps: Option<f64>,
    #[arg(long, value_name = "BEATS", value_parser = decimal)]
    dwell: Option<f64>,
    #[arg(long, value_name = "TIMES", value_parser = decimal)]
    width: Option<f64>,
    #[arg(long, alias = "props", ignore_case = true)]
    prop: Option<PropKind>,
    #[arg(long, alias = "mirrored")]
    mirror: bool,
    #[arg(long, conflicts_with = "mills_mess")]
    reverse: bool,
    #[arg(long)]
    mills_mess: bool,
    #[arg(long)]
    thrown_twos: bool,
}

impl StyleArguments {
    /// Apply the flags to the `pasted` style, which holds the settings of a link.
    pub fn style(&self, pasted: Style, lang: Lang) -> Result<Style, Failure> {
        let tempo = self
            .bps
            .map(|bps| Tempo::new(bps).ok_or_else(|| out_of_range(lang, "--bps", Tempo::RANGE)));
        let dwell = self.dwell.map(|beats| {
            Dwell::new(beats).ok_or_else(|| out_of_range(lang, "--dwell", Dwell::RANGE))
        });
        let width = self.width.map(|times| {
            Width::new(times).ok_or_else(|| out_of_range(lang, "--width", Width::RANGE))
        });
        let arms = if self.reverse {
            Arms::Reverse
        } else if self.mills_mess {
            Arms::MillsMess
        } else {
            pasted.variation.arms
        };
        let variation = Variation {
            props: self.prop.unwrap_or(pasted.variation.props),
            arms,
            mirrored: self.mirror || pasted.variation.mirrored,
            thrown_twos: self.thrown_twos || pasted.variation.thrown_twos,
        };
        Ok(Style {
            tempo: tempo.transpose()?.or(pasted.tempo),
            dwell: dwell.transpose()?.unwrap_or(pasted.dwell),
            width: width.transpose()?.or(pasted.width),
            variation,
            ..pasted
        })
    }
}
