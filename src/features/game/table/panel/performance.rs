//! The panel while someone juggles: guesses, recognisers, rounds and the masked lay.

use super::{PanelInput, PromptPanel, draw_recognisers};
use crate::features::game::choices;
use crate::prompt::{GuessField, LayField, LayMoment};
use crate::rummy::game::{Action, Seat, Table};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::window::{WindowLayout, is_compact};
use crate::widgets::{self, Field, FieldKind, FieldResponse};
use egui::{Id, Key, Ui};

/// Draws a small field for a guess or a masked lay. Its pad repeats the hints that were given.
///
/// With `takes_digits`, it takes the keyboard as soon as a digit is typed.
fn small_field(
    ui: &mut Ui,
    cx: &Cx,
    table: &Table,
    kind: FieldKind,
    takes_digits: bool,
    text: &mut String,
) -> FieldResponse {
    let is_masked = kind == FieldKind::Cards;
    let hint = if is_masked {
        tr!(cx.lang, "masked-lay")
    } else {
        tr!(cx.lang, "type-guess")
    };
    let id = Id::new(("prompt", is_masked));
    let is_a_throw = |sign: char| sign.is_ascii_digit() || "abAB".contains(sign);
    if takes_digits && widgets::stray_typing(ui).is_some_and(|typed| typed.starts_with(is_a_throw))
    {
        widgets::focus_at_end(ui, id, text);
    }
    let clues = cx.lang.clues(table);
    let lets_through = &[Key::C, Key::G, Key::H, Key::Y, Key::Z];
    let field = Field {
        is_masked,
        lets_through,
        note: clues.as_deref(),
        ..Field::new(id, &hint, &hint, kind)
    };
    let typing = field
        .in_a_row(if is_compact(ui) { 160.0 } else { 190.0 })
        .show(ui, cx, text);
    FieldResponse {
        entered: typing.entered && !text.trim().is_empty(),
        ..typing
    }
}

impl PromptPanel {
    pub(super) fn draw_while_juggling(&mut self, ui: &mut Ui, cx: &mut Cx, input: &PanelInput) {
        let view = &input.views.public;
        let prompt = input.prompt;
        // Once the lay is known, all digits are a guess. Until then a player's digit names the
        // recogniser.
        let digits_are_a_guess = prompt
            .guess
            .as_ref()
            .is_some_and(|field| field.is_judged_at_once)
            || widgets::stray_typing(ui).is_some_and(|typed| prompt.begins_a_guess(&typed));
        let judged_guess = prompt
            .guess
            .as_ref()
            .filter(|field| field.is_judged_at_once);
        if let Some(field) = judged_guess {
            ui.horizontal_wrapped(|ui| self.draw_guess(ui, cx, input, field, digits_are_a_guess));
        }
        if !prompt.recognisers.is_empty() {
            ui.horizontal_wrapped(|ui| {
                draw_recognisers(ui, cx, view, &prompt.recognisers, !digits_are_a_guess)
            });
        }
        ui.horizontal_wrapped(|ui| {
            choices::buttons(ui, cx, view, &prompt.counter);
            choices::buttons(ui, cx, view, &prompt.choices);
        });
        if let Some(lay) = &prompt.lay {
            ui.horizontal_wrapped(|ui| {
                self.draw_masked_lay(ui, cx, input, lay);
                if let Some(field) = &prompt.guess {
                    self.draw_guess(ui, cx, input, field, digits_are_a_guess);
                }
            });
        }
    }

    /// Draws the field in which a lay is typed like a password, and plays the lay on Enter.
    pub(super) fn draw_masked_lay(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        input: &PanelInput,
        field: &LayField,
    ) {
        let view = &input.views.public;
        let takes_digits = field.moment == LayMoment::BeforeJuggling;
        let entered = self.masked_lay.edit(
            cx,
            input.notes,
            LayField::masked_slot(&view.table),
            |cx, text| {
                let typing = small_field(ui, cx, &view.table, FieldKind::Cards, takes_digits, text);
                if typing.entered {
                    Some(std::mem::take(text))
                } else {
                    None
                }
            },
        );
        if let Some(text) = entered
            && let Err(mistake) = choices::play_masked(cx, view, field, &text)
        {
            self.mistake = Some((view.version, mistake));
        }
    }

    fn draw_guess(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        input: &PanelInput,
        field: &GuessField,
        takes_digits: bool,
    ) {
        let lang = cx.lang;
        let view = &input.views.public;
        let entered = self.guess.edit(cx, input.notes, field.slot, |cx, text| {
            let typing = small_field(ui, cx, &view.table, FieldKind::Numbers, takes_digits, text);
            self.is_picking |= typing.has_open_pad;
            // On a touch screen, the pad has its own button for judging the guess.
            let has_button = field.is_judged_at_once && !WindowLayout::of(ui).by_touch;
            let is_clicked =
                has_button && ui.add(widgets::primary(tr!(lang, "judge-guess"))).clicked();
            let is_entered = typing.entered || (is_clicked && !text.trim().is_empty());
            if is_entered {
                Some(std::mem::take(text))
            } else {
                None
            }
        });
        if field.guessers.len() > 1 && (field.is_judged_at_once || self.is_guessing()) {
            ui.add(egui::Label::new(egui::RichText::new(tr!(lang, "guess-by")).weak()).extend());
            self.choose_guesser(ui, &view.table, &field.guessers);
            self.move_guesser(ui, &view.table, &field.guessers);
        }
        let Some((text, seat)) = entered.zip(self.guesser_among(&field.guessers)) else {
            return;
        };
        match field.read(lang, &text) {
            Ok(guess) => choices::play(cx, view, Action::Guess { seat, guess }),
            Err(mistake) => self.mistake = Some((view.version, mistake)),
        }
    }

    /// Lets the up and down arrows choose the guesser without leaving the field.
    fn move_guesser(&mut self, ui: &Ui, table: &Table, guessers: &[Seat]) {
        let (down, up) = ui.input(|input| {
            (
                input.num_presses(Key::ArrowDown),
                input.num_presses(Key::ArrowUp),
            )
        });
        if down + up == 0 || !ui.ctx().text_edit_focused() {
            return;
        }
        let in_order = Vec::from_iter(table.present().filter(|seat| guessers.contains(seat)));
        let chosen = self.guesser_among(guessers);
        let place = in_order
            .iter()
            .position(|&seat| Some(seat) == chosen)
            .unwrap_or(0);
        // The list wraps round, so one place up is the same as `len - 1` places down.
        self.guesser = Some(in_order[(place + down + up * (in_order.len() - 1)) % in_order.len()]);
    }
}
