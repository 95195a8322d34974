//! `transition`: the shortest way from one pattern into another, and back.

use super::{Answer, CommandResult, Output};
use crate::patterns;
use crate::patterns::TransitionError;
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
        let (lang, read) =
            (out.lang, |text| patterns::read(text).map_err(|why| out.complain(&out.lang.refused(&why, text))));
        let transition = match read(&self.from)?.transition_to(&read(&self.to)?) {
            Ok(transition) => transition,
            Err(TransitionError::Notation) => return Err(Failure(lang.obstacle(TransitionError::Notation))),
            Err(obstacle) => {
                let reason = if obstacle == TransitionError::Invalid { "invalid" } else { "balls" };
                out.report(&json!({"possible": false, "reason": reason}), &[lang.obstacle(obstacle)])?;
                return Ok(Answer::No);
            }
        };
        let change = |PatternChange { after, throws, then }: &PatternChange| {
            let throws = throws.as_ref().map(ToString::to_string).unwrap_or_default();
            json!({"after": after.to_string(), "throws": throws, "then": then.to_string()})
        };
        let (journey, text) = (&transition.journey, &transition.text);
        let json = json!({"possible": true, "reason": null, "there": change(&journey.there), "back": change(&journey.back), "pattern": text});
        let whole = text.iter().map(|text| tr!(lang, "transition-whole", pattern = text));
        out.report(&json, &Vec::from_iter(lang.journey(journey).into_iter().chain(whole)))?;
        Ok(Answer::Yes)
    }
}
