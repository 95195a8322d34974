//! `judge`: is it a legal lay?

use super::arguments::LayArguments;
use super::{Answer, CommandResult, Output};
use crate::platform::launch::Failure;
use crate::rummy::{Cards, Illegal, LayForm, Legal};
use crate::siteswap::Numbers;
use crate::text::tr;

#[derive(clap::Args)]
pub struct JudgeCommand {
    #[arg(required = true, value_name = "CARDS")]
    cards: Vec<String>,
    #[command(flatten)]
    lay: LayArguments,
}

#[derive(serde::Serialize)]
pub struct JudgeReport {
    legal: bool,
    reason: Option<&'static str>,
    cards: Cards,
    laid: Numbers,
    thrown: Option<Numbers>,
    balls: Option<usize>,
    guess_right: Option<bool>,
    suggestion: Option<Cards>,
}

impl JudgeReport {
    pub fn answer(&self) -> Answer {
        (self.legal && self.guess_right != Some(false)).into()
    }
}

impl JudgeCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let (verdict, lines) = verdict(&self.lay.form(self.cards.join(" "), out.lang)?, out)?;
        out.report(&verdict, &lines)?;
        Ok(verdict.answer())
    }
}

pub fn verdict(form: &LayForm, out: &Output) -> Result<(JudgeReport, Vec<String>), Failure> {
    let lang = out.lang;
    let complain = |error| out.complain(&lang.form_error(&error, form));
    let (lay, guess) = (form.lay().map_err(complain)?, form.guess().map_err(complain)?);
    let (judged, suggestion, remarks) = (lay.judge(), lay.working_order(), lang.remarks(&lay));

    let mut lines = vec![match &judged {
        Ok(legal) => format!("{}: {}", tr!(lang, "verdict-legal"), lang.legal(legal)),
        Err(illegal) => format!("{}: {}", tr!(lang, "verdict-illegal"), lang.illegal(illegal, &lay)),
    }];
    lines.extend(judged.iter().flat_map(subtractions));
    lines.extend(remarks.iter().map(|(remark, rule)| format!("{remark} (R{})", rule.0)));
    lines.extend(suggestion.as_ref().map(|order| tr!(lang, "lay-other-order", order = order.faces())));
    lines.extend(judged.as_ref().err().map(|illegal| lang.quote(illegal.rule())));
    let legal = judged.as_ref().ok();
    lines.extend(legal.zip(guess.as_ref()).map(|(legal, guess)| lang.guess(guess, &lay, legal)));

    lines.extend((legal.is_none() && guess.is_some()).then(|| tr!(lang, "guess-moot")));

    let verdict = JudgeReport {
        legal: legal.is_some(),
        reason: judged.as_ref().err().map(Illegal::code),
        laid: lay.laid(),
        cards: lay.cards,
        thrown: legal.map(|legal| legal.declared.clone()),
        balls: legal.map(|legal| legal.thrown.balls()),
        guess_right: legal.zip(guess).map(|(legal, guess)| legal.is_named_by(&guess)),
        suggestion,
    };
    Ok((verdict, lines))
}

fn subtractions(legal: &Legal) -> impl Iterator<Item = String> {
    let reduced = legal.laid.iter().zip(legal.thrown.iter()).filter(|(laid, thrown)| laid != thrown);
    reduced.map(|(laid, thrown)| format!("  {laid} − {} → {thrown}", laid - thrown))
}
