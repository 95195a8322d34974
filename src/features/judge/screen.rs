//! Judge a lay: enter cards, and see who is right.

use crate::features::export::share::SharedScene;
use crate::motion::Style;
use crate::performance::show::ActRole;
use crate::rummy::game::Contest;
use crate::rummy::{Cards, CardsError, FormError, LayForm, Level};
use crate::scene::{Scene, Subject};
use crate::shell::menu;
use crate::shell::menu::MenuCommand;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::stage::judged_lay::{JudgedIn, JudgedLay, LayEdit};
use crate::stage::playback::Playback;
use crate::stage::{controls, lay_view};
use crate::store::{Colouring, Look};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, TOUCH, regular};
use crate::widgets::window::WindowLayout;
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, Field, FieldKind, say};
use egui::{Id, Ui, vec2};

/// What a phone's controls are for just now.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Cards,
    Level,
    More,
    Figure,
}

pub struct JudgeScreen {
    tab: Tab,
    /// A link may ask for colours by orbit.
    wants_orbits: bool,
    form: LayForm,
    /// The switches wrote the thrown numbers, so they go when the cards or the level change.
    thrown_by_switch: bool,
    /// The field that tapped cards go to.
    tapping_meld: bool,
    judged: (LayForm, Result<JudgedLay, FormError>),
    /// The turn of the game that the lay is from, if that can be corrected.
    pub contested: Option<usize>,
    /// False while the user has gone on to a screen that is not about the contest.
    pub is_on_show: bool,
    /// The game may hold more against a lay than its cards.
    game: Option<Box<Contest>>,
    style: Style,
    playback: Playback,
}

impl Default for JudgeScreen {
    fn default() -> Self {
        let form = LayForm::default();
        Self {
            judged: (form.clone(), JudgedLay::of_form(&form)),
            form,
            tab: Tab::Cards,
            wants_orbits: false,
            thrown_by_switch: false,
            tapping_meld: false,
            contested: None,
            is_on_show: false,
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
            thrown_by_switch: true,
            wants_orbits: scene.look.colours == Colouring::Orbit,
            ..Self::default()
        };
        self.judge();
        self.playback.go_to_scene(scene);
    }

    pub fn contest(&mut self, game: Option<Box<Contest>>, turn: Option<usize>) {
        (self.game, self.contested) = (game, turn);
        self.judge();
    }

    /// From now on, cards are judged by themselves.
    pub fn leave_the_game(&mut self) {
        self.contested = None;
        if self.game.take().is_some() {
            self.form.fewest_cards = None;
            self.judge();
        }
    }

    /// The lay of a game that is being contested, for the big screen.
    pub fn dispute(&self) -> Option<&JudgedLay> {
        self.judged.1.as_ref().ok().filter(|_| self.contested.is_some() && self.is_on_show)
    }

    fn judge(&mut self) {
        self.judged = (self.form.clone(), JudgedLay::of_form(&self.form));
        if let Ok(judged) = &mut self.judged.1 {
            judged.objection = self.game.as_ref().and_then(|game| game.objection_to(&judged.lay));
            judged.setting = Some(self.game.as_ref().map_or(JudgedIn::NoGame, |game| JudgedIn::AtTurn(game.turn())));
        }
        self.playback.present(self.judged.1.as_ref().map(JudgedLay::parts).unwrap_or_default(), &self.style);
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-judge"));
        if std::mem::take(&mut self.wants_orbits) {
            cx.look = Look { colours: Colouring::Orbit, ..cx.look };
        }
        let edit = if is_compact(ui) { self.compact(ui, cx) } else { self.wide(ui, cx) };
        match edit {
            Some(LayEdit::Thrown(thrown)) => (self.form.thrown, self.thrown_by_switch) = (thrown.into(), true),
            Some(LayEdit::Cards(cards)) => self.form.cards = cards.faces(),
            None => {}
        }
        if let Ok(judged) = &self.judged.1 {
            cx.title = format!("{} – {} – {}", judged.lay.cards, judged.headline(cx.lang), cx.title);
            cx.announcement = format!("{}. {}", judged.headline(cx.lang), judged.reason(cx.lang));
        }
        cx.scene = self.shared(cx).map(|shared| shared.scene);
        let ways =
            self.ways_on(cx).into_iter().filter(|_| is_compact(ui)).map(|(name, way)| (MenuCommand::new(name), way));
        let ways = Vec::from_iter(ways);
        let chosen = menu::corner_with(ui, cx, ways);
        cx.send_all(chosen);
    }

    /// To the lesson for what is thrown, and to the video referee, each with its button's text.
    fn ways_on(&self, cx: &Cx) -> Vec<(String, Navigation)> {
        let thrown = self.playback.show.acts.iter().rfind(|act| act.role != ActRole::Guess);
        let Some(text) = thrown.filter(|act| act.clash.is_none()).map(|act| act.score.to_string()) else {
            return Vec::new();
        };
        let lesson = (tr!(cx.lang, "lesson-for", name = &text), Navigation::Learn(vec![text]));
        vec![lesson, (tr!(cx.lang, "screen-review"), Navigation::Go(Screen::Review))]
    }

    fn shared(&self, cx: &Cx) -> Option<SharedScene> {
        let judged = self.judged.1.as_ref().ok()?;
        let scene = self.playback.scene(Subject::Lay(self.judged.0.clone()), cx);
        Some(SharedScene {
            scene,
            is_paused: self.playback.clock(cx).paused,
            depends_on_a_game: judged.objection.is_some(),
        })
    }

    fn follow_form(&mut self) {
        let before = &self.judged.0;
        if self.form == *before {
            return;
        }
        if self.thrown_by_switch
            && (before.cards.parse::<Cards>(), before.level) != (self.form.cards.parse(), self.form.level)
        {
            self.form.thrown.clear();
        }
        self.judge();
    }

    fn wide(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<LayEdit> {
        let mut page = frame::page(ui);
        let mut side = page.cut_left(SIDEBAR - 30.0);
        side.cut_top(frame::BAR);
        page.cut_left(MARGIN + GAP);
        let exports = side.cut_bottom(TOUCH);
        side.cut_bottom(GAP);
        if self.contested.is_some() {
            self.correction(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx);
            side.cut_bottom(GAP);
        } else {
            widgets::cells(&mut widgets::column(ui, side.cut_bottom(TOUCH)), 2, |ui, size| {
                let tapped =
                    self.ways_on(cx).into_iter().filter(|(name, _)| widgets::toggle(ui, size, name, false).clicked());
                cx.send_all(Vec::from_iter(tapped.map(|(_, way)| way)));
            });
            side.cut_bottom(GAP);
        }
        widgets::scrolling(ui, side, "judge", |ui| {
            self.cards(ui, cx, true);
            self.level(ui, cx);
            ui.add_space(GAP / 2.0);
            self.more(ui, cx);
        });
        self.follow_form();
        let (Ok(judged), Some(shared)) = (&self.judged.1, self.shared(cx)) else {
            self.without_lay(&mut widgets::column(ui, page.shrink2(page.size() * vec2(0.14, 0.22))), cx);
            return None;
        };
        let count = shared.button_count(cx);
        widgets::cells(&mut widgets::column(ui, exports), count, |ui, size| shared.buttons(ui, cx, size));
        controls::below(ui, cx, &mut page, &mut self.playback, false);
        lay_view::lay_view(ui, cx, page, frame::CORNER + GAP, judged, &mut self.playback)
    }

    fn compact(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<LayEdit> {
        let lang = cx.lang;
        self.shared(cx).iter().for_each(|shared| shared.button(&mut frame::bar_end(ui, true), cx));
        if widgets::stray_typing(ui).is_some() {
            self.tab = Tab::Cards;
        }
        let picture = frame::under_the_thumb(ui, "judge", 0.55, |ui| {
            self.correction(ui, cx);
            match self.tab {
                // The cards are shown above, so fingers need no field.
                Tab::Cards => self.cards(ui, cx, !WindowLayout::of(ui).by_touch),
                Tab::Level => self.level(ui, cx),
                Tab::More => self.more(ui, cx),
                Tab::Figure => controls::transport(ui, cx, &mut self.playback, false),
            }
            let tabs = [
                (Tab::Cards, tr!(lang, "tab-cards")),
                (Tab::Level, tr!(lang, "tab-level", level = self.form.level.balls())),
                (Tab::More, tr!(lang, "tab-more")),
                (Tab::Figure, tr!(lang, "tab-figure")),
            ];
            widgets::tabs(ui, cx.palette(), &mut self.tab, tabs);
        });
        self.tapping_meld = false;
        self.follow_form();
        let Ok(judged) = &self.judged.1 else {
            widgets::scrolling(ui, picture, "no lay", |ui| self.without_lay(ui, cx));
            return None;
        };
        // Beside the picture there is room above the controls, unless they are the tall ones.
        let above = frame::above_the_controls(ui, "judge").filter(|above| above.height() >= 150.0);
        let Some(above) = above else { return lay_view::lay_view(ui, cx, picture, 0.0, judged, &mut self.playback) };
        lay_view::figures(ui, cx, picture, &mut self.playback);
        widgets::scrolling(ui, above, "findings", |ui| lay_view::findings(ui, cx, judged, self.playback.lit(cx)))
    }

    fn correction(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(turn) = self.contested else { return };
        let button = widgets::primary(tr!(cx.lang, "correct-in-game", turn = turn));
        if ui.add_sized(vec2(ui.available_width(), touch(ui)), button).clicked() {
            cx.send(Navigation::Correct(turn, self.form.lay().ok()));
        }
    }

    fn cards(&mut self, ui: &mut Ui, cx: &Cx, has_field: bool) {
        let (lang, id, form) = (cx.lang, Id::new("cards"), &mut self.form);
        let had_cards = !form.cards.is_empty();
        if has_field {
            widgets::type_anywhere(ui, id, &mut form.cards);
        }
        let mut afresh = had_cards && form.cards.is_empty();
        let (name, hint) = (tr!(lang, "field-cards"), tr!(lang, "hint-cards"));
        let field = Field::new(id, &name, &hint, FieldKind::Cards);
        let field = if is_compact(ui) { field.in_a_row(ui.available_width()) } else { field.size(HEADING - 4.0) };
        self.tapping_meld &= !(has_field && field.show(ui, cx, &mut form.cards).has_focus);
        widgets::card_pad(ui, cx, if self.tapping_meld { &mut form.extends } else { &mut form.cards });
        afresh |= had_cards && form.cards.is_empty();
        if afresh {
            // What was thrown and guessed was about the last cards. The meld stays, since it may be tried with others.
            form.thrown.clear();
            form.guess.clear();
        }
        // A phone has the meld's field on another tab.
        if is_compact(ui) && !form.extends.trim().is_empty() {
            let text = tr!(lang, "judge-as-new-lay", meld = typed::printable(&form.extends));
            if widgets::wide_button(ui, &text).clicked() {
                form.extends.clear();
            }
        }
    }

    fn level(&mut self, ui: &mut Ui, cx: &Cx) {
        widgets::caption(ui, tr!(cx.lang, "field-level"));
        widgets::levels(ui, &mut self.form.level);
    }

    fn more(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, form, is_compact) = (cx.lang, &mut self.form, is_compact(ui));
        let extends = if is_compact { tr!(lang, "field-extends-short") } else { tr!(lang, "field-extends") };
        let fields = [
            (extends, &mut form.extends, tr!(lang, "hint-extends"), FieldKind::Cards),
            (tr!(lang, "field-thrown"), &mut form.thrown, tr!(lang, "hint-thrown"), FieldKind::Numbers),
            (tr!(lang, "field-guess"), &mut form.guess, tr!(lang, "hint-guess"), FieldKind::Numbers),
        ];
        // On a phone side by side, as a guess brings a third figure that needs the height.
        let [extends, thrown, guess] = ui.columns(if is_compact { fields.len() } else { 1 }, |columns| {
            let mut places = (0..columns.len()).cycle();
            fields.map(|(name, text, hint, keys)| {
                let hint = if is_compact { tr!(lang, "optional") } else { hint };
                let field = Field::new(Id::new(&name), &name, &hint, keys).size(BODY + 1.0);
                field.show(&mut columns[places.next().unwrap_or_default()], cx, text)
            })
        });
        self.thrown_by_switch &= !thrown.changed;
        if is_compact {
            return;
        }
        self.tapping_meld = (self.tapping_meld || extends.has_focus) && !thrown.has_focus && !guess.has_focus;
        if self.tapping_meld {
            widgets::note(ui, tr!(lang, "tapping-meld"));
        }
        if let Some(rule) = self.judged.1.as_ref().ok().and_then(JudgedLay::supporting_rule) {
            widgets::note(ui, lang.quote(rule));
        }
    }

    /// Examples while there are no cards, or else what cannot be read.
    fn without_lay(&mut self, ui: &mut Ui, cx: &Cx) {
        let Err(error) = &self.judged.1 else { return };
        let (lang, palette) = (cx.lang, cx.palette());
        if *error != FormError::Cards(CardsError::Empty) {
            let mend = widgets::complaint(ui, palette, &lang.form_error(error, &self.form));
            let field = if matches!(error, FormError::Guess(_)) { &mut self.form.guess } else { &mut self.form.thrown };
            *field = mend.unwrap_or_else(|| field.clone());
            return;
        }
        frame::dialog_title(ui, tr!(lang, "judge-invitation"));
        say(ui, tr!(lang, "judge-examples"), regular(if is_compact(ui) { BODY } else { LARGE - 2.0 }), palette.muted);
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
            (tr!(lang, "example-extension"), example("6 3 A 2", 4, "9 A 5", "")),
        ] {
            if ui.button(text).clicked() {
                self.form = form;
            }
        }
    }
}
