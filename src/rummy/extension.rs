//! Whether a row of cards extends a meld (R6), and if not, what broke it.

use super::{Card, Cards, Level};
use crate::siteswap::Numbers;

/// Why a row of cards is no extension of a meld.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MeldBreak {
    /// The row lacks these cards of the meld.
    Missing(Cards),
    NothingAdded,
    /// This card of the row belongs to the meld, and stands out of its order.
    Order {
        place: usize,
    },
}

/// The places in `row` of the meld's cards.
pub fn find_meld(row: &Cards, meld: &Cards) -> Result<Vec<usize>, MeldBreak> {
    if row.without(meld).map_err(MeldBreak::Missing)?.is_empty() {
        return Err(MeldBreak::NothingAdded);
    }
    if let Some(places) = cyclic_places(row.len(), meld.len(), |place, card| {
        row[place] == meld[card]
    }) {
        return Ok(places);
    }
    // The culprit is a card that is left over when as much of the meld as possible is in order.
    let rotations = (0..meld.len())
        .rev()
        .map(|by| [&meld[by..], &meld[..by]].concat());
    let in_order = rotations
        .map(|rotated| longest_in_order(row, &rotated))
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let kept: Vec<Card> = in_order.iter().map(|&place| row[place]).collect();
    let strays = meld.without(&kept).unwrap_or_default();
    let place =
        (0..row.len()).find(|place| !in_order.contains(place) && strays.contains(&row[*place]));
    Err(MeldBreak::Order {
        place: place.unwrap_or(0),
    })
}

/// Detect the classic mistake against R25, where `numbers` extends the meld as a beginner threw it.
/// Returns the meld's thrown numbers.
pub fn thrown_meld_within(numbers: &Numbers, meld: &Cards, level: Level) -> Option<Numbers> {
    if numbers.len() <= meld.len() {
        return None;
    }
    let laid = level.read(meld);
    let reducible = |value| Level::LOWEST.may_reduce(value, meld.len());
    let fits = |place: usize, card: usize| {
        numbers[place] == laid[card]
            || (reducible(laid[card]) && numbers[place] == laid[card] - meld.len() as u16)
    };
    let thrown: Numbers = cyclic_places(numbers.len(), meld.len(), fits)?
        .iter()
        .map(|&place| numbers[place])
        .collect();
    (thrown != laid).then_some(thrown)
}

/// Find a place in a row for each card of a meld, such that the cards keep their cyclic order.
/// `fits` is given a place in the row and an index into the meld.
fn cyclic_places(
    row_len: usize,
    meld_len: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    (0..meld_len.max(1)).find_map(|first| {
        let mut free = 0..row_len;
        let mut places = vec![0; meld_len];
        for card in (first..meld_len).chain(0..first) {
            places[card] = free.find(|&place| fits(place, card))?;
        }
        Some(places)
    })
}

/// The places in `row` of a longest common subsequence of `row` and `meld`.
fn longest_in_order(row: &[Card], meld: &[Card]) -> Vec<usize> {
    let mut length = vec![vec![0u8; meld.len() + 1]; row.len() + 1];
    for r in (0..row.len()).rev() {
        for m in (0..meld.len()).rev() {
            length[r][m] = if row[r] == meld[m] {
                length[r + 1][m + 1] + 1
            } else {
                length[r + 1][m].max(length[r][m + 1])
            };
        }
    }
    let (mut r, mut m) = (0, 0);
    let mut places = Vec::new();
    while r < row.len() && m < meld.len() {
        if row[r] == meld[m] {
            places.push(r);
            r += 1;
            m += 1;
        } else if length[r + 1][m] >= length[r][m + 1] {
            r += 1;
        } else {
            m += 1;
        }
    }
    places
}
