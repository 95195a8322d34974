//! Sorts a clip's arcs by juggler. One juggler's balls fly in one place, and fall at one rate in
//! pixels. Arcs that keep another juggler's beat exactly are that juggler's shadow.

use super::DetectedThrows;
use super::flights::{FittedArc, Scale, find_flights};
use crate::review::detection::Observations;
use crate::review::detection::tracker::TrackedArc;
use glam::DVec2;
use std::sync::Arc;

/// At most this many groups of arcs are looked at.
const MAX_GROUPS: usize = 6;
/// A juggler's apexes are within this many metres of their middle.
const REACH_METRES: f64 = 0.66;
/// Anyone but the first juggler needs this many whole flights. Somebody who stands in front needs
/// fewer, if they are high: it is better to be unsure about them than sure about the wrong person.
const MIN_FLIGHTS: usize = 5;
const MIN_FLIGHTS_IN_FRONT: usize = 2;
const MIN_HIGH_FLIGHT_METRES: f64 = 0.6;
/// Two jugglers stand equally near if their sizes differ by less than this factor.
const SAME_DISTANCE_FACTOR: f64 = 1.15;
/// A juggler who looks smaller than this share of the chosen one is somebody else.
const MIN_CHOSEN_SCALE: f64 = 0.72;

/// Everyone who juggles in a clip.
#[derive(Clone, Debug, Default)]
pub struct Jugglers {
    /// The nearest juggler is the first.
    pub all: Vec<Arc<DetectedThrows>>,
    /// This has the clip's length and picture, but no throws.
    nobody: Arc<DetectedThrows>,
}

/// Says which of several jugglers is meant, in a way that also holds for the next clip from the
/// same camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JugglerChoice {
    /// The place between the hands, and the length of a metre. Both are in the picture's heights.
    place: DVec2,
    metre: f64,
}

impl JugglerChoice {
    pub fn of(detected: &DetectedThrows) -> Option<Self> {
        let positions = &detected.picture.as_ref()?.frame_positions;
        let place = detected.places.at(detected.seconds)?;
        Some(Self {
            place: positions.place(place, detected.seconds) * positions.size / positions.size.y,
            metre: detected.metre / positions.size.y,
        })
    }
}

impl Jugglers {
    pub fn of(observations: &Observations) -> Self {
        let mut groups = find_groups(observations);
        let middle = observations
            .picture
            .as_ref()
            .map_or(0.0, |picture| picture.frame_positions.size.x / 2.0);
        groups.sort_by(|a, b| b.scale.metre.total_cmp(&a.scale.metre));
        let nearest = groups.first().map_or(0.0, |group| group.scale.metre);
        let in_front =
            groups.partition_point(|group| SAME_DISTANCE_FACTOR * group.scale.metre > nearest);
        groups[..in_front].sort_by(|a, b| (a.x - middle).abs().total_cmp(&(b.x - middle).abs()));

        let detected = |(index, group): (usize, &FlightGroup)| {
            let mut others = (0..groups.len()).filter(|&other| other != index);
            Arc::new(DetectedThrows {
                is_crowded: others.any(|other| group.is_beside(&groups[other])),
                ..DetectedThrows::of(&group.flights, group.scale, observations)
            })
        };
        Self {
            all: groups.iter().enumerate().map(detected).collect(),
            nobody: Arc::new(DetectedThrows::without_throws(observations)),
        }
    }

    /// Returns the throws of the chosen juggler, or without a choice those of the nearest. There
    /// are no throws if only people further back are juggling.
    pub fn chosen(&self, choice: Option<JugglerChoice>) -> &Arc<DetectedThrows> {
        let Some(choice) = choice else {
            return self.all.first().unwrap_or(&self.nobody);
        };
        let with_distance = |detected| {
            let own = JugglerChoice::of(Arc::as_ref(detected))?;
            let scale = own.metre / choice.metre;
            let metres = own.place.distance(choice.place) / choice.metre;
            (scale > MIN_CHOSEN_SCALE).then_some((detected, metres + scale.ln().abs()))
        };
        let candidates = self.all.iter().filter_map(with_distance);
        let best = candidates.min_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(&self.nobody, |(detected, _)| detected)
    }
}

/// The flights that share a place and a scale.
struct FlightGroup {
    flights: Vec<FittedArc>,
    scale: Scale,
    /// The x round which most of the apexes lie.
    x: f64,
}

impl FlightGroup {
    /// Returns the flights that were seen to rise and to fall, or to leave the picture at its top.
    fn whole_flights(&self) -> impl Iterator<Item = &FittedArc> {
        const MIN_SECONDS_ROUND_APEX: f64 = 0.1;
        self.flights.iter().filter(|flight| {
            let is_cut_off =
                flight.path.apex.y < 0.0 && flight.seen_metres > MIN_HIGH_FLIGHT_METRES;
            flight.is_clearly_a_ball()
                && flight.is_mostly_kept
                && flight.shows_its_fall(self.scale)
                && (flight.seconds_round_apex() > MIN_SECONDS_ROUND_APEX || is_cut_off)
        })
    }

    fn has_enough_flights(&self, is_in_front: bool) -> bool {
        let high = self
            .whole_flights()
            .filter(|flight| flight.seen_metres > MIN_HIGH_FLIGHT_METRES);
        self.whole_flights().count() >= MIN_FLIGHTS
            || (is_in_front && high.count() >= MIN_FLIGHTS_IN_FRONT)
    }

    /// Tells whether the balls of the two groups fly through the same part of the picture.
    fn is_beside(&self, other: &Self) -> bool {
        (self.x - other.x).abs() < REACH_METRES * (self.scale.metre + other.scale.metre)
    }

    /// Tells whether both have the same place and size, as when a part of a clip is in slow motion.
    fn is_same_person(&self, other: &Self) -> bool {
        (self.x - other.x).abs() < REACH_METRES * self.scale.metre
            && (self.scale.metre / other.scale.metre).ln().abs() < 2.0 * SAME_DISTANCE_FACTOR.ln()
    }

    /// Tells whether most flights turn at the very moment at which one of the other group does.
    fn is_shadow_of(&self, other: &Self) -> bool {
        const MAX_APEX_GAP: f64 = 0.035;
        const MIN_SHARE: f64 = 0.7;
        let turns_with_other = |flight: &&FittedArc| {
            let earliest = flight.path.apex_seconds - MAX_APEX_GAP;
            let index = other
                .flights
                .partition_point(|other| other.path.apex_seconds < earliest);
            let next = other.flights.get(index);
            next.is_some_and(|next| next.path.apex_seconds < earliest + 2.0 * MAX_APEX_GAP)
        };
        self.whole_flights().filter(turns_with_other).count() as f64
            > MIN_SHARE * self.whole_flights().count() as f64
    }
}

/// Takes the strongest group out of the arcs, again and again, and keeps those that are jugglers.
fn find_groups(observations: &Observations) -> Vec<FlightGroup> {
    let is_video = observations.picture.is_some();
    let mut arcs = Vec::from_iter(&observations.arcs);
    let mut groups = Vec::<FlightGroup>::new();
    for _ in 0..MAX_GROUPS {
        let Some(group) = take_group(&mut arcs, is_video) else {
            break;
        };
        let is_in_front = groups
            .iter()
            .all(|other| group.scale.metre > SAME_DISTANCE_FACTOR * other.scale.metre);
        let is_juggler = group.has_enough_flights(is_in_front)
            && !groups
                .iter()
                .any(|other| group.is_shadow_of(other) || group.is_same_person(other));
        if groups.is_empty() || is_juggler {
            groups.push(group);
        }
    }
    if groups.len() > 1 && !groups[0].has_enough_flights(true) {
        groups.remove(0);
    }
    groups
}

/// Finds the group that has most evidence, and removes its arcs.
fn take_group(arcs: &mut Vec<&TrackedArc>, is_video: bool) -> Option<FlightGroup> {
    // Everyone's arcs vote on the first scale. Only those in the busiest place vote on the second.
    let (flights, scale) = find_flights(arcs, is_video)?;
    let reach = REACH_METRES * scale.metre;
    let track = follow_juggler(&flights, reach)?;
    let is_near = |seconds: f64, x: f64| {
        let next = track.partition_point(|&(time, _)| time < seconds);
        (x - track[next.min(track.len() - 1)].1).abs() < reach
    };
    let is_arc_near = |arc: &&TrackedArc| {
        let middle = arc.points[arc.points.len() / 2];
        is_near(middle.seconds, middle.at.x)
    };
    let near = Vec::from_iter(arcs.iter().copied().filter(is_arc_near));
    let (flights, scale) = find_flights(&near, is_video)?;
    arcs.retain(|arc| !is_arc_near(arc) || !scale.fits(arc));
    let x = crate::review::median(track.iter().map(|&(_, x)| x))?;
    Some(FlightGroup { flights, scale, x })
}

/// Finds the place where most clear flights are, and follows it through the clip as the juggler
/// wanders. Returns times and their x, in order, and at least one.
fn follow_juggler(flights: &[FittedArc], reach: f64) -> Option<Vec<(f64, f64)>> {
    /// Each flight moves the place by this share of the way towards its own apex.
    const PULL: f64 = 0.2;
    /// A flight's company is counted among this many flights before and after it.
    const COMPANY: usize = 40;
    let clear = flights.iter().filter(|flight| flight.is_clear);
    let apexes = Vec::from_iter(clear.map(|flight| (flight.path.apex_seconds, flight.path.apex.x)));
    let company = |index: usize| {
        let (_, own_x) = apexes[index];
        let around = apexes[index.saturating_sub(COMPANY)..].iter();
        around
            .take(2 * COMPANY)
            .map(|&(_, x)| x)
            .filter(move |x| (x - own_x).abs() < reach)
    };
    let busiest = (0..apexes.len()).max_by_key(|&index| company(index).count())?;
    let start = crate::review::mean(company(busiest));
    let follow = |place: &mut f64, &(seconds, x): &(f64, f64)| {
        if (x - *place).abs() < reach {
            *place += PULL * (x - *place);
        }
        Some((seconds, *place))
    };
    let mut track = Vec::from_iter(apexes[..busiest].iter().rev().scan(start, follow));
    track.reverse();
    track.extend(apexes[busiest..].iter().scan(start, follow));
    Some(track)
}
