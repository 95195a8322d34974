//! The Learn screen: a field for any pattern, the lessons that are under way, and suggestions for
//! what to learn next.

use super::{SharedLessons, share};
use crate::features::trainer::DrillRequest;
use crate::lesson::{self, INTRODUCTION, Lesson, LessonProgress, LessonStep, Suggestion};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::store::lists::OwnNames;
use crate::text::{InputError, Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, HEADING, LARGE, MARGIN, SIDEBAR};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, Field, FieldKind, cards, frame};
use egui::{Id, Rect, Ui};

/// The figure juggles this pattern if nothing is typed and no lesson is listed.
const FALLBACK_PATTERN: &str = "3";

#[derive(Default)]
pub struct LearnScreen {
    pub own_names: OwnNames,
    text: String,
    /// Whether the text has been submitted. Only then is an error shown, since half-typed cards
    /// are seldom a siteswap.
    is_submitted: bool,
    /// The texts of the lessons that came from a link or from a game.
    pub(super) take_home: Vec<String>,
    lists: LessonLists,
    /// The text that was last parsed.
    parsed_text: String,
    /// Why `parsed_text` has no lesson.
    error: Option<InputError>,
    /// The step that the figure juggles.
    preview: Option<LessonStep>,
    playback: Playback,
}

/// The lessons that are listed, which are cached until the progress or the language changes.
#[derive(Default)]
struct LessonLists {
    cache_key: Option<(LessonProgress, Lang)>,
    take_home: Vec<Suggestion>,
    under_way: Vec<Suggestion>,
    suggested: Vec<Suggestion>,
    learned: Vec<Suggestion>,
}

impl LearnScreen {
    /// Lists the lessons for several texts. A single text only gets here if it has no lesson, so it
    /// goes into the field and the reason is shown.
    pub fn open(&mut self, texts: &[String]) {
        let own_names = std::mem::take(&mut self.own_names);
        *self = match texts {
            [text] => Self {
                own_names,
                text: text.clone(),
                is_submitted: true,
                ..Self::default()
            },
            _ => Self {
                own_names,
                take_home: texts.iter().take(lesson::MOST_PER_LINK).cloned().collect(),
                ..Self::default()
            },
        };
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        shared: &SharedLessons,
    ) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-learn"));
        self.refresh(progress, cx.lang);
        let mut page = frame::body(ui);
        let list = if is_compact(ui) {
            frame::bottom_controls(ui, "learn", 0.6, |ui| self.draw_input(ui, cx))
        } else {
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "choice", |ui| {
                self.draw_input(ui, cx);
                self.draw_error(ui, cx);
                ui.add_space(MARGIN);
                draw_introduction_entry(ui, cx);
                draw_other_screen_buttons(ui, cx);
            });
            let list = page.cut_right(420.0);
            self.draw_preview(ui, cx, page.shrink2(egui::vec2(MARGIN, 0.0)));
            list
        };
        widgets::scrolling(ui, list, "lessons", |ui| {
            // On a phone an error takes the place of the lists.
            let shows_an_error = is_compact(ui) && self.draw_error(ui, cx);
            if !shows_an_error {
                self.draw_lists(ui, cx, progress, shared);
            }
        });
        cx.lessons.clone_from(&self.take_home);
        menu::corner(ui, cx);
    }

    /// Brings the lists, the error and the preview up to date.
    fn refresh(&mut self, progress: &LessonProgress, lang: Lang) {
        let is_stale = match &self.lists.cache_key {
            Some((cached_progress, cached_lang)) => {
                cached_progress != progress || *cached_lang != lang
            }
            None => true,
        };
        if is_stale {
            self.lists = LessonLists {
                cache_key: Some((progress.clone(), lang)),
                take_home: self
                    .take_home
                    .iter()
                    .filter_map(|text| Suggestion::of(text, progress, lang))
                    .collect(),
                under_way: progress.under_way(lang),
                suggested: progress.suggestions(lang),
                learned: progress.learned(lang),
            };
        }
        if is_stale || self.parsed_text != self.text {
            self.parse_text(lang);
        }
    }

    /// Updates the preview, or the error if the text has no lesson. While the field is empty, the
    /// first lesson that is listed is previewed.
    fn parse_text(&mut self, lang: Lang) {
        let LessonLists {
            take_home,
            under_way,
            suggested,
            ..
        } = &self.lists;
        let first_listed = take_home.iter().chain(under_way).chain(suggested).next();
        let default_text = first_listed.map_or(FALLBACK_PATTERN, |suggestion| &suggestion.text);
        let meant = self.meant_text();
        match Lesson::read(if meant.trim().is_empty() {
            default_text
        } else {
            &meant
        }) {
            Ok(lesson) => {
                self.preview = Some(lesson.whole().clone());
                self.error = None;
            }
            Err(cause) => {
                let mut error = lang.lesson_error(&cause, &self.text);
                if !error.mends.is_empty() {
                    error.message =
                        format!("{} {}", error.message, tr!(lang, "learn-did-you-mean"));
                }
                self.error = Some(error);
            }
        }
        self.parsed_text = self.text.clone();
    }

    /// The field's text, or the user's own pattern if it is the name of one.
    fn meant_text(&self) -> String {
        self.own_names
            .resolved(&self.text, None)
            .unwrap_or_else(|| self.text.clone())
    }

    fn draw_input(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let id = Id::new("lesson");
        let text_before = self.text.clone();
        widgets::type_anywhere(ui, id, &mut self.text);
        let name = tr!(lang, "learn-field");
        let hint = tr!(lang, "learn-hint");
        let field = Field::new(id, &name, &hint, FieldKind::Words).size(if is_compact(ui) {
            LARGE
        } else {
            HEADING - 4.0
        });
        let is_entered = field.show(ui, cx, &mut self.text).entered;
        widgets::card_pad(ui, cx, &mut self.text);
        if self.text != text_before {
            self.is_submitted = false;
        }
        let has_text = !self.text.trim().is_empty();
        let is_started = ui
            .add_enabled_ui(has_text, |ui| {
                widgets::wide_primary_button(ui, tr!(lang, "learn-start"))
            })
            .inner;
        if (is_started || is_entered) && has_text {
            // The field is emptied. `open` puts the text back if it has no lesson.
            let text = self.meant_text();
            self.text.clear();
            let linked = lesson::named_in(&text);
            cx.send(Navigation::Learn(if linked.is_empty() {
                vec![text]
            } else {
                linked
            }));
        }
    }

    /// Shows why the submitted text has no lesson. Returns whether there is such an error.
    fn draw_error(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        if !self.is_submitted {
            return false;
        }
        let Some(error) = &self.error else {
            return false;
        };
        if let Some(correction) = widgets::input_error(ui, cx.palette(), error) {
            self.text = correction;
        }
        true
    }

    fn draw_preview(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Some(step) = &self.preview else { return };
        self.playback.audio = None;
        self.playback.present_pattern(
            &step.parsed,
            &step.presentation.style,
            &step.presentation.paint,
        );
        let tiles = rect.cut_bottom(56.0);
        rect.cut_bottom(GAP);
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
        for act in &self.playback.show.acts {
            let ui = &mut widgets::centred(ui, tiles);
            cards::act_tiles(
                ui,
                cx.palette(),
                act,
                self.playback.beat(cx),
                tiles.size(),
                42.0,
            );
        }
    }

    fn draw_lists(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        progress: &LessonProgress,
        shared: &SharedLessons,
    ) {
        let lang = cx.lang;
        let is_compact = is_compact(ui);
        draw_section(ui, cx, tr!(lang, "learn-take-home"), &self.lists.take_home);
        if !self.lists.take_home.is_empty() {
            let mut opens_dialog = false;
            widgets::cells(ui, 2, |ui, size| {
                opens_dialog =
                    widgets::toggle(ui, size, &tr!(lang, "learn-share-all"), false).clicked();
                if widgets::toggle(ui, size, &tr!(lang, "learn-drill"), false).clicked() {
                    cx.send(DrillRequest::These(self.take_home.clone()));
                }
            });
            share::dialog(ui, cx, shared, opens_dialog, &self.take_home);
        }
        // On a phone the introduction comes first until it has been taken, and last from then on.
        let knows_introduction = progress.knows(INTRODUCTION);
        if is_compact {
            if !knows_introduction {
                draw_introduction_entry(ui, cx);
            }
            draw_other_screen_buttons(ui, cx);
        }
        draw_section(ui, cx, tr!(lang, "learn-under-way"), &self.lists.under_way);
        draw_section(ui, cx, tr!(lang, "learn-suggested"), &self.lists.suggested);
        draw_section(ui, cx, tr!(lang, "learn-learned"), &self.lists.learned);
        if is_compact && knows_introduction {
            draw_introduction_entry(ui, cx);
        }
    }
}

/// Draws the entry for the lesson on what the numbers mean.
fn draw_introduction_entry(ui: &mut Ui, cx: &mut Cx) {
    let name = tr!(cx.lang, "lesson-numbers");
    let reason = tr!(cx.lang, "learn-about-numbers");
    draw_entry(
        ui,
        cx,
        &Suggestion {
            text: INTRODUCTION.to_owned(),
            name,
            reason,
        },
    );
}

fn draw_other_screen_buttons(ui: &mut Ui, cx: &mut Cx) {
    let screens = [
        (Screen::Lists, tr!(cx.lang, "screen-lists")),
        (Screen::Practice, tr!(cx.lang, "screen-practice")),
    ];
    if widgets::wide_button(ui, &tr!(cx.lang, "screen-hand")).clicked() {
        cx.send(Navigation::Go(Screen::Hand));
    }
    widgets::cells(ui, screens.len(), |ui, size| {
        for (screen, name) in screens {
            if widgets::toggle(ui, size, &name, false).clicked() {
                cx.send(Navigation::Go(screen));
            }
        }
    });
}

/// Draws a list of lessons under its heading, or nothing if the list is empty.
fn draw_section(ui: &mut Ui, cx: &mut Cx, heading: String, lessons: &[Suggestion]) {
    if !lessons.is_empty() {
        widgets::caption(ui, heading);
    }
    for suggestion in lessons {
        draw_entry(ui, cx, suggestion);
    }
}

fn draw_entry(ui: &mut Ui, cx: &mut Cx, Suggestion { text, name, reason }: &Suggestion) {
    if widgets::entry(ui, cx.palette(), [name, reason], false) {
        cx.send(Navigation::Learn(vec![text.clone()]));
    }
}
