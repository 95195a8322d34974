//! Passing on what is on stage: as a link with its QR code, as a picture, a GIF or a video.

use crate::repertoire;
use crate::scene::{Format, Presentation, Scene, Subject};
use crate::siteswap::PropKind;
use crate::text::tr;
use crate::ui::form::{is_compact, touch};
use crate::ui::icons::Icon;
use crate::ui::intents::{ExportRequest, NoticeChange};
use crate::ui::qr::qr_code;
use crate::ui::surface::Spot;
use crate::ui::theme::{GAP, SMALL, regular};
use crate::ui::widgets::say;
use crate::ui::{Cx, Form, Notice, Shape, chrome, icons, surface, widgets};
use egui::{Align, Layout, Sense, Ui, Vec2, vec2};

/// What is on stage.
pub struct Shared {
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

impl Shared {
    /// To our site. Without one, a pattern has a link to Juggling Lab.
    fn link(&self, cx: &Cx) -> Option<String> {
        let scene = Scene { beat: self.scene.beat.filter(|_| self.is_paused), ..self.scene.clone() };
        match (&cx.device.site, &scene.subject) {
            (Some(site), _) => Some(format!("{site}#{}", scene.fragment())),
            (None, Subject::Pattern(text)) => {
                let piece = repertoire::read(text).ok()?;
                let (style, colours) = (scene.style, Some(scene.look.colours));
                Some(Presentation { style, colours, ..Presentation::of(&piece) }.juggling_lab_link(&piece))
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
            self.copy(ui, cx);
        }
    }

    /// A phone's one button for all of it.
    pub fn button(&self, ui: &mut Ui, cx: &mut Cx) {
        let clicked = icons::button(ui, Icon::Share, &tr!(cx.lang, "share")).clicked();
        self.dialog(ui, cx, clicked);
    }

    fn copy(&self, ui: &Ui, cx: &mut Cx) {
        let lacks_clubs = cx.device.site.is_none() && self.scene.style.variation.props == PropKind::Clubs;
        let clubs = if lacks_clubs { tr!(cx.lang, "link-without-clubs") } else { String::new() };
        ui.ctx().copy_text(self.link(cx).unwrap_or_default());
        cx.ask(NoticeChange::Post(Notice::Done(format!("{} {clubs}", tr!(cx.lang, "link-copied")))));
    }

    fn dialog(&self, ui: &Ui, cx: &mut Cx, opens: bool) {
        let (is_upright, side) = (Form::of(ui).shape == Shape::Upright, if is_compact(ui) { 220.0 } else { 320.0 });
        chrome::pop_up(ui, "share", 720.0, opens, |ui| {
            let link = self.link(cx);
            let layout = if is_upright { Layout::top_down(Align::Center) } else { Layout::left_to_right(Align::Min) };
            let content = |ui: &mut Ui| {
                if let Some(link) = &link {
                    let (square, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
                    qr_code(ui, square, link);
                    ui.add_space(GAP / 2.0);
                }
                ui.vertical(|ui| self.offers(ui, cx, link)).inner
            };
            ui.with_layout(layout, content).inner
        });
    }

    /// True when one was taken.
    fn offers(&self, ui: &mut Ui, cx: &mut Cx, link: Option<String>) -> bool {
        let (lang, mut is_done) = (cx.lang, false);
        if let Some(url) = link {
            ui.label(widgets::one_line(ui, &url, regular(SMALL), cx.palette().muted, ui.available_width()));
            if self.depends_on_a_game {
                say(ui, tr!(lang, "link-without-game"), regular(SMALL), cx.palette().highlight);
            }
            let text = if cx.device.has_share_sheet { tr!(lang, "link-send") } else { tr!(lang, "link-copy") };
            let button = ui.add_sized(vec2(ui.available_width(), touch(ui)), widgets::primary(text));
            surface::spot(ui, button.rect, Spot::Link { url });
            is_done = button.clicked();
            if is_done && !cx.device.has_share_sheet {
                self.copy(ui, cx);
            }
        }
        widgets::cells(ui, formats(cx).len() + usize::from(self.is_a_pattern()), |ui, size| {
            for (format, text) in formats(cx) {
                if widgets::toggle(ui, size, &text, false).clicked() {
                    cx.ask(ExportRequest::Start(self.scene.clone().into(), format));
                    is_done = true;
                }
            }
            if self.is_a_pattern() && widgets::toggle(ui, size, "JML", false).clicked() {
                cx.ask(ExportRequest::Jml(self.scene.clone().into()));
                is_done = true;
            }
        });
        widgets::wide_button(ui, &tr!(lang, "close")).clicked() || is_done
    }
}
