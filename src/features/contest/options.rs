//! The buttons of a contest. Each shows its key, so that the same page serves a finger, a mouse and
//! the keyboard of the big screen.

use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_text, text_width};
use crate::widgets::theme::{ACCENT, BIG_SCREEN_MIN_FONT, BODY, GAP, INK, RADIUS, bold};
use crate::widgets::window::{WindowLayout, control_height};
use crate::widgets::{self, Cut};
use egui::{Align2, Key, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

/// One thing that can be chosen, and what comes of it.
pub struct ContestOption<T> {
    pub key: Key,
    pub label: String,
    /// Enter chooses it too, and it is lit.
    pub is_likely: bool,
    pub value: T,
}

impl<T> ContestOption<T> {
    pub fn new(key: Key, label: String, value: T) -> Self {
        Self {
            key,
            label,
            is_likely: key == Key::Enter,
            value,
        }
    }

    fn text(&self, ui: &Ui) -> String {
        let name = match self.key {
            _ if WindowLayout::of(ui).by_touch => return self.label.clone(),
            Key::Enter => "↵",
            Key::Backspace => "⌫",
            Key::Escape => "Esc",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        format!("{name}  {}", self.label)
    }

    /// Draws the button. Returns whether it or its key was pressed.
    fn draw(&self, ui: &Ui, cx: &Cx, rect: Rect, size: f32) -> bool {
        let response = ui.interact(rect, ui.id().with(("option", self.key)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &self.label));
        let (fill, ink) = if self.is_likely {
            (ACCENT, INK)
        } else {
            (cx.palette().raised, cx.palette().text)
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        widgets::outline(ui, &response, rect);
        let inner = rect.shrink2(vec2(1.5 * GAP, 0.0));
        if size >= BIG_SCREEN_MIN_FONT {
            draw_text(
                ui,
                inner,
                &self.text(ui),
                bold(size),
                ink,
                Align2::LEFT_CENTER,
            );
        } else {
            let text = self.text(ui);
            ui.painter().text(
                inner.left_center(),
                Align2::LEFT_CENTER,
                &text,
                widgets::fitted(ui, &text, bold(size), inner.width() + 1.0),
                ink,
            );
        }
        response.clicked()
            || widgets::hotkey(ui, self.key)
            || (self.is_likely && widgets::hotkey(ui, Key::Enter))
    }
}

/// Draws large options below each other, and returns the value of the one that is chosen.
pub fn list<T>(ui: &Ui, cx: &Cx, mut rect: Rect, options: Vec<ContestOption<T>>) -> Option<T> {
    let height =
        (rect.height() / options.len().max(1) as f32).clamp(control_height(ui) + 4.0, 92.0);
    // On a narrow screen the width limits the letters, alike for all options.
    let font = (0.55 * height)
        .min(rect.width() / 15.0)
        .max(BIG_SCREEN_MIN_FONT);
    let mut chosen = None;
    for option in options {
        let row = Rect::from_min_size(rect.min, vec2(rect.width(), height - 4.0));
        rect.min.y += height;
        if option.draw(ui, cx, row, font) {
            chosen = Some(option.value);
        }
    }
    chosen
}

/// Draws small options in rows along the bottom of `rect`, and takes their height off it. Returns
/// the value of the one that is chosen.
pub fn bar<T>(ui: &Ui, cx: &Cx, rect: &mut Rect, options: Vec<ContestOption<T>>) -> Option<T> {
    let size = if cx.for_big_screen {
        BIG_SCREEN_MIN_FONT
    } else {
        BODY - 2.0
    };
    let height = control_height(ui);
    let mut rows = vec![Vec::new()];
    let mut left = 0.0;
    for option in options {
        let width = (text_width(ui, &option.text(ui), bold(size)) + 3.5 * GAP)
            .max(height)
            .min(rect.width());
        if left > 0.0 && left + width > rect.width() {
            rows.push(Vec::new());
            left = 0.0;
        }
        rows.last_mut()?.push((left, width, option));
        left += width + GAP / 2.0;
    }
    let mut chosen = None;
    for row in rows.into_iter().rev() {
        let strip = rect.cut_bottom(height);
        rect.cut_bottom(GAP / 2.0);
        for (left, width, option) in row {
            if option.draw(
                ui,
                cx,
                Rect::from_min_size(strip.min + vec2(left, 0.0), vec2(width, height)),
                size,
            ) {
                chosen = Some(option.value);
            }
        }
    }
    chosen
}
