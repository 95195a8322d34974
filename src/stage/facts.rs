//! The few facts that stand beside a pattern on stage.

use crate::performance::act::Act;
use crate::siteswap::Pattern;
use crate::text::{Lang, tr};

/// Below this height, in metres, a pattern's height is not worth naming.
const NOTABLE_HEIGHT: f64 = 1.25;

/// Describes an act's props, period and height. For a sequence that is no siteswap, it says what
/// goes wrong instead.
pub fn of_act(lang: Lang, act: &Act) -> Vec<String> {
    if let Some(sequence) = act.pattern.solo()
        && let Err(fault) = Pattern::new(sequence.clone())
    {
        return vec![lang.fault(&fault, sequence)];
    }
    let mut facts = Vec::from_iter(lang.facts(&act.pattern, act.motion.prop_kind()));
    if act.motion.top() > NOTABLE_HEIGHT {
        facts.push(tr!(
            lang,
            "height",
            metres = lang.decimal(act.motion.top(), 1)
        ));
    }
    facts
}
