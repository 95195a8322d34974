//! The search text and the filters that narrow down a list of patterns, and the filters' controls.

use crate::siteswap::library::{self, Category, LIBRARY};
use crate::store::lists::ListEntry;
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::window::is_compact;
use egui::Ui;

/// The lowest choice of balls also stands for fewer.
const MIN_BALLS: usize = 2;
/// The highest choice of balls also stands for more.
const MAX_BALLS: usize = 7;
const MAX_DIFFICULTY: u8 = 5;

/// Which entries are listed. All but the search text apply only to the built-in library.
#[derive(Clone, Default, PartialEq)]
pub struct ListFilter {
    pub search: String,
    balls: Option<usize>,
    difficulty: Option<u8>,
    category: Option<Category>,
}

impl ListFilter {
    /// Whether anything other than the search text is set.
    pub fn has_choices(&self) -> bool {
        self.balls.is_some() || self.difficulty.is_some() || self.category.is_some()
    }

    pub fn matches(&self, entry: &ListEntry, in_library: bool) -> bool {
        if !in_library {
            return self.matches_search(entry);
        }
        let is_found = self.matches_search(entry)
            || library::find(&self.search).is_some_and(|(known, _)| known.text == entry.text);
        is_found && self.matches_choices(entry)
    }

    /// Whether each word of the search is in the entry's name or pattern. Case and punctuation are
    /// ignored.
    fn matches_search(&self, entry: &ListEntry) -> bool {
        let plain = |text: &str| {
            text.to_lowercase()
                .replace(|c: char| !c.is_alphanumeric(), "")
        };
        self.search.split_whitespace().all(|word| {
            plain(&entry.name).contains(&plain(word))
                || plain(&entry.pattern()).contains(&plain(word))
        })
    }

    fn matches_choices(&self, entry: &ListEntry) -> bool {
        let balls = entry.balls.map(|balls| balls.clamp(MIN_BALLS, MAX_BALLS));
        let is_in_category = |category: Category| {
            LIBRARY
                .iter()
                .any(|known| known.category == category && known.text == entry.text)
        };
        self.balls.is_none_or(|wanted| balls == Some(wanted))
            && self.category.is_none_or(is_in_category)
            && self
                .difficulty
                .is_none_or(|wanted| entry.difficulty == Some(wanted))
    }

    /// Draws the choices of category, balls and difficulty.
    pub fn draw_choices(&mut self, ui: &mut Ui, lang: Lang) {
        let categories = [
            (None, tr!(lang, "shelf-all")),
            (Some(Category::Tricks), tr!(lang, "shelf-tricks")),
            (Some(Category::Passing), tr!(lang, "shelf-passing")),
        ];
        widgets::choice(ui, &mut self.category, categories);

        let mut ball_counts = vec![(None, tr!(lang, "all-balls"))];
        for balls in MIN_BALLS..=MAX_BALLS {
            let label = match balls {
                MIN_BALLS => format!("1–{balls}"),
                MAX_BALLS => format!("{balls}+"),
                _ => balls.to_string(),
            };
            ball_counts.push((Some(balls), label));
        }
        for row in ball_counts.chunks(if is_compact(ui) { 4 } else { 7 }) {
            widgets::choice(ui, &mut self.balls, row.to_vec());
        }

        let mut difficulties = vec![(None, tr!(lang, "any-difficulty"))];
        for difficulty in 1..=MAX_DIFFICULTY {
            difficulties.push((Some(difficulty), "●".repeat(difficulty.into())));
        }
        for row in difficulties.chunks(if is_compact(ui) { 3 } else { 6 }) {
            widgets::choice(ui, &mut self.difficulty, row.to_vec());
        }
    }
}
