//! The `judge` command, which says whether cards make a legal lay.

use super::arguments::LayArguments;
use super::{CommandResult, Output, YesOrNo};
use crate::platform::launch::Failure;
use crate::rummy::{Cards, Illegal, LayForm, Legal};
use crate::siteswap::{Difference, Numbers, Pattern, Sequence};
use crate::text::{Lang, tr};

#[derive(clap::Args)]
pub struct JudgeCommand {
    #[arg(required = true, value_name = "CARDS")]
    cards: Vec<String>,
    #[command(flatten)]
    lay: LayArguments,
}

/// The verdict on a lay, as `judge --json` prints it.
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
    difference: Option<DifferenceReport>,
}

/// Where a wrong guess parts from the thrown pattern.
#[derive(serde::Serialize)]
struct DifferenceReport {
    after: String,
    thrown: String,
    guessed: String,
    text: String,
}

impl JudgeReport {
    pub fn answer(&self) -> YesOrNo {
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

/// Judge a lay, and return the verdict both as a report and as lines for people.
pub fn verdict(form: &LayForm, out: &Output) -> Result<(JudgeReport, Vec<String>), Failure> {
    let lang = out.lang;
    let failure = |error| out.failure(&lang.form_error(&error, form));
    let lay = form.lay().map_err(failure)?;
    let guess = form.guess().map_err(failure)?;
    let judged = lay.judge();
    let legal = judged.as_ref().ok();
    let suggestion = lay.working_order();
    let remarks = lang.remarks(&lay);

    let mut lines = vec![match &judged {
        Ok(legal) => format!("{}: {}", tr!(lang, "verdict-legal"), lang.legal(legal)),
        Err(illegal) => format!(
            "{}: {}",
            tr!(lang, "verdict-illegal"),
            lang.illegal(illegal, &lay)
        ),
    }];
    if let Some(legal) = legal {
        lines.extend(subtractions(legal));
    }
    lines.extend(
        remarks
            .iter()
            .map(|(remark, rule)| format!("{remark} (R{})", rule.0)),
    );
    if let Some(order) = &suggestion {
        lines.push(tr!(lang, "lay-other-order", order = order.to_string()));
    }
    if let Err(illegal) = &judged {
        lines.push(lang.quote(illegal.rule()));
    }
    if let Some(guess) = &guess {
        lines.push(match legal {
            Some(legal) => lang.guess(guess, &lay, legal),
            None => tr!(lang, "guess-moot"),
        });
    }

    let difference = legal
        .zip(guess.as_ref())
        .and_then(|(legal, guess)| difference(lang, legal, guess));
    lines.extend(
        difference
            .as_ref()
            .map(|difference| difference.text.clone()),
    );

    let verdict = JudgeReport {
        difference,
        legal: legal.is_some(),
        reason: judged.as_ref().err().map(Illegal::code),
        laid: lay.laid(),
        cards: lay.cards,
        thrown: legal.map(|legal| legal.declared.clone()),
        balls: legal.map(|legal| legal.thrown.balls()),
        guess_right: legal
            .zip(guess)
            .map(|(legal, guess)| legal.is_named_by(&guess)),
        suggestion,
    };
    Ok((verdict, lines))
}

/// Returns `None` unless the guess is a siteswap, and another one than was thrown.
fn difference(lang: Lang, legal: &Legal, guess: &Sequence) -> Option<DifferenceReport> {
    Pattern::new(guess.clone()).ok()?;
    let thrown = Sequence::from(&legal.thrown);
    let difference = Difference::between(&thrown, guess)?;
    let text = lang.difference(&difference, &thrown, guess);
    let [thrown, guessed] = difference.next().map(str::to_owned);
    Some(DifferenceReport {
        after: difference.after(),
        thrown,
        guessed,
        text,
    })
}

/// One line for each number that is thrown lower than it was laid.
fn subtractions(legal: &Legal) -> impl Iterator<Item = String> {
    let reduced = legal
        .laid
        .iter()
        .zip(legal.thrown.iter())
        .filter(|(laid, thrown)| laid != thrown);
    reduced.map(|(laid, thrown)| format!("  {laid} − {} → {thrown}", laid - thrown))
}
