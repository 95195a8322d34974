//! Solves the assignment problem for a sparse table of costs, by shortest augmenting paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Costs are counted in whole steps of this size, so that they can be ordered and added exactly.
const COST_STEP: f64 = 1e-3;

/// Gives each row one of its options, which are a column and a cost. No column is given twice, and
/// the sum of the costs is the least possible. Each row must have an option that no other has.
pub fn cheapest_matching(options: &[Vec<(usize, f64)>], columns: usize) -> Vec<usize> {
    let steps = |cost: f64| (cost / COST_STEP) as i64;
    let mut column_of_row = vec![0; options.len()];
    // Each taken column has its row, and what that row pays for it.
    let mut owners: Vec<Option<(usize, i64)>> = vec![None; columns];
    // Prices rise on columns that are in demand.
    let mut prices = vec![0; columns];
    // Each settled column of a search has the row that reached it, and that row's cost for it.
    let mut reached_by: Vec<Option<(usize, i64)>> = vec![None; columns];
    let mut queue = BinaryHeap::new();
    for new_row in 0..options.len() {
        let mut settled = Vec::new();
        let (mut row, mut base) = (new_row, 0);
        queue.clear();
        let (mut column, distance) = loop {
            for &(column, cost) in &options[row] {
                if reached_by[column].is_none() {
                    let distance = base + steps(cost) + prices[column];
                    queue.push(Reverse((distance, column, row, steps(cost))));
                }
            }
            let mut nearest = std::iter::from_fn(|| queue.pop());
            let Some(Reverse((distance, column, by, cost))) =
                nearest.find(|Reverse((_, column, ..))| reached_by[*column].is_none())
            else {
                unreachable!("each row has an option of its own");
            };
            reached_by[column] = Some((by, cost));
            settled.push((column, distance));
            match owners[column] {
                Some((owner, paid)) => (row, base) = (owner, distance - paid - prices[column]),
                None => break (column, distance),
            }
        };
        // Each row on the path moves on to the column that it has reached.
        while let Some((row, cost)) = reached_by[column] {
            owners[column] = Some((row, cost));
            column = std::mem::replace(&mut column_of_row[row], column);
            if row == new_row {
                break;
            }
        }
        for (column, own_distance) in settled {
            prices[column] += distance - own_distance;
            reached_by[column] = None;
        }
    }
    column_of_row
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::prelude::*;

    fn least_sum(options: &[Vec<(usize, f64)>], taken: u32) -> f64 {
        let Some((row, rest)) = options.split_first() else {
            return 0.0;
        };
        row.iter()
            .filter(|(column, _)| taken & 1 << column == 0)
            .map(|(column, cost)| cost + least_sum(rest, taken | 1 << column))
            .fold(f64::MAX, f64::min)
    }

    #[test]
    fn the_matching_is_as_cheap_as_the_best_of_all() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..200 {
            let options = Vec::from_iter((0..6).map(|row| {
                let mut row_options = vec![(6 + row, 9.0)];
                for column in 0..6 {
                    if random.random_bool(0.5) {
                        row_options.push((column, f64::from(random.random_range(-9..9))));
                    }
                }
                row_options
            }));
            let (mut sum, mut taken) = (0.0, 0);
            for (row, column) in options.iter().zip(cheapest_matching(&options, 12)) {
                assert_eq!(taken & 1 << column, 0);
                taken |= 1 << column;
                sum += row.iter().find(|option| option.0 == column).unwrap().1;
            }
            assert_eq!(sum, least_sum(&options, 0));
        }
    }
}
