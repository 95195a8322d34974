//! Colours, fonts and spacing. Sizes are in points, which `WindowLayout::fit` scales to the window.

use crate::figure::Figure;
use crate::store::Theme;
use egui::epaint::text::VariationCoords;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2};

/// The size that the wide layout is designed for.
pub const SCREEN: Vec2 = vec2(1280.0, 720.0);
/// The size of the big screen on a display that stands upright.
pub const BIG_SCREEN_UPRIGHT: Vec2 = vec2(760.0, 1280.0);
pub const MARGIN: f32 = 20.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: u8 = 9;
/// The height of a control in the wide layout.
pub const TOUCH: f32 = 36.0;
/// The smallest side of a control on a phone.
pub const THUMB: f32 = 44.0;
pub const SIDEBAR: f32 = 330.0;

// These are the font sizes.
pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 17.0;
pub const LARGE: f32 = 22.0;
pub const HEADING: f32 = 30.0;
pub const TITLE: f32 = 60.0;
/// The smallest font size on the big screen, which is 28 pixels at 1080p.
pub const BIG_SCREEN_MIN_FONT: f32 = 19.0;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours that differ between the dark theme and the light one.
#[derive(PartialEq)]
pub struct Palette {
    pub background: Color32,
    /// The stage's backdrop in the shade and in the spotlight.
    pub backdrop: [Color32; 2],
    /// The spotlight's beam, and its pool on the floor.
    pub beam: Color32,
    /// The strip that the big screen's seats stand on.
    pub seat_strip: Color32,
    pub surface: Color32,
    pub raised: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The accent as a colour for text and lines on the background.
    pub highlight: Color32,
    pub good: Color32,
    pub bad: Color32,
}

/// The fill of the current number and of the primary button. Text on it is [`INK`].
pub const ACCENT: Color32 = rgb(0xffc94d);
pub const INK: Color32 = rgb(0x141a26);
pub const CARD: Color32 = rgb(0xfcfaf5);
pub const CARD_BACK: Color32 = rgb(0x35508c);
pub const CARD_RED: Color32 = rgb(0xc4262e);
pub const CARD_AT_FAULT: Color32 = rgb(0xffc9c4);
pub const BALL_AT_FAULT: Color32 = rgb(0xff6257);
pub const BALL_PLAIN: Color32 = rgb(0xdfe5ef);

/// The colours of the balls. The first eight follow Okabe and Ito's hues for colour-blind eyes,
/// lightened to carry a dark number.
const BALLS: [u32; 12] = [
    0xffa91f, 0x5cc0f5, 0xf4f4f0, 0xf5693a, 0x24c79a, 0xe891c3, 0xf5e94d, 0x6d8dff, 0xa9cc4e,
    0xb59aff, 0xa8f0ea, 0xc9a37c,
];

/// Adapts a colour to the stage. White is lost on the light stage, so there it becomes grey.
pub fn on_stage(colour: Color32, theme: Theme) -> Color32 {
    /// A colour counts as white if all of its channels are above this.
    const WHITE_THRESHOLD: u8 = 0xd8;
    let is_white = colour.r().min(colour.g()).min(colour.b()) > WHITE_THRESHOLD;
    if is_white && theme == Theme::Light {
        rgb(0x9aa3b2)
    } else {
        colour
    }
}

pub fn ball_colour(number: usize) -> Color32 {
    rgb(BALLS[number % BALLS.len()])
}

pub fn colour_of(figure: Figure) -> Color32 {
    rgb(figure.colour())
}

/// Returns a player's colour for text on the background. It is darkened in the light theme.
pub fn ink_of(figure: Figure, theme: Theme) -> Color32 {
    colour_of(figure).lerp_to_gamma(INK, if theme == Theme::Light { 0.52 } else { 0.0 })
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }
}

static DARK: Palette = Palette {
    background: rgb(0x111827),
    backdrop: [rgb(0x111a38), rgb(0x3a4a8e)],
    beam: rgb(0x8f93b8),
    seat_strip: rgb(0x080c18),
    surface: rgb(0x1b2539),
    raised: rgb(0x2a3650),
    line: rgb(0x3d4a68),
    text: rgb(0xf2f5fa),
    muted: rgb(0xa0adc6),
    highlight: ACCENT,
    good: rgb(0x4fdba0),
    bad: rgb(0xff7d72),
};

static LIGHT: Palette = Palette {
    background: rgb(0xe4e8f0),
    backdrop: [rgb(0xc9d3ea), rgb(0xf3f1f2)],
    beam: rgb(0xfffaea),
    seat_strip: rgb(0xaab6d2),
    surface: rgb(0xffffff),
    raised: rgb(0xcbd2e0),
    line: rgb(0xa9b2c5),
    text: INK,
    muted: rgb(0x4d5972),
    highlight: rgb(0x985a00),
    good: rgb(0x0a7348),
    bad: rgb(0xbf2219),
};

pub fn bold(size: f32) -> FontId {
    static FAMILY: std::sync::LazyLock<FontFamily> =
        std::sync::LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(size, FAMILY.clone())
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Returns the bundled fonts, Inter and DejaVu Sans, as
/// `scripts/build/fonts.rs` cuts them down.
pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    // DejaVu has the suits, and letters for names in many scripts.
    let fallback = FontData::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/fallback.ttf")));
    fonts.font_data.insert("fallback".into(), fallback.into());
    for (name, weight, family) in [
        ("regular", 460.0, FontFamily::Proportional),
        ("bold", 730.0, bold(1.0).family),
    ] {
        let mut font = FontData::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/text.ttf")));
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        font.tweak.hinting = Some(false);
        fonts.font_data.insert(name.into(), font.into());
        fonts
            .families
            .insert(family, vec![name.into(), "fallback".into()]);
    }
    fonts.families.insert(
        FontFamily::Monospace,
        vec!["regular".into(), "fallback".into()],
    );
    fonts
}

pub fn style(theme: Theme, is_compact: bool) -> egui::Style {
    let palette = Palette::of(theme);
    let visuals = if theme == Theme::Dark {
        egui::Visuals::dark()
    } else {
        egui::Visuals::light()
    };
    let mut style = egui::Style {
        visuals,
        ..Default::default()
    };
    style.text_styles = [
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Monospace, regular(BODY)),
        (TextStyle::Heading, bold(HEADING)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = Vec2::splat(GAP);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = Vec2::splat(TOUCH);
    spacing.icon_width = 22.0;
    spacing.icon_width_inner = 13.0;
    spacing.icon_spacing = GAP;
    spacing.window_margin = 20.into();
    // The scroll bar is always in sight, so that it is plain that there is more.
    spacing.scroll = egui::style::ScrollStyle {
        floating_width: 5.0,
        floating_allocated_width: 10.0,
        foreground_color: true,
        dormant_handle_opacity: 0.45,
        ..egui::style::ScrollStyle::thin()
    };

    if is_compact {
        spacing.item_spacing = Vec2::splat(6.0);
        spacing.interact_size = Vec2::splat(THUMB);
        spacing.window_margin = 12.into();
        // The scroll bar lies in the screen's margin, where it takes no room from the controls.
        spacing.scroll.floating_width = 3.0;
        spacing.scroll.floating_allocated_width = 0.0;
        spacing.scroll.bar_width = 3.0;
        spacing.scroll.bar_outer_margin = -5.0;
    }

    let visuals = &mut style.visuals;
    // Subpixel binning keeps each glyph four times in the atlas, and the big screen's are large.
    visuals.text_options.subpixel_binning = is_compact;

    visuals.weak_text_color = Some(palette.muted);
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = (2 * RADIUS).into();
    visuals.extreme_bg_color = palette.surface;
    visuals.selection = egui::style::Selection {
        bg_fill: palette.line,
        stroke: Stroke::new(2.0, palette.highlight),
    };
    // Blinking would keep a paused window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.highlight);
    let widgets = &mut visuals.widgets;
    for (widget, stroke) in [
        (&mut widgets.noninteractive, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, Stroke::new(2.0, palette.raised)),
        (&mut widgets.hovered, Stroke::new(2.0, palette.muted)),
        (&mut widgets.active, Stroke::new(2.0, palette.highlight)),
        (&mut widgets.open, Stroke::new(2.0, palette.highlight)),
    ] {
        widget.bg_fill = palette.raised;
        widget.weak_bg_fill = palette.raised;
        widget.bg_stroke = stroke;
        widget.fg_stroke = Stroke::new(2.0, palette.text);
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
    }
    style
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    fn all_text(folder: &Path) -> String {
        let text = |path: &Path| {
            if path.is_dir() {
                all_text(path)
            } else {
                std::fs::read_to_string(path).unwrap()
            }
        };
        folder
            .read_dir()
            .unwrap()
            .map(|entry| text(&entry.unwrap().path()))
            .collect()
    }

    #[test]
    fn the_fonts_as_they_are_cut_down_have_every_sign_that_we_write_and_names_in_several_scripts() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let text = [
            "assets/text",
            "src/prompt",
            "src/widgets",
            "src/shell",
            "src/stage",
            "src/features",
        ]
        .map(|folder| all_text(&root.join(folder)))
        .concat()
            + "Zoë Łukasz Nguyễn Ζωή Юлия שרה علي";
        let mut fonts = egui::epaint::text::FontsImpl::new(Default::default(), fonts());
        let mut font = fonts.font(&FontFamily::Proportional);
        let known = font.characters();
        assert_eq!(
            String::from_iter(
                text.chars()
                    .filter(|sign| !sign.is_whitespace() && !known.contains_key(sign))
            ),
            ""
        );
    }
}
