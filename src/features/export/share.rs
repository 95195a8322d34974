//! The buttons and the dialog that share what is on stage: as a link with its QR code, or as a
//! file.

use super::ExportRequest;

use crate::scene::{Format, Scene, Subject};
use crate::shell::share_link;
use crate::shell::window_request::WindowRequest;
use crate::siteswap::PropKind;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::icons::{self, Icon};
use egui::{Ui, Vec2};

/// The scene that a screen has on stage and offers to share.
pub struct SharedScene {
    pub scene: Scene,
    pub is_paused: bool,
}

/// Returns the formats that this device can export, each with its label.
fn formats(cx: &Cx) -> Vec<(Format, String)> {
    let mut formats = vec![
        (Format::Png, tr!(cx.lang, "export-png")),
        (Format::Gif, tr!(cx.lang, "export-gif")),
    ];
    if cx.device.makes_videos() {
        formats.push((Format::Mp4, tr!(cx.lang, "export-mp4")));
    }
    formats
}

impl SharedScene {
    fn link(&self, cx: &Cx) -> Option<String> {
        let beat = if self.is_paused {
            self.scene.beat
        } else {
            None
        };
        let scene = Scene {
            beat,
            ..self.scene.clone()
        };
        scene.link(cx.device.site.as_deref())
    }

    /// Returns the number of buttons that [`Self::buttons`] draws.
    pub fn button_count(&self, cx: &Cx) -> usize {
        formats(cx).len() + usize::from(self.has_link(cx)) + usize::from(self.is_a_pattern())
    }

    fn is_a_pattern(&self) -> bool {
        matches!(self.scene.subject, Subject::Pattern(_))
    }

    fn has_link(&self, cx: &Cx) -> bool {
        cx.device.site.is_some() || self.is_a_pattern()
    }

    /// Draws the wide layout's buttons: one for each format, and one for the link if there is one.
    pub fn buttons(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2) {
        let lang = cx.lang;
        for (format, tooltip) in formats(cx) {
            let text = format!(
                "{}{}",
                if self.is_a_pattern() { "" } else { "↓ " },
                format.ending().to_uppercase()
            );
            if widgets::toggle(ui, size, &text, false)
                .on_hover_text(tooltip)
                .clicked()
            {
                cx.send(ExportRequest::Start(self.scene.clone().into(), format));
            }
        }
        if self.is_a_pattern()
            && widgets::toggle(ui, size, "JML", false)
                .on_hover_text(tr!(lang, "export-jml"))
                .clicked()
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
            let link = self.link(cx).unwrap_or_default();
            let remark = self.link_remark(cx);
            cx.send(WindowRequest::CopyLink { link, remark });
        }
    }

    /// Draws the compact layout's single button, which opens a dialog with all ways to share.
    pub fn button(&self, ui: &mut Ui, cx: &mut Cx) {
        let clicked = icons::button(ui, Icon::Share, &tr!(cx.lang, "share")).clicked();
        self.dialog(ui, cx, clicked);
    }

    /// Returns what else the user is told when the link has been copied, which may be nothing.
    fn link_remark(&self, cx: &Cx) -> String {
        let lacks_clubs =
            cx.device.site.is_none() && self.scene.style.variation.props == PropKind::Clubs;
        if lacks_clubs {
            tr!(cx.lang, "link-without-clubs")
        } else {
            String::new()
        }
    }

    fn dialog(&self, ui: &Ui, cx: &mut Cx, opens: bool) {
        frame::pop_up(ui, "share", share_link::WIDTH, opens, |ui| {
            let link = self.link(cx);
            let remark = self.link_remark(cx);
            share_link::draw(ui, cx, link, &remark, |ui, cx| {
                self.draw_export_buttons(ui, cx)
            })
        });
    }

    /// Draws the dialog's buttons for files. Returns true when one was tapped.
    fn draw_export_buttons(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        // The choice without a picture format is JML.
        let mut choices = Vec::from_iter(
            formats(cx)
                .into_iter()
                .map(|(format, label)| (Some(format), label)),
        );
        if self.is_a_pattern() {
            choices.push((None, tr!(cx.lang, "export-as-jml")));
        }
        let mut is_done = false;
        for pair in choices.chunks(2) {
            widgets::cells(ui, pair.len(), |ui, size| {
                for (format, label) in pair {
                    if widgets::toggle(ui, size, label, false).clicked() {
                        let scene = Box::new(self.scene.clone());
                        match *format {
                            Some(format) => cx.send(ExportRequest::Start(scene, format)),
                            None => cx.send(ExportRequest::Jml(scene)),
                        }
                        is_done = true;
                    }
                }
            });
        }
        is_done
    }
}
