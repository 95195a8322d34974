//! The search for rows with two throws at once: from both hands, or from one.

use super::{Bookmark, PatternKind, Query, Receiver};
use crate::siteswap::{Manner, Throw};
use std::ops::ControlFlow;

/// A code is the first throw times this, plus the second. In a synchronous pair an odd number is the one below with `x`.
pub const BASE: u16 = 128;

pub fn throws(kind: PatternKind, code: u16) -> [Throw; 2] {
    [code / BASE, code % BASE].map(|own| match kind {
        PatternKind::Synchronous => Throw::aimed(own & !1, own % 2 == 1, Manner::Usual),
        _ => Throw::plain(own),
    })
}

pub fn search(query: &Query, bookmark: &Bookmark, receive: &mut Receiver) -> ControlFlow<Bookmark> {
    let is_possible = |&code: &u16| {
        let [one, other] = throws(query.kind, code);
        query.throws(code).all(|throw| query.allows_throw(throw))
            && (query.kind == PatternKind::Synchronous || one.value >= other.value)
    };
    let highest = query.max_throw as u16 + 1;
    let codes = Vec::from_iter(
        (0..=highest).flat_map(|one| (0..=highest).map(move |other| one * BASE + other)).filter(is_possible),
    );
    let room = vec![if query.kind == PatternKind::Synchronous { 1 } else { 2 }; query.period];
    let mut search =
        Search { query, codes: &codes, row: vec![0; query.length()], room, resume: &bookmark.0, steps: 0, receive };
    search.from(0, 1, 0, query.balls * query.period).map_break(|beat| Bookmark::at(search.row, beat))
}

struct Search<'a, 'r> {
    query: &'a Query,
    /// In rising order.
    codes: &'a [u16],
    row: Vec<u16>,
    /// For each hand that throws, in their order: how many more props may land there.
    room: Vec<i8>,
    resume: &'a [u16],
    steps: u16,
    receive: &'a mut Receiver<'r>,
}

impl Search<'_, '_> {
    /// As in the search for single throws, only rows that can still be the highest of their rotations are built.
    fn from(&mut self, at: usize, unit: usize, excited: u64, sum_left: usize) -> ControlFlow<usize> {
        let (query, length) = (self.query, self.row.len());
        if at == length {
            let found = sum_left == 0
                && length.is_multiple_of(unit)
                && !self.has_a_higher_mirror_image()
                && query.faults(&self.row) == 0
                && query.accepts_states(&self.row);
            return if found { (self.receive)(Some(&self.row)).map_break(|()| at) } else { ControlFlow::Continue(()) };
        }
        // A step here is far more work than one there.
        self.steps = self.steps.wrapping_add(16);
        if self.steps == 0 {
            (self.receive)(None).map_break(|()| at)?;
        }
        let (lowest, repeated) =
            (self.resume.split_off_first().copied(), if at == 0 { u16::MAX } else { self.row[at - unit] });
        let beat = at * query.period / length;
        for &code in self.codes.iter().skip_while(|&&code| Some(code) < lowest).take_while(|&&code| code <= repeated) {
            let both = throws(query.kind, code);
            let highest = usize::from(both[0].value.max(both[1].value));
            let Some(left) = sum_left.checked_sub(usize::from(both[0].value + both[1].value)) else { continue };
            let excited = if query.ground_state { excited | query.excited_by(beat, highest) } else { 0 };
            if left > 2 * query.max_throw * (length - at - 1) || query.is_too_excited(excited) {
                continue;
            }
            // A 0 takes the room in its own hand, as if it landed there.
            let places = [0, 1].map(|index| match query.kind {
                PatternKind::Synchronous => beat + (index ^ usize::from(both[index].switched)),
                _ => beat,
            } + usize::from(both[index].value)).map(|place| place % query.period);
            places.iter().for_each(|&place| self.room[place] -= 1);
            self.row[at] = code;
            if places.iter().all(|&place| self.room[place] >= 0) {
                self.from(at + 1, if code == repeated { unit } else { at + 1 }, excited, left)?;
            }
            places.iter().for_each(|&place| self.room[place] += 1);
        }
        ControlFlow::Continue(())
    }

    fn has_a_higher_mirror_image(&self) -> bool {
        let mirrored = || self.row.iter().map(|code| code % BASE * BASE + code / BASE);
        let is_higher = |by: usize| mirrored().cycle().skip(by).take(self.row.len()).gt(self.row.iter().copied());
        self.query.kind == PatternKind::Synchronous && (0..self.row.len()).any(is_higher)
    }
}
