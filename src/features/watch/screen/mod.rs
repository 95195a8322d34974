//! The Watch screen: its state, its pattern field, and the contents of its tabs.

mod analysis;
mod editing;
mod findings;
mod layout;
mod options;

mod roles;
#[cfg(test)]
mod tests;
mod transition;

use crate::features::export::share::SharedScene;
use crate::features::library::ListRequest;
use crate::motion::Style;
use crate::patterns::{self, AnyPattern, ParsedPattern, PatternError};
use crate::performance::clock::ClockCommand;
use crate::rummy::game::Modification;
use crate::scene::{Presentation, Scene, Subject};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::siteswap::passing::Flaw;
use crate::siteswap::{Arms, PropKind, library, link};
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy, controls, ladder};
use crate::store::lists::{ListEntry, OwnLists, OwnNames};
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{HEADING, LARGE, THUMB};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Field, FieldKind};
use analysis::PatternAnalysis;
use egui::{Id, Ui, Vec2, vec2};

use roles::RolesPanel;
use transition::TransitionPanel;

#[derive(Clone, Copy, Default, PartialEq)]
enum WatchTab {
    /// The pattern field and the number pad. Only the compact layout has this tab.
    #[default]
    Keys,
    Edit,
    View,
    Style,
    Theory,
}

const FIELD_ID: &str = "pattern";

/// The state of the screen on which a pattern plays as it is typed.
pub struct WatchScreen {
    pub own_names: OwnNames,
    /// The text in the pattern field.
    text: String,
    /// The field's text when it was last checked. It is parsed again only once it differs.
    checked_text: String,
    /// Why `checked_text` cannot be parsed.
    error: Option<PatternError>,
    /// If `checked_text` can be read both as a solo pattern and as passing, this is the text for
    /// the reading that is not shown, with its number of jugglers.
    other_reading: Option<(String, usize)>,
    prechac_flaw: Option<Flaw>,

    /// The last text that could be parsed, which is the one that plays.
    shown_text: String,
    /// The last text that played and was more than a few letters, which may only begin a name.
    text_before_letters: String,
    parsed: ParsedPattern,
    /// The presentation that the settings within `shown_text` ask for.
    requested: Presentation,
    analysis: PatternAnalysis,
    roles: RolesPanel,
    transition: TransitionPanel,
    pub(super) editor: super::editor::PatternEditor,
    style: Style,
    /// The patterns that the user has left by tapping a related one, and can go back to.
    previous_texts: Vec<String>,
    tab: WatchTab,
    /// The user has begun typing on the start screen, and the field has yet to take the focus.
    is_typing_carried_over: bool,
    /// Whether the number pad's next key is appended to the text. If not, it starts a new pattern.
    pad_appends: bool,
    playback: Playback,
}

impl Default for WatchScreen {
    fn default() -> Self {
        let mut watch = Self {
            own_names: OwnNames::default(),
            text: "531".to_owned(),
            checked_text: String::new(),
            error: None,
            other_reading: None,
            prechac_flaw: None,

            shown_text: String::new(),
            text_before_letters: String::new(),
            parsed: PatternAnalysis::default().sequence.into(),
            requested: Presentation::default(),
            analysis: PatternAnalysis::default(),
            roles: RolesPanel::default(),
            transition: TransitionPanel::default(),
            editor: Default::default(),
            style: Style::default(),
            previous_texts: Vec::new(),
            tab: WatchTab::Keys,
            is_typing_carried_over: false,
            pad_appends: false,
            playback: Playback::default(),
        };
        watch.parse_text();
        watch
    }
}

impl WatchScreen {
    pub fn open(&mut self, text: String, scene: &Scene) {
        self.text = text;
        self.parse_text();
        self.style = scene.style.clone();
        self.pad_appends = false;
        self.remove_settings_from_field();
        self.present();
        self.playback.go_to_scene(scene);
        self.previous_texts.clear();
    }

    pub fn show_editor(&mut self) {
        self.tab = WatchTab::Edit;
    }

    pub fn show_theory(&mut self) {
        self.tab = WatchTab::Theory;
    }

    /// Puts text that was typed on the start screen into the field.
    pub fn continue_typing(&mut self, text: &str) {
        if !self.is_typing_carried_over {
            self.text.clear();
        }
        self.is_typing_carried_over = true;
        self.text.push_str(text);
    }

    /// Parses the field's text if it has changed. While it cannot be parsed, the last pattern
    /// plays on.
    fn parse_text(&mut self) {
        if self.checked_text == self.text {
            return;
        }
        let resolved = self
            .own_names
            .resolved(&self.text, self.parsed.pattern.routine());
        let meant = resolved.unwrap_or_else(|| self.text.clone());
        let result = patterns::read(&meant);
        self.checked_text.clone_from(&self.text);
        self.error = result.as_ref().err().cloned();
        self.other_reading = patterns::other_reading(&self.text).and_then(|text| {
            let jugglers = patterns::read(&text).ok()?.pattern.jugglers();
            Some((text, jugglers))
        });
        self.prechac_flaw = patterns::flaw_as_prechac(&self.text);

        let (meant, parsed) = match result {
            Ok(parsed) => (meant, parsed),
            // The M of a misspelt "Mills Mess" is a siteswap too, but nobody wants to see it.
            Err(_)
                if self.shows_only_letters()
                    && let Ok(parsed) = patterns::read(&self.text_before_letters) =>
            {
                (self.text_before_letters.clone(), parsed)
            }
            Err(_) => return,
        };
        let requested = Presentation::of(&parsed);
        // A space that was typed within the text was not meant to pause the figure.
        if self.shown_text != meant.trim() {
            self.playback.send(ClockCommand::Pause(false));
        }
        // A link's style comes and goes with the link. Otherwise the user's own style stays.
        let would_lose_its_name =
            requested.clone().restyled(self.style.clone()).title != requested.title;
        if requested.style != self.requested.style || would_lose_its_name {
            self.style = requested.style.clone();
        }
        // Edits belong to the pattern that they were made for.
        self.style.edits.clone_from(&requested.style.edits);
        if requested.viewpoint != self.requested.viewpoint {
            self.playback.viewpoint = requested.viewpoint;
        }
        self.requested = requested;
        self.show_parsed(&meant, parsed);
    }

    /// Whether what plays is letters that were read as throws.
    fn shows_only_letters(&self) -> bool {
        self.parsed.settings.is_empty()
            && self
                .shown_text
                .chars()
                .all(|sign| sign.is_alphabetic() || sign == ' ')
    }

    /// Makes a text that has been parsed the one that plays.
    fn show_parsed(&mut self, text: &str, parsed: ParsedPattern) {
        self.analysis = parsed
            .pattern
            .solo()
            .map(PatternAnalysis::of)
            .unwrap_or_default();
        self.roles = RolesPanel::default();
        self.transition = TransitionPanel::default();
        self.shown_text = text.trim().to_owned();
        self.parsed = parsed;
        if !self.shows_only_letters() {
            self.text_before_letters.clone_from(&self.shown_text);
        }
        // Nobody edits a whole file's text in the field, so it is cleared for the next pattern.
        if let AnyPattern::Built(_) = self.parsed.pattern
            && self.error.is_none()
        {
            self.text.clear();
            self.checked_text.clear();
        }
    }

    /// Leaves in the field only what no control can change, so that it never contradicts the
    /// controls. That is the pattern's name while it still fits, or else its numbers.
    fn remove_settings_from_field(&mut self) {
        let has_settings = link::has_settings(&self.text) || !self.parsed.settings.is_empty();
        if !has_settings || self.error.is_some() || self.text.is_empty() {
            return;
        }
        self.text = match self.presentation().title {
            Some(title) if self.has_library_name(&title) => title,
            _ if let Some(routine) = self.parsed.pattern.routine() => routine.to_string(),
            _ => link::typed(&self.parsed.pattern.to_string(), &self.parsed.notation),
        };
        self.checked_text.clone_from(&self.text);
    }

    /// Whether `name` is the library's name for the shown pattern with its present hand movements.
    fn has_library_name(&self, name: &str) -> bool {
        if library::find(name).is_none() {
            return false;
        }
        let Ok(named) = patterns::read(name) else {
            return false;
        };
        let style = Presentation::of(&named).style;
        named.pattern == self.parsed.pattern
            && style.hands == self.style.hands
            && style.edits.have_the_throws_of(&self.style.edits)
    }

    /// The presentation that the text asks for, in the style that the user has chosen.
    fn presentation(&self) -> Presentation {
        self.requested.clone().restyled(self.style.clone())
    }

    fn present(&mut self) {
        self.playback
            .present_pattern(&self.parsed, &self.style, &self.requested.paint);
    }

    /// The shown pattern's title, or else its numbers.
    fn pattern_name(&self, lang: Lang) -> String {
        let name = self
            .presentation()
            .title
            .unwrap_or_else(|| self.parsed.pattern.to_string());
        if name.is_empty() {
            tr!(lang, "this-pattern")
        } else {
            name
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &OwnLists) {
        let heading = if self.tab == WatchTab::Edit {
            tr!(cx.lang, "edit-from-home")
        } else {
            tr!(cx.lang, "screen-watch")
        };
        menu::heading(ui, cx, &heading);
        self.route_typing_to_field(ui, cx);
        self.follow_editor();
        self.record_history(ui);
        let scene = self
            .playback
            .scene(Subject::Pattern(self.shown_text.clone()), cx);
        let shared = SharedScene {
            scene,
            is_paused: self.playback.clock(cx).paused,
        };
        let (mut stage_rect, ladder_rect) = if is_compact(ui) {
            self.draw_compact(ui, cx, favourites, &shared)
        } else {
            self.draw_wide(ui, cx, favourites, &shared)
        };
        self.draw_causal_diagram(ui, cx, &mut stage_rect);
        stage::draw(ui, cx, stage_rect, &mut self.playback, Secrecy::Open);
        self.follow_editor();
        if self.has_handles() {
            self.draw_handles(ui, cx, ladder_rect);
        } else if let Some(rect) = ladder_rect
            && let Some(act) = self.playback.show.acts.first()
        {
            ladder::ladder(
                ui,
                cx,
                rect,
                act,
                self.playback.beat(cx),
                self.playback.viewpoint,
            );
        }
        menu::corner(ui, cx);
        cx.title = format!("{} – {}", self.pattern_name(cx.lang), cx.title);
        cx.scene = Some(shared.scene);
    }

    fn draw_tab_content(&mut self, ui: &mut Ui, cx: &mut Cx, lists: &OwnLists) {
        match self.shown_tab(ui) {
            WatchTab::Keys => {
                ui.horizontal(|ui| {
                    self.draw_field(ui, cx);
                    if icons::button(ui, Icon::Cross, &tr!(cx.lang, "clear")).clicked() {
                        self.text.clear();
                    }
                });
                // Digits are never appended to a text that has settings.
                let replaces = !self.pad_appends || link::has_settings(&self.text);
                if widgets::number_pad(ui, cx, &mut self.text, replaces) {
                    self.pad_appends = true;
                    self.previous_texts.clear();
                }
            }
            WatchTab::Edit => self.draw_editor_panel(ui, cx, lists),
            WatchTab::View => controls::view_options(ui, cx, &mut self.playback),
            WatchTab::Style if matches!(self.parsed.pattern, AnyPattern::Built(_)) => {
                options::draw_for_hand_built(ui, cx.lang, &mut self.style)
            }
            WatchTab::Style => {
                let tempo =
                    1.0 / (self.playback.show.beat_seconds() * self.parsed.pattern.written_beat());
                let before = self.style.clone();
                let width = self
                    .playback
                    .show
                    .acts
                    .first()
                    .map(|act| act.motion.width())
                    .unwrap_or_default();
                options::draw(ui, cx.lang, &mut self.style, tempo, width);
                if self.style != before {
                    self.remove_settings_from_field();
                }
            }
            WatchTab::Theory => {
                if is_compact(ui) {
                    self.draw_lesson_button(ui, cx);
                }
                self.draw_theory(ui, cx);
            }
        }
        self.apply_changes(cx);
    }

    /// Brings up the field for keys and pasted text that are meant for it, wherever the focus is.
    fn route_typing_to_field(&mut self, ui: &Ui, cx: &mut Cx) {
        let is_typed = self.tab != WatchTab::Edit && widgets::stray_typing(ui).is_some();
        if is_compact(ui) && (is_typed || self.is_typing_carried_over) {
            self.tab = WatchTab::Keys;
        }
        if self.is_typing_carried_over {
            self.is_typing_carried_over = false;
            widgets::focus_at_end(ui, Id::new(FIELD_ID), &self.text);
        }
        self.apply_changes(cx);
    }

    fn draw_field(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let id = Id::new(FIELD_ID);
        // In the editor, a stray key must not replace what is being made.
        if self.tab != WatchTab::Edit {
            widgets::type_anywhere(ui, id, &mut self.text);
        }
        // A whole link that is pasted into the field replaces what is there.
        let is_a_link = |event: &egui::Event| match event {
            egui::Event::Text(text) | egui::Event::Paste(text) => {
                text.len() > 1 && link::has_settings(text)
            }
            _ => false,
        };
        let is_link_pasted = ui.input(|input| input.events.iter().any(is_a_link));
        if is_link_pasted {
            self.text.clear();
        }
        let name = tr!(lang, "field-pattern");
        let hint = tr!(lang, "hint-pattern");
        let field = if is_compact(ui) {
            // The number pad is right below, so a tap on the field is for pasting, and for letters
            // that the pad lacks.
            Field::new(id, &name, &hint, FieldKind::Words)
                .size(LARGE)
                .in_a_row(ui.available_width() - THUMB - 6.0)
        } else {
            Field::new(id, &name, &hint, FieldKind::Numbers).size(HEADING)
        };
        if field.show(ui, cx, &mut self.text).changed {
            self.previous_texts.clear();
            self.pad_appends = true;
            self.forward_other_links(cx);
        }
        self.apply_changes(cx);
        if is_link_pasted {
            self.remove_settings_from_field();
        }
    }

    /// If the field holds a link to a lay or to lessons, opens that and restores the field's text.
    fn forward_other_links(&mut self, cx: &mut Cx) {
        if let Some(Ok(lay)) = Scene::of_lay_link(&self.text, cx.lang) {
            self.text.clone_from(&self.shown_text);
            cx.send(Navigation::Open(lay.into()));
        }
        let lessons = crate::lesson::named_in(&self.text);
        if !lessons.is_empty() {
            self.text.clone_from(&self.shown_text);
            cx.send(Navigation::Learn(lessons));
        }
    }

    /// Brings the stage up to date with the text and the style. The colours and the moment that a
    /// text asks for are applied only once.
    fn apply_changes(&mut self, cx: &mut Cx) {
        self.parse_text();
        if let Some(colours) = self.requested.colours.take() {
            cx.look.colours = colours;
        }
        self.present();
        if let Some(beat) = self.requested.beat.take() {
            self.playback.send(ClockCommand::Seek(beat));
            self.playback.send(ClockCommand::Pause(true));
        }
    }

    /// The shown pattern's text, with settings for the style that the user has chosen.
    pub(super) fn styled_text(&self) -> String {
        self.presentation().text(&self.parsed)
    }

    fn draw_lesson_button(&self, ui: &mut Ui, cx: &mut Cx) {
        let size = vec2(ui.available_width(), control_height(ui));
        let button = widgets::primary(tr!(cx.lang, "learn-step-by-step"));
        let can_be_juggled = self.analysis.fault.is_none();
        if ui
            .add_enabled_ui(can_be_juggled, |ui| ui.add_sized(size, button))
            .inner
            .clicked()
        {
            cx.send(Navigation::Learn(vec![self.styled_text()]));
        }
    }

    fn draw_theory(&mut self, ui: &mut Ui, cx: &Cx) {
        if let Some(previous) = self.previous_texts.last()
            && widgets::chip(ui, &format!("← {}", link::split(previous).0), false).clicked()
        {
            self.show_tapped_text(previous.clone());
            self.previous_texts.pop();
        }
        let tapped = match (&self.parsed.pattern, self.playback.show.acts.first()) {
            (AnyPattern::Passing(passing), Some(act)) => {
                self.roles.draw(
                    ui,
                    cx,
                    passing,
                    self.style.variation,
                    act.thrown_beat(self.playback.beat(cx)),
                );
                if self.parsed.has_states() {
                    self.transition.draw(ui, cx, &self.parsed)
                } else {
                    None
                }
            }
            (AnyPattern::Routine(_), _) => {
                widgets::note(ui, tr!(cx.lang, "about-routine"));
                None
            }
            (AnyPattern::Built(_), _) => {
                widgets::note(ui, tr!(cx.lang, "about-hand-built"));
                None
            }
            _ => {
                let current_beat = self.playback.highlighted_beat(cx);
                self.analysis
                    .draw(ui, cx, current_beat, self.style.variation, |ui| {
                        self.transition.draw(ui, cx, &self.parsed)
                    })
            }
        };
        if let Some(related) = tapped {
            self.previous_texts.push(self.shown_text.clone());
            self.show_tapped_text(related);
        }
    }

    /// Shows a pattern that the user has tapped rather than typed.
    fn show_tapped_text(&mut self, text: String) {
        self.text = text;
        self.parse_text();
        self.remove_settings_from_field();
    }

    fn draw_star(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2, favourites: &OwnLists) {
        let text = self.styled_text();
        if widgets::star(ui, size, cx.lang, favourites.is_favourite(&text)) {
            let entry = ListEntry::new(&self.favourite_name(cx.lang), &text);
            cx.send(ListRequest::ToggleFavourite(entry.into()));
        }
    }

    /// The pattern's name, followed by whatever is unusual about the way it is juggled.
    fn favourite_name(&self, lang: Lang) -> String {
        let mut variation = self.style.variation;
        if variation.props == self.parsed.pattern.usual_props() {
            variation.props = PropKind::default();
        }
        // A name such as Mills Mess already says how the arms move.
        if self.presentation().title.is_some()
            && variation.arms == self.requested.style.variation.arms
        {
            variation.arms = Arms::default();
        }
        let mut words = vec![self.pattern_name(lang)];
        words.extend(lang.modification(&Modification {
            shown: variation,
            other: String::new(),
        }));
        words.join(" ")
    }
}
