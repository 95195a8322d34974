//! The generator's results for a screen. They are gathered a few in each frame, because a browser
//! has no thread to search on.

use super::generator::{Bookmark, GeneratorQuery};
use std::ops::ControlFlow;

/// How far the search of a [`Listing`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Cancelled,
    Complete,
    /// The search stopped because the listing holds as many rows as it can.
    Full,
}

/// The patterns that have been found for a query so far.
pub struct Listing {
    pub query: GeneratorQuery,
    pub status: Status,
    bookmark: Bookmark,
    /// The numbers of all rows, one row after another.
    values: Vec<u16>,
}

impl Listing {
    /// More rows than this cannot be scrolled through. `generate` has no such limit.
    const MAX_ROWS: usize = 100_000;

    pub fn new(query: GeneratorQuery) -> Self {
        Self {
            query,
            status: Status::Searching,
            bookmark: Bookmark::default(),
            values: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.values.len() / self.query.length().max(1)
    }

    pub fn text(&self, index: usize) -> String {
        self.query
            .text(&self.values[index * self.query.length()..][..self.query.length()])
    }

    pub fn progress(&self) -> f64 {
        self.query.progress(&self.bookmark)
    }

    /// Go on with the search until it ends or `time_is_up`.
    pub fn search_until(&mut self, time_is_up: impl Fn() -> bool) {
        let max_values = Self::MAX_ROWS * self.query.length();
        let ended = self.query.generate_from(&self.bookmark, &mut |row| {
            self.values.extend(row.unwrap_or_default());
            if self.values.len() >= max_values || time_is_up() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        match ended {
            ControlFlow::Continue(()) => self.status = Status::Complete,
            ControlFlow::Break(_) if self.values.len() >= max_values => self.status = Status::Full,
            ControlFlow::Break(bookmark) => self.bookmark = bookmark,
        }
    }
}
