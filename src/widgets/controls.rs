//! Buttons, choices, and sliders.

use super::labels::{fitted, one_line};
use super::layout::cells;
use super::theme::{
    self, ACCENT, BODY, GAP, INK, LARGE, Palette, RADIUS, SMALL, THUMB, TOUCH, bold,
};
use super::window::{WindowLayout, control_height, is_compact};
use crate::rummy::Level;
use crate::text::{Lang, tr};
use egui::{
    Align2, Button, Color32, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};
use std::ops::RangeInclusive;

/// Returns the highlighted button, for the main action of a screen or a dialog.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).font(bold(BODY)).color(INK)).fill(ACCENT)
}

/// Shows which widget the keyboard or the pointer is on, for widgets that paint themselves.
pub fn outline(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() || response.hovered() {
        let widgets = &ui.visuals().widgets;
        let stroke = if response.has_focus() {
            widgets.active.bg_stroke
        } else {
            widgets.hovered.bg_stroke
        };
        ui.painter()
            .rect_stroke(rect, RADIUS, stroke, StrokeKind::Outside);
    }
}

/// Draws a button that is on or off.
pub fn toggle(ui: &mut Ui, size: Vec2, text: &str, on: bool) -> Response {
    toggle_with_font_size(ui, size, text, BODY - 1.0, on)
}

fn toggle_with_font_size(
    ui: &mut Ui,
    size: Vec2,
    text: &str,
    font_size: f32,
    on: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), on, text));
    let visuals = ui.visuals();
    let (fill, colour, font) = if on {
        (visuals.text_color(), visuals.window_fill, bold(font_size))
    } else {
        (
            visuals.widgets.inactive.bg_fill,
            visuals.text_color(),
            theme::regular(font_size),
        )
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        fitted(ui, text, font, size.x - GAP),
        colour,
    );
    outline(ui, &response, rect);
    response
}

/// Draws a row of toggles that picks one of a few values. Returns true if the value was changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options = Vec::from_iter(options);
    let mut changed = false;
    cells(ui, options.len(), |ui, size| {
        for (option, text) in options {
            if toggle(ui, size, &text, *value == option).clicked() && *value != option {
                *value = option;
                changed = true;
            }
        }
    });
    changed
}

/// Draws a row of toggles, each of which flips its own flag.
pub fn switches<const N: usize>(ui: &mut Ui, switches: [(&mut bool, String); N]) {
    cells(ui, N, |ui, size| {
        for (on, text) in switches {
            if toggle(ui, size, &text, *on).clicked() {
                *on = !*on;
            }
        }
    });
}

/// The radius of a slider's knob.
pub const KNOB: f32 = 9.0;

/// Draws a slider without a number. The arrow keys move it by `step` while it has the focus.
pub fn slider(
    ui: &mut Ui,
    width: f32,
    name: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    step: f64,
) -> Response {
    let by_touch = WindowLayout::of(ui).by_touch;
    let size = vec2(
        width.max(3.0 * KNOB),
        if is_compact(ui) { THUMB } else { 28.0 },
    );
    // A finger's drag is left to the page, which scrolls if the finger goes up or down.
    let sense = if by_touch {
        Sense::click()
    } else {
        Sense::click_and_drag()
    };
    let (rect, mut response) = ui.allocate_exact_size(size, sense);
    let rail = rect.x_range().shrink(KNOB);
    let (min, max) = range.into_inner();
    let before = *value;
    let pointer = if by_touch {
        finger_position(ui, &response)
    } else {
        response.interact_pointer_pos()
    };
    if let Some(pointer) = pointer {
        *value = min + (max - min) * f64::from(egui::remap_clamp(pointer.x, rail, 0.0..=1.0));
    }
    if response.has_focus() {
        let keeps_arrows = egui::EventFilter {
            horizontal_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        let steps = presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft);
        *value = (*value + step * steps).clamp(min, max);
    }
    if *value != before {
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), *value, name));
    let fraction = ((*value - min) / (max - min)).clamp(0.0, 1.0) as f32;
    let knob = pos2(egui::lerp(rail, fraction), rect.center().y);
    let visuals = ui.visuals();
    let painter = ui.painter();
    painter.hline(
        rail,
        knob.y,
        Stroke::new(5.0, visuals.widgets.inactive.bg_fill),
    );
    painter.hline(
        rail.min..=knob.x,
        knob.y,
        Stroke::new(5.0, visuals.weak_text_color()),
    );
    painter.circle_filled(
        knob,
        KNOB,
        if response.has_focus() {
            ACCENT
        } else {
            visuals.text_color()
        },
    );
    response
}

/// Returns where a finger has tapped a slider, or is sliding along it. The direction in which the
/// finger first moves decides whether it slides or scrolls.
fn finger_position(ui: &Ui, response: &Response) -> Option<Pos2> {
    /// A finger must move this far before its direction counts.
    const DECIDING_DISTANCE: f32 = 10.0;
    if response.clicked() {
        return response.interact_pointer_pos();
    }
    let earlier_decision = ui.data_mut(|data| data.remove_temp::<bool>(response.id));
    let (start, now) =
        ui.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()))?;
    let began_here = response.interact_rect.contains(start)
        && ui
            .ctx()
            .layer_id_at(start)
            .is_none_or(|top| top == ui.layer_id());
    let is_sliding = match earlier_decision {
        Some(is_sliding) => is_sliding,
        None if start.distance(now) < DECIDING_DISTANCE => return None,
        None => {
            began_here && response.enabled() && (now.x - start.x).abs() > (now.y - start.y).abs()
        }
    };
    ui.data_mut(|data| data.insert_temp(response.id, is_sliding));
    is_sliding.then_some(now)
}

/// Draws a button across the full width.
pub fn wide_button(ui: &mut Ui, text: &str) -> Response {
    toggle(
        ui,
        vec2(ui.available_width(), control_height(ui)),
        text,
        false,
    )
}

/// Draws a number between the buttons − and +. Returns true if it was changed.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) -> bool {
    let before = *value;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let step_button = |ui: &mut Ui, sign: &str, enabled: bool| {
            let response = ui
                .add_enabled_ui(enabled, |ui| {
                    toggle(ui, Vec2::splat(control_height(ui)), sign, false)
                })
                .inner;
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, enabled, format!("{name} {sign}"))
            });
            response.clicked()
        };
        if step_button(ui, "−", before > *range.start()) {
            *value -= 1;
        }
        let (rect, _) = ui.allocate_exact_size(vec2(TOUCH, control_height(ui)), Sense::hover());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            before,
            bold(BODY + 2.0),
            ui.visuals().text_color(),
        );
        if step_button(ui, "+", before < *range.end()) {
            *value += 1;
        }
    });
    *value != before
}

/// Draws a [`stepper`] with its name beside it. Returns true if the number was changed.
pub fn counter(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) -> bool {
    let row = |ui: &mut Ui| {
        let changed = stepper(ui, name, value, range);
        ui.add(egui::Label::new(name).wrap());
        changed
    };
    ui.horizontal(row).inner
}

/// Draws a toggle that is as wide as its text.
pub fn chip(ui: &mut Ui, text: &str, on: bool) -> Response {
    let text_width = ui
        .painter()
        .layout_no_wrap(text.to_owned(), bold(BODY - 1.0), Color32::WHITE)
        .size()
        .x;
    let max_width = ui.max_rect().width().max(200.0);
    let width = (text_width + 22.0).max(control_height(ui)).min(max_width);
    toggle(ui, vec2(width, control_height(ui)), text, on)
}

/// Draws a row of tabs, of which the chosen one is underlined.
pub fn tabs<T: PartialEq, const N: usize>(
    ui: &mut Ui,
    palette: &Palette,
    value: &mut T,
    tabs: [(T, String); N],
) {
    cells(ui, N, |ui, size| {
        let sizes = tabs
            .iter()
            .map(|(_, name)| fitted(ui, name, bold(BODY), size.x - 2.0).size);
        let font = bold(sizes.fold(BODY, f32::min));
        for (tab, name) in tabs {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let chosen = *value == tab;
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, &name));
            let colour = if chosen {
                palette.highlight
            } else {
                palette.muted
            };
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                &name,
                font.clone(),
                colour,
            );
            ui.painter().hline(
                rect.x_range(),
                rect.bottom() - 1.0,
                if chosen {
                    (3.0, colour)
                } else {
                    (1.0, palette.line)
                },
            );
            outline(ui, &response, rect);
            if response.clicked() {
                *value = tab;
            }
        }
    });
}

/// Draws the button that marks a favourite. Returns true if it was tapped.
pub fn star(ui: &mut Ui, size: Vec2, lang: Lang, is_favourite: bool) -> bool {
    toggle_with_font_size(
        ui,
        size,
        if is_favourite { "★" } else { "☆" },
        LARGE,
        is_favourite,
    )
    .on_hover_text(tr!(lang, "favourite"))
    .clicked()
}

/// Draws a button with a short `text`, and a full `name` for screen readers. Returns true if it was
/// tapped.
pub fn named_button(ui: &mut Ui, text: &str, name: &str) -> bool {
    let response = ui.add(
        Button::new(text)
            .min_size(Vec2::splat(control_height(ui)))
            .wrap_mode(egui::TextWrapMode::Extend),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    response.clicked()
}

/// Draws a toggle for every level. Returns true if one was tapped.
pub fn levels(ui: &mut Ui, level: &mut Level) -> bool {
    let levels = Vec::from_iter(Level::all());
    let row_count = if is_compact(ui) { 2 } else { 1 };
    let mut tapped = false;
    for row in levels.chunks(levels.len().div_ceil(row_count)) {
        cells(ui, row.len(), |ui, size| {
            for &option in row {
                if toggle(ui, size, &option.to_string(), option == *level).clicked() {
                    *level = option;
                    tapped = true;
                }
            }
        });
    }
    tapped
}

/// Draws a large button with a name and a line about it. Returns true if it was tapped.
pub fn entry(ui: &mut Ui, palette: &Palette, [name, about]: [&str; 2], is_primary: bool) -> bool {
    let (height, inset, [name_size, about_size]) = if is_compact(ui) {
        (52.0, vec2(12.0, 5.0), [BODY + 2.0, SMALL])
    } else {
        (66.0, vec2(18.0, 9.0), [LARGE, SMALL + 1.5])
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let (fill, strong, weak) = if is_primary {
        (ACCENT, INK, INK)
    } else {
        (palette.surface, palette.text, palette.muted)
    };
    let painter = ui.painter();
    let inside = rect.shrink2(inset);
    painter.rect_filled(rect, RADIUS, fill);
    painter.galley(
        inside.left_top(),
        one_line(ui, name, bold(name_size), strong, inside.width()),
        strong,
    );
    let size = fitted(ui, about, theme::regular(about_size), inside.width())
        .size
        .max(SMALL - 2.0);
    let about = one_line(ui, about, theme::regular(size), weak, inside.width());
    painter.galley(
        inside.left_bottom() - vec2(0.0, about.size().y),
        about,
        weak,
    );
    outline(ui, &response, rect);
    response.clicked()
}
