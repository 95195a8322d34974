//! Whether a camera stands well, told from a few trial throws.

use super::{DetectedThrows, quantile};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SetUp {
    /// Nothing has been thrown lately.
    #[default]
    Untried,
    TopCutOff,
    HandsCutOff,
    OffCentre,
    TooFar,
    /// Few frames a second, or little contrast.
    TooDim,
    Good,
}

impl SetUp {
    pub fn of(sighting: &DetectedThrows) -> Self {
        let recent = sighting.tosses.iter().filter(|toss| toss.weight > 0.7 && toss.catch() > sighting.seconds - 4.0);
        let (Some(framing), 3..) = (&sighting.framing, recent.clone().count()) else { return Self::Untried };
        let places = recent.map(|toss| {
            let [top, hand] = [toss.path.apex, toss.path.at(toss.release)].map(|at| framing.place(at, toss.release));
            (top, hand, (hand.y - top.y) * framing.size.y / toss.height)
        });
        let share = |share, of: fn((glam::DVec2, glam::DVec2, f64)) -> f64| {
            quantile(places.clone().map(|place| (of(place), 1.0)), share).unwrap_or_default()
        };
        [
            (share(0.2, |(top, ..)| top.y) < 0.03, Self::TopCutOff),
            (share(0.5, |(_, hand, _)| hand.y) > 0.92, Self::HandsCutOff),
            (share(0.5, |(top, ..)| (top.x - 0.5).abs()) > 0.3, Self::OffCentre),
            // Pixels for a metre: a ball would be under six wide.
            (share(0.5, |(.., metre)| metre) < 80.0, Self::TooFar),
            (!sighting.is_keen, Self::TooDim),
        ]
        .into_iter()
        .find_map(|(holds, fault)| holds.then_some(fault))
        .unwrap_or(Self::Good)
    }
}
