//! On-screen keypads, for numbers and for cards.

use super::context::Cx;
use super::controls::{outline, toggle};
use super::icons::Icon;
use super::layout::cells;
use super::theme::{LARGE, RADIUS, bold};
use super::window::is_compact;
use super::{cards, icons};
use crate::rummy::{Card, Cards};
use crate::text::tr;
use egui::{Align2, Id, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// Each row of a pad has five keys that type, and one that does something else.
const COLUMNS: usize = 6;

/// Draws a pad of digits, with a key that switches to the letters and signs of the notation. With
/// `replaces`, the first key starts a new text. Returns true if anything was typed or erased.
pub fn number_pad(ui: &mut Ui, cx: &Cx, text: &mut String, replaces: bool) -> bool {
    let id = Id::new("pad shows signs");
    let before = text.clone();
    let mut shows_signs = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let rows = if shows_signs {
        ["abx*,", "()[]c"]
    } else {
        ["12345", "67890"]
    };
    let mut is_typed = false;
    for (index, row) in rows.into_iter().enumerate() {
        cells(ui, COLUMNS, |ui, size| {
            let size = vec2(size.x, size.y + 4.0);
            for sign in row.chars() {
                if key_button(ui, size, sign) {
                    if replaces {
                        text.clear();
                    }
                    text.push(sign);
                    is_typed = true;
                }
            }
            if index == 0 {
                if icons::sized_button(ui, size, Icon::Erase, &tr!(cx.lang, "erase")).clicked() {
                    text.pop();
                }
            } else if toggle(ui, size, if shows_signs { "123" } else { "a(x" }, false).clicked() {
                shows_signs = !shows_signs;
            }
        });
    }
    ui.data_mut(|data| data.insert_temp(id, shows_signs));
    is_typed || *text != before
}

fn key_button(ui: &mut Ui, size: Vec2, sign: char) -> bool {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, sign));
    ui.painter()
        .rect_filled(rect, RADIUS, ui.visuals().widgets.inactive.bg_fill);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        sign,
        bold(LARGE + 2.0),
        ui.visuals().text_color(),
    );
    outline(ui, &response, rect);
    response.clicked()
}

/// Draws the ten cards to tap, with keys to take the last one back and to start again.
pub fn card_pad(ui: &mut Ui, cx: &Cx, text: &mut String) {
    let mut cards: Cards = text.parse().unwrap_or_default();
    let all_cards = Vec::from_iter(Card::all());
    let mut tapped = false;
    // Each row ends in a key that erases this many cards.
    let erase_keys = [
        (Icon::Erase, tr!(cx.lang, "take-back"), 1),
        (Icon::Cross, tr!(cx.lang, "clear"), usize::MAX),
    ];
    for (row, (icon, name, erased)) in all_cards.chunks(COLUMNS - 1).zip(erase_keys) {
        cells(ui, COLUMNS, |ui, size| {
            let size = vec2(
                size.x,
                if is_compact(ui) {
                    size.y + 10.0
                } else {
                    size.x * 1.25
                },
            );
            for &card in row {
                if cards::card_button(
                    ui,
                    size,
                    card,
                    &tr!(cx.lang, "card-name", face = card.face()),
                )
                .clicked()
                {
                    cards.0.push(card);
                    tapped = true;
                }
            }
            if icons::sized_button(ui, size, icon, &name).clicked() {
                cards.0.truncate(cards.len().saturating_sub(erased));
                tapped = true;
            }
        });
    }
    if tapped {
        *text = cards.to_string();
    }
}
