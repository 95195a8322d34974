//! Keys that are meant for the screen as a whole.

use super::controls::primary;
use super::theme;
use super::theme::{BODY, bold};
use super::window::WindowLayout;
use super::window::{is_compact, touch};
use egui::Vec2;
use egui::vec2;

use super::theme::{INK, SMALL};
use egui::{Button, Id, Key, RichText, TextEdit, Ui, WidgetInfo, WidgetType};

/// What was typed or pasted in this frame while no field had the keyboard, if it can start a pattern.
pub fn stray_typing(ui: &Ui) -> Option<String> {
    let text = |event: &egui::Event| match event {
        egui::Event::Text(text) | egui::Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    let typed: String = ui.input(|input| input.events.iter().filter_map(text).collect());
    let is_free = !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    Some(typed)
        .filter(|typed| is_free && typed.trim_start().starts_with(|c: char| c.is_alphanumeric() || "([{<".contains(c)))
}

/// Typing while nothing has the keyboard starts the field afresh.
pub fn type_anywhere(ui: &Ui, id: Id, text: &mut String) {
    if stray_typing(ui).is_some() {
        text.clear();
        focus_at_end(ui, id, text);
    }
}

/// Without a field: adds the letters that have been typed and are allowed, and takes one off for each Backspace.
pub fn type_into(ui: &Ui, text: &mut String, is_allowed: impl Fn(char) -> bool) {
    const MOST_LETTERS: usize = 160;
    ui.input(|input| {
        for event in &input.events {
            match event {
                egui::Event::Text(typed) => text.extend(typed.chars().filter(|&letter| is_allowed(letter))),
                egui::Event::Key { key: Key::Backspace, pressed: true, .. } => _ = text.pop(),
                _ => {}
            }
        }
    });
    *text = text.chars().take(MOST_LETTERS).collect();
}

pub fn focus_at_end(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(egui::text::CCursorRange::one(egui::text::CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}

const TYPING: &str = "a field had the keyboard";

const LET_THROUGH: &str = "keys that the field lets through";

/// To be called after each pass.
pub fn remember_typing(context: &egui::Context) {
    let typing = context.text_edit_focused();
    context.data_mut(|data| data.insert_temp(Id::new(TYPING), typing));
}

/// For the field that has the keyboard: these letters are not typed, and keep their meaning for the screen.
pub(super) fn let_through(ui: &Ui, keys: &'static [Key]) {
    let is_one = |event: &egui::Event| matches!(event, egui::Event::Text(text) if keys.iter().any(|key| text.eq_ignore_ascii_case(key.name())));
    ui.input_mut(|input| input.events.retain(|event| !is_one(event)));
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(Id::new(LET_THROUGH), (pass, keys)));
}

fn is_let_through(ui: &Ui, key: Key) -> bool {
    let known = ui.data(|data| data.get_temp::<(u64, &'static [Key])>(Id::new(LET_THROUGH)));
    known.is_some_and(|(pass, keys)| ui.ctx().cumulative_pass_nr() - pass <= 1 && keys.contains(&key))
}

/// Whether `key` was pressed for the screen as a whole: not in a field or a dialog, and not to
/// press the button that has the keyboard.
pub fn hotkey(ui: &Ui, key: Key) -> bool {
    // A field gives up the keyboard on Enter before anyone else sees that key.
    let was_typing = ui.data(|data| data.get_temp(Id::new(TYPING))) == Some(true);
    let taken = ((was_typing || ui.ctx().text_edit_focused()) && !is_let_through(ui, key))
        || ui.memory(|memory| {
            memory.top_modal_layer().is_some_and(|dialog| dialog != ui.layer_id())
                || (memory.focused().is_some() && matches!(key, Key::Enter | Key::Space))
        });
    // A held key must not run through several turns.
    let fresh = |event: &egui::Event| matches!(event, egui::Event::Key { key: own, pressed: true, repeat: false, modifiers, .. } if *own == key && !modifiers.command);
    !taken
        && ui.is_enabled()
        && ui.input(|input| input.events.iter().any(fresh))
        && ui.input_mut(|input| input.consume_key(input.modifiers, key))
}

/// Whether the browser's or the phone's own Back was used. Only the first to ask is told.
pub fn browser_went_back(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::BrowserBack))
}

/// A button that shows its key. Those on Enter, and on O and M which stand in for it, are the obvious ones.
pub fn command(ui: &mut Ui, text: impl Into<String>, key: Key) -> bool {
    command_if(ui, true, text, key)
}

/// The same, greyed out unless it is possible.
pub fn command_if(ui: &mut Ui, is_possible: bool, text: impl Into<String>, key: Key) -> bool {
    let text = text.into();
    named_command(ui, is_possible, [text.clone(), text], key)
}

/// The same with a short text, and a whole name for those who cannot see what stands around it.
pub fn named_command(ui: &mut Ui, is_possible: bool, [text, name]: [String; 2], key: Key) -> bool {
    let obvious = matches!(key, Key::Enter | Key::O | Key::M);
    let symbol = match key {
        Key::Enter => "↵",
        Key::Space => "␣",
        key => key.symbol_or_name(),
    };
    let symbol = RichText::new(symbol).font(theme::regular(SMALL)).color(if obvious {
        INK
    } else {
        ui.visuals().weak_text_color()
    });
    let button = if obvious { primary(&text) } else { Button::new(&text) };
    let button = if WindowLayout::of(ui).by_touch || is_compact(ui) { button } else { button.right_text(symbol) };
    // Only a text that is too long for any row is broken.
    let natural =
        ui.painter().layout_no_wrap(text.clone(), bold(BODY), INK).size().x + 2.0 * ui.spacing().button_padding.x;
    let is_long = is_compact(ui) && ui.layout().main_wrap() && natural > ui.max_rect().width();
    let button = button.wrap_mode(if is_long { egui::TextWrapMode::Wrap } else { egui::TextWrapMode::Extend });
    let response = ui.add_enabled(is_possible, button.min_size(Vec2::splat(touch(ui))));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_possible && ui.is_enabled(), &name));
    is_possible && (response.clicked() || hotkey(ui, key))
}

/// The obvious button across the full width, which Enter presses too.
pub fn obvious(ui: &mut Ui, text: String) -> bool {
    ui.add_sized(vec2(ui.available_width(), touch(ui)), primary(text)).clicked() || hotkey(ui, egui::Key::Enter)
}
