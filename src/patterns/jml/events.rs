//! Reading a JML file's `<event>` and `<position>` elements, and converting their axes and units.

use super::xml::{self, children, has_name};
use super::{JmlError, JmlProblem, MAX_EVENTS};
use crate::motion::script::{HandKeyframe, PropAction};
use crate::motion::{CM_PER_METRE, Catching, FlightPhysics, Physics, Rebound, Stand};
use crate::patterns::yes_or_no;
use crate::siteswap::{Bounce, Hand, Holder, MAX_BOUNCES};
use glam::DVec3;
use roxmltree::Node;

/// Where an event's 0, 0, 0 is, in the juggler's own space.
pub const ORIGIN: DVec3 = DVec3::new(0.0, 1.0, 0.3);
/// Juggling Lab's default gravity, in m/s².
pub const DEFAULT_GRAVITY: f64 = 9.8;
const MAX_DISTANCE_CM: f64 = 1000.0;
const MAX_SECONDS: f64 = 100_000.0;
const MAX_ANGLE_DEGREES: f64 = 1e6;
/// The `z` of a `<position>` that gives none.
const DEFAULT_POSITION_Z_CM: f64 = 100.0;
/// Jugglers without a position stand in a ring of at least this radius, in metres.
const MIN_RING_RADIUS: f64 = 0.7;
/// Neighbours in that ring stand at least twice this far apart, in metres.
const ELBOW_ROOM: f64 = 0.65;

/// Read an `<event>`. The keyframe has the event's own time, which may lie outside the first
/// period.
pub fn keyframe(
    event: Node,
    jugglers: usize,
    paths: usize,
    is_y_up: bool,
) -> Result<HandKeyframe, JmlError> {
    let [x, y, z] =
        ["x", "y", "z"].map(|axis| xml::number(event, axis, Some(0.0), MAX_DISTANCE_CM));
    let (forwards, up) = if is_y_up { (z?, y?) } else { (y?, z?) };
    let holder = xml::value(event, "hand", None, |text| {
        let (juggler, side) = text.split_once(':').unwrap_or(("1", text));
        let hand = ["right", "left"]
            .iter()
            .position(|name| side.trim().eq_ignore_ascii_case(name))?;
        let juggler = juggler
            .trim()
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=jugglers).contains(number))?;
        Some(Holder {
            juggler: juggler - 1,
            hand: Hand::BOTH[hand],
        })
    })?;
    let path_and_action = |node: Node| {
        Ok((
            xml::count(node, "path", None, 1..=paths)? - 1,
            action(node)?,
        ))
    };
    let actions = actions(event)
        .take(2 * paths + 1)
        .map(path_and_action)
        .collect::<Result<_, JmlError>>();
    Ok(HandKeyframe {
        seconds: xml::number(event, "t", None, MAX_SECONDS)?,
        holder,
        at: ORIGIN + DVec3::new(-x?, up, forwards) / CM_PER_METRE,
        actions: actions.map_err(|broken| broken.cause.at(event))?,
    })
}

/// The elements for an event's actions. Catches come first, because a prop that is caught in an
/// event can be thrown in it too.
fn actions<'a, 'b>(event: Node<'a, 'b>) -> impl Iterator<Item = Node<'a, 'b>> {
    ["catch", "softcatch", "holding", "throw"]
        .into_iter()
        .flat_map(move |name| children(event, name))
}

/// The path of an action as the event itself numbers it, whichever of its copies is at fault.
pub fn path(event: Node, action: usize) -> usize {
    actions(event)
        .nth(action)
        .and_then(|node| xml::attribute(node, "path")?.parse().ok())
        .unwrap_or(0)
}

fn action(node: Node) -> Result<PropAction, JmlError> {
    let kind = xml::attribute(node, "type")
        .unwrap_or_default()
        .to_lowercase();
    Ok(match kind.as_str() {
        _ if has_name(node, "holding") => PropAction::Hold,
        _ if has_name(node, "softcatch") => PropAction::Catch(Catching::Soft),
        "" | "toss" | "bounce" if has_name(node, "throw") => {
            PropAction::Throw(fall(node, kind == "bounce")?)
        }
        "" | "natural" if has_name(node, "catch") => PropAction::Catch(Catching::Natural),
        "soft" if has_name(node, "catch") => PropAction::Catch(Catching::Soft),
        "grab" if has_name(node, "catch") => PropAction::Catch(Catching::Grab),
        _ => return Err(xml::invalid_value(node, "type", &kind)),
    })
}

/// Read the gravity and the bounce of a `<throw>` from its modifiers.
fn fall(throw: Node, bounces: bool) -> Result<FlightPhysics, JmlError> {
    let style = Bounce {
        times: 1,
        forced: false,
        hyper: false,
    };
    let mut gravity = DEFAULT_GRAVITY;
    let mut rebound = Rebound {
        style,
        plane: 0.0,
        keeps: Rebound::USUALLY_KEEPS,
    };
    for (name, value) in xml::modifiers(throw) {
        apply_modifier(&name, value, &mut gravity, &mut rebound)
            .ok_or_else(|| xml::invalid_value(throw, "mod", &format!("{name}={value}")))?;
    }
    Ok(FlightPhysics {
        gravity,
        rebound: bounces.then_some(rebound),
    })
}

/// Apply one modifier of a throw. Returns None if its name is unknown or its value is invalid.
fn apply_modifier(name: &str, value: &str, gravity: &mut f64, rebound: &mut Rebound) -> Option<()> {
    match name {
        "g" => {
            *gravity =
                xml::decimal(value, 0.0..=CM_PER_METRE * Physics::GRAVITIES.end())? / CM_PER_METRE
        }
        "bounces" => {
            rebound.style.times = value
                .parse()
                .ok()
                .filter(|times| (1..=MAX_BOUNCES).contains(times))?
        }
        "forced" => rebound.style.forced = yes_or_no(value)?,
        "hyper" => rebound.style.hyper = yes_or_no(value)?,
        "bounceplane" => {
            rebound.plane = xml::decimal(value, -MAX_DISTANCE_CM..=MAX_DISTANCE_CM)? / CM_PER_METRE
        }
        "bouncefrac" => rebound.keeps = xml::decimal(value, Physics::KEEPS)?,
        _ => return None,
    }
    Some(())
}

/// Where a juggler stands for whom the file has no position.
pub fn default_stand(juggler: usize, jugglers: usize) -> Stand {
    Stand::in_a_ring(juggler, jugglers, MIN_RING_RADIUS, ELBOW_ROOM)
}

/// Read the `<position>` elements: for each juggler, where they stand at which second.
pub fn walks(pattern: Node, jugglers: usize) -> Result<Vec<Vec<(f64, Stand)>>, JmlError> {
    let mut walks = vec![Vec::new(); jugglers];
    for (index, position) in children(pattern, "position").enumerate() {
        if index >= MAX_EVENTS {
            return Err(JmlProblem::TooManyEvents.into());
        }
        let number = |name, default: f64| {
            xml::number(
                position,
                name,
                Some(default),
                CM_PER_METRE * Stand::FURTHEST,
            )
        };
        let angle = xml::number(position, "angle", Some(0.0), MAX_ANGLE_DEGREES)?;
        let stand = Stand::written(
            angle,
            [
                number("x", 0.0)?,
                number("y", 0.0)?,
                number("z", DEFAULT_POSITION_Z_CM)?,
            ],
        );
        let juggler = xml::count(position, "juggler", Some(1), 1..=jugglers)?;
        walks[juggler - 1].push((xml::number(position, "t", Some(0.0), MAX_SECONDS)?, stand));
    }
    for (juggler, stops) in walks
        .iter_mut()
        .enumerate()
        .filter(|(_, stops)| stops.is_empty())
    {
        stops.push((0.0, default_stand(juggler, jugglers)));
    }
    Ok(walks)
}
