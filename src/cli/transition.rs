//! The `transition` command, which finds the shortest way from one pattern into another, and back.

use super::{CommandResult, Output, YesOrNo};
use crate::patterns::{self, TransitionError};
use crate::platform::launch::Failure;
use crate::siteswap::PatternChange;
use crate::text::tr;
use serde_json::json;

#[derive(clap::Args)]
pub struct TransitionCommand {
    #[arg(value_name = "FROM")]
    from: String,
    #[arg(value_name = "TO")]
    to: String,
}

impl TransitionCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let read = |text: &str| {
            patterns::read(text).map_err(|error| out.failure(&lang.pattern_error(&error, text)))
        };
        let transition = match read(&self.from)?.transition_to(&read(&self.to)?) {
            Ok(transition) => transition,
            Err(TransitionError::Notation) => {
                return Err(Failure(lang.transition_error(TransitionError::Notation)));
            }
            Err(error) => {
                let reason = if error == TransitionError::Invalid {
                    "invalid"
                } else {
                    "balls"
                };
                out.report(
                    &json!({"possible": false, "reason": reason}),
                    &[lang.transition_error(error)],
                )?;
                return Ok(YesOrNo::No);
            }
        };
        let change = |PatternChange {
                          after,
                          throws,
                          then,
                      }: &PatternChange| {
            let throws = throws.as_ref().map(ToString::to_string).unwrap_or_default();
            json!({"after": after.to_string(), "throws": throws, "then": then.to_string()})
        };
        let journey = &transition.journey;
        let json = json!({
            "possible": true,
            "reason": null,
            "there": change(&journey.there),
            "back": change(&journey.back),
            "pattern": transition.text,
        });
        let mut lines = Vec::from(lang.journey(journey));
        if let Some(text) = &transition.text {
            lines.push(tr!(lang, "transition-whole", pattern = text));
        }
        out.report(&json, &lines)?;
        Ok(YesOrNo::Yes)
    }
}
