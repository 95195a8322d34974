//! Writing a motion as a JML file.

use super::events::{DEFAULT_GRAVITY, ORIGIN, default_stand};
use crate::motion::script::{HandKeyframe, PropAction, UncheckedScript};
use crate::motion::{CM_PER_METRE, Catching, FlightPhysics, Motion, Rebound};
use crate::siteswap::{Bounce, Hand, PropKind, typed};

/// The numbers of decimal places that are written.
const SECONDS_PLACES: i32 = 6;
const CM_PLACES: i32 = 2;
const ANGLE_PLACES: i32 = 3;
const GRAVITY_PLACES: i32 = 3;
/// A gravity this close to Juggling Lab's default is not written: our 9.81 and their 9.8 are both
/// the Earth's.
const GRAVITY_TOLERANCE: f64 = 0.015;

/// Write a motion as JML. Juggling Lab has no clubs, so those become balls. `colours` has a colour
/// for each prop.
pub fn write(motion: &Motion, title: &str, colours: &[[u8; 3]]) -> String {
    let script = motion.to_script();
    let title = typed::printable(title)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<!DOCTYPE jml SYSTEM "file://jml.dtd">"#.to_owned(),
        r#"<jml version="3">"#.to_owned(),
        "<pattern>".to_owned(),
        format!(
            "<title>{}</title>",
            title.replace(['\u{fffe}', '\u{ffff}'], "")
        ),
    ];
    let kind = if motion.prop_kind() == PropKind::Rings {
        "ring"
    } else {
        "ball"
    };
    lines.extend(colours.iter().map(|[red, green, blue]| {
        format!(r#"<prop type="{kind}" mod="color={{{red},{green},{blue}}}"/>"#)
    }));
    let jugglers = script.walks.len();
    let paths = script.successors.len();
    lines.push(format!(
        r#"<setup jugglers="{jugglers}" paths="{paths}" props="{}"/>"#,
        numbers(0..paths)
    ));
    let pperm = cycles(&script);
    let delay = rounded(script.seconds, SECONDS_PLACES);
    lines.push(format!(
        r#"<symmetry type="delay" pperm="{pperm}" delay="{delay}"/>"#
    ));
    for (juggler, stops) in script.walks.iter().enumerate() {
        if stops[..] == [(0.0, default_stand(juggler, jugglers))] {
            continue;
        }
        for &(seconds, stand) in stops {
            let (angle, place) = stand.as_written();
            let [x, y, z] = place.map(|cm| rounded(cm, CM_PLACES));
            let t = rounded(seconds, SECONDS_PLACES);
            let angle = rounded(angle, ANGLE_PLACES);
            lines.push(format!(
                r#"<position x="{x}" y="{y}" z="{z}" t="{t}" angle="{angle}" juggler="{}"/>"#,
                juggler + 1
            ));
        }
    }
    lines.extend(script.keyframes.iter().flat_map(event));
    lines.extend(["</pattern>", "</jml>", ""].map(str::to_owned));
    lines.join("\n")
}

/// The lines of a keyframe's `<event>` element.
fn event(keyframe: &HandKeyframe) -> Vec<String> {
    let at = (keyframe.at - ORIGIN) * CM_PER_METRE;
    let [x, y, z] = [-at.x, at.z, at.y].map(|cm| rounded(cm, CM_PLACES));
    let t = rounded(keyframe.seconds, SECONDS_PLACES);
    let hand = format!(
        "{}:{}",
        keyframe.holder.juggler + 1,
        if keyframe.holder.hand == Hand::Right {
            "right"
        } else {
            "left"
        }
    );
    let actions = keyframe.actions.iter().map(|&(prop, action)| match action {
        PropAction::Throw(fall) => {
            format!(r#"<throw path="{}" {}/>"#, prop + 1, throw_attributes(fall))
        }
        PropAction::Catch(Catching::Natural) => format!(r#"<catch path="{}"/>"#, prop + 1),
        PropAction::Catch(Catching::Soft) => format!(r#"<catch path="{}" type="soft"/>"#, prop + 1),
        PropAction::Catch(Catching::Grab) => format!(r#"<catch path="{}" type="grab"/>"#, prop + 1),
        PropAction::Hold => format!(r#"<holding path="{}"/>"#, prop + 1),
    });
    let opening = format!(r#"<event x="{x}" y="{y}" z="{z}" t="{t}" hand="{hand}">"#);
    [opening]
        .into_iter()
        .chain(actions)
        .chain(["</event>".to_owned()])
        .collect()
}

/// The `type` and `mod` attributes of a `<throw>`.
fn throw_attributes(FlightPhysics { gravity, rebound }: FlightPhysics) -> String {
    let mut modifiers = Vec::new();
    if (gravity - DEFAULT_GRAVITY).abs() > GRAVITY_TOLERANCE {
        modifiers.push(format!(
            "g={}",
            rounded(CM_PER_METRE * gravity, GRAVITY_PLACES)
        ));
    }
    if let Some(Rebound {
        style: Bounce {
            times,
            forced,
            hyper,
        },
        plane,
        keeps,
    }) = rebound
    {
        let plane = rounded(CM_PER_METRE * plane, CM_PLACES);
        modifiers.push(format!(
            "bounces={times};forced={forced};hyper={hyper};bounceplane={plane};bouncefrac={keeps}"
        ));
    }
    let kind = if rebound.is_some() { "bounce" } else { "toss" };
    if modifiers.is_empty() {
        format!(r#"type="{kind}""#)
    } else {
        format!(r#"type="{kind}" mod="{}""#, modifiers.join(";"))
    }
}

fn rounded(number: f64, places: i32) -> f64 {
    // Adding zero takes the sign off a −0.
    (number * 10f64.powi(places)).round() / 10f64.powi(places) + 0.0
}

/// List indexes as JML numbers them, from 1.
fn numbers(indexes: impl Iterator<Item = usize>) -> String {
    Vec::from_iter(indexes.map(|index| (index + 1).to_string())).join(",")
}

/// The permutation of the props over one period, in cycle notation.
fn cycles(script: &UncheckedScript) -> String {
    script
        .cycles()
        .map(|props| format!("({})", numbers(props.into_iter())))
        .collect()
}
