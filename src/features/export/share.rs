//! The button and the dialog that share what is on stage: as a link with its QR code, or as a
//! file.

use super::ExportRequest;

use crate::scene::{Format, Scene, Subject};
use crate::shell::share_link;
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
    /// The scene, with its moment only if it is paused. A link or a loop otherwise starts at the
    /// beginning.
    fn scene_to_play(&self) -> Scene {
        Scene {
            beat: self.scene.beat.filter(|_| self.is_paused),
            ..self.scene.clone()
        }
    }

    fn is_a_pattern(&self) -> bool {
        matches!(self.scene.subject, Subject::Pattern(_))
    }

    /// Draws the wide layout's button, which opens a dialog with all ways to share.
    pub fn labelled_button(&self, ui: &mut Ui, cx: &mut Cx, size: Vec2) {
        let clicked = widgets::toggle(ui, size, &tr!(cx.lang, "share"), false).clicked();
        self.dialog(ui, cx, clicked);
    }

    /// Draws the same button as an icon, for the compact layout.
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
            let link = self.scene_to_play().link(cx.device.site.as_deref());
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
                        let scene = Box::new(if *format == Some(Format::Png) {
                            self.scene.clone()
                        } else {
                            self.scene_to_play()
                        });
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
