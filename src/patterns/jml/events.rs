//! A file's events and positions, in our axes and units.

use super::xml::{self, children, is};
use super::{Broken, Cause, MAX_EVENTS};
use crate::motion::script::{HandKeyframe, PropAction};
use crate::motion::{Catching, Fall, Physics, Rebound, Stand};
use crate::patterns::yes_or_no;
use crate::siteswap::{Bounce, Hand, Holder, MAX_BOUNCES};
use glam::DVec3;
use roxmltree::Node;

/// Where an event's 0, 0, 0 is, in the juggler's own space.
pub const ORIGIN: DVec3 = DVec3::new(0.0, 1.0, 0.3);
pub const USUAL_GRAVITY: f64 = 9.8;
const FURTHEST_CM: f64 = 1000.0;
const LATEST_SECONDS: f64 = 100_000.0;

/// At its own time, which may lie outside the first period.
pub fn cue(event: Node, jugglers: usize, paths: usize, is_y_up: bool) -> Result<HandKeyframe, Broken> {
    let [x, y, z] = ["x", "y", "z"].map(|axis| xml::number(event, axis, Some(0.0), FURTHEST_CM));
    let (forwards, up) = if is_y_up { (z?, y?) } else { (y?, z?) };
    let holder = xml::value(event, "hand", None, |text| {
        let (juggler, side) = text.split_once(':').unwrap_or(("1", text));
        let hand = ["right", "left"].iter().position(|name| side.trim().eq_ignore_ascii_case(name))?;
        let juggler = juggler.trim().parse::<usize>().ok().filter(|number| (1..=jugglers).contains(number))?;
        Some(Holder { juggler: juggler - 1, hand: Hand::BOTH[hand] })
    })?;
    let action = |node: Node| Ok((xml::count(node, "path", None, 1..=paths)? - 1, action(node)?));
    let actions = actions(event).take(2 * paths + 1).map(action).collect::<Result<_, Broken>>();
    Ok(HandKeyframe {
        seconds: xml::number(event, "t", None, LATEST_SECONDS)?,
        holder,
        at: ORIGIN + DVec3::new(-x?, up, forwards) / 100.0,
        actions: actions.map_err(|broken| broken.cause.at(event))?,
    })
}

/// What is caught in an event can be thrown in it too.
fn actions<'a, 'b>(event: Node<'a, 'b>) -> impl Iterator<Item = Node<'a, 'b>> {
    ["catch", "softcatch", "holding", "throw"].into_iter().flat_map(move |name| children(event, name))
}

/// As the event itself has it, whichever copy is at fault.
pub fn path(event: Node, action: usize) -> usize {
    actions(event).nth(action).and_then(|node| xml::attribute(node, "path")?.parse().ok()).unwrap_or(0)
}

fn action(node: Node) -> Result<PropAction, Broken> {
    let kind = xml::attribute(node, "type").unwrap_or_default().to_lowercase();
    Ok(match kind.as_str() {
        _ if is(node, "holding") => PropAction::Hold,
        _ if is(node, "softcatch") => PropAction::Catch(Catching::Soft),
        "" | "toss" | "bounce" if is(node, "throw") => PropAction::Throw(fall(node, kind == "bounce")?),
        "" | "natural" if is(node, "catch") => PropAction::Catch(Catching::Natural),
        "soft" if is(node, "catch") => PropAction::Catch(Catching::Soft),
        "grab" if is(node, "catch") => PropAction::Catch(Catching::Grab),
        _ => return Err(xml::wrong(node, "type", &kind)),
    })
}

fn fall(throw: Node, bounces: bool) -> Result<Fall, Broken> {
    let style = Bounce { times: 1, forced: false, hyper: false };
    let (mut gravity, mut rebound) = (USUAL_GRAVITY, Rebound { style, plane: 0.0, keeps: Rebound::USUALLY_KEEPS });
    for (name, value) in xml::modifiers(throw) {
        let mut follow = || {
            match name.as_str() {
                "g" => gravity = xml::decimal(value, 0.0..=100.0 * Physics::GRAVITIES.end())? / 100.0,
                "bounces" => {
                    rebound.style.times = value.parse().ok().filter(|times| (1..=MAX_BOUNCES).contains(times))?
                }
                "forced" => rebound.style.forced = yes_or_no(value)?,
                "hyper" => rebound.style.hyper = yes_or_no(value)?,
                "bounceplane" => rebound.plane = xml::decimal(value, -FURTHEST_CM..=FURTHEST_CM)? / 100.0,
                "bouncefrac" => rebound.keeps = xml::decimal(value, Physics::KEEPS)?,
                _ => return None,
            }
            Some(())
        };
        follow().ok_or_else(|| xml::wrong(throw, "mod", &format!("{name}={value}")))?;
    }
    Ok(Fall { gravity, rebound: bounces.then_some(rebound) })
}

/// Where a juggler stands for whom the file has no position.
pub fn usual_stand(juggler: usize, jugglers: usize) -> Stand {
    Stand::in_a_ring(juggler, jugglers, 0.7, 0.65)
}

pub fn walks(pattern: Node, jugglers: usize) -> Result<Vec<Vec<(f64, Stand)>>, Broken> {
    let mut walks = vec![Vec::new(); jugglers];
    for (index, position) in children(pattern, "position").enumerate() {
        if index >= MAX_EVENTS {
            return Err(Cause::TooManyEvents.into());
        }
        let number = |name, usual: f64| xml::number(position, name, Some(usual), 100.0 * Stand::FURTHEST);
        let angle = xml::number(position, "angle", Some(0.0), 1e6)?;
        let stand = Stand::written(angle, [number("x", 0.0)?, number("y", 0.0)?, number("z", 100.0)?]);
        let juggler = xml::count(position, "juggler", Some(1), 1..=jugglers)?;
        walks[juggler - 1].push((xml::number(position, "t", Some(0.0), LATEST_SECONDS)?, stand));
    }
    for (juggler, stops) in walks.iter_mut().enumerate().filter(|(_, stops)| stops.is_empty()) {
        stops.push((0.0, usual_stand(juggler, jugglers)));
    }
    Ok(walks)
}
