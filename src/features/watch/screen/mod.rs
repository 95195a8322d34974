//! Watch: a pattern plays as it is typed.

pub mod analysis;
pub mod findings;
pub mod layout;
pub mod options;
pub mod roles;
#[cfg(test)]
pub mod tests;
pub mod transition;

use crate::features::export::share::SharedScene;
use crate::features::library::FavouriteChange;
use crate::motion::Style;
use crate::patterns;
use crate::patterns::{AnyPattern, ParsedPattern, PatternError};
use crate::performance::clock::ClockCommand;
use crate::rummy::game::Modification;
use crate::scene::{Presentation, Scene, Subject};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::siteswap::{library, link};
use crate::stage::playback::Playback;
use crate::stage::{Secrecy, controls, ladder};
use crate::store::Look;
use crate::store::lists::{Favourites, ListEntry};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{HEADING, LARGE, THUMB};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Field, FieldKind};
use crate::{stage, widgets};
use analysis::PatternAnalysis;
use egui::{Id, Ui, Vec2, vec2};
use roles::Roles;
use transition::TransitionPanel;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    /// On a phone, the field and its pad.
    #[default]
    Keys,
    View,
    Style,
    Theory,
}

const FIELD: &str = "pattern";

pub struct WatchScreen {
    text: String,
    /// The last text that could be read, which is what plays.
    shown: String,
    piece: ParsedPattern,
    /// What that text's own settings ask for.
    pasted: Presentation,
    /// The text that was last looked at, and how it reads.
    read: (String, Result<(), PatternError>),
    /// The same text as a solo pattern or as passing, whichever it is not.
    other_reading: Option<(String, usize)>,
    prechac_flaw: Option<crate::siteswap::passing::Flaw>,
    study: PatternAnalysis,
    roles: Roles,
    change: TransitionPanel,
    style: Style,
    /// Patterns that were left by tapping a relative, to go back to.
    trail: Vec<String>,
    tab: Tab,
    /// The text was begun on the start screen.
    keep_typing: bool,
    /// Otherwise the pad's next key starts a new pattern.
    pad_goes_on: bool,
    playback: Playback,
}

impl Default for WatchScreen {
    fn default() -> Self {
        let mut watch = Self {
            text: "531".to_owned(),
            shown: String::new(),
            pasted: Presentation::default(),
            piece: PatternAnalysis::default().sequence.into(),
            read: (String::new(), Ok(())),
            other_reading: None,
            prechac_flaw: None,
            study: PatternAnalysis::default(),
            roles: Roles::default(),
            change: TransitionPanel::default(),
            style: Style::default(),
            trail: Vec::new(),
            tab: Tab::Keys,
            pad_goes_on: false,
            keep_typing: false,
            playback: Playback::default(),
        };
        watch.follow_text();
        watch
    }
}

impl WatchScreen {
    pub fn open(&mut self, text: String, scene: &Scene) {
        self.text = text;
        self.follow_text();
        (self.style, self.pad_goes_on) = (scene.style.clone(), false);
        self.tidy_field();
        self.present();
        self.playback.go_to_scene(scene);
        self.trail.clear();
    }

    pub fn show_theory(&mut self) {
        self.tab = Tab::Theory;
    }

    pub fn go_on_typing(&mut self, text: &str) {
        if !std::mem::replace(&mut self.keep_typing, true) {
            self.text.clear();
        }
        self.text.push_str(text);
    }

    /// While the text cannot be read, the last pattern plays on.
    fn follow_text(&mut self) {
        if self.read.0 == self.text {
            return;
        }
        let piece = patterns::read(&self.text);
        self.read = (self.text.clone(), piece.as_ref().map(drop).map_err(PatternError::clone));
        self.other_reading = patterns::other_reading(&self.text).and_then(|text| {
            let jugglers = patterns::read(&text).ok()?.score.jugglers();
            Some((text, jugglers))
        });
        self.prechac_flaw = patterns::flaw_as_prechac(&self.text);
        let Ok(piece) = piece else { return };
        let pasted = Presentation::of(&piece);
        // A space within the text was no wish to pause.
        if self.shown != self.text.trim() {
            self.playback.send(ClockCommand::Pause(false));
        }
        // A link's style comes and goes with the link; what the user set stays otherwise.
        let would_lose_its_name = pasted.clone().restyled(self.style.clone()).title != pasted.title;
        if pasted.style != self.pasted.style || would_lose_its_name {
            self.style = pasted.style.clone();
        }
        if pasted.viewpoint != self.pasted.viewpoint {
            self.playback.viewpoint = pasted.viewpoint;
        }
        self.study = piece.score.solo().map(PatternAnalysis::of).unwrap_or_default();
        (self.roles, self.change) = Default::default();
        (self.shown, self.pasted, self.piece) = (self.text.trim().to_owned(), pasted, piece);
        // A file's text is nothing to edit, so the field is free for the next pattern.
        if let AnyPattern::Built(_) = self.piece.score {
            (self.text, self.read.0) = Default::default();
        }
    }

    /// Leaves in the field only what no control can change, so that it never contradicts the controls: the pattern's
    /// name while that holds, or else its numbers.
    fn tidy_field(&mut self) {
        let has_settings = link::has_settings(&self.text) || !self.piece.settings.is_empty();
        if !has_settings || self.read.1.is_err() || self.text.is_empty() {
            return;
        }
        let is_its_name = |title: &String| {
            let named = patterns::read(title).ok().filter(|_| library::find(title).is_some());
            named.is_some_and(|named| {
                named.score == self.piece.score && Presentation::of(&named).style.hands == self.style.hands
            })
        };
        let numbers = || link::typed(&self.piece.score.to_string(), &self.piece.notation);
        self.text = self.presentation().title.filter(is_its_name).unwrap_or_else(numbers);
        self.read.0.clone_from(&self.text);
    }

    /// What the text asks for, in the style that the user has chosen.
    fn presentation(&self) -> Presentation {
        self.pasted.clone().restyled(self.style.clone())
    }

    fn present(&mut self) {
        self.playback.present_pattern(&self.piece, &self.style, &self.pasted.paint);
    }

    /// Its title, or else its numbers.
    fn called(&self, lang: Lang) -> String {
        let name = self.presentation().title.unwrap_or_else(|| self.piece.score.to_string());
        if name.is_empty() { tr!(lang, "this-pattern") } else { name }
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &Favourites) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-watch"));
        self.take_typing(ui, cx);
        let scene = self.playback.scene(Subject::Pattern(self.shown.clone()), cx);
        let shared = SharedScene { scene, is_paused: self.playback.clock(cx).paused, depends_on_a_game: false };
        let (stage, beside) = if is_compact(ui) {
            self.compact(ui, cx, favourites, &shared)
        } else {
            self.wide(ui, cx, favourites, &shared)
        };
        stage::draw(ui, cx, stage, &mut self.playback, Secrecy::Open);
        if let Some((rect, act)) = beside.zip(self.playback.show.acts.first()) {
            ladder::ladder(ui, cx, rect, act, self.playback.beat(cx), self.playback.viewpoint);
        }
        menu::corner(ui, cx);
        (cx.title, cx.scene) = (format!("{} – {}", self.called(cx.lang), cx.title), Some(shared.scene));
    }

    fn tab_content(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match self.shown_tab(ui) {
            Tab::Keys => {
                ui.horizontal(|ui| {
                    self.field(ui, cx);
                    if icons::button(ui, Icon::Cross, &tr!(cx.lang, "clear")).clicked() {
                        self.text.clear();
                    }
                });
                // A text with settings is not one to add digits to.
                let replaces = !self.pad_goes_on || link::has_settings(&self.text);
                if widgets::number_pad(ui, cx, &mut self.text, replaces) {
                    self.pad_goes_on = true;
                    self.trail.clear();
                }
            }
            Tab::View => controls::view_options(ui, cx, &mut self.playback),
            Tab::Style if matches!(self.piece.score, AnyPattern::Built(_)) => {
                options::of_a_hand_built(ui, cx.lang, &mut self.style)
            }
            Tab::Style => {
                let tempo = 1.0 / (self.playback.show.beat_seconds() * self.piece.score.written_beat());
                let before = self.style.clone();
                options::style(ui, cx.lang, &mut self.style, tempo);
                if self.style != before {
                    self.tidy_field();
                }
            }
            Tab::Theory => {
                if is_compact(ui) {
                    self.lesson_button(ui, cx);
                }
                self.theory(ui, cx);
            }
        }
        self.follow(cx);
    }

    /// Keys and pasted text that are meant for the field, wherever the keyboard is.
    fn take_typing(&mut self, ui: &Ui, cx: &mut Cx) {
        let id = Id::new(FIELD);
        if is_compact(ui) && widgets::stray_typing(ui).is_some() {
            self.tab = Tab::Keys;
        }
        if std::mem::take(&mut self.keep_typing) {
            self.tab = if is_compact(ui) { Tab::Keys } else { self.tab };
            widgets::focus_at_end(ui, id, &self.text);
        }
        self.follow(cx);
    }

    fn field(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, id) = (cx.lang, Id::new(FIELD));
        widgets::type_anywhere(ui, id, &mut self.text);
        // A whole link that is pasted into the field replaces what is there.
        let is_a_link = |event: &egui::Event| matches!(event, egui::Event::Paste(text) if link::has_settings(text));
        let is_pasted = ui.input(|input| input.events.iter().any(is_a_link));
        if is_pasted {
            self.text.clear();
        }
        let (name, hint) = (tr!(lang, "field-pattern"), tr!(lang, "hint-pattern"));
        // The pad is right below, so on a phone a tap on the field is for pasting, and for other letters.
        let field = match is_compact(ui) {
            true => {
                Field::new(id, &name, &hint, FieldKind::Words).size(LARGE).in_a_row(ui.available_width() - THUMB - 6.0)
            }
            false => Field::new(id, &name, &hint, FieldKind::Numbers).size(HEADING),
        };
        if field.show(ui, cx, &mut self.text).changed {
            self.trail.clear();
            self.pad_goes_on = true;
            if let Some(Ok(lay)) = Scene::of_lay_link(&self.text, lang) {
                self.text.clone_from(&self.shown);
                cx.send(Navigation::Open(lay.into()));
            }
            let lessons = crate::lesson::named_in(&self.text);
            if !lessons.is_empty() {
                self.text.clone_from(&self.shown);
                cx.send(Navigation::Learn(lessons));
            }
        }
        self.follow(cx);
        if is_pasted {
            self.tidy_field();
        }
    }

    fn follow(&mut self, cx: &mut Cx) {
        self.follow_text();
        cx.look = Look { colours: self.pasted.colours.take().unwrap_or(cx.look.colours), ..cx.look };
        self.present();
        if let Some(beat) = self.pasted.beat.take() {
            self.playback.send(ClockCommand::Seek(beat));
            self.playback.send(ClockCommand::Pause(true));
        }
    }

    /// With the style that the user has chosen.
    fn styled(&self) -> String {
        self.presentation().text(&self.piece)
    }

    fn lesson_button(&self, ui: &mut Ui, cx: &mut Cx) {
        let (size, button) =
            (vec2(ui.available_width(), touch(ui)), widgets::primary(tr!(cx.lang, "learn-step-by-step")));
        if ui.add_enabled_ui(self.study.fault.is_none(), |ui| ui.add_sized(size, button)).inner.clicked() {
            cx.send(Navigation::Learn(vec![self.styled()]));
        }
    }

    fn theory(&mut self, ui: &mut Ui, cx: &Cx) {
        if let Some(before) = self
            .trail
            .last()
            .filter(|before| widgets::chip(ui, &format!("← {}", link::split(before).0), false).clicked())
        {
            self.take_offer(before.clone());
            self.trail.pop();
        }
        let tapped = match (&self.piece.score, self.playback.show.acts.first()) {
            (AnyPattern::Passing(passing), Some(act)) => {
                self.roles.draw(ui, cx, passing, self.style.variation, act.thrown_beat(self.playback.beat(cx)));
                self.piece.has_states().then(|| self.change.draw(ui, cx, &self.piece)).flatten()
            }
            (AnyPattern::Built(_), _) => return drop(widgets::note(ui, tr!(cx.lang, "about-hand-built"))),
            _ => self
                .study
                .draw(ui, cx, self.playback.lit(cx), self.style.variation, |ui| self.change.draw(ui, cx, &self.piece)),
        };
        if let Some(relative) = tapped {
            self.trail.push(self.shown.clone());
            self.take_offer(relative);
        }
    }

    /// Shows a text that the user has tapped, and not typed.
    fn take_offer(&mut self, text: String) {
        self.text = text;
        self.follow_text();
        self.tidy_field();
    }

    fn star(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2, favourites: &Favourites) {
        let styled = self.styled();
        if widgets::star(ui, size, cx.lang, favourites.has(&styled)) {
            let mut shown = self.style.variation;
            shown.props =
                Some(shown.props).filter(|&props| props != self.piece.score.usual_props()).unwrap_or_default();
            // A name such as Mills Mess says its own arms.
            if self.presentation().title.is_some() && shown.arms == self.pasted.style.variation.arms {
                shown.arms = Default::default();
            }
            let how = cx.lang.modification(&Modification { shown, other: String::new() });
            let name = [self.called(cx.lang)].into_iter().chain(how);
            cx.send(FavouriteChange::Toggle(ListEntry::new(&Vec::from_iter(name).join(" "), &styled).into()));
        }
    }
}
