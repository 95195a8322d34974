//! Finding patterns: the library, the favourites, the generator and lists from files.

mod generator;
mod rows;

use crate::siteswap;
use crate::store::lists::{self, Entry, Favourites, List, ListError};
use crate::store::{Presentation, Scene, Subject};
use crate::text::{Lang, tr};
use crate::ui::player::Player;
use crate::ui::show::Role;
use crate::ui::theme::{BODY, GAP, HEADING, MARGIN, TOUCH, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, cards, chrome, stage};
use egui::{Id, Key, Rect, Ui, vec2};
use generator::Generator;
use std::path::Path;

#[derive(Clone, Copy, Default, PartialEq)]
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
}

#[derive(Default)]
pub struct Finder {
    tab: Tab,
    filter: Filter,
    path: String,
    file: Option<Result<List, ListError>>,
    generator: Generator,
    /// The entries that are listed, and what they were made from.
    listed: Vec<Entry>,
    listed_for: Option<(Tab, Filter, Lang, usize)>,
    row: usize,
    player: Player,
}

const MOST_BALLS: usize = 7;

impl Filter {
    fn lets_through(&self, entry: &Entry, in_library: bool) -> bool {
        let plain = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let found = self
            .search
            .split_whitespace()
            .all(|word| plain(&entry.name).contains(&plain(word)) || plain(&entry.pattern()).contains(&plain(word)));
        let balls = entry.balls.as_ref().ok().map(|&balls| balls.clamp(2, MOST_BALLS));
        found
            && (!in_library
                || (self.balls.is_none_or(|wanted| balls == Some(wanted))
                    && self.difficulty.is_none_or(|wanted| entry.difficulty == Some(wanted))))
    }
}

impl Finder {
    pub fn open(&mut self, path: &Path) {
        (self.tab, self.path, self.file) = (Tab::File, path.display().to_string(), Some(List::open(path)));
        (self.listed_for, self.filter.search) = (None, String::new());
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &mut Favourites) {
        let lang = cx.lang;
        chrome::heading(ui, cx, &tr!(lang, "screen-finder"));
        let mut page = chrome::page(ui);
        page.cut_top(chrome::BAR);
        let mut left = widgets::column(ui, page.cut_left(560.0));
        page.cut_left(2.0 * MARGIN);
        let tabs = [
            (Tab::Library, tr!(lang, "tab-library")),
            (Tab::Favourites, tr!(lang, "tab-favourites")),
            (Tab::Generator, tr!(lang, "tab-generator")),
            (Tab::File, tr!(lang, "tab-file")),
        ];
        let before = self.tab;
        widgets::tabs(&mut left, cx.palette(), &mut self.tab, tabs);
        if self.tab != before {
            (self.row, self.filter.search) = (0, String::new());
        }

        let chosen = if self.tab == Tab::Generator {
            self.generator.draw(&mut left, cx);
            rows::rows(&mut left, cx, self.generator.count(), &mut self.row, favourites, &|row| {
                self.generator.entry(row)
            })
        } else {
            self.controls(&mut left, cx);
            self.list(lang, favourites);
            if self.listed.is_empty() && (self.tab != Tab::File || matches!(self.file, Some(Ok(_)))) {
                widgets::note(
                    &mut left,
                    if self.tab == Tab::Favourites && favourites.patterns.is_empty() {
                        tr!(lang, "no-favourites")
                    } else {
                        tr!(lang, "nothing-found")
                    },
                );
            }
            rows::rows(&mut left, cx, self.listed.len(), &mut self.row, favourites, &|row| self.listed[row].clone())
        };
        if let Some(entry) = chosen {
            self.preview(ui, cx, page, &entry);
            cx.title = format!("{} – {}", entry.name, cx.title);
        }
        chrome::corner(ui, cx);
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, search) = (cx.lang, Id::new("search"));
        if self.tab == Tab::File {
            let field = widgets::field(
                ui,
                Id::new("path"),
                &tr!(lang, "field-file"),
                &mut self.path,
                &tr!(lang, "hint-file"),
                BODY,
            );
            if widgets::entered(ui, &field) {
                cx.intents.push(Intent::OpenFile(crate::store::typed_path(&self.path)));
            }
            match &self.file {
                Some(Ok(_)) => {}
                Some(Err(error)) => return drop(say(ui, lang.list_error(error), regular(BODY), cx.palette().bad)),
                None => return drop(widgets::note(ui, tr!(lang, "about-file"))),
            }
        }
        widgets::type_anywhere(ui, search, &mut self.filter.search);
        widgets::field(
            ui,
            search,
            &tr!(lang, "field-search"),
            &mut self.filter.search,
            &tr!(lang, "hint-search"),
            BODY,
        );
        if self.tab == Tab::Library {
            let name = |balls| match balls {
                2 => "1–2".to_owned(),
                MOST_BALLS => format!("{balls}+"),
                balls => balls.to_string(),
            };
            widgets::choice(
                ui,
                &mut self.filter.balls,
                [(None, tr!(lang, "all-balls"))]
                    .into_iter()
                    .chain((2..=MOST_BALLS).map(|balls| (Some(balls), name(balls)))),
            );
            let grades = (1..=5).map(|grade| (Some(grade), "●".repeat(grade.into())));
            widgets::choice(
                ui,
                &mut self.filter.difficulty,
                [(None, tr!(lang, "any-difficulty"))].into_iter().chain(grades),
            );
        }
    }

    fn list(&mut self, lang: Lang, favourites: &Favourites) {
        let wanted = Some((
            self.tab,
            self.filter.clone(),
            lang,
            if self.tab == Tab::Favourites { favourites.patterns.len() } else { 0 },
        ));
        if self.listed_for == wanted {
            return;
        }
        self.listed = match (self.tab, &self.file) {
            (Tab::Library, _) => lists::library(lang),
            (Tab::Favourites, _) => {
                favourites.patterns.iter().map(|favourite| Entry::new(&favourite.name, &favourite.text)).collect()
            }
            (_, Some(Ok(list))) => list.entries.clone(),
            _ => Vec::new(),
        };
        self.listed.retain(|entry| self.filter.lets_through(entry, self.tab == Tab::Library));
        (self.listed_for, self.row) = (wanted, 0);
    }

    fn preview(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, entry: &Entry) {
        let (lang, palette) = (cx.lang, cx.palette());
        let mut bottom = widgets::row_from_right(ui, rect.cut_bottom(TOUCH));
        let mut top = widgets::column(ui, rect);
        say(
            &mut top,
            &entry.name,
            bold(widgets::fitted(ui, &entry.name, bold(HEADING), rect.width()).size.max(BODY)),
            palette.text,
        );
        if let Err(why) = &entry.balls {
            say(&mut top, lang.unshowable(why, &entry.text), regular(BODY), palette.bad);
        }
        if entry.base_only {
            say(&mut top, tr!(lang, "base-pattern-only"), regular(BODY), palette.highlight);
        }
        let reading = siteswap::read(&entry.text)
            .ok()
            .filter(|_| matches!(entry.balls, Ok(_) | Err(lists::Unshowable::Invalid(_))));
        let Some(reading) = reading else { return };
        let presentation = Presentation::of(&reading);
        lang.ignored(&presentation).map(|ignored| say(&mut top, ignored, regular(BODY), palette.highlight));
        self.player.present(vec![(Role::Alone, reading.sequence)], &presentation.style);
        self.player.paint(&presentation.paint);
        rect.cut_top(top.min_rect().height() + GAP);
        let mut beside = widgets::column(ui, rect.cut_left(rect.width() * 0.3));
        if let Some(act) = self.player.show.acts.first() {
            let room = vec2(beside.available_width(), 200.0);
            cards::act_tiles(&mut beside, palette, act, self.player.beat(), room, 52.0);
            super::facts(lang, act)
                .into_iter()
                .filter(|_| act.clash.is_none())
                .for_each(|fact| drop(beside.label(fact)));
        }
        stage::stage(ui, cx, rect, &mut self.player, stage::Secrecy::Open);
        if widgets::command(&mut bottom, tr!(lang, "open-in-watch"), Key::Enter) {
            cx.intents.push(Intent::Open(Scene::of(Subject::Pattern(entry.text.clone()), presentation.style)));
        }
    }
}
