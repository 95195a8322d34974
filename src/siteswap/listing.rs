//! The generator's finds for a screen, gathered a little in each frame. A browser has no thread for it.

use super::generator::{Bookmark, Query};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Cancelled,
    Complete,
    Full,
}

pub struct Listing {
    pub query: Query,
    pub status: Status,
    bookmark: Bookmark,
    /// The rows one after another.
    values: Vec<u16>,
}

impl Listing {
    /// More cannot be scrolled through; `generate` has no such limit.
    const MOST: usize = 100_000;

    pub fn new(query: Query) -> Self {
        Self { query, status: Status::Searching, bookmark: Bookmark::default(), values: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.values.len() / self.query.length().max(1)
    }

    pub fn text(&self, index: usize) -> String {
        self.query.text(&self.values[index * self.query.length()..][..self.query.length()])
    }

    pub fn progress(&self) -> f64 {
        self.query.progress(&self.bookmark)
    }

    pub fn search_until(&mut self, time_is_up: impl Fn() -> bool) {
        let most = Self::MOST * self.query.length();
        let ended = self.query.generate_from(&self.bookmark, &mut |row| {
            self.values.extend(row.unwrap_or_default());
            if self.values.len() >= most || time_is_up() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match ended {
            ControlFlow::Continue(()) => self.status = Status::Complete,
            ControlFlow::Break(_) if self.values.len() >= most => self.status = Status::Full,
            ControlFlow::Break(bookmark) => self.bookmark = bookmark,
        }
    }
}
