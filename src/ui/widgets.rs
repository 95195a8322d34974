//! Small widgets and layout helpers in the house style.

use super::theme::{self, ACCENT, BODY, GAP, INK, Palette, RADIUS, SMALL, TOUCH, bold};
use crate::text::{Complaint, Lang, tr};
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Button, Color32, FontId, Id, Key, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    TextEdit, TextFormat, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use std::ops::RangeInclusive;

/// Cutting strips off a rectangle.
pub trait Cut {
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }
}

/// A column of widgets within `rect`.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

/// A column that scrolls when its content is too long.
pub fn scrolling<R>(ui: &mut Ui, rect: Rect, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(&mut column(ui, rect), content).inner
}

pub fn say(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(font).color(colour)).wrap())
}

/// Small, quiet text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    say(ui, text, theme::regular(SMALL), ui.visuals().weak_text_color())
}

/// The name of the widget below, set close to it.
pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    let response = note(ui, text);
    ui.add_space(-GAP / 2.0);
    response
}

/// The one obvious button.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).font(bold(BODY)).color(INK)).fill(ACCENT)
}

/// Shows which widget the keyboard or the pointer is on, for widgets that paint themselves.
pub fn outline(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() || response.hovered() {
        let widgets = &ui.visuals().widgets;
        let stroke = if response.has_focus() { widgets.active.bg_stroke } else { widgets.hovered.bg_stroke };
        ui.painter().rect_stroke(rect, RADIUS, stroke, StrokeKind::Outside);
    }
}

/// The largest font up to `font` in which `text` is at most `width` wide.
pub fn fitted(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let natural = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), Color32::WHITE).size().x;
    FontId { size: (font.size * (width / natural.max(1.0)).min(1.0)).floor().max(1.0), ..font }
}

/// A button that is on or off.
pub fn toggle(ui: &mut Ui, size: Vec2, text: &str, on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), on, text));
    let visuals = ui.visuals();
    let (fill, colour, font) = match on {
        true => (visuals.text_color(), visuals.window_fill, bold(BODY - 1.0)),
        false => (visuals.widgets.inactive.bg_fill, visuals.text_color(), theme::regular(BODY - 1.0)),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, fitted(ui, text, font, size.x - GAP), colour);
    outline(ui, &response, rect);
    response
}

/// `count` equal cells across the full width.
pub fn cells(ui: &mut Ui, count: usize, content: impl FnOnce(&mut Ui, Vec2)) {
    const SPACE: f32 = 4.0;
    let size = vec2(((ui.available_width() + SPACE) / count as f32 - SPACE).floor().max(1.0), TOUCH);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SPACE;
        content(ui, size);
    });
}

/// One of a few values; true if it was changed.
pub fn choice<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) -> bool {
    let (options, mut changed) = (Vec::from_iter(options), false);
    cells(ui, options.len(), |ui, size| {
        for (option, text) in options {
            if toggle(ui, size, &text, *value == option).clicked() && *value != option {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

pub fn switches<const N: usize>(ui: &mut Ui, switches: [(&mut bool, String); N]) {
    cells(ui, N, |ui, size| {
        for (on, text) in switches {
            *on ^= toggle(ui, size, &text, *on).clicked();
        }
    });
}

/// A slider without a number. Left and right move it by `step` while it has the keyboard.
pub fn slider(ui: &mut Ui, width: f32, name: &str, value: &mut f64, range: RangeInclusive<f64>, step: f64) -> Response {
    const KNOB: f32 = 9.0;
    let (rect, mut response) = ui.allocate_exact_size(vec2(width.max(3.0 * KNOB), 28.0), Sense::click_and_drag());
    let (rail, (least, most), before) = (rect.x_range().shrink(KNOB), range.into_inner(), *value);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = least + (most - least) * f64::from(egui::remap_clamp(pointer.x, rail, 0.0..=1.0));
    }
    if response.has_focus() {
        let keeps_arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        *value = (*value + step * (presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft))).clamp(least, most);
    }
    if *value != before {
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), *value, name));
    let knob = pos2(egui::lerp(rail, ((*value - least) / (most - least)).clamp(0.0, 1.0) as f32), rect.center().y);
    let (visuals, painter) = (ui.visuals(), ui.painter());
    painter.hline(rail, knob.y, Stroke::new(5.0, visuals.widgets.inactive.bg_fill));
    painter.hline(rail.min..=knob.x, knob.y, Stroke::new(5.0, visuals.weak_text_color()));
    painter.circle_filled(knob, KNOB, if response.has_focus() { ACCENT } else { visuals.text_color() });
    response
}

/// A line of text across the full width.
pub fn field(ui: &mut Ui, id: Id, name: &str, text: &mut String, hint: &str, size: f32) -> Response {
    let label = caption(ui, name);
    let hint = RichText::new(hint)
        .font(theme::regular(size.min(BODY)))
        .color(ui.visuals().weak_text_color().gamma_multiply(0.7));
    // Long text shrinks before it scrolls, and the field keeps its height.
    let fitting = fitted(ui, text, bold(size), ui.available_width() - 30.0).size.max(SMALL);
    let edit = TextEdit::singleline(text)
        .id(id)
        .font(bold(fitting))
        .hint_text(hint)
        .margin(vec2(10.0, 7.0))
        .min_size(vec2(0.0, 1.21 * size + 14.0));
    let response = ui.add(edit.vertical_align(Align::Center).desired_width(f32::INFINITY)).labelled_by(label.id);
    // The space bar also pauses, and those spaces must not pile up.
    while text.ends_with("  ") {
        text.pop();
    }
    response
}

/// What was typed or pasted in this frame while no field had the keyboard, if it can start a pattern.
pub fn stray_typing(ui: &Ui) -> Option<String> {
    let text = |event: &egui::Event| match event {
        egui::Event::Text(text) | egui::Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    let typed: String = ui.input(|input| input.events.iter().filter_map(text).collect());
    let is_free = !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    Some(typed)
        .filter(|typed| is_free && typed.trim_start().starts_with(|c: char| c.is_alphanumeric() || "([{<".contains(c)))
}

/// Typing while nothing has the keyboard starts the field afresh.
pub fn type_anywhere(ui: &Ui, id: Id, text: &mut String) {
    if stray_typing(ui).is_some() {
        text.clear();
        focus_at_end(ui, id, text);
    }
}

pub fn focus_at_end(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(egui::text::CCursorRange::one(egui::text::CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}

const TYPING: &str = "a field had the keyboard";

/// To be called at the end of each screen.
pub fn remember_typing(ui: &Ui) {
    let typing = ui.ctx().text_edit_focused();
    ui.data_mut(|data| data.insert_temp(Id::new(TYPING), typing));
}

/// Whether `key` was pressed for the screen as a whole: not in a field or a dialog, and not to
/// press the button that has the keyboard.
pub fn hotkey(ui: &Ui, key: Key) -> bool {
    // A field gives up the keyboard on Enter before anyone else sees that key.
    let was_typing = ui.data(|data| data.get_temp(Id::new(TYPING))) == Some(true);
    let taken = was_typing
        || ui.ctx().text_edit_focused()
        || ui.memory(|memory| {
            memory.top_modal_layer().is_some_and(|dialog| dialog != ui.layer_id())
                || (memory.focused().is_some() && matches!(key, Key::Enter | Key::Space))
        });
    // A held key must not run through several turns.
    let fresh = |event: &egui::Event| matches!(event, egui::Event::Key { key: own, pressed: true, repeat: false, modifiers, .. } if *own == key && !modifiers.command);
    !taken
        && ui.is_enabled()
        && ui.input(|input| input.events.iter().any(fresh))
        && ui.input_mut(|input| input.consume_key(input.modifiers, key))
}

/// Whether Enter has just ended the typing in a field. That press then does nothing else.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

/// A button that shows its key. Those on Enter, and on O and M which stand in for it, are the obvious ones.
pub fn command(ui: &mut Ui, text: impl Into<String>, key: Key) -> bool {
    let (text, obvious) = (text.into(), matches!(key, Key::Enter | Key::O | Key::M));
    let symbol = match key {
        Key::Enter => "↵",
        Key::Space => "␣",
        key => key.symbol_or_name(),
    };
    let symbol = RichText::new(symbol).font(theme::regular(SMALL)).color(if obvious {
        INK
    } else {
        ui.visuals().weak_text_color()
    });
    let response = ui.add(
        if obvious { primary(&text) } else { Button::new(&text) }
            .right_text(symbol)
            .wrap_mode(egui::TextWrapMode::Extend),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &text));
    response.clicked() || hotkey(ui, key)
}

/// A number between − and +; true if it was changed.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) -> bool {
    let before = *value;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let step = |ui: &mut Ui, sign: &str, enabled: bool| {
            let response = ui.add_enabled_ui(enabled, |ui| toggle(ui, Vec2::splat(TOUCH), sign, false)).inner;
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, format!("{name} {sign}")));
            usize::from(response.clicked())
        };
        *value -= step(ui, "−", before > *range.start());
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(TOUCH), Sense::hover());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, before, bold(BODY + 2.0), ui.visuals().text_color());
        *value += step(ui, "+", before < *range.end());
    });
    *value != before
}

/// A toggle as wide as its text.
pub fn chip(ui: &mut Ui, text: &str, on: bool) -> Response {
    let natural = ui.painter().layout_no_wrap(text.to_owned(), bold(BODY - 1.0), Color32::WHITE).size().x;
    toggle(ui, vec2((natural + 22.0).min(ui.max_rect().width()), TOUCH), text, on)
}

/// One line that ends in … if it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> std::sync::Arc<egui::Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Shows what is wrong with a text; returns the mend that was tapped.
pub fn complaint(ui: &mut Ui, palette: &Palette, complaint: &Complaint) -> Option<String> {
    if let Some([before, at, after]) = &complaint.excerpt {
        let mut job = LayoutJob::default();
        let plain = TextFormat::simple(bold(theme::LARGE), palette.muted);
        let marked = TextFormat { color: INK, background: theme::BALL_AT_FAULT, ..plain.clone() };
        job.append(before, 0.0, plain.clone());
        job.append(if at.trim().is_empty() { "_" } else { at }, 2.0, marked);
        job.append(after, 2.0, plain);
        ui.label(job);
    }
    say(ui, &complaint.message, theme::regular(BODY), palette.bad);
    offers(ui, complaint.mends.iter().cloned())
}

/// A wrapping row of texts to tap.
pub fn offers(ui: &mut Ui, texts: impl IntoIterator<Item = String>) -> Option<String> {
    let mut texts = texts.into_iter().peekable();
    texts.peek()?;
    let tapped = |ui: &mut Ui| {
        texts.filter(|text| ui.add(Button::new(RichText::new(text).font(bold(BODY))).truncate()).clicked()).last()
    };
    ui.horizontal_wrapped(tapped).inner
}

/// A rounded box on the background.
pub fn panel(palette: &Palette) -> egui::Frame {
    egui::Frame::new().fill(palette.surface).corner_radius(RADIUS).inner_margin(12)
}

/// Names over a line, of which the chosen one is underlined.
pub fn tabs<T: PartialEq, const N: usize>(ui: &mut Ui, palette: &Palette, value: &mut T, tabs: [(T, String); N]) {
    cells(ui, N, |ui, size| {
        for (tab, name) in tabs {
            let ((rect, response), chosen) = (ui.allocate_exact_size(size, Sense::click()), *value == tab);
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, &name));
            let colour = if chosen { palette.highlight } else { palette.muted };
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                &name,
                fitted(ui, &name, bold(BODY), size.x),
                colour,
            );
            ui.painter().hline(
                rect.x_range(),
                rect.bottom() - 1.0,
                if chosen { (3.0, colour) } else { (1.0, palette.line) },
            );
            outline(ui, &response, rect);
            if response.clicked() {
                *value = tab;
            }
        }
    });
}

/// The button that keeps a favourite; true if it was tapped.
pub fn star(ui: &mut Ui, size: Vec2, lang: Lang, is_favourite: bool) -> bool {
    toggle(ui, size, if is_favourite { "★" } else { "☆" }, is_favourite).on_hover_text(tr!(lang, "favourite")).clicked()
}
