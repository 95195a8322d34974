//! The Judge screen: the user enters the cards of a lay, and sees who is right.

use crate::contest::Answer;
use crate::features::export::share::SharedScene;
use crate::motion::Style;
use crate::performance::act::ActRole;
use crate::rummy::game::Count;
use crate::rummy::{Cards, CardsError, FormError, Handicap, LayForm, Level, Topic};
use crate::scene::{Scene, Subject};
use crate::shell::menu::{self, MenuCommand};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;

use crate::stage::playback::Playback;
use crate::stage::{answer_view, controls};
use crate::store::Colouring;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, MARGIN, TOUCH, regular};
use crate::widgets::window::{WindowLayout, control_height, is_compact};
use crate::widgets::{self, Cut, Field, FieldKind, frame, say};
use egui::{Id, Rect, Ui, vec2};

/// The largest share of the screen that the controls take in the compact layout.
const MAX_CONTROLS_SHARE: f32 = 0.55;
const MAX_SUGGESTED_THROWS: usize = 8;
/// The width of the form in the wide layout.
const FORM_WIDTH: f32 = 280.0;

/// Which controls the compact layout shows.
#[derive(Clone, Copy, PartialEq)]
enum JudgeTab {
    Cards,
    Level,
    More,
    Figure,
}

/// The state of the screen on which a lay is entered and judged.
pub struct JudgeScreen {
    tab: JudgeTab,
    /// The opened link asks for colours by orbit, and that has yet to be applied.
    wants_orbit_colours: bool,
    form: LayForm,
    /// The thrown numbers were not typed, so they are cleared when the cards or the level change.
    is_thrown_set_by_switch: bool,
    /// Whether tapped cards go to the field for the extended meld, rather than to the laid cards.
    pad_edits_meld: bool,
    rounds_text: String,
    /// The form as it was when `answer` was worked out, and the language of that.
    judged_form: LayForm,
    judged_lang: Lang,
    answer: Result<Answer, FormError>,
    /// An order in which the cards of an illegal lay would be legal.
    other_order: Option<Cards>,
    style: Style,
    playback: Playback,
}

impl Default for JudgeScreen {
    fn default() -> Self {
        Self {
            tab: JudgeTab::Cards,
            wants_orbit_colours: false,
            form: LayForm::default(),
            is_thrown_set_by_switch: false,
            pad_edits_meld: false,
            rounds_text: String::new(),
            judged_form: LayForm::default(),
            judged_lang: Lang::En,
            answer: Err(FormError::Cards(CardsError::Empty)),
            other_order: None,
            style: Style::default(),
            playback: Playback::default(),
        }
    }
}

impl JudgeScreen {
    pub fn open(&mut self, form: LayForm, scene: &Scene) {
        *self = Self {
            rounds_text: form
                .rounds
                .map(|rounds| rounds.to_string())
                .unwrap_or_default(),
            form,
            style: scene.style.clone(),
            // A finished lay is there to be watched, and the pad would take room from it.
            tab: JudgeTab::Figure,
            is_thrown_set_by_switch: true,
            wants_orbit_colours: scene.look.colours == Colouring::Orbit,
            ..Self::default()
        };
        self.judge(self.judged_lang);
        self.playback.go_to_scene(scene);
    }

    fn judge(&mut self, lang: Lang) {
        self.judged_form = self.form.clone();
        self.judged_lang = lang;
        self.answer = Answer::of_form(lang, &self.form);
        self.other_order = self.form.lay().ok().and_then(|lay| lay.working_order());
        match &self.answer {
            Ok(answer) => answer_view::present(&mut self.playback, answer, &self.style),
            Err(_) => self.playback.present(Vec::new(), &self.style),
        }
    }

    fn judge_if_changed(&mut self, lang: Lang) {
        let before = &self.judged_form;
        if self.form == *before && lang == self.judged_lang {
            return;
        }
        let is_another_lay = before.cards.parse::<Cards>() != self.form.cards.parse::<Cards>()
            || before.level != self.form.level;
        if self.is_thrown_set_by_switch && is_another_lay {
            self.form.thrown.clear();
        }
        self.judge(lang);
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-judge"));
        if self.wants_orbit_colours {
            self.wants_orbit_colours = false;
            cx.look.colours = Colouring::Orbit;
        }
        if is_compact(ui) {
            self.draw_compact(ui, cx)
        } else {
            self.draw_wide(ui, cx)
        }
        if let (Ok(answer), Ok(cards)) = (&self.answer, self.judged_form.cards.parse::<Cards>()) {
            cx.title = format!("{cards} – {} – {}", answer.headline, cx.title);
        }
        cx.scene = self.shared_scene(cx).map(|shared| shared.scene);
        // The wide layout has buttons for these links.
        let links = if is_compact(ui) {
            self.links(cx)
        } else {
            Vec::new()
        };
        let commands = Vec::from_iter(
            links
                .into_iter()
                .map(|(label, link)| (MenuCommand::new(label), link)),
        );
        if let Some(link) = menu::corner_with(ui, cx, commands) {
            cx.send(link);
        }
    }

    /// The links to the lesson for the thrown pattern and to the video referee, with their labels.
    fn links(&self, cx: &Cx) -> Vec<(String, Navigation)> {
        let thrown = self
            .playback
            .show
            .acts
            .iter()
            .rfind(|act| act.role != ActRole::Guess);
        let Some(thrown) = thrown.filter(|act| act.clash.is_none()) else {
            return Vec::new();
        };
        // A comparison turns the thrown pattern, so its usual spelling is looked up again.
        let is_turned = self
            .playback
            .show
            .acts
            .iter()
            .any(|act| act.role == ActRole::Guess);
        let text = if is_turned {
            thrown.usual_name()
        } else {
            thrown.pattern.to_string()
        };
        let lesson = (
            tr!(cx.lang, "lesson-for", name = &text),
            Navigation::Learn(vec![text]),
        );
        vec![
            lesson,
            (
                tr!(cx.lang, "screen-review"),
                Navigation::Go(Screen::Review),
            ),
        ]
    }

    fn shared_scene(&self, cx: &Cx) -> Option<SharedScene> {
        self.answer.as_ref().ok()?;
        let scene = self
            .playback
            .scene(Subject::Lay(self.judged_form.clone()), cx);
        Some(SharedScene {
            scene,
            is_paused: self.playback.clock(cx).paused,
        })
    }

    fn draw_wide(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut page = frame::body(ui);
        let mut side = page.cut_left(FORM_WIDTH);
        page.cut_left(MARGIN + GAP);
        let exports = side.cut_bottom(TOUCH);
        side.cut_bottom(GAP / 2.0);
        widgets::cells(
            &mut widgets::column(ui, side.cut_bottom(TOUCH)),
            2,
            |ui, size| {
                for (label, link) in self.links(cx) {
                    if widgets::toggle(ui, size, &label, false).clicked() {
                        cx.send(link);
                    }
                }
            },
        );
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "judge", |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::caption(ui, tr!(cx.lang, "contest-what"));
            self.draw_topics(ui, cx);
            self.draw_card_input(ui, cx, true);
            self.draw_level(ui, cx);
            self.draw_optional_fields(ui, cx);
        });
        self.judge_if_changed(cx.lang);
        let Some(shared) = self.shared_scene(cx) else {
            self.draw_without_lay(
                &mut widgets::column(ui, page.shrink2(page.size() * vec2(0.14, 0.22))),
                cx,
            );
            return;
        };
        shared.labelled_button(&mut widgets::column(ui, exports), cx, exports.size());
        let (mut words, mut picture) = answer_view::split(page);
        controls::transport_below(ui, cx, &mut picture, &mut self.playback, false);
        self.draw_answer(ui, cx, &mut words, picture);
    }

    fn draw_answer(&mut self, ui: &mut Ui, cx: &mut Cx, words: &mut Rect, picture: Rect) {
        let Ok(answer) = &self.answer else { return };
        if let Some(order) = &self.other_order {
            let button = widgets::primary(tr!(
                cx.lang,
                "lay-other-order",
                order = self.form.level.read(order).to_string()
            ));
            if ui
                .put(words.cut_bottom(control_height(ui)), button)
                .clicked()
            {
                self.form.cards = order.to_string();
                self.form.are_added = Some(false);
            }
        }
        answer_view::draw_words(ui, cx, *words, answer, &self.playback);
        answer_view::draw_picture(ui, cx, picture, &answer.picture, &mut self.playback);
    }

    /// Draws the choice of what is contested.
    fn draw_topics(&mut self, ui: &mut Ui, cx: &Cx) {
        let mut topic = self.form.topic();
        let mut is_chosen = false;
        for row in [&Topic::ALL[..3], &Topic::ALL[3..]] {
            is_chosen |= widgets::choice(
                ui,
                &mut topic,
                row.iter()
                    .map(|&topic| (topic, tr!(cx.lang, "judge-topic", topic = topic.code()))),
            );
        }
        if is_chosen {
            self.form.topic = Some(topic);
        }
    }

    fn draw_compact(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        if let Some(shared) = self.shared_scene(cx) {
            shared.button(&mut frame::bar_end(ui, true), cx);
        }
        if widgets::stray_typing(ui).is_some() {
            self.tab = JudgeTab::Cards;
        }
        let page = frame::bottom_controls(ui, "judge", MAX_CONTROLS_SHARE, |ui| {
            match self.tab {
                // The cards are shown above, so a touch screen needs no text field for them.
                JudgeTab::Cards => self.draw_card_input(ui, cx, !WindowLayout::of(ui).by_touch),
                JudgeTab::Level => self.draw_level(ui, cx),
                JudgeTab::More => {
                    self.draw_topics(ui, cx);
                    self.draw_optional_fields(ui, cx);
                }
                JudgeTab::Figure => controls::transport(ui, cx, &mut self.playback, false),
            }
            let tabs = [
                (JudgeTab::Cards, tr!(lang, "tab-cards")),
                (
                    JudgeTab::Level,
                    tr!(lang, "tab-level", level = self.form.level.balls()),
                ),
                (JudgeTab::More, tr!(lang, "tab-more")),
                (JudgeTab::Figure, tr!(lang, "tab-figure")),
            ];
            widgets::tabs(ui, cx.palette(), &mut self.tab, tabs);
        });
        self.pad_edits_meld = false;
        self.judge_if_changed(lang);
        if self.answer.is_err() {
            widgets::scrolling(ui, page, "no lay", |ui| {
                if self.form.cards.is_empty() && self.tab != JudgeTab::More {
                    widgets::caption(ui, tr!(lang, "contest-what"));
                    self.draw_topics(ui, cx);
                }
                self.draw_without_lay(ui, cx);
            });
            return;
        }
        let (mut words, picture) = answer_view::split(page);
        self.draw_answer(ui, cx, &mut words, picture);
    }

    /// Draws the pad of cards, and above it the text field for them if `has_field` is set.
    fn draw_card_input(&mut self, ui: &mut Ui, cx: &Cx, has_field: bool) {
        let lang = cx.lang;
        let form = &mut self.form;
        let had_cards = !form.cards.is_empty();
        let mut was_emptied = false;
        if has_field {
            let id = Id::new("cards");
            widgets::type_anywhere(ui, id, &mut form.cards);
            was_emptied = form.cards.is_empty();
            let name = tr!(lang, "field-cards");
            let hint = tr!(lang, "hint-cards");
            let field = Field::new(id, &name, &hint, FieldKind::Cards);
            let field = if is_compact(ui) {
                field.in_a_row(ui.available_width())
            } else {
                field.size(HEADING - 4.0)
            };
            if field.show(ui, cx, &mut form.cards).has_focus {
                self.pad_edits_meld = false;
            }
        }
        widgets::card_pad(
            ui,
            cx,
            if self.pad_edits_meld {
                &mut form.extends
            } else {
                &mut form.cards
            },
        );
        if had_cards && (was_emptied || form.cards.is_empty()) {
            // The thrown pattern and the guess were about the last cards. The meld stays, since it
            // may be tried with other cards.
            form.thrown.clear();
            form.guess.clear();
            form.seen.clear();
            form.are_added = None;
        }
        // The compact layout has the meld's field on another tab.
        if is_compact(ui) && !form.extends.trim().is_empty() {
            let text = tr!(
                lang,
                "judge-as-new-lay",
                meld = typed::printable(&form.extends)
            );
            if widgets::wide_button(ui, &text).clicked() {
                form.extends.clear();
            }
        }
    }

    fn draw_level(&mut self, ui: &mut Ui, cx: &Cx) {
        widgets::caption(ui, tr!(cx.lang, "field-level"));
        widgets::levels(ui, &mut self.form.level);
    }

    /// Draws the fields for the meld that is extended, the thrown pattern, and what the topic asks.
    fn draw_optional_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let is_compact = is_compact(ui);
        let topic = self.form.topic();
        let form = &mut self.form;
        let contested_field = match topic {
            Topic::Thrown => (
                tr!(lang, "field-seen"),
                &mut form.seen,
                String::new(),
                FieldKind::Numbers,
            ),
            Topic::Rounds => (
                tr!(lang, "field-rounds"),
                &mut self.rounds_text,
                String::new(),
                FieldKind::Numbers,
            ),
            _ => (
                tr!(lang, "field-guess"),
                &mut form.guess,
                tr!(lang, "hint-guess"),
                FieldKind::Numbers,
            ),
        };
        let extends_name = if is_compact {
            tr!(lang, "field-extends-short")
        } else {
            tr!(lang, "field-extends")
        };
        let fields = [
            (
                extends_name,
                &mut form.extends,
                tr!(lang, "hint-extends"),
                FieldKind::Cards,
            ),
            (
                tr!(lang, "field-thrown"),
                &mut form.thrown,
                tr!(lang, "hint-thrown"),
                FieldKind::Numbers,
            ),
            contested_field,
        ];
        // On a phone the fields stand side by side, as the figures need the height.
        let [extends, thrown, guess] =
            ui.columns(if is_compact { fields.len() } else { 1 }, |columns| {
                let mut column_indices = (0..columns.len()).cycle();
                fields.map(|(name, text, hint, kind)| {
                    let hint = if is_compact {
                        tr!(lang, "optional")
                    } else {
                        hint
                    };
                    let field = Field::new(Id::new(&name), &name, &hint, kind).size(BODY + 1.0);
                    field.show(
                        &mut columns[column_indices.next().unwrap_or_default()],
                        cx,
                        text,
                    )
                })
            });
        if thrown.changed {
            self.is_thrown_set_by_switch = false;
        }
        self.rounds_text.retain(|sign| sign.is_ascii_digit());
        self.form.rounds = self
            .rounds_text
            .parse()
            .ok()
            .map(|rounds: usize| rounds.min(Count::MOST));
        if guess.changed && matches!(topic, Topic::Cards | Topic::Subtraction) {
            self.form.topic = Some(Topic::Guess);
        }
        if !self.form.extends.trim().is_empty() {
            let mut are_added = self.form.has_only_added_cards();
            let options = [
                (false, tr!(lang, "judge-whole-meld")),
                (true, tr!(lang, "judge-added-cards")),
            ];
            if widgets::choice(ui, &mut are_added, options) {
                self.form.are_added = Some(are_added);
            }
        }
        if let Ok(lay) = self.form.lay()
            && topic == Topic::Subtraction
        {
            let choices = Handicap::choices(&lay.laid(), lay.level);
            if let Some(thrown) = widgets::suggestions(
                ui,
                choices
                    .iter()
                    .take(MAX_SUGGESTED_THROWS)
                    .map(ToString::to_string),
            ) {
                self.form.thrown = thrown;
                self.is_thrown_set_by_switch = true;
            }
        }
        if is_compact {
            return;
        }
        if thrown.has_focus || guess.has_focus {
            self.pad_edits_meld = false;
        } else if extends.has_focus {
            self.pad_edits_meld = true;
        }
        if self.pad_edits_meld {
            widgets::note(ui, tr!(lang, "tapping-meld"));
        }
    }

    /// Draws examples while there are no cards, or else says which field cannot be read.
    fn draw_without_lay(&mut self, ui: &mut Ui, cx: &Cx) {
        let Err(error) = &self.answer else { return };
        if *error == FormError::Cards(CardsError::Empty) {
            self.draw_examples(ui, cx);
            return;
        }
        if let Some(corrected) =
            widgets::input_error(ui, cx.palette(), &cx.lang.form_error(error, &self.form))
        {
            match error {
                FormError::Guess(_) => self.form.guess = corrected,
                FormError::Seen(_) => self.form.seen = corrected,
                _ => self.form.thrown = corrected,
            }
        }
    }

    fn draw_examples(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        frame::dialog_title(ui, tr!(lang, "judge-invitation"));
        let font = regular(if is_compact(ui) { BODY } else { LARGE - 2.0 });
        say(ui, tr!(lang, "judge-examples"), font, cx.palette().muted);
        ui.add_space(GAP);
        let example = |cards: &str, level, extends: &str, guess: &str| LayForm {
            cards: cards.into(),
            level: Level::new(level).unwrap_or_default(),
            extends: extends.into(),
            guess: guess.into(),
            ..LayForm::default()
        };
        for (text, form) in [
            (
                tr!(lang, "example-handicap"),
                LayForm {
                    topic: Some(Topic::Subtraction),
                    ..example("915", 4, "", "")
                },
            ),
            (tr!(lang, "example-clash"), example("543", 9, "", "")),
            (tr!(lang, "example-guess"), example("741", 9, "", "714")),
            (
                tr!(lang, "example-extension"),
                example("6312", 4, "915", ""),
            ),
        ] {
            if ui.button(text).clicked() {
                self.form = form;
            }
        }
    }
}
