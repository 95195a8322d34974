//! Keyboard input that is meant for the screen as a whole: hotkeys, the buttons that show them, and
//! typing outside a field.

use super::controls::primary;
use super::theme::{self, BODY, INK, SMALL, bold};
use super::window::{WindowLayout, control_height, is_compact};
use egui::{Button, Id, Key, RichText, TextEdit, Ui, Vec2, WidgetInfo, WidgetType, vec2};

/// The egui id under which it is stored whether a field had the focus at the end of the last pass.
const WAS_TYPING_ID: &str = "a field had the keyboard";
/// The egui id under which the keys of [`let_through`] are stored, with the number of their pass.
const LET_THROUGH_ID: &str = "keys that the field lets through";

/// Returns what was typed or pasted in this frame while no field had the focus and no dialog was
/// open, if it can start a pattern.
pub fn stray_typing(ui: &Ui) -> Option<String> {
    if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return None;
    }
    let text_of = |event: &egui::Event| match event {
        egui::Event::Text(text) | egui::Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    let typed: String = ui.input(|input| input.events.iter().filter_map(text_of).collect());
    let starts_a_pattern = typed
        .trim_start()
        .starts_with(|c: char| c.is_alphanumeric() || "([{<".contains(c));
    starts_a_pattern.then_some(typed)
}

/// Clears and focuses the field with this id when the user types while no field has the focus.
pub fn type_anywhere(ui: &Ui, id: Id, text: &mut String) {
    if stray_typing(ui).is_some() {
        text.clear();
        focus_at_end(ui, id, text);
    }
}

/// Edits `text` without a field: adds the typed letters that are allowed, and takes one off for
/// each Backspace.
pub fn type_into(ui: &Ui, text: &mut String, is_allowed: impl Fn(char) -> bool) {
    const MAX_LETTERS: usize = 160;
    ui.input(|input| {
        for event in &input.events {
            match event {
                egui::Event::Text(typed) => {
                    text.extend(typed.chars().filter(|&letter| is_allowed(letter)))
                }
                egui::Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => {
                    text.pop();
                }
                _ => {}
            }
        }
    });
    *text = text.chars().take(MAX_LETTERS).collect();
}

/// Whether a dialog that `is_new` should focus its field now, which is so only once. In its first
/// pass a dialog is only measured, and would lose the focus.
pub fn is_time_to_focus(ui: &Ui, is_new: &mut bool) -> bool {
    ui.is_enabled()
        && !ui.is_sizing_pass()
        && std::mem::take(is_new)
        && !super::window::WindowLayout::of(ui).by_touch
}

/// Focuses the field with this id, and puts its cursor at the end of `text`.
pub fn focus_at_end(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let end = egui::text::CCursor::new(text.chars().count());
    state
        .cursor
        .set_char_range(Some(egui::text::CCursorRange::one(end)));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}

/// Stores for [`hotkey`] whether a field has the focus. Call it after each pass.
pub(super) fn remember_typing(context: &egui::Context) {
    let is_typing = context.text_edit_focused();
    context.data_mut(|data| data.insert_temp(Id::new(WAS_TYPING_ID), is_typing));
}

/// Keeps the letters of `keys` out of the field that has the focus, so that they work as hotkeys.
pub(super) fn let_through(ui: &Ui, keys: &'static [Key]) {
    let types_a_key = |event: &egui::Event| match event {
        egui::Event::Text(text) => keys.iter().any(|key| text.eq_ignore_ascii_case(key.name())),
        _ => false,
    };
    ui.input_mut(|input| input.events.retain(|event| !types_a_key(event)));
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(Id::new(LET_THROUGH_ID), (pass, keys)));
}

/// Whether a field has let `key` through in this pass or the one before.
fn is_let_through(ui: &Ui, key: Key) -> bool {
    let stored = ui.data(|data| data.get_temp::<(u64, &'static [Key])>(Id::new(LET_THROUGH_ID)));
    stored.is_some_and(|(pass, keys)| {
        ui.ctx().cumulative_pass_nr() - pass <= 1 && keys.contains(&key)
    })
}

/// Whether `key` was pressed for the screen as a whole: not in a field or a dialog, and not to
/// press the button that has the focus. If so, the press is consumed.
pub fn hotkey(ui: &Ui, key: Key) -> bool {
    // A field gives up the focus on Enter before anyone else sees that key.
    let was_typing = ui.data(|data| data.get_temp(Id::new(WAS_TYPING_ID))) == Some(true);
    let is_for_field = (was_typing || ui.ctx().text_edit_focused()) && !is_let_through(ui, key);
    let is_for_dialog = ui.memory(|memory| {
        memory
            .top_modal_layer()
            .is_some_and(|dialog| dialog != ui.layer_id())
    });
    let is_for_button =
        matches!(key, Key::Enter | Key::Space) && ui.memory(|memory| memory.focused().is_some());
    if is_for_field || is_for_dialog || is_for_button || !ui.is_enabled() {
        return false;
    }
    // Repeats do not count, because a held key must not run through several turns.
    let is_new_press = |event: &egui::Event| match event {
        egui::Event::Key {
            key: pressed_key,
            pressed: true,
            repeat: false,
            modifiers,
            ..
        } => *pressed_key == key && !modifiers.command,
        _ => false,
    };
    ui.input(|input| input.events.iter().any(is_new_press))
        && ui.input_mut(|input| input.consume_key(input.modifiers, key))
}

/// Whether the browser's or the phone's own Back was used. Only the first caller gets true.
pub fn browser_went_back(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::BrowserBack))
}

/// Draws a button that shows its hotkey, and returns true if either was pressed. A button on Enter,
/// or on O or M which take the place of Enter, is drawn as the primary one.
pub fn command(ui: &mut Ui, text: impl Into<String>, key: Key) -> bool {
    command_if(ui, true, text, key)
}

/// Like [`command`], but the button is greyed out unless `is_possible`.
pub fn command_if(ui: &mut Ui, is_possible: bool, text: impl Into<String>, key: Key) -> bool {
    let text = text.into();
    named_command(ui, is_possible, [text.clone(), text], key)
}

/// Like [`command_if`], but with a short `text`, and a full `name` for screen readers.
pub fn named_command(ui: &mut Ui, is_possible: bool, [text, name]: [String; 2], key: Key) -> bool {
    let is_primary = matches!(key, Key::Enter | Key::O | Key::M);
    let symbol = match key {
        Key::Enter => "↵",
        Key::Space => "␣",
        key => key.symbol_or_name(),
    };
    let symbol_colour = if is_primary {
        INK
    } else {
        ui.visuals().weak_text_color()
    };
    let symbol = RichText::new(symbol)
        .font(theme::regular(SMALL))
        .color(symbol_colour);
    let button = if is_primary {
        primary(&text)
    } else {
        Button::new(&text)
    };
    let button = if WindowLayout::of(ui).by_touch || is_compact(ui) {
        button
    } else {
        button.right_text(symbol)
    };
    // Only a text that is too long for any row is wrapped.
    let text_width = ui
        .painter()
        .layout_no_wrap(text.clone(), bold(BODY), INK)
        .size()
        .x;
    let unwrapped_width = text_width + 2.0 * ui.spacing().button_padding.x;
    let is_too_long =
        is_compact(ui) && ui.layout().main_wrap() && unwrapped_width > ui.max_rect().width();
    let button = button.wrap_mode(if is_too_long {
        egui::TextWrapMode::Wrap
    } else {
        egui::TextWrapMode::Extend
    });
    let response = ui.add_enabled(
        is_possible,
        button.min_size(Vec2::splat(control_height(ui))),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, is_possible && ui.is_enabled(), &name)
    });
    is_possible && (response.clicked() || hotkey(ui, key))
}

/// Draws the primary button across the full width. Returns true if it or Enter was pressed.
pub fn wide_primary_button(ui: &mut Ui, text: String) -> bool {
    ui.add_sized(
        vec2(ui.available_width(), control_height(ui)),
        primary(text),
    )
    .clicked()
        || hotkey(ui, Key::Enter)
}

/// Focuses a field and selects its text, so that typing replaces it.
pub fn focus_and_select(ui: &Ui, id: Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}
