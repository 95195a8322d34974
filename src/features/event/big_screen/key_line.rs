//! The line of keys along the big screen's bottom edge.

use super::layout::{EDGE, KEYS};
use super::lettering;
use crate::widgets;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{bold, regular};
use egui::text::{LayoutJob, TextFormat};
use egui::{Key, Ui, Vec2, WidgetInfo, WidgetType};

/// The keys that do something now. Asking for a key lists it.
pub struct KeyLine<'a> {
    pub ui: &'a Ui,
    pub listed: Vec<(String, String)>,
}

impl<'a> KeyLine<'a> {
    pub fn new(ui: &'a Ui) -> Self {
        Self { ui, listed: Vec::new() }
    }

    pub fn pressed(&mut self, key: Key, meaning: String) -> bool {
        let name = match key {
            Key::Enter => "↵",
            Key::Space => "␣",
            Key::Backspace => "⌫",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        self.listed.push((name.to_owned(), meaning));
        self.unlisted(key)
    }

    pub fn unlisted(&self, key: Key) -> bool {
        widgets::hotkey(self.ui, key)
    }

    pub fn say(&mut self, text: String) {
        self.listed.push((String::new(), text));
    }

    pub fn paint(&self, cx: &Cx) {
        let rect = self.ui.max_rect().cut_bottom(KEYS).shrink2(Vec2::X * EDGE);
        let line = Vec::from_iter(self.listed.iter().map(|(key, meaning)| format!("{key} {meaning}"))).join("    ");
        let size = (0.94 * rect.width() / lettering::width(self.ui, &line, regular(1.0))).clamp(10.0, 16.0).floor();
        let mut job = LayoutJob::default();
        for (place, (key, meaning)) in self.listed.iter().enumerate() {
            job.append(key, if place > 0 { size } else { 0.0 }, TextFormat::simple(bold(size), cx.palette().text));
            job.append(meaning, 0.3 * size, TextFormat::simple(regular(size), cx.palette().muted));
        }
        job.wrap.max_width = rect.width();
        let galley = self.ui.painter().layout_job(job);
        let taken = egui::Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
        self.ui.painter().galley(taken.min, galley, cx.palette().muted);
        self.ui
            .interact(rect, self.ui.id().with("keys"), egui::Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &line));
    }
}
