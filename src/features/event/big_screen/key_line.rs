//! The line of keys along the big screen's bottom edge.

use super::layout::{KEY_LINE_HEIGHT, SIDE_MARGIN};
use crate::features::game::choices;
use crate::prompt::{Choice, Shortcut};
use crate::rummy::game::{Seat, Table};
use crate::text::{Lang, name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::large_text::text_width;
use crate::widgets::theme::{bold, regular};
use crate::widgets::{self, Cut};
use egui::text::{LayoutJob, TextFormat};
use egui::{Key, Ui, Vec2, WidgetInfo, WidgetType};

/// Players' names are cut to this length in the line.
const MAX_NAME_CHARS: usize = 12;

/// Whether the keyboard is taken by something that is being typed or asked, so that no other key
/// may act.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyUse {
    Free,
    Taken,
}

/// The keys that do something in this frame. Checking whether a key was pressed also lists it.
pub struct KeyLine<'a> {
    pub ui: &'a Ui,
    /// Each key's name and meaning. A note has an empty name.
    pub listed: Vec<(String, String)>,
}

impl<'a> KeyLine<'a> {
    pub fn new(ui: &'a Ui) -> Self {
        Self {
            ui,
            listed: Vec::new(),
        }
    }

    /// List a key with its meaning. Returns whether it was pressed.
    pub fn pressed(&mut self, key: Key, meaning: String) -> bool {
        let name = match key {
            Key::Enter => "↵",
            Key::Space => "␣",
            Key::Backspace => "⌫",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        self.listed.push((name.to_owned(), meaning));
        self.pressed_unlisted(key)
    }

    /// List a prompt's choice. Returns whether its key was pressed.
    pub fn chosen(&mut self, choice: &Choice) -> bool {
        self.pressed(choices::key_of(choice.key), choice.label.clone())
    }

    /// List a question, and a key with a player's name for each answer. Returns the answer whose
    /// key was pressed. Without any answers, nothing is listed.
    pub fn ask_for_player<T>(
        &mut self,
        question: String,
        answers: impl IntoIterator<Item = (Shortcut, String, T)>,
    ) -> Option<T> {
        let mut answers = answers.into_iter().peekable();
        answers.peek()?;
        self.add_note(question);
        let mut chosen = None;
        for (key, name, answer) in answers {
            if self.pressed(
                choices::key_of(key),
                name.chars().take(MAX_NAME_CHARS).collect(),
            ) && chosen.is_none()
            {
                chosen = Some(answer);
            }
        }
        chosen
    }

    /// Ask whose guess it is, unless only one player can have made it.
    pub fn ask_for_guesser(
        &mut self,
        lang: Lang,
        table: &Table,
        guessers: &[Seat],
    ) -> Option<Seat> {
        if let [only] = guessers {
            return Some(*only);
        }
        let in_order = table.present().filter(|seat| guessers.contains(seat));
        self.ask_for_player(
            tr!(lang, "guess-by"),
            in_order.map(|seat| (Shortcut::of_seat(table, seat), name_of(table, seat), seat)),
        )
    }

    /// Add this frame's typing to `text`, without a text field. The capitals in `reserved` are left
    /// out, so that they keep their meaning as keys.
    pub fn type_into(&self, text: &mut String, reserved: &str) {
        widgets::type_into(self.ui, text, |letter| {
            !reserved.contains(letter.to_ascii_uppercase())
        });
    }

    /// Whether a key was pressed. The key is not listed.
    pub fn pressed_unlisted(&self, key: Key) -> bool {
        widgets::hotkey(self.ui, key)
    }

    /// List a text that belongs to no key.
    pub fn add_note(&mut self, text: String) {
        self.listed.push((String::new(), text));
    }

    pub fn paint(&self, cx: &Cx) {
        let rect = self
            .ui
            .max_rect()
            .cut_bottom(KEY_LINE_HEIGHT)
            .shrink2(Vec2::X * SIDE_MARGIN);
        let line = Vec::from_iter(
            self.listed
                .iter()
                .map(|(key, meaning)| format!("{key} {meaning}")),
        )
        .join("    ");
        let size = (0.94 * rect.width() / text_width(self.ui, &line, regular(1.0)))
            .clamp(10.0, 16.0)
            .floor();
        let mut job = LayoutJob::default();
        for (index, (key, meaning)) in self.listed.iter().enumerate() {
            let leading_space = if index > 0 { 0.7 * size } else { 0.0 };
            // A line may only break between two keys.
            let meaning = &format!("{} ", meaning.replace(' ', "\u{a0}"));
            job.append(
                key,
                leading_space,
                TextFormat::simple(bold(size), cx.palette().text),
            );
            job.append(
                meaning,
                0.3 * size,
                TextFormat::simple(regular(size), cx.palette().muted),
            );
        }
        job.wrap.max_width = rect.width();
        let galley = self.ui.painter().layout_job(job);
        let covered = egui::Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
        self.ui
            .painter()
            .galley(covered.min, galley, cx.palette().muted);
        self.ui
            .interact(rect, self.ui.id().with("keys"), egui::Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &line));
    }
}
