//! What surrounds every screen: its margins, the top bar, and dialogs.

use super::context::Cx;
use super::icons::Icon;
use super::labels::say;
use super::layout::Cut;
use super::theme::{GAP, HEADING, LARGE, MARGIN, SMALL, THUMB, TOUCH, bold};
use super::window::{is_compact, is_sideways, touch};
use super::{icons, tap_areas};
use crate::text::tr;
use crate::widgets;
use egui::Color32;
use egui::{Align2, Id, Key, Rect, Ui, Vec2, vec2};

/// The width that the buttons in the top right corner take in the wide layout.
pub const CORNER: f32 = 274.0;
/// The top bar with the space below it, in the wide layout.
pub const BAR: f32 = TOUCH + 12.0;

/// The whole screen within its margins.
pub fn page(ui: &Ui) -> Rect {
    ui.max_rect().shrink2(if is_compact(ui) { vec2(GAP, 6.0) } else { vec2(MARGIN, 12.0) })
}

/// On a phone that is held sideways, the controls have the full height beside the bar and the picture.
fn columns(ui: &Ui) -> (Rect, Rect) {
    let mut left = page(ui);
    let right = left.cut_right((0.42 * left.width()).clamp(300.0, 380.0));
    left.cut_right(12.0);
    (left, right)
}

fn bar(ui: &Ui) -> Rect {
    if is_sideways(ui) { columns(ui).0 } else { page(ui) }.cut_top(touch(ui))
}

/// The page below the bar.
pub fn body(ui: &Ui) -> Rect {
    page(ui).with_min_y(bar(ui).bottom() + if is_compact(ui) { 6.0 } else { BAR - TOUCH })
}

/// A phone's screen as the room for the picture, and the most that the controls may take.
pub fn panes(ui: &Ui, controls_share: f32) -> (Rect, Rect) {
    let mut picture = body(ui);
    if is_sideways(ui) {
        let (left, right) = columns(ui);
        return (picture.with_max_x(left.right()), right);
    }
    let controls = picture.cut_bottom(controls_share * picture.height());
    picture.cut_bottom(4.0);
    (picture, controls)
}

/// Puts a phone's controls at the bottom, and returns the room that they leave for the picture.
pub fn under_the_thumb(ui: &mut Ui, name: &str, most_share: f32, controls: impl FnOnce(&mut Ui)) -> Rect {
    let (picture, room) = panes(ui, most_share);
    let top = widgets::at_the_bottom(ui, room, name, controls);
    if is_sideways(ui) { picture } else { picture.with_max_y(top - 4.0) }
}

/// On a phone that is held sideways, what the controls of this name leave of their column.
pub fn above_the_controls(ui: &Ui, name: &str) -> Option<Rect> {
    let mut column = columns(ui).1;
    column.cut_bottom(widgets::known_height(ui, name)? + 4.0);
    is_sideways(ui).then_some(column)
}

/// The right end of the bar, from right to left. The menu takes the first place.
pub fn bar_end(ui: &mut Ui, beside_the_menu: bool) -> Ui {
    let mut rect = bar(ui);
    if beside_the_menu {
        rect.cut_right(if is_compact(ui) { THUMB + 4.0 } else { CORNER + GAP });
    }
    let mut end = widgets::row_from_right(ui, rect);
    end.spacing_mut().item_spacing.x = 4.0;
    end
}

/// The screen's name, and whether to go back. Escape does too, unless it is leaving a widget.
pub fn way_back(ui: &mut Ui, cx: &mut Cx, name: &str) -> bool {
    let was_busy = Id::new("escape was for something else");
    let escape =
        ui.input(|input| input.key_pressed(Key::Escape)) && ui.data(|data| data.get_temp(was_busy)) != Some(true);
    let in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    let busy = in_dialog || ui.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(ui.ctx());
    ui.data_mut(|data| data.insert_temp(was_busy, busy));

    let mut bar = widgets::row(ui, bar(ui));
    let clicked = icons::button(&mut bar, Icon::Back, &tr!(cx.lang, "back")).clicked();
    if is_compact(ui) {
        // Up to three buttons stand at the other end.
        let (width, colour) = (bar.available_width() - 3.0 * (THUMB + 4.0), cx.palette().text);
        let size = widgets::fitted(ui, name, bold(LARGE - 2.0), width).size.max(SMALL + 1.0);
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

/// A box in front of everything. None if it was dismissed by Escape, Back or a click outside.
pub fn dialog<R>(ui: &Ui, name: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    sheet(ui, name, width, Color32::from_black_alpha(100), content)
}

fn sheet<R>(ui: &Ui, name: &str, width: f32, veil: Color32, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let (id, frame, screen) = (Id::new(("dialog", name)), egui::Frame::window(ui.style()), ui.ctx().content_rect());
    let room = screen.size() - frame.total_margin().sum() - Vec2::splat(GAP);
    let mut area = egui::Modal::default_area(id);
    if is_compact(ui) {
        // Over the controls, so that the picture stays in sight.
        area = match is_sideways(ui) {
            true => area.anchor(Align2::RIGHT_BOTTOM, Vec2::splat(-GAP / 2.0)),
            false => area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP / 2.0)),
        };
    } else if veil == Color32::TRANSPARENT {
        area = area.anchor(Align2::LEFT_BOTTOM, vec2(GAP, -GAP));
    }
    tap_areas::count_sheet(ui);
    tap_areas::buttons_are_about(ui, name);
    let width = width.min(if is_compact(ui) { room.x.min(520.0) } else { room.x });
    let modal = egui::Modal::new(id).area(area).backdrop_color(veil).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.set_max_height(room.y);
        egui::ScrollArea::vertical().auto_shrink([false, true]).max_height(room.y).show(ui, content).inner
    });
    let closes = modal.should_close() || (modal.is_top_modal && widgets::browser_went_back(ui));
    (!closes).then_some(modal.inner)
}

/// A dialog that remembers by itself that it is open. `content` says whether it is done.
pub fn pop_up(ui: &Ui, name: &str, width: f32, toggles: bool, content: impl FnOnce(&mut Ui) -> bool) {
    while_open(ui, name, toggles, || dialog(ui, name, width, content));
}

/// A [`pad`] for a caller that remembers by itself that it is open. None if it was dismissed.
pub fn open_pad<R>(ui: &Ui, name: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    sheet(ui, name, width, Color32::TRANSPARENT, content)
}

/// A [`pop_up`] for a pad. It leaves the figure uncovered and undimmed, which may be what is being guessed.
pub fn pad(ui: &Ui, name: &str, width: f32, toggles: bool, content: impl FnOnce(&mut Ui) -> bool) {
    while_open(ui, name, toggles, || open_pad(ui, name, width, content));
}

fn while_open(ui: &Ui, name: &str, toggles: bool, show: impl FnOnce() -> Option<bool>) {
    // The pass in which it was last open, so that it is closed when its screen comes back.
    let (id, pass) = (Id::new(("pop-up", name)), ui.ctx().cumulative_pass_nr());
    let was_open = ui.data_mut(|data| data.remove_temp::<u64>(id)).is_some_and(|last| pass - last <= 1);
    if was_open != toggles && show() == Some(false) {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
}

pub fn dialog_title(ui: &mut Ui, text: impl Into<String>) {
    say(ui, text, bold(if is_compact(ui) { LARGE } else { HEADING }), ui.visuals().text_color());
}
