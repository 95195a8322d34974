//! The Judge screen: the user enters the cards of a lay, and sees who is right.

use crate::features::export::share::SharedScene;
use crate::motion::Style;
use crate::performance::show::ActRole;
use crate::rummy::game::Contest;
use crate::rummy::{Cards, CardsError, FormError, LayForm, Level};
use crate::scene::{Scene, Subject};
use crate::shell::menu::{self, MenuCommand};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::stage::judged_lay::{JudgedIn, JudgedLay, LayEdit};
use crate::stage::playback::Playback;
use crate::stage::{controls, lay_view};
use crate::store::Colouring;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, TOUCH, regular};
use crate::widgets::window::{WindowLayout, control_height, is_compact};
use crate::widgets::{self, Cut, Field, FieldKind, frame, say};
use egui::{Id, Ui, vec2};

/// The largest share of the screen that the controls take in the compact layout.
const MAX_CONTROLS_SHARE: f32 = 0.55;
/// The findings go above the controls only if at least this height is free there.
const MIN_FINDINGS_HEIGHT: f32 = 150.0;

/// Which controls the compact layout shows.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Cards,
    Level,
    More,
    Figure,
}

/// The state of the screen on which a lay is entered and judged.
pub struct JudgeScreen {
    tab: Tab,
    /// The opened link asks for colours by orbit, and that has yet to be applied.
    wants_orbit_colours: bool,
    form: LayForm,
    /// The handicap switches wrote the thrown numbers, so those are cleared when the cards or the
    /// level change.
    is_thrown_set_by_switch: bool,
    /// Whether tapped cards go to the field for the extended meld, rather than to the laid cards.
    pad_edits_meld: bool,
    /// The form as it was when `judged` was worked out.
    judged_form: LayForm,
    judged: Result<JudgedLay, FormError>,
    /// The turn of the game that the lay is from, if that turn can be corrected.
    pub(super) contested_turn: Option<usize>,
    /// False while the user has gone on to a screen that is not about the contest.
    pub(super) is_contest_visible: bool,
    /// The game's state at the contested turn. It may forbid a lay whose cards alone are legal.
    game: Option<Box<Contest>>,
    style: Style,
    playback: Playback,
}

impl Default for JudgeScreen {
    fn default() -> Self {
        let form = LayForm::default();
        Self {
            judged_form: form.clone(),
            judged: JudgedLay::of_form(&form),
            form,
            tab: Tab::Cards,
            wants_orbit_colours: false,
            is_thrown_set_by_switch: false,
            pad_edits_meld: false,
            contested_turn: None,
            is_contest_visible: false,
            game: None,
            style: Style::default(),
            playback: Playback::default(),
        }
    }
}

impl JudgeScreen {
    pub fn open(&mut self, form: LayForm, scene: &Scene) {
        *self = Self {
            form,
            style: scene.style.clone(),
            // A finished lay is there to be watched, and the pad would take room from it.
            tab: Tab::Figure,
            is_thrown_set_by_switch: true,
            wants_orbit_colours: scene.look.colours == Colouring::Orbit,
            ..Self::default()
        };
        self.judge();
        self.playback.go_to_scene(scene);
    }

    /// Judges lays as part of a game from now on. `turn` is given if that turn can be corrected.
    pub fn begin_contest(&mut self, game: Option<Box<Contest>>, turn: Option<usize>) {
        self.game = game;
        self.contested_turn = turn;
        self.judge();
    }

    /// Forgets the game, so that cards are judged by themselves again.
    pub fn end_contest(&mut self) {
        self.contested_turn = None;
        if self.game.is_some() {
            self.game = None;
            self.form.fewest_cards = None;
            self.judge();
        }
    }

    /// The lay of a game that is being contested, for the big screen.
    pub fn contested_lay(&self) -> Option<&JudgedLay> {
        if self.contested_turn.is_some() && self.is_contest_visible {
            self.judged.as_ref().ok()
        } else {
            None
        }
    }

    fn judge(&mut self) {
        self.judged_form = self.form.clone();
        self.judged = JudgedLay::of_form(&self.form);
        if let Ok(judged) = &mut self.judged {
            judged.objection = self
                .game
                .as_ref()
                .and_then(|game| game.objection_to(&judged.lay));
            judged.judged_in = Some(
                self.game
                    .as_ref()
                    .map_or(JudgedIn::NoGame, |game| JudgedIn::AtTurn(game.turn())),
            );
        }
        self.playback.present(
            self.judged
                .as_ref()
                .map(JudgedLay::parts)
                .unwrap_or_default(),
            &self.style,
        );
    }

    fn judge_if_changed(&mut self) {
        let before = &self.judged_form;
        if self.form == *before {
            return;
        }
        let is_another_lay = before.cards.parse::<Cards>() != self.form.cards.parse::<Cards>()
            || before.level != self.form.level;
        if self.is_thrown_set_by_switch && is_another_lay {
            self.form.thrown.clear();
        }
        self.judge();
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-judge"));
        if self.wants_orbit_colours {
            self.wants_orbit_colours = false;
            cx.look.colours = Colouring::Orbit;
        }
        let edit = if is_compact(ui) {
            self.draw_compact(ui, cx)
        } else {
            self.draw_wide(ui, cx)
        };
        match edit {
            Some(LayEdit::Thrown(thrown)) => {
                self.form.thrown = thrown.into();
                self.is_thrown_set_by_switch = true;
            }
            Some(LayEdit::Cards(cards)) => self.form.cards = cards.faces(),
            None => {}
        }
        if let Ok(judged) = &self.judged {
            cx.title = format!(
                "{} – {} – {}",
                judged.lay.cards,
                judged.headline(cx.lang),
                cx.title
            );
            cx.announcement = format!("{}. {}", judged.headline(cx.lang), judged.reason(cx.lang));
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
        let text = thrown.pattern.to_string();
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
        let judged = self.judged.as_ref().ok()?;
        let scene = self
            .playback
            .scene(Subject::Lay(self.judged_form.clone()), cx);
        Some(SharedScene {
            scene,
            is_paused: self.playback.clock(cx).paused,
            depends_on_a_game: judged.objection.is_some(),
        })
    }

    fn draw_wide(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<LayEdit> {
        let mut page = frame::page(ui);
        let mut side = page.cut_left(SIDEBAR - 30.0);
        side.cut_top(frame::BAR);
        page.cut_left(MARGIN + GAP);
        let exports = side.cut_bottom(TOUCH);
        side.cut_bottom(GAP);
        if self.contested_turn.is_some() {
            self.draw_correction_button(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx);
        } else {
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
        }
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "judge", |ui| {
            self.draw_card_input(ui, cx, true);
            self.draw_level(ui, cx);
            ui.add_space(GAP / 2.0);
            self.draw_optional_fields(ui, cx);
        });
        self.judge_if_changed();
        let (Ok(judged), Some(shared)) = (&self.judged, self.shared_scene(cx)) else {
            self.draw_without_lay(
                &mut widgets::column(ui, page.shrink2(page.size() * vec2(0.14, 0.22))),
                cx,
            );
            return None;
        };
        let count = shared.button_count(cx);
        widgets::cells(&mut widgets::column(ui, exports), count, |ui, size| {
            shared.buttons(ui, cx, size)
        });
        controls::transport_below(ui, cx, &mut page, &mut self.playback, false);
        lay_view::lay_view(
            ui,
            cx,
            page,
            frame::CORNER + GAP,
            judged,
            &mut self.playback,
        )
    }

    fn draw_compact(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<LayEdit> {
        let lang = cx.lang;
        if let Some(shared) = self.shared_scene(cx) {
            shared.button(&mut frame::bar_end(ui, true), cx);
        }
        if widgets::stray_typing(ui).is_some() {
            self.tab = Tab::Cards;
        }
        let picture = frame::bottom_controls(ui, "judge", MAX_CONTROLS_SHARE, |ui| {
            self.draw_correction_button(ui, cx);
            match self.tab {
                // The cards are shown above, so a touch screen needs no text field for them.
                Tab::Cards => self.draw_card_input(ui, cx, !WindowLayout::of(ui).by_touch),
                Tab::Level => self.draw_level(ui, cx),
                Tab::More => self.draw_optional_fields(ui, cx),
                Tab::Figure => controls::transport(ui, cx, &mut self.playback, false),
            }
            let tabs = [
                (Tab::Cards, tr!(lang, "tab-cards")),
                (
                    Tab::Level,
                    tr!(lang, "tab-level", level = self.form.level.balls()),
                ),
                (Tab::More, tr!(lang, "tab-more")),
                (Tab::Figure, tr!(lang, "tab-figure")),
            ];
            widgets::tabs(ui, cx.palette(), &mut self.tab, tabs);
        });
        self.pad_edits_meld = false;
        self.judge_if_changed();
        let Ok(judged) = &self.judged else {
            widgets::scrolling(ui, picture, "no lay", |ui| self.draw_without_lay(ui, cx));
            return None;
        };
        // When the controls are beside the picture, there is room above them unless they are tall.
        let above = frame::above_the_controls(ui, "judge")
            .filter(|above| above.height() >= MIN_FINDINGS_HEIGHT);
        let Some(above) = above else {
            return lay_view::lay_view(ui, cx, picture, 0.0, judged, &mut self.playback);
        };
        lay_view::figures(ui, cx, picture, &mut self.playback);
        widgets::scrolling(ui, above, "findings", |ui| {
            lay_view::findings(ui, cx, judged, self.playback.highlighted_beat(cx))
        })
    }

    fn draw_correction_button(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(turn) = self.contested_turn else {
            return;
        };
        let button = widgets::primary(tr!(cx.lang, "correct-in-game", turn = turn));
        if ui
            .add_sized(vec2(ui.available_width(), control_height(ui)), button)
            .clicked()
        {
            cx.send(Navigation::Correct(turn, self.form.lay().ok()));
        }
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

    /// Draws the fields for the meld that is extended, the thrown pattern and the guess.
    fn draw_optional_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let is_compact = is_compact(ui);
        let form = &mut self.form;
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
            (
                tr!(lang, "field-guess"),
                &mut form.guess,
                tr!(lang, "hint-guess"),
                FieldKind::Numbers,
            ),
        ];
        // On a phone the fields stand side by side, as a guess brings a third figure that needs the
        // height.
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
        if let Some(rule) = self
            .judged
            .as_ref()
            .ok()
            .and_then(JudgedLay::supporting_rule)
        {
            widgets::note(ui, lang.quote(rule));
        }
    }

    /// Draws examples while there are no cards, or else says which field cannot be read.
    fn draw_without_lay(&mut self, ui: &mut Ui, cx: &Cx) {
        let Err(error) = &self.judged else { return };
        if *error == FormError::Cards(CardsError::Empty) {
            self.draw_examples(ui, cx);
            return;
        }
        if let Some(corrected) =
            widgets::input_error(ui, cx.palette(), &cx.lang.form_error(error, &self.form))
        {
            match error {
                FormError::Guess(_) => self.form.guess = corrected,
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
            (tr!(lang, "example-handicap"), example("9 A 5", 4, "", "")),
            (tr!(lang, "example-clash"), example("5 4 3", 9, "", "")),
            (tr!(lang, "example-guess"), example("7 4 A", 9, "", "714")),
            (
                tr!(lang, "example-extension"),
                example("6 3 A 2", 4, "9 A 5", ""),
            ),
        ] {
            if ui.button(text).clicked() {
                self.form = form;
            }
        }
    }
}
