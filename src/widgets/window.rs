//! The device, and which layout its window gets.

use super::theme;
use super::theme::{BIG_SCREEN_UPRIGHT, SCREEN};
use crate::store::Theme;
use egui::{Id, Ui, Vec2, vec2};

/// What the screens must know of where they run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    /// There is no mouse, and no keyboard but one on the screen.
    pub by_touch: bool,
    /// Paths can be typed, phones hosted, a second window opened, and the program quit.
    pub is_desktop: bool,
    pub has_fullscreen: bool,
    pub has_share_sheet: bool,
    /// A page lies around the program, and lends it a text field that takes an input method.
    pub is_browser: bool,
    /// Something is stored, and the browser has not promised to keep it.
    pub may_lose_data: bool,
    /// Where the browser version is, for links.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// At least 1280×720 points.
    #[default]
    Wide,
    /// The picture on top, and the controls under the thumb.
    Upright,
    /// The picture on the left, and the controls on the right.
    Sideways,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowLayout {
    pub shape: Orientation,
    pub by_touch: bool,
}

impl WindowLayout {
    /// The form for a window of this size in CSS pixels, and how many of those a point is.
    pub fn fit(window: Vec2, by_touch: bool, for_big_screen: bool) -> (Self, f32) {
        let fitting = |size: Vec2| (window / size).min_elem();
        // A phone's size gets a point for a pixel. Beyond `least` and `roomy`, the layout shrinks or grows.
        let compact = |least, roomy| fitting(least).min(1.0).max(fitting(roomy).min(1.7));
        let (shape, zoom) = match window.y > window.x {
            true if for_big_screen => (Orientation::Upright, fitting(BIG_SCREEN_UPRIGHT)),
            true if fitting(SCREEN) < 1.0 => (Orientation::Upright, compact(vec2(360.0, 480.0), vec2(430.0, 800.0))),
            false if !for_big_screen && fitting(SCREEN) < if by_touch { 44.0 / theme::TOUCH } else { 0.75 } => {
                (Orientation::Sideways, compact(vec2(640.0, 270.0), vec2(900.0, 430.0)))
            }
            _ => (Orientation::Wide, fitting(SCREEN)),
        };
        (Self { shape, by_touch }, zoom.max(0.2))
    }

    pub fn install(self, context: &egui::Context, theme: Theme) {
        context.all_styles_mut(|style| *style = theme::style(theme, self.shape != Orientation::Wide));
        // Nothing waits for a long press, so a slow thumb or a slow phone still taps.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
        if self.by_touch {
            context.add_plugin(KnownTouchScreen);
        }
    }

    pub fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// egui scrolls by dragging only once it has seen a touch, and so would ignore the first swipe.
struct KnownTouchScreen;

impl egui::Plugin for KnownTouchScreen {
    fn debug_name(&self) -> &'static str {
        "known touch screen"
    }

    fn input_hook(&mut self, context: &egui::Context, input: &mut egui::RawInput) {
        if !context.input(egui::InputState::has_touch_screen) {
            let (device_id, id) = (egui::TouchDeviceId(u64::MAX), egui::TouchId(u64::MAX));
            let phase = egui::TouchPhase::Cancel;
            input.events.push(egui::Event::Touch { device_id, id, phase, pos: egui::Pos2::ZERO, force: None });
        }
    }
}

pub fn is_compact(ui: &Ui) -> bool {
    WindowLayout::of(ui).shape != Orientation::Wide
}

pub fn is_sideways(ui: &Ui) -> bool {
    WindowLayout::of(ui).shape == Orientation::Sideways
}

/// The height of anything that is tapped or clicked.
pub fn touch(ui: &Ui) -> f32 {
    if is_compact(ui) { theme::THUMB } else { theme::TOUCH }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::theme;

    #[test]
    fn phones_and_tablets_never_get_targets_below_44_pixels_and_laptops_keep_the_wide_layout() {
        // With and without the browser's own bars.
        let phones = [(360, 640), (375, 553), (390, 844), (844, 390), (667, 331), (640, 280), (820, 1180), (1180, 820)];
        for (width, height) in phones {
            let (form, zoom) = WindowLayout::fit(vec2(width as f32, height as f32), true, false);
            assert_eq!(form.shape, if height > width { Orientation::Upright } else { Orientation::Sideways });
            assert!(zoom * theme::THUMB >= 44.0, "{width}×{height}");
        }
        for window in [SCREEN, vec2(1024.0, 768.0), vec2(1366.0, 620.0), vec2(3840.0, 2160.0)] {
            assert_eq!(WindowLayout::fit(window, false, false).0.shape, Orientation::Wide);
        }
        assert_eq!(WindowLayout::fit(vec2(500.0, 900.0), false, false).0.shape, Orientation::Upright);
    }
}
