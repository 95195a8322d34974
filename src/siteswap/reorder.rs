//! Putting numbers into an order that can be juggled.

use super::Numbers;

impl Numbers {
    /// The same numbers as a siteswap, changed as little as is easy to find. There is one exactly
    /// when the average is whole (M. Hall, 1952).
    pub fn in_valid_order(&self) -> Option<Numbers> {
        if self.is_empty() || !self.sum().is_multiple_of(self.len()) {
            return None;
        }
        if self.is_siteswap() {
            return Some(self.clone());
        }
        // Single swaps are tried from the back, so that the first number stays where it can.
        let pairs = (0..self.len())
            .rev()
            .flat_map(|i| (i + 1..self.len()).map(move |j| (i, j)));
        let mut swapped = pairs.map(|(i, j)| {
            let mut values = self.to_vec();
            values.swap(i, j);
            Numbers::from_iter(values)
        });
        swapped
            .find(Numbers::is_siteswap)
            .or_else(|| Some(hall_order(self)))
    }
}

/// Order the numbers by Hall's algorithm. It starts from all 0s and brings in one wanted number at
/// a time. A spare throw takes up the difference, and a chain of exchanges then makes room for the
/// two changed throws.
fn hall_order(wanted: &[u16]) -> Numbers {
    let period = wanted.len();
    let mut values = vec![0; period];
    // Which entry of `wanted` sits on a beat; the last entry is the spare.
    let mut entry_on: Vec<usize> = (0..period).collect();
    // Which entry lands on a beat.
    let mut thrower_for: Vec<usize> = (0..period).collect();
    let spare = period - 1;
    for entry in 0..spare {
        let beat_of = |entry| entry_on.iter().position(|&on| on == entry).unwrap_or(0);
        let mut beat = beat_of(entry);
        let mut other_beat = beat_of(spare);
        let free = [
            (beat + values[entry]) % period,
            (other_beat + values[spare]) % period,
        ];
        let value = usize::from(wanted[entry]) % period;
        values[spare] = (values[spare] + values[entry] + period - value) % period;
        values[entry] = value;
        let mut displaced = entry;
        loop {
            let landing = (beat + values[displaced]) % period;
            entry_on[beat] = displaced;
            if free.contains(&landing) {
                thrower_for[landing] = displaced;
                entry_on[other_beat] = spare;
                thrower_for[free[0] + free[1] - landing] = spare;
                break;
            }
            displaced = std::mem::replace(&mut thrower_for[landing], displaced);
            let vacated = (landing + period - values[displaced]) % period;
            beat = other_beat;
            other_beat = vacated;
        }
    }
    let order: Numbers = entry_on.iter().map(|&entry| wanted[entry]).collect();
    (0..period)
        .map(|by| order.rotated(by))
        .max()
        .unwrap_or(order)
}
