//! Subtracting the period from high cards (R22, R23).

use super::Level;
use crate::siteswap::Numbers;

/// For each card, whether the period is subtracted from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handicap(pub Vec<bool>);

/// Why the thrown numbers do not follow from the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandicapFault {
    /// The number of throws does not fit the number of cards.
    Length { thrown: usize },
    /// In the rotation that fits best, this is the first card that cannot be thrown so.
    Card {
        place: usize,
        thrown: u16,
        why: Unreachable,
    },
}

/// Why a card cannot be thrown as a given number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    NotAboveLevel,
    BelowPeriod,
    MoreThanOnce,
    OtherNumber,
}

impl Handicap {
    /// Reduce every card that may be reduced. If that would leave only one number, the first such
    /// card is not reduced.
    pub fn usual(laid: &Numbers, level: Level) -> Self {
        let mut handicap = Self::full(laid, level);
        if !handicap.apply(laid).has_two_different()
            && let Some(first) = handicap.0.iter_mut().find(|reduced| **reduced)
        {
            *first = false;
        }
        handicap
    }

    /// Reduce every card that may be reduced.
    pub fn full(laid: &Numbers, level: Level) -> Self {
        Self(
            laid.iter()
                .map(|&value| level.may_reduce(value, laid.len()))
                .collect(),
        )
    }

    /// Every pattern that the numbers may be thrown as, each once, those with the fewest balls
    /// first.
    pub fn choices(laid: &Numbers, level: Level) -> Vec<Numbers> {
        // No card is above 11, so at most 11 can be reduced.
        let reducible = Vec::from_iter(
            (0..laid.len()).filter(|&place| level.may_reduce(laid[place], laid.len())),
        );
        // `chosen` has one bit for each card that can be reduced.
        let thrown = |chosen: usize| {
            let mut handicap = Self(vec![false; laid.len()]);
            for (bit, &place) in reducible.iter().enumerate() {
                handicap.0[place] = chosen >> bit & 1 == 1;
            }
            handicap.apply(laid)
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let mut choices = Vec::from_iter((0..1 << reducible.len()).map(thrown));
        choices.retain(|thrown| thrown.has_two_different() && seen.insert(thrown.canonical()));
        choices.sort_by_key(|thrown| (thrown.balls(), thrown.highest()));
        choices
    }

    pub fn apply(&self, laid: &Numbers) -> Numbers {
        let period = laid.len() as u16;
        let reduced = self.0.iter().chain(std::iter::repeat(&false));
        laid.iter()
            .zip(reduced)
            .map(|(&value, &reduced)| {
                if reduced {
                    value.saturating_sub(period)
                } else {
                    value
                }
            })
            .collect()
    }

    /// `thrown` with one number for each card, in the rotation that comes closest to what the level
    /// allows.
    pub fn best_rotation(thrown: &Numbers, laid: &Numbers, level: Level) -> Numbers {
        let unit = thrown.unit();
        let declared: Numbers = unit.iter().copied().cycle().take(laid.len()).collect();
        let badness = |aligned: &Numbers| {
            let faults = faults(aligned, laid, level);
            (
                faults
                    .iter()
                    .filter(|(_, why)| *why == Unreachable::OtherNumber)
                    .count(),
                faults.len(),
            )
        };
        (0..unit.len())
            .map(|by| declared.rotated(by))
            .min_by_key(badness)
            .unwrap_or_default()
    }

    /// The handicap that gives `thrown`, which may be any rotation or repetition of the result.
    /// Also returns `thrown` as it was declared, with one number for each card.
    pub fn leading_to(
        thrown: &Numbers,
        laid: &Numbers,
        level: Level,
    ) -> Result<(Self, Numbers), HandicapFault> {
        let unit = thrown.unit();
        let period = laid.len();
        if unit.is_empty() || !period.is_multiple_of(unit.len()) {
            return Err(HandicapFault::Length {
                thrown: thrown.len(),
            });
        }
        let declared: Numbers = unit.iter().copied().cycle().take(period).collect();
        let aligned = Self::best_rotation(thrown, laid, level);
        match faults(&aligned, laid, level).first() {
            Some(&(place, why)) => Err(HandicapFault::Card {
                place,
                thrown: aligned[place],
                why,
            }),
            None => Ok((
                Self(
                    laid.iter()
                        .zip(aligned.iter())
                        .map(|(a, b)| a != b)
                        .collect(),
                ),
                declared,
            )),
        }
    }
}

/// The places of the cards that cannot be thrown as `aligned` says, and why.
fn faults(aligned: &Numbers, laid: &Numbers, level: Level) -> Vec<(usize, Unreachable)> {
    let fault = |place| {
        Some((
            place,
            why_unreachable(laid[place], aligned[place], laid.len(), level)?,
        ))
    };
    (0..laid.len()).filter_map(fault).collect()
}

fn why_unreachable(laid: u16, thrown: u16, period: usize, level: Level) -> Option<Unreachable> {
    let subtracted = usize::from(laid.saturating_sub(thrown));
    if laid == thrown || (subtracted == period && level.may_reduce(laid, period)) {
        None
    } else if subtracted == period {
        Some(Unreachable::NotAboveLevel)
    } else if subtracted > 0 && subtracted.is_multiple_of(period) {
        Some(Unreachable::MoreThanOnce)
    } else if subtracted > 0 && usize::from(laid) < period {
        Some(Unreachable::BelowPeriod)
    } else {
        Some(Unreachable::OtherNumber)
    }
}
