//! Passing on what is on stage: as a link with its QR code, or as a file.

use super::ExportRequest;
use crate::patterns;
use crate::scene::{Format, Presentation, Scene, Subject};
use crate::shell::share_link;
use crate::shell::window_request::WindowRequest;
use crate::siteswap::PropKind;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::say;
use crate::widgets::theme::{SMALL, regular};
use crate::widgets::{frame, icons};
use egui::{Ui, Vec2};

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
                cx.send(ExportRequest::Start(self.scene.clone().into(), format));
            }
        }
        if self.is_a_pattern()
            && widgets::toggle(ui, size, "JML", false).on_hover_text(tr!(lang, "export-jml")).clicked()
        {
            cx.send(ExportRequest::Jml(self.scene.clone().into()));
        }
        if !self.has_link(cx) {
            return;
        }
        let button = widgets::toggle(ui, size, &tr!(lang, "link"), false);
        if cx.device.site.is_some() {
            self.dialog(ui, cx, button.clicked());
        } else if button.on_hover_text(tr!(lang, "about-link")).clicked() {
            let (link, remark) = (self.link(cx).unwrap_or_default(), self.remark(cx));
            cx.send(WindowRequest::CopyLink { link, remark });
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
        frame::pop_up(ui, "share", share_link::WIDTH, opens, |ui| {
            let (link, remark) = (self.link(cx), self.remark(cx));
            share_link::draw(ui, cx, link, &remark, |ui, cx| self.exports(ui, cx))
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
                    cx.send(
                        format.map_or_else(|| ExportRequest::Jml(scene()), |own| ExportRequest::Start(scene(), own)),
                    );
                    is_done = true;
                }
            });
        }
        is_done
    }
}
