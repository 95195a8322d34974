//! Finds the connected regions of the pixels that pass some test.

use glam::{DVec2, dvec2};
use std::ops::Range;

/// A set of pixels that touch each other.
#[derive(Clone, Debug, Default)]
pub struct Region {
    /// The row and the columns of each unbroken stretch of pixels, from the top down.
    stretches: Vec<(usize, Range<usize>)>,
}

impl Region {
    pub fn area(&self) -> usize {
        self.stretches.iter().map(|(_, xs)| xs.len()).sum()
    }

    pub fn centre(&self) -> DVec2 {
        let weighted = self.stretches.iter().map(|(y, xs)| {
            dvec2((xs.start + xs.end) as f64 / 2.0, *y as f64 + 0.5) * xs.len() as f64
        });
        weighted.sum::<DVec2>() / self.area() as f64
    }

    /// Returns the upper left and the lower right corner of the box round the region.
    pub fn bounds(&self) -> [DVec2; 2] {
        let mut corners = [DVec2::MAX, DVec2::MIN];
        for (y, xs) in &self.stretches {
            corners[0] = corners[0].min(dvec2(xs.start as f64, *y as f64));
            corners[1] = corners[1].max(dvec2(xs.end as f64, *y as f64 + 1.0));
        }
        corners
    }

    /// Returns the index of each pixel, in a picture of this width.
    pub fn indices(&self, width: usize) -> impl Iterator<Item = usize> {
        self.stretches
            .iter()
            .flat_map(move |(y, xs)| y * width + xs.start..y * width + xs.end)
    }
}

/// Returns the regions of the pixels that are set in `mask`. Pixels that are up to `max_gap` apart
/// in one row or in neighbouring rows count as touching.
pub fn regions(mask: &[bool], width: usize, max_gap: usize) -> Vec<Region> {
    /// Most of a mask is empty, and is passed over in blocks of this many pixels.
    const BLOCK: usize = 32;
    let mut stretches = Vec::<(usize, Range<usize>)>::new();
    // This is a union-find forest over the stretches.
    let mut parents = Vec::new();
    let mut row_above = 0..0;
    for (y, row) in mask.chunks_exact(width).enumerate() {
        let first = stretches.len();
        for (block_index, block) in row.chunks(BLOCK).enumerate() {
            if !block.iter().fold(false, |any, &is_set| any | is_set) {
                continue;
            }
            for (x, _) in (block_index * BLOCK..).zip(block).filter(|(_, set)| **set) {
                match stretches[first..].last_mut() {
                    Some((_, xs)) if x <= xs.end + max_gap => xs.end = x + 1,
                    _ => stretches.push((y, x..x + 1)),
                }
            }
        }
        for index in first..stretches.len() {
            parents.push(index);
            let xs = &stretches[index].1;
            while !row_above.is_empty() && stretches[row_above.start].1.end + max_gap < xs.start {
                row_above.start += 1;
            }
            for above in row_above.clone() {
                if stretches[above].1.start > xs.end + max_gap {
                    break;
                }
                let [one, other] = [above, index].map(|member| root(&mut parents, member));
                parents[one.max(other)] = one.min(other);
            }
        }
        row_above = first..stretches.len();
    }

    let mut regions = vec![Region::default(); stretches.len()];
    for (index, stretch) in stretches.into_iter().enumerate() {
        regions[root(&mut parents, index)].stretches.push(stretch);
    }
    regions.retain(|region| !region.stretches.is_empty());
    regions
}

fn root(parents: &mut [usize], mut member: usize) -> usize {
    while parents[member] != member {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    member
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_is_one_region_with_its_centre_in_the_hole() {
        let rows = ["#.#....", "#.#..##", "###....", ".......", "......#"];
        let mask = Vec::from_iter(rows.concat().chars().map(|pixel| pixel == '#'));
        let found = regions(&mask, 7, 0);
        assert_eq!(Vec::from_iter(found.iter().map(Region::area)), [7, 2, 1]);
        assert_eq!(found[0].centre().x, 1.5);
        assert_eq!(found[1].bounds(), [dvec2(5.0, 1.0), dvec2(7.0, 2.0)]);
    }
}
