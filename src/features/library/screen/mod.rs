//! The screen for finding patterns, with a tab each for the library, the favourites, the generator
//! and a list from a file.

mod file;
mod filter;
mod generator;
mod preview;
mod rows;
#[cfg(test)]
mod tests;

use crate::features::trainer::DrillRequest;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::shell::{file_chooser, menu};
use crate::siteswap::generator::GeneratorQuery;
use crate::siteswap::listing::Listing;
use crate::store::lists::{self, List, ListEntry, ListError, OwnLists};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{MARGIN, THUMB};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, frame};
use egui::{Id, Ui, vec2};
use file::{ListSource, OpenedList};
use filter::ListFilter;
use generator::GeneratorForm;
use preview::EntryPreview;
use rows::RowList;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum LibraryTab {
    #[default]
    Library,
    Favourites,
    Generator,
    File,
}

/// The state of the screen on which patterns are found.
#[derive(Default)]
pub struct LibraryScreen {
    tab: LibraryTab,
    filter: ListFilter,
    /// The path that is being typed on the File tab.
    path: String,
    file: Option<OpenedList>,
    /// Every pattern that has been a favourite since the Favourites tab was opened. One that loses
    /// its star stays listed, so that no other row slides under the finger, and a second tap brings
    /// it back.
    listed_favourites: OwnLists,
    /// The user's favourites as they were when they were last added to `listed_favourites`.
    last_favourites: OwnLists,
    generator: GeneratorForm,
    /// The entries that are listed on any tab but the generator's.
    listed: Vec<ListEntry>,
    /// What `listed` was made for. `None` has it made again.
    listed_for: Option<(LibraryTab, ListFilter, Lang)>,
    /// The query whose results the generator's rows show.
    generated_for: Option<GeneratorQuery>,
    rows: RowList,
    preview: EntryPreview,
}

/// The part of the screen's state that is restored after a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LibraryState {
    tab: LibraryTab,
    file: Option<ListSource>,
}

impl LibraryScreen {
    /// Shows a file on the File tab. `list` is the result of reading `text` with no column chosen.
    pub fn open(&mut self, name: String, text: String, list: Result<List, ListError>) {
        self.show_file(OpenedList::new(name, text, list));
    }

    /// Says on the File tab why a file cannot be used.
    pub fn show_file_error(&mut self, name: String, reason: String) {
        self.show_file(OpenedList::refused(name, reason));
    }

    fn show_file(&mut self, file: OpenedList) {
        self.tab = LibraryTab::File;
        self.file = Some(file);
        self.listed_for = None;
        self.filter.search.clear();
    }

    pub fn state(&self) -> LibraryState {
        LibraryState {
            tab: self.tab,
            file: self.file.as_ref().and_then(OpenedList::source),
        }
    }

    pub fn resume(&mut self, state: LibraryState) {
        self.tab = state.tab;
        self.file = state.file.map(OpenedList::reopen);
        self.listed_for = None;
    }

    pub fn is_on_file_tab(&self) -> bool {
        self.tab == LibraryTab::File
    }

    /// Clears the search, and has the list made afresh.
    fn reset_list(&mut self) {
        self.filter.search.clear();
        self.listed_favourites = OwnLists::default();
        self.last_favourites = OwnLists::default();
        self.listed_for = None;
    }

    /// Draws the screen. `listing` is the generator's latest search.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &OwnLists,
        listing: Option<&Listing>,
    ) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-finder"));
        let (preview_rect, list_rect) = if is_compact(ui) {
            frame::panes(ui, 0.62)
        } else {
            let mut page = frame::body(ui);
            let list_rect = page.cut_left(560.0);
            (page.with_min_x(page.left() + 2.0 * MARGIN), list_rect)
        };
        let mut list_ui = widgets::column(ui, list_rect);
        let tabs = [
            (LibraryTab::Library, tr!(lang, "tab-library")),
            (LibraryTab::Favourites, tr!(lang, "tab-favourites")),
            (LibraryTab::Generator, tr!(lang, "tab-generator")),
            (LibraryTab::File, tr!(lang, "tab-file")),
        ];
        let tab_before = self.tab;
        widgets::tabs(&mut list_ui, cx.palette(), &mut self.tab, tabs);
        if self.tab != tab_before {
            self.rows = RowList::default();
            self.reset_list();
        }

        let selected = if self.tab == LibraryTab::Generator {
            self.draw_generator_tab(&mut list_ui, cx, favourites, listing)
        } else {
            self.draw_list_tab(&mut list_ui, cx, favourites)
        };
        if let Some(entry) = selected {
            let wants_drill = self.preview.draw(ui, cx, preview_rect, &entry);
            if wants_drill {
                cx.send(DrillRequest::These(
                    self.texts_to_drill(favourites, listing),
                ));
            }
            cx.title = format!("{} – {}", entry.name, cx.title);
        }
        menu::corner(ui, cx);
    }

    /// Draws the generator's form and its results, and returns the selected entry.
    fn draw_generator_tab(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &OwnLists,
        listing: Option<&Listing>,
    ) -> Option<ListEntry> {
        self.generator.draw(ui, cx, listing);
        let listing = listing?;
        if self.generated_for.as_ref() != Some(&listing.query) {
            self.generated_for = Some(listing.query.clone());
            self.rows = RowList::default();
        }
        self.rows.draw(ui, cx, listing.count(), favourites, &|row| {
            ListEntry::new("", &listing.text(row))
        })
    }

    /// Draws the library, the favourites or the file's list, and returns the selected entry.
    fn draw_list_tab(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        favourites: &OwnLists,
    ) -> Option<ListEntry> {
        let lang = cx.lang;
        match self.tab {
            LibraryTab::File => self.draw_file_controls(ui, cx),
            LibraryTab::Favourites => {
                if widgets::wide_button(ui, &tr!(lang, "screen-lists")).clicked() {
                    cx.send(Navigation::Go(Screen::Lists));
                }
            }
            LibraryTab::Library | LibraryTab::Generator => {}
        }
        let has_list = self.tab != LibraryTab::File || self.file_list().is_some();
        if has_list {
            self.draw_search(ui, cx);
        }
        self.update_list(lang, favourites);
        if has_list && self.listed.is_empty() {
            let has_no_favourites =
                self.tab == LibraryTab::Favourites && favourites.favourites().is_empty();
            widgets::note(
                ui,
                if has_no_favourites {
                    tr!(lang, "no-favourites")
                } else {
                    tr!(lang, "nothing-found")
                },
            );
        }
        self.rows
            .draw(ui, cx, self.listed.len(), favourites, &|row| {
                self.listed[row].clone()
            })
    }

    fn file_list(&self) -> Option<&List> {
        self.file.as_ref()?.list()
    }

    /// The texts of all listed patterns, apart from favourites that have just lost their star.
    fn texts_to_drill(&self, favourites: &OwnLists, listing: Option<&Listing>) -> Vec<String> {
        let listed = self.listed.iter().map(|entry| entry.text.clone());
        match (self.tab, listing) {
            (LibraryTab::Generator, Some(listing)) => {
                (0..listing.count()).map(|row| listing.text(row)).collect()
            }
            (LibraryTab::Favourites, _) => listed
                .filter(|text| favourites.is_favourite(text))
                .collect(),
            _ => listed.collect(),
        }
    }

    fn draw_file_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        file_chooser::draw(ui, cx, &mut self.path);
        let Some(file) = &mut self.file else {
            widgets::note(ui, tr!(cx.lang, "about-file"));
            return;
        };
        let has_changed = file.draw(ui, cx);
        if has_changed {
            self.listed_for = None;
        }
    }

    /// Draws the search field, and for the library also the filters.
    fn draw_search(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let id = Id::new("search");
        let in_library = self.tab == LibraryTab::Library;
        widgets::type_anywhere(ui, id, &mut self.filter.search);
        let name = tr!(lang, "field-search");
        let hint = tr!(lang, "hint-search");
        let field = Field::new(id, &name, &hint, FieldKind::Words);
        if !is_compact(ui) {
            field.show(ui, cx, &mut self.filter.search);
            if in_library {
                self.filter.draw_choices(ui, lang);
            }
            return;
        }
        let mut opens_filters = false;
        ui.horizontal(|ui| {
            let button_width = if in_library { 86.0 } else { 0.0 };
            field.in_a_row(ui.available_width() - button_width).show(
                ui,
                cx,
                &mut self.filter.search,
            );
            if in_library {
                let is_on = self.filter.has_choices();
                opens_filters =
                    widgets::toggle(ui, vec2(80.0, THUMB), &tr!(lang, "filter"), is_on).clicked();
            }
        });
        frame::pop_up(ui, "filter", 460.0, opens_filters, |ui| {
            self.filter.draw_choices(ui, lang);
            ui.add_sized(vec2(ui.available_width(), THUMB), widgets::primary("OK"))
                .clicked()
        });
    }

    /// Makes the list again if the tab, the filter or the language has changed, or if there are new
    /// favourites.
    fn update_list(&mut self, lang: Lang, favourites: &OwnLists) {
        let mut has_new_favourites = false;
        if self.tab == LibraryTab::Favourites && self.last_favourites != *favourites {
            self.last_favourites = favourites.clone();
            has_new_favourites = self.listed_favourites.add_new(favourites.clone()) > 0;
        }
        let wanted = Some((self.tab, self.filter.clone(), lang));
        if self.listed_for != wanted {
            self.listed_for = wanted;
            self.rows = RowList::default();
        } else if !has_new_favourites {
            return;
        }
        self.listed = match self.tab {
            LibraryTab::Library => lists::library(lang),
            LibraryTab::Favourites => self.listed_favourites.favourites(),
            _ => self
                .file_list()
                .map(|list| list.entries.clone())
                .unwrap_or_default(),
        };
        // A search of the library finds the user's own patterns too.
        if self.tab == LibraryTab::Library && !self.filter.search.trim().is_empty() {
            for own in lists::OwnNames::of(favourites).entries() {
                if self.listed.iter().all(|known| known.name != own.name) {
                    self.listed.push(own);
                }
            }
        }
        self.listed
            .retain(|entry| self.filter.matches(entry, self.tab == LibraryTab::Library));
    }
}
