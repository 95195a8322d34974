//! A motion as a file in Juggling Lab's format.

use super::events::{ORIGIN, USUAL_GRAVITY, usual_stand};
use crate::motion::script::{HandKeyframe, PropAction, UncheckedScript};
use crate::motion::{Catching, Fall, Motion, Rebound};
use crate::siteswap::{Hand, PropKind, typed};

/// Juggling Lab has no clubs, so those become balls. `colours` has one for each prop.
pub fn write(motion: &Motion, title: &str, colours: &[[u8; 3]]) -> String {
    let draft = motion.record();
    let title = typed::printable(title).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<!DOCTYPE jml SYSTEM "file://jml.dtd">"#.to_owned(),
        r#"<jml version="3">"#.to_owned(),
        "<pattern>".to_owned(),
        format!("<title>{}</title>", title.replace(['\u{fffe}', '\u{ffff}'], "")),
    ];
    let kind = if motion.prop_kind() == PropKind::Rings { "ring" } else { "ball" };
    lines.extend(
        colours
            .iter()
            .map(|[red, green, blue]| format!(r#"<prop type="{kind}" mod="color={{{red},{green},{blue}}}"/>"#)),
    );
    let (jugglers, paths) = (draft.walks.len(), draft.successors.len());
    lines.push(format!(r#"<setup jugglers="{jugglers}" paths="{paths}" props="{}"/>"#, numbers(0..paths)));
    let (pperm, delay) = (cycles(&draft), decimal(draft.seconds, 6));
    lines.push(format!(r#"<symmetry type="delay" pperm="{pperm}" delay="{delay}"/>"#));
    for (juggler, stops) in draft.walks.iter().enumerate() {
        for &(seconds, stand) in stops.iter().filter(|_| stops[..] != [(0.0, usual_stand(juggler, jugglers))]) {
            let (angle, place) = stand.as_written();
            let ([x, y, z], t, angle) = (place.map(|cm| decimal(cm, 2)), decimal(seconds, 6), decimal(angle, 3));
            lines.push(format!(
                r#"<position x="{x}" y="{y}" z="{z}" t="{t}" angle="{angle}" juggler="{}"/>"#,
                juggler + 1
            ));
        }
    }
    lines.extend(draft.cues.iter().flat_map(event));
    lines.extend(["</pattern>", "</jml>", ""].map(str::to_owned));
    lines.join("\n")
}

fn event(cue: &HandKeyframe) -> Vec<String> {
    let at = (cue.at - ORIGIN) * 100.0;
    let ([x, y, z], t) = ([-at.x, at.z, at.y].map(|cm| decimal(cm, 2)), decimal(cue.seconds, 6));
    let hand = format!("{}:{}", cue.holder.juggler + 1, if cue.holder.hand == Hand::Right { "right" } else { "left" });
    let actions = cue.actions.iter().map(|&(prop, action)| match action {
        PropAction::Throw(fall) => format!(r#"<throw path="{}" {}/>"#, prop + 1, flight(fall)),
        PropAction::Catch(Catching::Natural) => format!(r#"<catch path="{}"/>"#, prop + 1),
        PropAction::Catch(Catching::Soft) => format!(r#"<catch path="{}" type="soft"/>"#, prop + 1),
        PropAction::Catch(Catching::Grab) => format!(r#"<catch path="{}" type="grab"/>"#, prop + 1),
        PropAction::Hold => format!(r#"<holding path="{}"/>"#, prop + 1),
    });
    let opening = format!(r#"<event x="{x}" y="{y}" z="{z}" t="{t}" hand="{hand}">"#);
    [opening].into_iter().chain(actions).chain(["</event>".to_owned()]).collect()
}

fn flight(Fall { gravity, rebound }: Fall) -> String {
    // Our 9.81 and their 9.8 are both the Earth's.
    let mut modifiers =
        Vec::from_iter(((gravity - USUAL_GRAVITY).abs() > 0.015).then(|| format!("g={}", decimal(100.0 * gravity, 3))));
    modifiers.extend(rebound.map(|Rebound { style, plane, keeps }| {
        let (times, forced, hyper, plane) = (style.times, style.forced, style.hyper, decimal(100.0 * plane, 2));
        format!("bounces={times};forced={forced};hyper={hyper};bounceplane={plane};bouncefrac={keeps}")
    }));
    let kind = if rebound.is_some() { "bounce" } else { "toss" };
    if modifiers.is_empty() {
        format!(r#"type="{kind}""#)
    } else {
        format!(r#"type="{kind}" mod="{}""#, modifiers.join(";"))
    }
}

fn decimal(number: f64, places: i32) -> f64 {
    // Adding zero takes the sign off a −0.
    (number * 10f64.powi(places)).round() / 10f64.powi(places) + 0.0
}

fn numbers(indexes: impl Iterator<Item = usize>) -> String {
    Vec::from_iter(indexes.map(|index| (index + 1).to_string())).join(",")
}

fn cycles(draft: &UncheckedScript) -> String {
    draft.cycles().map(|props| format!("({})", numbers(props.into_iter()))).collect()
}
