//! The settings that shape a pattern's motion, such as `bps=` and `hands=`.

use super::{AnyPattern, yes_or_no};
use crate::motion::{
    BodyPositions, CM_PER_METRE, Dwell, Edits, Hands, Physics, Style, Tempo, Width,
};
use crate::siteswap::{Arms, Notation, lcm};

/// Parses a number whose decimal mark is a point or a comma.
pub fn parse_decimal(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

/// Applies a setting that shapes the motion of `pattern`. Returns `None` if the setting is unknown
/// or its value cannot be used.
pub fn apply_motion_setting(
    style: &mut Style,
    name: &str,
    value: &str,
    pattern: &AnyPattern,
) -> Option<()> {
    match name {
        "mirrored" => style.variation.mirrored = yes_or_no(value)?,
        "edits" => {
            let fits = |edits: &Edits| edits.fit(pattern.jugglers(), pattern.editable_beats());
            style.edits = value.parse().ok().filter(fits)?;
        }
        // A hand-built pattern has no cycle. It defines its motion itself, and takes no others.
        _ => apply_siteswap_setting(
            style,
            name,
            &value.to_lowercase(),
            pattern.cycle()?,
            pattern,
        )?,
    }
    Some(())
}

/// Applies a setting of a siteswap whose throws repeat after `cycle` beats.
fn apply_siteswap_setting(
    style: &mut Style,
    name: &str,
    value: &str,
    cycle: usize,
    pattern: &AnyPattern,
) -> Option<()> {
    let number = || parse_decimal(value);
    let periods = [
        style.hands.as_ref().map(Hands::period),
        style.body.as_ref().map(BodyPositions::period),
    ];
    let fits = |period: usize| {
        periods.into_iter().flatten().fold(lcm(period, cycle), lcm) <= Hands::LONGEST_CYCLE
    };
    let has_hand_siteswap = matches!(pattern, AnyPattern::Passing(passing) if matches!(passing.notation, Notation::HandSiteswap { .. }));
    match (name, value) {
        ("bps", _) => style.tempo = Some(Tempo::written(number()?)?),
        ("dwell", _) => style.dwell = Dwell::written(number()?)?,
        ("dwellmax", _) if has_hand_siteswap => style.has_fixed_dwell = !yes_or_no(value)?,
        ("width", _) => style.width = Some(Width::new(number()?)?),
        ("twos", _) => style.variation.thrown_twos = yes_or_no(value)?,
        ("gravity", _) => {
            let gravity = number()? / CM_PER_METRE;
            if !Physics::GRAVITIES.contains(&gravity) {
                return None;
            }
            style.physics.gravity = gravity;
        }
        ("bouncefrac", _) => {
            style.physics.keeps = number().filter(|share| Physics::KEEPS.contains(share))?
        }
        // Props that land in one hand on one beat are always caught together, so only 0 fits.
        ("squeezebeats", _) if number() == Some(0.0) => {}
        // Mills Mess and the reverse cascade use our own arm movements, which keep the arms apart.
        ("hands", _) if Hands::is_mills_mess(value) => style.variation.arms = Arms::MillsMess,
        ("hands", Hands::REVERSE) => style.variation.arms = Arms::Reverse,
        ("hands", _) => {
            style.hands = Some(
                value
                    .parse()
                    .ok()
                    .filter(|hands: &Hands| fits(hands.period()))?,
            )
        }
        ("body", _) => {
            style.body = Some(
                value
                    .parse()
                    .ok()
                    .filter(|body: &BodyPositions| fits(body.period()))?,
            )
        }
        _ => return None,
    }
    Some(())
}
