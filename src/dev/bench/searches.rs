//! Planning motions and finding hints, on random input.

use super::{milliseconds, percentile};
use crate::motion::{Motion, Style};
use crate::patterns;
use crate::rummy::game::Setup;
use crate::rummy::{Cards, Lay, Level, Position};
use crate::scene::Presentation;
use crate::siteswap::Numbers;
use crate::store::lists::ListEntry;
use rand::prelude::*;

fn spread(mut times: Vec<f64>) -> String {
    let [median, high, most] = [0.5, 0.99, 1.0].map(|share| percentile(&mut times, share));
    format!("median {median:.2} ms, 99th percentile {high:.2} ms, slowest {most:.2} ms")
}

pub fn planning(lengths: std::ops::RangeInclusive<usize>, count: usize) -> String {
    let mut random = StdRng::seed_from_u64(1);
    let row = || {
        let length = random.random_range(lengths.clone());
        Numbers::from_iter((0..length).map(|_| random.random_range(0..=11))).in_working_order()?.pattern().ok()
    };
    let plan = |pattern| milliseconds(|| Motion::plan(&pattern, &Style::default()).props_touch());
    let (times, touching): (Vec<f64>, Vec<bool>) = std::iter::repeat_with(row).flatten().take(count).map(plan).unzip();
    let touching = touching.iter().filter(|&&touch| touch).count();
    format!(
        "planning {count} patterns of {lengths:?} throws up to 11: {}; {touching} with props that touch",
        spread(times)
    )
}

/// From the text of each to its motion.
pub fn entries(name: &str, entries: &[ListEntry]) -> String {
    let plan = |entry: &ListEntry| {
        let (time, planned) = milliseconds(|| {
            let piece = patterns::read(&entry.text).ok()?;
            let shown = Presentation::of(&piece);
            Some((
                piece.score.plan(&shown.style)?.props_touch(),
                shown.ignored.is_empty() && entry.view_settings.is_empty(),
            ))
        });
        planned.map(|planned| (time, planned))
    };
    let (times, planned): (Vec<f64>, Vec<_>) = entries.iter().filter_map(plan).unzip();
    let (touching, as_written) =
        (planned.iter().filter(|own| own.0).count(), planned.iter().filter(|own| own.1).count());
    format!(
        "planning {name}: {}; {as_written} of {} as written, {touching} with props that touch",
        spread(times),
        entries.len()
    )
}

/// Six melds of 20 cards are more than one deck holds, so each meld gets its own.
pub fn hints(hand: usize, melds: usize, longest: usize, count: usize) -> String {
    let mut random = StdRng::seed_from_u64(1);
    let mut position = || {
        let level = Level::all().choose(&mut random).unwrap_or_default();
        let mut some = |count: std::ops::RangeInclusive<usize>| {
            Cards(Setup::shuffled_deck(&mut random)[..random.random_range(count)].to_vec())
        };
        let hand = some(hand..=hand);
        let melds = std::iter::repeat_with(|| Lay::new(some(3..=longest), level).working_order())
            .flatten()
            .take(melds)
            .collect();
        Position { hand, level, melds, played: Vec::new(), fewest_cards: Lay::FEWEST_CARDS }
    };
    let search = |position: Position| milliseconds(|| position.hints(Position::QUICK).complete);
    let (times, complete): (Vec<f64>, Vec<bool>) = (0..count).map(|_| search(position())).unzip();
    let cut_short = complete.iter().filter(|&&complete| !complete).count();
    format!(
        "hints for {count} hands of {hand} cards, {melds} melds of up to {longest}: {}; {cut_short} out of budget",
        spread(times)
    )
}
