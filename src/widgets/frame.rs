//! What surrounds every screen: its margins, the top bar, and dialogs.

use super::context::Cx;
use super::icons::Icon;
use super::labels::say;
use super::layout::Cut;
use super::theme::{GAP, HEADING, LARGE, MARGIN, SMALL, THUMB, TOUCH, bold};
use super::window::{control_height, is_compact, is_sideways};
use super::{icons, tap_areas};
use crate::text::tr;
use crate::widgets;
use egui::{Align2, Color32, Id, Key, Rect, Ui, Vec2, vec2};

/// The width that the buttons in the top right corner take in the wide layout.
pub const CORNER: f32 = 274.0;
/// The height of the top bar with the space below it, in the wide layout.
pub const BAR: f32 = TOUCH + 12.0;

/// Returns the whole screen within its margins.
pub fn page(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(if is_compact(ui) {
        vec2(GAP, 6.0)
    } else {
        vec2(MARGIN, 12.0)
    })
}

/// Splits the page of a phone that is held sideways. The left column has the bar and the picture,
/// and the right one has the controls at the full height.
fn sideways_columns(ui: &Ui) -> (Rect, Rect) {
    let mut left = page(ui);
    let right = left.cut_right((0.42 * left.width()).clamp(300.0, 380.0));
    left.cut_right(12.0);
    (left, right)
}

fn bar(ui: &Ui) -> Rect {
    let mut room = if is_sideways(ui) {
        sideways_columns(ui).0
    } else {
        page(ui)
    };
    room.cut_top(control_height(ui))
}

/// Returns the page below the bar.
pub fn body(ui: &Ui) -> Rect {
    page(ui).with_min_y(bar(ui).bottom() + if is_compact(ui) { 6.0 } else { BAR - TOUCH })
}

/// Splits a phone's screen into the room for the picture and the most that the controls may take.
/// On an upright phone, the controls get `controls_share` of the height.
pub fn panes(ui: &Ui, controls_share: f32) -> (Rect, Rect) {
    let mut picture = body(ui);
    if is_sideways(ui) {
        let (left, right) = sideways_columns(ui);
        return (picture.with_max_x(left.right()), right);
    }
    let controls = picture.cut_bottom(controls_share * picture.height());
    picture.cut_bottom(4.0);
    (picture, controls)
}

/// Puts a phone's controls at the bottom, and returns the room that they leave for the picture.
pub fn bottom_controls(
    ui: &mut Ui,
    name: &str,
    max_share: f32,
    controls: impl FnOnce(&mut Ui),
) -> Rect {
    let (picture, room) = panes(ui, max_share);
    let top = widgets::at_the_bottom(ui, room, name, controls);
    if is_sideways(ui) {
        picture
    } else {
        picture.with_max_y(top - 4.0)
    }
}

/// On a phone that is held sideways, returns what the controls of this name leave of their column.
pub fn above_the_controls(ui: &Ui, name: &str) -> Option<Rect> {
    let mut column = sideways_columns(ui).1;
    column.cut_bottom(widgets::known_height(ui, name)? + 4.0);
    is_sideways(ui).then_some(column)
}

/// Returns a `Ui` that fills the bar from its right end. With `beside_the_menu`, it starts to the
/// left of the menu's buttons.
pub fn bar_end(ui: &mut Ui, beside_the_menu: bool) -> Ui {
    let mut rect = bar(ui);
    if beside_the_menu {
        rect.cut_right(if is_compact(ui) {
            THUMB + 4.0
        } else {
            CORNER + GAP
        });
    }
    let mut end = widgets::row_from_right(ui, rect);
    end.spacing_mut().item_spacing.x = 4.0;
    end
}

/// Draws the back button and the screen's name, and returns whether to go back. Escape goes back
/// too, unless it is leaving a widget or closing a dialog.
pub fn back_button_and_title(ui: &mut Ui, cx: &mut Cx, name: &str) -> bool {
    // Whether Escape has another use is judged by the previous pass.
    let busy_id = Id::new("escape was for something else");
    let was_busy = ui.data(|data| data.get_temp(busy_id)) == Some(true);
    let escape = ui.input(|input| input.key_pressed(Key::Escape)) && !was_busy;
    let in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    let is_busy = in_dialog
        || ui.memory(|memory| memory.focused().is_some())
        || egui::Popup::is_any_open(ui.ctx());
    ui.data_mut(|data| data.insert_temp(busy_id, is_busy));

    let mut bar = widgets::row(ui, bar(ui));
    let clicked = icons::button(&mut bar, Icon::Back, &tr!(cx.lang, "back")).clicked();
    if is_compact(ui) {
        // Up to three buttons stand at the other end.
        let width = bar.available_width() - 3.0 * (THUMB + 4.0);
        let colour = cx.palette().text;
        let size = widgets::fitted(ui, name, bold(LARGE - 2.0), width)
            .size
            .max(SMALL + 1.0);
        let mut job = egui::text::LayoutJob::simple(name.to_owned(), bold(size), colour, width);
        job.wrap.max_rows = 2;
        bar.label(ui.painter().layout_job(job));
    } else {
        say(&mut bar, name, bold(LARGE), cx.palette().text);
    }
    name.clone_into(&mut cx.title);
    tap_areas::buttons_are_about(ui, name);
    clicked || escape || (!in_dialog && widgets::browser_went_back(ui))
}

/// Draws a modal dialog that dims the screen behind it. Returns what `content` returns, or `None`
/// if the dialog was dismissed by Escape, Back or a click outside.
pub fn dialog<R>(ui: &Ui, name: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    show_modal(ui, name, width, Color32::from_black_alpha(100), content)
}

fn show_modal<R>(
    ui: &Ui,
    name: &str,
    width: f32,
    backdrop: Color32,
    content: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let id = Id::new(("dialog", name));
    let frame = egui::Frame::window(ui.style());
    let screen = ui.ctx().content_rect();
    let room = screen.size() - frame.total_margin().sum() - Vec2::splat(GAP);
    let mut area = egui::Modal::default_area(id);
    if is_compact(ui) {
        // The dialog covers the controls, so that the picture stays in sight.
        area = if is_sideways(ui) {
            area.anchor(Align2::RIGHT_BOTTOM, Vec2::splat(-GAP / 2.0))
        } else {
            area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP / 2.0))
        };
    } else if backdrop == Color32::TRANSPARENT {
        area = area.anchor(Align2::LEFT_BOTTOM, vec2(GAP, -GAP));
    }
    tap_areas::count_open_dialog(ui);
    tap_areas::buttons_are_about(ui, name);
    let width = width.min(if is_compact(ui) {
        room.x.min(520.0)
    } else {
        room.x
    });
    let modal = egui::Modal::new(id)
        .area(area)
        .backdrop_color(backdrop)
        .frame(frame)
        .show(ui.ctx(), |ui| {
            ui.set_width(width);
            ui.set_max_height(room.y);
            egui::ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(room.y)
                .show(ui, content)
                .inner
        });
    let closes = modal.should_close() || (modal.is_top_modal && widgets::browser_went_back(ui));
    if closes { None } else { Some(modal.inner) }
}

/// Draws a [`dialog`] that remembers by itself whether it is open. `toggles` opens or closes it in
/// this frame, and `content` returns true to close it.
pub fn pop_up(
    ui: &Ui,
    name: &str,
    width: f32,
    toggles: bool,
    content: impl FnOnce(&mut Ui) -> bool,
) {
    while_open(ui, name, toggles, || dialog(ui, name, width, content));
}

/// Like [`dialog`], but leaves the figure uncovered and undimmed, as it may show what is being
/// guessed.
pub fn undimmed_dialog<R>(
    ui: &Ui,
    name: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    show_modal(ui, name, width, Color32::TRANSPARENT, content)
}

/// Like [`pop_up`], but with an [`undimmed_dialog`], which suits a keypad.
pub fn pad(ui: &Ui, name: &str, width: f32, toggles: bool, content: impl FnOnce(&mut Ui) -> bool) {
    while_open(ui, name, toggles, || {
        undimmed_dialog(ui, name, width, content)
    });
}

/// Calls `show` while the pop-up of this name is open. `show` returns `None` if the pop-up was
/// dismissed, and otherwise whether it is done.
fn while_open(ui: &Ui, name: &str, toggles: bool, show: impl FnOnce() -> Option<bool>) {
    // What is stored is the pass in which the pop-up was last open, and not a flag. So the pop-up
    // is closed when the user comes back to its screen.
    let id = Id::new(("pop-up", name));
    let pass = ui.ctx().cumulative_pass_nr();
    let was_open = ui
        .data_mut(|data| data.remove_temp::<u64>(id))
        .is_some_and(|last| pass - last <= 1);
    let is_open = if toggles { !was_open } else { was_open };
    if is_open && show() == Some(false) {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
}

pub fn dialog_title(ui: &mut Ui, text: impl Into<String>) {
    say(
        ui,
        text,
        bold(if is_compact(ui) { LARGE } else { HEADING }),
        ui.visuals().text_color(),
    );
}
