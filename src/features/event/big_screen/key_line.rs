//! The line of keys along the big screen's bottom edge.

use super::layout::{EDGE, KEYS};
use super::lettering;
use crate::features::game::choices;
use crate::prompt::{Choice, Shortcut};
use crate::rummy::game::{Seat, Table};
use crate::text::{Lang, name_of, tr};
use crate::widgets;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{bold, regular};
use egui::text::{LayoutJob, TextFormat};
use egui::{Key, Ui, Vec2, WidgetInfo, WidgetType};

/// Whether something is being typed or asked, so that no other key may act.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyUse {
    Free,
    Taken,
}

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

    /// Lists a prompt's choice. True if its key was pressed.
    pub fn chosen(&mut self, choice: &Choice) -> bool {
        self.pressed(choices::key_of(choice.key), choice.label.clone())
    }

    /// Lists a question that is answered by a player's name, and returns the answer whose key was pressed.
    pub fn player<T>(
        &mut self,
        question: String,
        answers: impl IntoIterator<Item = (Shortcut, String, T)>,
    ) -> Option<T> {
        const LONGEST_NAME: usize = 12;
        let mut answers = answers.into_iter().peekable();
        answers.peek()?;
        self.say(question);
        let mut chosen = None;
        for (key, name, answer) in answers {
            if self.pressed(choices::key_of(key), name.chars().take(LONGEST_NAME).collect()) && chosen.is_none() {
                chosen = Some(answer);
            }
        }
        chosen
    }

    /// Asks whose guess it is, unless only one player can have made it.
    pub fn guesser(&mut self, lang: Lang, table: &Table, guessers: &[Seat]) -> Option<Seat> {
        if let [only] = guessers {
            return Some(*only);
        }
        let in_order = table.present().filter(|seat| guessers.contains(seat));
        self.player(
            tr!(lang, "guess-by"),
            in_order.map(|seat| (Shortcut::of_seat(table, seat), name_of(table, seat), seat)),
        )
    }

    /// Without a field: adds what has been typed to `text`, except for the letters in `keys`, which keep their meaning.
    pub fn type_into(&self, text: &mut String, keys: &str) {
        widgets::type_into(self.ui, text, |letter| !keys.contains(letter.to_ascii_uppercase()));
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
