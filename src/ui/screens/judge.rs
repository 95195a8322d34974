//! Judge a lay: enter cards, and see who is right.

use crate::motion::Style;
use crate::rummy::game::LayRefusal;
use crate::rummy::{Card, Cards, CardsError, FormError, LayForm, Level};
use crate::store::{Scene, Subject};
use crate::text::tr;
use crate::ui::lay_view::{Edit, Judged, lay_view};
use crate::ui::player::Player;
use crate::ui::theme::{BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, cards, chrome, transport};
use egui::{Id, Ui, vec2};

pub struct Judge {
    form: LayForm,
    /// The switches wrote the thrown numbers, so they go when the cards or the level change.
    thrown_by_switch: bool,
    /// The field that tapped cards go to.
    tapping_meld: bool,
    judged: (LayForm, Result<Judged, FormError>),
    style: Style,
    player: Player,
}

impl Default for Judge {
    fn default() -> Self {
        let form = LayForm::default();
        Self {
            judged: (form.clone(), Judged::of_form(&form)),
            form,
            thrown_by_switch: false,
            tapping_meld: false,
            style: Style::default(),
            player: Player::default(),
        }
    }
}

impl Judge {
    pub fn open(&mut self, form: LayForm, scene: &Scene) {
        *self = Self { form, style: scene.style.clone(), thrown_by_switch: true, ..Self::default() };
        self.judge();
    }

    /// It stands until the form is changed.
    pub fn object(&mut self, objection: Option<LayRefusal>) {
        if let Ok(judged) = &mut self.judged.1 {
            judged.objection = objection;
        }
    }

    fn judge(&mut self) {
        self.judged = (self.form.clone(), Judged::of_form(&self.form));
        self.player.present(self.judged.1.as_ref().map(Judged::parts).unwrap_or_default(), &self.style);
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        chrome::heading(ui, cx, &tr!(cx.lang, "screen-judge"));
        let mut page = chrome::page(ui);
        let mut side = page.cut_left(SIDEBAR - 30.0);
        side.cut_top(chrome::BAR);
        page.cut_left(MARGIN + GAP);
        let exports = side.cut_bottom(transport::HEIGHT);
        widgets::scrolling(ui, side, "judge", |ui| self.fields(ui, cx));
        if self.form != self.judged.0 {
            let before = &self.judged.0;
            if self.thrown_by_switch
                && (before.cards.parse::<Cards>(), before.level) != (self.form.cards.parse(), self.form.level)
            {
                self.form.thrown.clear();
            }
            self.judge();
        }

        match &self.judged.1 {
            Ok(judged) => {
                let mut exports = widgets::column(ui, exports.with_min_y(exports.top() + GAP));
                transport::export_buttons(&mut exports, cx, &self.player, || Subject::Lay(self.form.clone()));
                let controls = page.cut_bottom(transport::HEIGHT);
                match lay_view(ui, cx, page, chrome::CORNER + GAP, judged, &mut self.player) {
                    Some(Edit::Thrown(thrown)) => (self.form.thrown, self.thrown_by_switch) = (thrown.into(), true),
                    Some(Edit::Cards(cards)) => self.form.cards = cards.faces(),
                    None => {}
                }
                transport::transport(ui, cx, controls, &mut self.player, false);
                cx.title = format!("{} – {} – {}", judged.lay.cards, judged.headline(cx.lang), cx.title);
            }
            Err(error) => {
                let (error, mut middle) =
                    (error.clone(), widgets::column(ui, page.shrink2(page.size() * vec2(0.14, 0.22))));
                self.without_lay(&mut middle, cx, &error);
            }
        }
        chrome::corner(ui, cx);
    }

    fn fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, id, form) = (cx.lang, Id::new("cards"), &mut self.form);
        let had_cards = !form.cards.is_empty();
        widgets::type_anywhere(ui, id, &mut form.cards);
        let mut afresh = had_cards && form.cards.is_empty();
        let mut in_use =
            widgets::field(ui, id, &tr!(lang, "field-cards"), &mut form.cards, &tr!(lang, "hint-cards"), HEADING - 4.0)
                .has_focus();
        keypad(ui, cx, if self.tapping_meld { &mut form.extends } else { &mut form.cards });
        afresh |= had_cards && form.cards.is_empty();
        if afresh {
            // What was said about the last lay must not spoil the verdict on the next.
            *form = LayForm { cards: std::mem::take(&mut form.cards), level: form.level, ..LayForm::default() };
        }
        widgets::caption(ui, tr!(lang, "field-level"));
        widgets::choice(ui, &mut form.level, Level::all().map(|level| (level, level.to_string())));
        ui.add_space(GAP / 2.0);
        let mut optional = |name: String, text: &mut String, hint: String| {
            widgets::field(ui, Id::new(&name), &name, text, &hint, BODY + 1.0)
        };
        self.tapping_meld |=
            optional(tr!(lang, "field-extends"), &mut form.extends, tr!(lang, "hint-extends")).has_focus();
        let thrown = optional(tr!(lang, "field-thrown"), &mut form.thrown, tr!(lang, "hint-thrown"));
        self.thrown_by_switch &= !thrown.changed();
        in_use |= thrown.has_focus()
            | optional(tr!(lang, "field-guess"), &mut form.guess, tr!(lang, "hint-guess")).has_focus();
        self.tapping_meld &= !in_use;
        if self.tapping_meld {
            widgets::note(ui, tr!(lang, "tapping-meld"));
        }
        if let Some(rule) = self.judged.1.as_ref().ok().and_then(Judged::supporting_rule) {
            widgets::note(ui, lang.quote(rule));
        }
    }

    /// Examples while there are no cards, or else what cannot be read.
    fn without_lay(&mut self, ui: &mut Ui, cx: &Cx, error: &FormError) {
        let (lang, palette) = (cx.lang, cx.palette());
        if *error != FormError::Cards(CardsError::Empty) {
            let mend = widgets::complaint(ui, palette, &lang.form_error(error, &self.form));
            let field = if matches!(error, FormError::Guess(_)) { &mut self.form.guess } else { &mut self.form.thrown };
            *field = mend.unwrap_or_else(|| field.clone());
            return;
        }
        say(ui, tr!(lang, "judge-invitation"), bold(HEADING), palette.text);
        say(ui, tr!(lang, "judge-examples"), regular(LARGE - 2.0), palette.muted);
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

/// The ten cards to tap, with keys to take the last one back and to start again.
pub fn keypad(ui: &mut Ui, cx: &Cx, text: &mut String) {
    let mut cards: Cards = text.parse().unwrap_or_default();
    let mut tapped = false;
    let all: Vec<Card> = Card::all().collect();
    for (row, last_key) in all.chunks(5).zip(["←", "C"]) {
        widgets::cells(ui, 6, |ui, size| {
            let size = vec2(size.x, size.x * 1.25);
            for &card in row {
                if cards::card_button(ui, size, card, &tr!(cx.lang, "card-name", face = card.face())).clicked() {
                    cards.0.push(card);
                    tapped = true;
                }
            }
            let (keep, name) = if last_key == "C" {
                (0, tr!(cx.lang, "clear"))
            } else {
                (cards.len().saturating_sub(1), tr!(cx.lang, "take-back"))
            };
            if widgets::toggle(ui, size, last_key, false).on_hover_text(name).clicked() {
                cards.0.truncate(keep);
                tapped = true;
            }
        });
    }
    if tapped {
        *text = cards.faces();
    }
}
