//! Finding patterns: the library, the favourites, the generator and lists from files.

pub mod file;
pub mod generator;
pub mod preview;
pub mod rows;
#[cfg(test)]
pub mod tests;

use super::FavouriteChange;
use crate::features::trainer::DrillRequest;
use crate::shell::file_chooser;
use crate::shell::files::FileRequest;
use crate::shell::menu;
use crate::siteswap::generator::Query;
use crate::siteswap::library::{self, Category, LIBRARY};
use crate::siteswap::listing::Listing;
use crate::store::lists::{self, Favourites, List, ListEntry, ListError};
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::tap_areas::TapArea;
use crate::widgets::theme::{MARGIN, THUMB};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, Field, FieldKind};
use crate::widgets::{frame, tap_areas};
use egui::{Id, Ui, vec2};
use file::ListSource;
use file::OpenedList;
use generator::Generator;
use preview::Preview;
use rows::ChosenRow;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Library,
    Favourites,
    Generator,
    File,
}

#[derive(Clone, Default, PartialEq)]
struct Filter {
    search: String,
    /// The highest stands for that many or more.
    balls: Option<usize>,
    difficulty: Option<u8>,
    shelf: Option<Category>,
}

#[derive(Default)]
pub struct LibraryScreen {
    tab: Tab,
    filter: Filter,
    path: String,
    file: Option<OpenedList>,
    /// The favourites of this visit to their tab. One that loses its star stays, so that no other row slides under the
    /// finger, and a second tap brings it back.
    visited: Favourites,
    /// The favourites as they were last taken into those.
    stored: Favourites,
    generator: Generator,
    /// The entries that are listed, and what they were made from.
    listed: Vec<ListEntry>,
    listed_for: Option<(Tab, Filter, Lang)>,
    /// What the generator's rows were made from.
    generated_for: Option<Query>,
    place: ChosenRow,
    preview: Preview,
}

/// What a reload must bring back.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LibraryState {
    tab: Tab,
    file: Option<ListSource>,
}

const MOST_BALLS: usize = 7;

impl Filter {
    fn lets_through(&self, entry: &ListEntry, in_library: bool) -> bool {
        let plain = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let found = self
            .search
            .split_whitespace()
            .all(|word| plain(&entry.name).contains(&plain(word)) || plain(&entry.pattern()).contains(&plain(word)));
        let found =
            found || (in_library && library::find(&self.search).is_some_and(|(known, _)| known.text == entry.text));
        let balls = entry.balls.map(|balls| balls.clamp(2, MOST_BALLS));
        found
            && (!in_library
                || (self.balls.is_none_or(|wanted| balls == Some(wanted))
                    && self.shelf.is_none_or(|shelf| {
                        LIBRARY.iter().any(|known| known.shelf == shelf && known.text == entry.text)
                    })
                    && self.difficulty.is_none_or(|wanted| entry.difficulty == Some(wanted))))
    }
}

impl LibraryScreen {
    /// `list` is what `text` reads as, with no column chosen.
    pub fn open(&mut self, name: String, text: String, list: Result<List, ListError>) {
        self.show_file(OpenedList::new(name, text, list));
    }

    /// For a file that cannot be used.
    pub fn refuse(&mut self, name: String, why: String) {
        self.show_file(OpenedList::refused(name, why));
    }

    fn show_file(&mut self, file: OpenedList) {
        (self.tab, self.file, self.listed_for, self.filter.search) = (Tab::File, Some(file), None, String::new());
    }

    pub fn state(&self) -> LibraryState {
        LibraryState { tab: self.tab, file: self.file.as_ref().and_then(OpenedList::source) }
    }

    pub fn resume(&mut self, state: LibraryState) {
        (self.tab, self.file, self.listed_for) = (state.tab, state.file.map(OpenedList::reopen), None);
    }

    pub fn is_at_files(&self) -> bool {
        self.tab == Tab::File
    }

    pub fn show_favourites(&mut self) {
        (self.tab, self.filter.search) = (Tab::Favourites, String::new());
        (self.visited, self.stored, self.listed_for) = Default::default();
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &Favourites, listing: Option<&Listing>) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-finder"));
        let (page, left) = if is_compact(ui) {
            frame::panes(ui, 0.62)
        } else {
            let mut page = frame::body(ui);
            let left = page.cut_left(560.0);
            (page.with_min_x(page.left() + 2.0 * MARGIN), left)
        };
        let mut left = widgets::column(ui, left);
        let tabs = [
            (Tab::Library, tr!(lang, "tab-library")),
            (Tab::Favourites, tr!(lang, "tab-favourites")),
            (Tab::Generator, tr!(lang, "tab-generator")),
            (Tab::File, tr!(lang, "tab-file")),
        ];
        let before = self.tab;
        widgets::tabs(&mut left, cx.palette(), &mut self.tab, tabs);
        if self.tab != before {
            (self.place, self.filter.search, self.visited, self.stored, self.listed_for) = Default::default();
        }

        let chosen = if self.tab == Tab::Generator {
            self.generator.draw(&mut left, cx, listing);
            listing.and_then(|listing| {
                if self.generated_for.as_ref() != Some(&listing.query) {
                    (self.generated_for, self.place) = (Some(listing.query.clone()), ChosenRow::default());
                }
                let entry = |row| ListEntry::new("", &listing.text(row));
                rows::rows(&mut left, cx, listing.count(), &mut self.place, favourites, &entry)
            })
        } else {
            self.controls(&mut left, cx, favourites);
            self.list(lang, favourites);
            if self.listed.is_empty()
                && (self.tab != Tab::File || self.file.as_ref().is_some_and(|file| file.list().is_some()))
            {
                widgets::note(
                    &mut left,
                    if self.tab == Tab::Favourites && favourites.patterns.is_empty() {
                        tr!(lang, "no-favourites")
                    } else {
                        tr!(lang, "nothing-found")
                    },
                );
            }
            rows::rows(&mut left, cx, self.listed.len(), &mut self.place, favourites, &|row| self.listed[row].clone())
        };
        if let Some(entry) = chosen {
            if preview::preview(ui, cx, page, &entry, &mut self.preview) {
                cx.send(DrillRequest::These(match listing.filter(|_| self.tab == Tab::Generator) {
                    Some(listing) => (0..listing.count()).map(|row| listing.text(row)).collect(),
                    None if self.tab == Tab::Favourites => {
                        self.listed.iter().map(|entry| entry.text.clone()).filter(|text| favourites.has(text)).collect()
                    }
                    None => self.listed.iter().map(|entry| entry.text.clone()).collect(),
                }));
            }
            cx.title = format!("{} – {}", entry.name, cx.title);
        }
        menu::corner(ui, cx);
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &Favourites) {
        let (lang, search) = (cx.lang, Id::new("search"));
        match self.tab {
            Tab::File => {
                file_chooser::draw(ui, cx, &mut self.path);
                let Some(file) = &mut self.file else { return drop(widgets::note(ui, tr!(lang, "about-file"))) };
                if file.draw(ui, cx) {
                    self.listed_for = None;
                }
                if file.list().is_none() {
                    return;
                }
            }
            Tab::Favourites => widgets::cells(ui, 2, |ui, size| {
                let save = |ui: &mut Ui| widgets::toggle(ui, size, &tr!(lang, "save-as-file"), false).clicked();
                cx.send_all(
                    ui.add_enabled_ui(!favourites.patterns.is_empty(), save)
                        .inner
                        .then_some(FavouriteChange::SaveAsFile),
                );
                let open = widgets::toggle(ui, size, &tr!(lang, "open-file"), false);
                tap_areas::spot(ui, open.rect, TapArea::File);
                cx.send_all(open.clicked().then_some(FileRequest::Choose));
            }),
            _ => {}
        }
        widgets::type_anywhere(ui, search, &mut self.filter.search);
        let (name, hint, in_library) = (tr!(lang, "field-search"), tr!(lang, "hint-search"), self.tab == Tab::Library);
        let field = Field::new(search, &name, &hint, FieldKind::Words);
        if !is_compact(ui) {
            field.show(ui, cx, &mut self.filter.search);
            return if in_library {
                self.filters(ui, lang)
            };
        }
        let row = |ui: &mut Ui| {
            field.in_a_row(ui.available_width() - if in_library { 86.0 } else { 0.0 }).show(
                ui,
                cx,
                &mut self.filter.search,
            );
            let is_set = self.filter.balls.is_some() || self.filter.difficulty.is_some() || self.filter.shelf.is_some();
            in_library && widgets::toggle(ui, vec2(80.0, THUMB), &tr!(lang, "filter"), is_set).clicked()
        };
        let opens = ui.horizontal(row).inner;
        frame::pop_up(ui, "filter", 460.0, opens, |ui| {
            self.filters(ui, lang);
            ui.add_sized(vec2(ui.available_width(), THUMB), widgets::primary("OK")).clicked()
        });
    }

    fn filters(&mut self, ui: &mut Ui, lang: Lang) {
        let shelves = [
            (None, tr!(lang, "shelf-all")),
            (Some(Category::Tricks), tr!(lang, "shelf-tricks")),
            (Some(Category::Passing), tr!(lang, "shelf-passing")),
        ];
        widgets::choice(ui, &mut self.filter.shelf, shelves);
        let name = |balls| match balls {
            2 => "1–2".to_owned(),
            MOST_BALLS => format!("{balls}+"),
            balls => balls.to_string(),
        };
        let balls = [(None, tr!(lang, "all-balls"))]
            .into_iter()
            .chain((2..=MOST_BALLS).map(|balls| (Some(balls), name(balls))));
        let grades = [(None, tr!(lang, "any-difficulty"))]
            .into_iter()
            .chain((1..=5).map(|grade| (Some(grade), "●".repeat(grade.into()))));
        let [balls_in_a_row, grades_in_a_row] = if is_compact(ui) { [4, 3] } else { [7, 6] };
        Vec::from_iter(balls)
            .chunks(balls_in_a_row)
            .for_each(|row| _ = widgets::choice(ui, &mut self.filter.balls, row.to_vec()));
        Vec::from_iter(grades)
            .chunks(grades_in_a_row)
            .for_each(|row| _ = widgets::choice(ui, &mut self.filter.difficulty, row.to_vec()));
    }

    fn list(&mut self, lang: Lang, favourites: &Favourites) {
        let mut has_new_favourites = false;
        if self.tab == Tab::Favourites && self.stored != *favourites {
            self.stored = favourites.clone();
            has_new_favourites = self.visited.take_in(favourites.clone()) > 0;
        }
        let wanted = Some((self.tab, self.filter.clone(), lang));
        if self.listed_for != wanted {
            (self.listed_for, self.place) = (wanted, ChosenRow::default());
        } else if !has_new_favourites {
            return;
        }
        self.listed = match self.tab {
            Tab::Library => lists::library(lang),
            Tab::Favourites => self.visited.entries(),
            _ => self.file.as_ref().and_then(OpenedList::list).map(|list| list.entries.clone()).unwrap_or_default(),
        };
        self.listed.retain(|entry| self.filter.lets_through(entry, self.tab == Tab::Library));
    }
}
