//! Describes the device, and chooses the layout and the zoom for its window.

use super::theme::{self, BIG_SCREEN_UPRIGHT, SCREEN};
use crate::store::Theme;
use egui::{Id, Ui, Vec2, vec2};

/// What the screens need to know about the device and the platform that they run on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    /// There is no mouse, and no keyboard but one on the screen.
    pub by_touch: bool,
    /// Paths can be typed, phones hosted, a second window opened, and the program quit.
    pub is_desktop: bool,
    pub has_fullscreen: bool,
    pub has_share_sheet: bool,
    /// The browser can make an MP4.
    pub has_video_encoder: bool,
    /// The program runs in a web page, which lends it a text field that takes an input method.
    pub is_browser: bool,
    /// Something is stored, and the browser has not promised to keep it.
    pub may_lose_data: bool,
    /// The URL of the browser version, for links.
    pub site: Option<String>,
}

impl Device {
    /// Tells whether an MP4 can be made. On the desktop, ffmpeg does that.
    pub fn makes_videos(&self) -> bool {
        self.is_desktop || self.has_video_encoder
    }
}

/// Which of the three layouts a window has. `Upright` and `Sideways` are the compact ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// The layout for laptops, which has at least 1280×720 points.
    #[default]
    Wide,
    /// The picture is on top, and the controls are under the thumb.
    Upright,
    /// The picture is on the left, and the controls are on the right.
    Sideways,
}

/// The layout of one window. It is kept in the egui context, where every widget can look it up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowLayout {
    pub orientation: Orientation,
    pub by_touch: bool,
}

impl WindowLayout {
    /// Returns the layout for a window of this size in CSS pixels, and the zoom, which is the
    /// number of CSS pixels in a point.
    pub fn fit(window: Vec2, by_touch: bool, for_big_screen: bool) -> (Self, f32) {
        const MIN_ZOOM: f32 = 0.2;
        const MAX_COMPACT_ZOOM: f32 = 1.7;
        /// With a mouse, the wide layout may shrink this far before it gives way to a compact one.
        const MIN_WIDE_ZOOM_BY_MOUSE: f32 = 0.75;
        /// On a touch screen, the wide layout is used only if its controls are as high as a thumb
        /// needs.
        const MIN_WIDE_ZOOM_BY_TOUCH: f32 = theme::THUMB / theme::TOUCH;

        let zoom_to_fit = |size: Vec2| (window / size).min_elem();
        // At a phone's size, a point is a pixel. The layout shrinks in a window that is smaller
        // than `smallest`, and grows in one that is larger than `largest`.
        let compact_zoom = |smallest: Vec2, largest: Vec2| {
            zoom_to_fit(smallest)
                .min(1.0)
                .max(zoom_to_fit(largest).min(MAX_COMPACT_ZOOM))
        };
        let is_portrait = window.y > window.x;
        let wide_zoom = zoom_to_fit(SCREEN);
        let min_wide_zoom = if by_touch {
            MIN_WIDE_ZOOM_BY_TOUCH
        } else {
            MIN_WIDE_ZOOM_BY_MOUSE
        };
        let (shape, zoom) = if is_portrait && for_big_screen {
            (Orientation::Upright, zoom_to_fit(BIG_SCREEN_UPRIGHT))
        } else if is_portrait && wide_zoom < 1.0 {
            (
                Orientation::Upright,
                compact_zoom(vec2(360.0, 480.0), vec2(430.0, 800.0)),
            )
        } else if !is_portrait && !for_big_screen && wide_zoom < min_wide_zoom {
            (
                Orientation::Sideways,
                compact_zoom(vec2(640.0, 270.0), vec2(900.0, 430.0)),
            )
        } else {
            (Orientation::Wide, wide_zoom)
        };
        (
            Self {
                orientation: shape,
                by_touch,
            },
            zoom.max(MIN_ZOOM),
        )
    }

    /// Stores the layout in `context`, and sets the style that goes with it and with `theme`.
    pub fn install(self, context: &egui::Context, theme: Theme) {
        context.all_styles_mut(|style| {
            *style = theme::style(theme, self.orientation != Orientation::Wide)
        });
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

/// An egui plugin that feeds egui a cancelled touch. egui scrolls by dragging only once it has seen
/// a touch, and so would ignore the first swipe.
struct KnownTouchScreen;

impl egui::Plugin for KnownTouchScreen {
    fn debug_name(&self) -> &'static str {
        "known touch screen"
    }

    fn input_hook(&mut self, context: &egui::Context, input: &mut egui::RawInput) {
        if !context.input(egui::InputState::has_touch_screen) {
            let device_id = egui::TouchDeviceId(u64::MAX);
            let id = egui::TouchId(u64::MAX);
            let phase = egui::TouchPhase::Cancel;
            input.events.push(egui::Event::Touch {
                device_id,
                id,
                phase,
                pos: egui::Pos2::ZERO,
                force: None,
            });
        }
    }
}

/// Whether the window has one of the two layouts for phones.
pub fn is_compact(ui: &Ui) -> bool {
    WindowLayout::of(ui).orientation != Orientation::Wide
}

pub fn is_sideways(ui: &Ui) -> bool {
    WindowLayout::of(ui).orientation == Orientation::Sideways
}

/// Returns the height of anything that is tapped or clicked.
pub fn control_height(ui: &Ui) -> f32 {
    if is_compact(ui) {
        theme::THUMB
    } else {
        theme::TOUCH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_and_tablets_never_get_targets_below_44_pixels_and_laptops_keep_the_wide_layout() {
        // These are sizes with and without the browser's own bars.
        let phones = [
            (360, 640),
            (375, 553),
            (390, 844),
            (844, 390),
            (667, 331),
            (640, 280),
            (820, 1180),
            (1180, 820),
        ];
        for (width, height) in phones {
            let (layout, zoom) = WindowLayout::fit(vec2(width as f32, height as f32), true, false);
            assert_eq!(
                layout.orientation,
                if height > width {
                    Orientation::Upright
                } else {
                    Orientation::Sideways
                }
            );
            assert!(zoom * theme::THUMB >= 44.0, "{width}×{height}");
        }
        for window in [
            SCREEN,
            vec2(1024.0, 768.0),
            vec2(1366.0, 620.0),
            vec2(3840.0, 2160.0),
        ] {
            assert_eq!(
                WindowLayout::fit(window, false, false).0.orientation,
                Orientation::Wide
            );
        }
        assert_eq!(
            WindowLayout::fit(vec2(500.0, 900.0), false, false)
                .0
                .orientation,
            Orientation::Upright
        );
    }
}
