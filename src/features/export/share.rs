//! Passing on what is on stage, or a lesson: as a link with its QR code, or as a file.

use crate::lesson;
use crate::patterns;
use crate::scene::{Format, Presentation, Scene, Subject};
use crate::shell::intents::{ExportRequest, LessonRequest, WindowRequest};
use crate::siteswap::PropKind;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::qr::qr_code;
use crate::widgets::say;
use crate::widgets::tap_areas::TapArea;
use crate::widgets::theme::{GAP, SMALL, regular};
use crate::widgets::window::{Orientation, WindowLayout};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{frame, icons, tap_areas};
use egui::{Align, Layout, Sense, Ui, Vec2, vec2};

const WIDTH: f32 = 720.0;

/// What is on stage.
pub struct SharedScene {
    pub scene: Scene,
    pub is_paused: bool,
    /// The verdict on the screen also depends on a game, which no link holds.
    pub depends_on_a_game: bool,
}

/// A browser has no ffmpeg.
fn formats(cx: &Cx) -> Vec<(Format, String)> {
    let video = cx.device.is_desktop.then(|| (Format::Mp4, tr!(cx.lang, "export-mp4")));
    [(Format::Png, tr!(cx.lang, "export-png")), (Format::Gif, tr!(cx.lang, "export-gif"))]
        .into_iter()
        .chain(video)
        .collect()
}

impl SharedScene {
    /// To our site. Without one, a pattern has a link to Juggling Lab.
    fn link(&self, cx: &Cx) -> Option<String> {
        let scene = Scene { beat: self.scene.beat.filter(|_| self.is_paused), ..self.scene.clone() };
        match (&cx.device.site, &scene.subject) {
            (Some(site), _) => Some(format!("{site}#{}", scene.fragment())),
            (None, Subject::Pattern(text)) => {
                let piece = patterns::read(text).ok()?;
                let (style, colours) = (scene.style, Some(scene.look.colours));
                Some(Presentation { colours, ..Presentation::of(&piece).restyled(style) }.juggling_lab_link(&piece))
            }
            (None, Subject::Lay(_)) => None,
        }
    }

    pub fn button_count(&self, cx: &Cx) -> usize {
        formats(cx).len() + usize::from(self.has_link(cx)) + usize::from(self.is_a_pattern())
    }

    fn is_a_pattern(&self) -> bool {
        matches!(self.scene.subject, Subject::Pattern(_))
    }

    fn has_link(&self, cx: &Cx) -> bool {
        cx.device.site.is_some() || self.is_a_pattern()
    }

    /// The wide layout's cells, of which the link's is there only if there is one.
    pub fn buttons(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2) {
        let lang = cx.lang;
        for (format, about) in formats(cx) {
            let text = format!("{}{}", if self.is_a_pattern() { "" } else { "↓ " }, format.ending().to_uppercase());
            if widgets::toggle(ui, size, &text, false).on_hover_text(about).clicked() {
                cx.ask(ExportRequest::Start(self.scene.clone().into(), format));
            }
        }
        if self.is_a_pattern()
            && widgets::toggle(ui, size, "JML", false).on_hover_text(tr!(lang, "export-jml")).clicked()
        {
            cx.ask(ExportRequest::Jml(self.scene.clone().into()));
        }
        if !self.has_link(cx) {
            return;
        }
        let button = widgets::toggle(ui, size, &tr!(lang, "link"), false);
        if cx.device.site.is_some() {
            self.dialog(ui, cx, button.clicked());
        } else if button.on_hover_text(tr!(lang, "about-link")).clicked() {
            let (link, remark) = (self.link(cx).unwrap_or_default(), self.remark(cx));
            cx.ask(WindowRequest::CopyLink { link, remark });
        }
    }

    /// A phone's one button for all of it.
    pub fn button(&self, ui: &mut Ui, cx: &mut Cx) {
        let clicked = icons::button(ui, Icon::Share, &tr!(cx.lang, "share")).clicked();
        self.dialog(ui, cx, clicked);
    }

    /// What else is said when the link has been copied.
    fn remark(&self, cx: &Cx) -> String {
        let lacks_clubs = cx.device.site.is_none() && self.scene.style.variation.props == PropKind::Clubs;
        if lacks_clubs { tr!(cx.lang, "link-without-clubs") } else { String::new() }
    }

    fn dialog(&self, ui: &Ui, cx: &mut Cx, opens: bool) {
        frame::pop_up(ui, "share", WIDTH, opens, |ui| {
            let (link, remark) = (self.link(cx), self.remark(cx));
            with_a_link(ui, cx, link, &remark, |ui, cx| self.exports(ui, cx))
        });
    }

    /// True when one was taken.
    fn exports(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if self.depends_on_a_game && self.has_link(cx) {
            say(ui, tr!(cx.lang, "link-without-game"), regular(SMALL), cx.palette().highlight);
        }
        let scene = || Box::new(self.scene.clone());
        let pictures = formats(cx).into_iter().map(|(format, text)| (text, Some(format)));
        let all = Vec::from_iter(pictures.chain(self.is_a_pattern().then(|| (tr!(cx.lang, "export-as-jml"), None))));
        let mut is_done = false;
        for pair in all.chunks(2) {
            widgets::cells(ui, pair.len(), |ui, size| {
                for (_, format) in pair.iter().filter(|(text, _)| widgets::toggle(ui, size, text, false).clicked()) {
                    cx.ask(
                        format.map_or_else(|| ExportRequest::Jml(scene()), |own| ExportRequest::Start(scene(), own)),
                    );
                    is_done = true;
                }
            });
        }
        is_done
    }
}

/// The dialog for the lessons that these texts open.
pub fn lessons(ui: &Ui, cx: &mut Cx, opens: bool, texts: &[String]) {
    frame::pop_up(ui, "share", if cx.device.site.is_some() { WIDTH } else { 420.0 }, opens, |ui| {
        let link = cx.device.site.as_ref().map(|site| lesson::address(site, texts));
        with_a_link(ui, cx, link, "", |ui, cx| {
            let (lang, is_pinned) = (cx.lang, cx.venue.handouts.pinned == texts);
            let pin = match is_pinned {
                true => (tr!(lang, "lesson-unpin"), LessonRequest::Pin(Vec::new())),
                false => (tr!(lang, "lesson-pin"), LessonRequest::Pin(texts.to_vec())),
            };
            let offers = [(tr!(lang, "lesson-sheet"), LessonRequest::Sheet(texts.to_vec())), pin];
            let taken = offers.into_iter().filter(|(text, _)| widgets::wide_button(ui, text).clicked()).last();
            if cx.device.site.is_none() && cx.venue.invitation.is_none() {
                widgets::note(ui, tr!(lang, "lesson-needs-phones"));
            }
            taken.map(|(_, request)| cx.ask(request)).is_some()
        })
    });
}

/// A link's QR code and its button, and `more` ways to share. True when one was taken.
fn with_a_link(
    ui: &mut Ui,
    cx: &mut Cx,
    link: Option<String>,
    remark: &str,
    more: impl FnOnce(&mut Ui, &mut Cx) -> bool,
) -> bool {
    let (is_upright, side) =
        (WindowLayout::of(ui).shape == Orientation::Upright, if is_compact(ui) { 220.0 } else { 320.0 });
    let layout = if is_upright { Layout::top_down(Align::Center) } else { Layout::left_to_right(Align::Min) };
    let content = |ui: &mut Ui| {
        if let Some(link) = &link {
            let (square, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            qr_code(ui, square, link);
            ui.add_space(GAP / 2.0);
        }
        let buttons = |ui: &mut Ui| {
            let is_sent = link.is_some_and(|url| link_button(ui, cx, url, remark));
            more(ui, cx) | widgets::wide_button(ui, &tr!(cx.lang, "close")).clicked() | is_sent
        };
        ui.vertical(buttons).inner
    };
    ui.with_layout(layout, content).inner
}

fn link_button(ui: &mut Ui, cx: &mut Cx, url: String, remark: &str) -> bool {
    ui.label(widgets::one_line(ui, &url, regular(SMALL), cx.palette().muted, ui.available_width()));
    let text = if cx.device.has_share_sheet { tr!(cx.lang, "link-send") } else { tr!(cx.lang, "link-copy") };
    let button = ui.add_sized(vec2(ui.available_width(), touch(ui)), widgets::primary(text));
    tap_areas::spot(ui, button.rect, TapArea::Link { url: url.clone() });
    if button.clicked() && !cx.device.has_share_sheet {
        cx.ask(WindowRequest::CopyLink { link: url, remark: remark.to_owned() });
    }
    button.clicked()
}
