//! The controls for language, theme, sound, full screen and help, and a screen's own commands. They
//! stand along the top bar, or on a phone in a menu.

use super::help;
use super::navigation::Navigation;
use super::preferences::PreferenceChange;
use super::screen::Screen;
use super::window_request::WindowRequest;
use crate::store::Theme;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{ACCENT, GAP, TOUCH};
use crate::widgets::window::is_compact;
use crate::widgets::{self, frame};
use egui::{Button, Key, Ui, vec2};

/// A command that a screen adds to the top bar or the menu.
pub struct MenuCommand {
    pub label: String,
    pub key: Option<Key>,
    pub is_enabled: bool,
    /// Somebody is waiting for this command, so it is highlighted.
    pub is_urgent: bool,
    /// The command is seldom needed, so the wide top bar has it under "More".
    pub is_folded: bool,
}

impl MenuCommand {
    pub fn new(label: String) -> Self {
        Self {
            label,
            key: None,
            is_enabled: true,
            is_urgent: false,
            is_folded: false,
        }
    }

    pub fn folded(label: String) -> Self {
        Self {
            is_folded: true,
            ..Self::new(label)
        }
    }

    fn is_key_pressed(&self, ui: &Ui) -> bool {
        self.is_enabled && self.key.is_some_and(|key| widgets::hotkey(ui, key))
    }
}

/// Draws a screen's name and the button that leads back. Call it at the start of a screen.
pub fn heading(ui: &mut Ui, cx: &mut Cx, name: &str) {
    if frame::back_button_and_title(ui, cx, name) {
        cx.send(Navigation::Back);
    }
}

/// Draws the toolbar or the menu in the top right corner, and handles the keys that work on every
/// screen. Call it at the end of each screen.
pub fn corner(ui: &mut Ui, cx: &mut Cx) {
    corner_with::<()>(ui, cx, Vec::new());
}

/// Like [`corner`], but adds the screen's own commands. Returns the value of the chosen command.
pub fn corner_with<T>(ui: &mut Ui, cx: &mut Cx, mut commands: Vec<(MenuCommand, T)>) -> Option<T> {
    if is_pressed(ui, Key::F11) {
        cx.send(WindowRequest::ToggleFullscreen);
    }
    if is_pressed(ui, Key::F5) {
        cx.send(Navigation::Go(Screen::BigScreen));
    }
    mute_key(ui, cx);

    let typed_question_mark = !ui.ctx().text_edit_focused()
        && ui.input(|input| input.events.contains(&egui::Event::Text("?".into())));
    let mut toggles_help = typed_question_mark || is_pressed(ui, Key::F1);
    let listed = Vec::from_iter(commands.iter().map(|(command, _)| command));
    let chosen = if is_compact(ui) {
        menu(ui, cx, &listed, &mut toggles_help)
    } else {
        toolbar(ui, cx, &listed, &mut toggles_help)
    };
    frame::pop_up(ui, "keys", help::WIDTH, toggles_help, |ui| {
        help::draw(ui, cx)
    });
    chosen.map(|index| commands.swap_remove(index).1)
}

/// Turns the sound off or on when F9 is pressed.
pub fn mute_key(ui: &Ui, cx: &mut Cx) {
    if is_pressed(ui, Key::F9) {
        let is_muted = cx.settings.is_muted;
        cx.send(PreferenceChange::Muted(!is_muted));
    }
}

fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key))
}

/// Draws the buttons of the wide layout from right to left. Returns the chosen command's index.
fn toolbar(
    ui: &mut Ui,
    cx: &mut Cx,
    commands: &[&MenuCommand],
    toggles_help: &mut bool,
) -> Option<usize> {
    let lang = cx.lang;
    let mut bar = frame::bar_end(ui, false);
    if icons::button(&mut bar, Icon::Help, &tr!(lang, "keys")).clicked() {
        *toggles_help = true;
    }
    if cx.device.has_fullscreen
        && icons::button(&mut bar, Icon::Fullscreen, &tr!(lang, "fullscreen")).clicked()
    {
        cx.send(WindowRequest::ToggleFullscreen);
    }
    if icons::button(&mut bar, Icon::Theme, &tr!(lang, "theme")).clicked() {
        cx.look.theme = if cx.look.theme == Theme::Dark {
            Theme::Light
        } else {
            Theme::Dark
        };
    }
    let is_muted = cx.settings.is_muted;
    let name = if is_muted {
        tr!(lang, "sound-on")
    } else {
        tr!(lang, "sound-off")
    };
    if icons::button(&mut bar, Icon::Sound(!is_muted), &name).clicked() {
        cx.send(PreferenceChange::Muted(!is_muted));
    }
    bar.add_space(GAP);
    for option in Lang::ALL.into_iter().rev() {
        if widgets::toggle(
            &mut bar,
            vec2(TOUCH + 4.0, TOUCH),
            &option.tag().to_uppercase(),
            option == lang,
        )
        .clicked()
        {
            cx.send(PreferenceChange::Language(option));
        }
    }

    let mut bar = frame::bar_end(ui, true);
    let mut chosen = folded_commands(&mut bar, cx, commands);
    for (index, command) in commands
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, command)| !command.is_folded)
    {
        let button = |ui: &mut Ui| match command.key {
            Some(key) => widgets::command(ui, &command.label, key),
            None if command.is_urgent => ui.add(widgets::primary(&command.label)).clicked(),
            None => ui.add(Button::new(&command.label)).clicked(),
        };
        if bar.add_enabled_ui(command.is_enabled, button).inner {
            chosen = Some(index);
        }
    }
    chosen
}

/// Draws the wide layout's "More" button, and its commands while it is open. Returns the chosen
/// command's index.
fn folded_commands(ui: &mut Ui, cx: &Cx, commands: &[&MenuCommand]) -> Option<usize> {
    let (indexes, folded): (Vec<usize>, Vec<&MenuCommand>) = commands
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, command)| command.is_folded)
        .unzip();
    if folded.is_empty() {
        return None;
    }
    let opens = ui.button(tr!(cx.lang, "more-commands")).clicked();
    let mut chosen = folded.iter().position(|command| command.is_key_pressed(ui));
    frame::pop_up(ui, "more commands", 420.0, opens, |ui| {
        chosen = chosen.or(command_grid(ui, &folded));
        widgets::wide_button(ui, &tr!(cx.lang, "close")).clicked() || chosen.is_some()
    });
    chosen.map(|place| indexes[place])
}

/// Draws a phone's menu button, and the menu while it is open. Returns the chosen command's index.
fn menu(
    ui: &mut Ui,
    cx: &mut Cx,
    commands: &[&MenuCommand],
    toggles_help: &mut bool,
) -> Option<usize> {
    let lang = cx.lang;
    let button = icons::button(
        &mut frame::bar_end(ui, false),
        Icon::Menu,
        &tr!(lang, "menu"),
    );
    if commands.iter().any(|command| command.is_urgent) {
        ui.painter()
            .circle_filled(button.rect.right_top() + vec2(-7.0, 7.0), 5.0, ACCENT);
    }
    let mut chosen = commands
        .iter()
        .position(|command| command.is_key_pressed(ui));
    frame::pop_up(ui, "menu", 420.0, button.clicked(), |ui| {
        let tapped = command_grid(ui, commands);
        chosen = chosen.or(tapped);
        if !commands.is_empty() {
            ui.separator();
        }
        setting_choices(ui, cx);
        let closes = closing_buttons(ui, cx, toggles_help);
        closes || chosen.is_some()
    });
    chosen
}

/// Draws the commands in rows of two. Returns the index of the one that was tapped.
fn command_grid(ui: &mut Ui, commands: &[&MenuCommand]) -> Option<usize> {
    const COLUMNS: usize = 2;
    let mut tapped = None;
    for (row_index, row) in commands.chunks(COLUMNS).enumerate() {
        widgets::cells(ui, row.len(), |ui, size| {
            for (column, command) in row.iter().enumerate() {
                let button = |ui: &mut Ui| {
                    widgets::toggle(ui, size, &command.label, command.is_urgent).clicked()
                };
                let clicked = ui.add_enabled_ui(command.is_enabled, button).inner;
                if clicked && tapped.is_none() {
                    tapped = Some(row_index * COLUMNS + column);
                }
            }
        });
    }
    tapped
}

fn setting_choices(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    let mut language = lang;
    if widgets::choice(
        ui,
        &mut language,
        [
            (Lang::De, "Deutsch".to_owned()),
            (Lang::En, "English".to_owned()),
        ],
    ) {
        cx.send(PreferenceChange::Language(language));
    }
    let themes = [
        (Theme::Dark, tr!(lang, "theme-dark")),
        (Theme::Light, tr!(lang, "theme-light")),
    ];
    widgets::choice(ui, &mut cx.look.theme, themes);
    let mut is_muted = cx.settings.is_muted;
    if widgets::choice(
        ui,
        &mut is_muted,
        [
            (false, tr!(lang, "sound-on")),
            (true, tr!(lang, "sound-off")),
        ],
    ) {
        cx.send(PreferenceChange::Muted(is_muted));
    }
    widgets::caption(ui, tr!(lang, "quality"));
    help::quality_choice(ui, cx);
}

/// Draws the menu's last row. Returns true if one of its buttons was tapped, which closes the menu.
fn closing_buttons(ui: &mut Ui, cx: &mut Cx, toggles_help: &mut bool) -> bool {
    let lang = cx.lang;
    let has_fullscreen = cx.device.has_fullscreen;
    let has_keyboard = !cx.device.by_touch;
    let count = 1 + usize::from(has_fullscreen) + usize::from(has_keyboard);
    let mut closes = false;
    widgets::cells(ui, count, |ui, size| {
        if has_keyboard && widgets::toggle(ui, size, &tr!(lang, "keys"), false).clicked() {
            *toggles_help = true;
            closes = true;
        }
        if has_fullscreen && widgets::toggle(ui, size, &tr!(lang, "fullscreen"), false).clicked() {
            cx.send(WindowRequest::ToggleFullscreen);
            closes = true;
        }
        if widgets::toggle(ui, size, &tr!(lang, "close"), false).clicked() {
            closes = true;
        }
    });
    closes
}
