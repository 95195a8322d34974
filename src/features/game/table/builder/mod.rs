//! Putting a lay together, with its verdict and its figure.

pub mod advice;
pub mod decision;
pub mod row;

use super::table_stage::style_of;
use crate::motion::Style;
use crate::performance::Audio;
use crate::prompt::LayPrompt;
use crate::rummy::game::{Action, Count, Draft, Table, Target};
use crate::rummy::{Cards, CardsError, Hints, Move, Position};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::stage::{controls, lay_view};
use crate::text::Lang;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{GAP, LARGE, MARGIN, THUMB, TOUCH};
use crate::widgets::window::WindowLayout;
use crate::widgets::window::{is_compact, is_sideways};
use crate::widgets::{Cut, Field, FieldKind, command};
use egui::{Id, Key, Rect, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// Behind the curtain. With real cards there is no hand.
    Private(Option<&'a Cards>),
    /// Real cards lie face up, after so many rounds or throws.
    Shown(Count),
    Correction,
}

impl<'a> Purpose<'a> {
    fn hand(self) -> Option<&'a Cards> {
        if let Self::Private(hand) = self { hand } else { None }
    }

    /// Only cards that have just been turned over have a count.
    fn count(self) -> Count {
        if let Self::Shown(count) = self { count } else { Count::default() }
    }

    fn is_private(self) -> bool {
        matches!(self, Self::Private(_))
    }
}

#[derive(Default)]
pub struct LayBuilder {
    pub draft: Draft,
    /// What `assessed` is about.
    assessed_for: Option<(Draft, Table, Lang, Count)>,
    assessed: Option<Result<(LayPrompt, JudgedLay), CardsError>>,
    /// The lay has been confirmed, and waits for the answers to its questions.
    is_asking: bool,
    decided: Option<Action>,
    hints: Option<(Position, Vec<Move>, Hints)>,
    /// The row's area and its cards, as last drawn.
    row: (Option<Rect>, Vec<Rect>),
    playback: Playback,
}

impl LayBuilder {
    /// Returns what has been decided. `header` is drawn above the lay.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        table: &Table,
        purpose: Purpose,
        header: impl FnOnce(&mut Ui, &Cx),
    ) -> Option<Action> {
        let mut stage = if is_compact(ui) {
            self.compact(ui, cx, table, purpose, header)
        } else {
            self.wide(ui, cx, table, purpose, header)
        };
        self.playback.figure = Some(cx.settings.cast.seat(table, table.turn));
        // Others can hear what they may not see.
        self.playback.audio = if purpose.is_private() { None } else { Some(Audio::Catches) };
        let is_bare = self.current().is_some_and(|(prompt, _)| prompt.assessed.is_bare_meld());
        if !self.playback.show.acts.is_empty() && stage.height() > 130.0 && !is_bare {
            if !is_compact(ui) {
                controls::below(ui, cx, &mut stage, &mut self.playback, false);
            }
            lay_view::figures(ui, cx, stage, &mut self.playback);
        }
        self.ask(ui, cx, table, purpose);
        self.decided.take()
    }

    /// The room for the field, for the lay and for the figures.
    fn columns(ui: &Ui) -> [Rect; 3] {
        let mut page = frame::body(ui);
        let stage = page.cut_right(page.width() * 0.35);
        page.cut_right(MARGIN);
        let side = page.cut_left(250.0);
        page.cut_left(MARGIN);
        [side, page, stage]
    }

    /// Where the header is drawn, so that a page without a lay can keep it there.
    pub fn middle(ui: &Ui) -> Rect {
        if is_compact(ui) { frame::body(ui) } else { Self::columns(ui)[1] }
    }

    /// Returns the room for the figures.
    fn wide(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        table: &Table,
        purpose: Purpose,
        header: impl FnOnce(&mut Ui, &Cx),
    ) -> Rect {
        let (hand, [side, mut page, stage]) = (purpose.hand(), Self::columns(ui));
        let buttons = page.cut_bottom(TOUCH);
        page.cut_bottom(GAP);

        let entered = widgets::scrolling(ui, side, "builder side", |ui| {
            let entered = self.field(ui, cx);
            match hand {
                None => widgets::card_pad(ui, cx, &mut self.draft.text),
                Some(hand)
                    if table.rules.hints
                        && (self.hints.is_some() || command(ui, tr!(cx.lang, "show-hints"), Key::H)) =>
                {
                    self.hints(ui, cx, table, hand);
                }
                Some(_) => {}
            }
            entered
        });
        self.assess(cx.lang, table, purpose);
        widgets::scrolling(ui, page, "builder", |ui| {
            header(ui, cx);
            self.targets(ui, cx, table, purpose);
            self.card_row(ui, cx, purpose);
            hand.into_iter().for_each(|hand| self.hand(ui, cx, hand, table));
            self.verdict(ui, cx);
        });
        self.buttons(&mut widgets::row(ui, buttons), cx, table, purpose, entered);
        stage
    }

    /// The cards to tap and the buttons keep their place at the bottom; what they make grows above them.
    fn compact(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        table: &Table,
        purpose: Purpose,
        header: impl FnOnce(&mut Ui, &Cx),
    ) -> Rect {
        let (hand, lang) = (purpose.hand(), cx.lang);
        self.assess(cx.lang, table, purpose);
        if let Some(hand) = hand.filter(|_| table.rules.hints) {
            let label = tr!(lang, "phone-hints");
            let button = widgets::toggle(&mut frame::bar_end(ui, true), vec2(2.0 * THUMB, THUMB), &label, false);
            frame::pop_up(ui, "hints", 460.0, button.clicked() || widgets::hotkey(ui, Key::H), |ui| {
                self.hints(ui, cx, table, hand) | widgets::wide_button(ui, &tr!(lang, "close")).clicked()
            });
        }
        let mut picture = frame::under_the_thumb(ui, "builder", 0.55, |ui| {
            let entered = !WindowLayout::of(ui).by_touch && self.field(ui, cx);
            match hand {
                None => widgets::card_pad(ui, cx, &mut self.draft.text),
                Some(hand) => self.hand(ui, cx, hand, table),
            }
            self.assess(cx.lang, table, purpose);
            widgets::strip(ui, "buttons", |ui| self.buttons(ui, cx, table, purpose, entered));
        });
        let lay = |ui: &mut Ui| {
            header(ui, cx);
            self.verdict(ui, cx);
            self.card_row(ui, cx, purpose);
            self.targets(ui, cx, table, purpose);
        };
        if is_sideways(ui) {
            picture.min.y = widgets::at_the_top(ui, picture, "lay", lay);
            // Wherever more is left.
            return frame::above_the_controls(ui, "builder")
                .filter(|above| above.height() > picture.height())
                .unwrap_or(picture);
        }
        picture.max.y = widgets::at_the_bottom(ui, picture.with_max_y(picture.bottom() - 4.0), "lay", lay);
        picture
    }

    fn assess(&mut self, lang: Lang, table: &Table, purpose: Purpose) {
        match &self.assessed_for {
            Some((_, known, ..)) if known != table => {
                (self.hints, self.is_asking) = (None, self.is_asking && known.moment() == table.moment())
            }
            Some((draft, _, known_lang, count))
                if (draft, *known_lang, *count) == (&self.draft, lang, purpose.count()) =>
            {
                return;
            }
            // What was said about the old cards does not hold for the new ones.
            Some((draft, ..))
                if draft.cards() != self.draft.cards()
                    && (draft.target, self.draft.target) == (Target::NewLay, Target::NewLay)
                    && !self.is_asking =>
            {
                (self.draft.target, self.draft.first) = (Target::Open, None);
            }
            _ => {}
        }
        let prompt = LayPrompt::new(lang, table, purpose.hand(), &self.draft, purpose.count());
        let assessed = prompt.map(|prompt| {
            let judged = JudgedLay::new(prompt.assessed.record.lay.clone(), None);
            (prompt, judged)
        });
        match &assessed {
            Ok((prompt, judged)) => {
                self.playback.present(judged.parts(), &style_of(prompt.assessed.record.modification.shown))
            }
            Err(_) => self.playback.present(Vec::new(), &Style::default()),
        }
        self.assessed = Some(assessed);
        self.assessed_for = Some((self.draft.clone(), table.clone(), lang, purpose.count()));
    }

    fn current(&self) -> Option<&(LayPrompt, JudgedLay)> {
        self.assessed.as_ref()?.as_ref().ok()
    }

    /// True if Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        let (lang, id) = (cx.lang, Id::new("lay"));
        if widgets::stray_typing(ui).is_some_and(|typed| typed.parse::<Cards>().is_ok()) {
            self.draft = Draft::default();
            widgets::focus_at_end(ui, id, "");
        }
        let (name, hint) = (tr!(lang, "field-cards"), tr!(lang, "hint-lay"));
        let field = Field {
            has_caption: !is_compact(ui),
            lets_through: &[Key::H, Key::N, Key::P, Key::Y, Key::Z],
            ..Field::new(id, &name, &hint, FieldKind::Cards).size(LARGE)
        };
        field.show(ui, cx, &mut self.draft.text).entered
    }
}
