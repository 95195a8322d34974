//! Language, theme, sound, full screen and help, and a screen's own commands: along the top bar, or on a phone in a menu.

use super::help;
use super::navigation::Navigation;
use super::preferences::Preference;
use super::screen::Screen;
use super::window_request::WindowRequest;
use crate::store::{Look, Theme};
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{ACCENT, GAP, TOUCH};
use crate::widgets::window::is_compact;
use crate::widgets::{frame, icons};
use egui::{Button, Key, Ui, vec2};

pub struct MenuCommand {
    pub label: String,
    pub key: Option<Key>,
    pub is_enabled: bool,
    /// Somebody is waiting for it.
    pub is_urgent: bool,
}

impl MenuCommand {
    pub fn new(label: String) -> Self {
        Self { label, key: None, is_enabled: true, is_urgent: false }
    }
}

/// Starts a screen: its name, and the button that leads back.
pub fn heading(ui: &mut Ui, cx: &mut Cx, name: &str) {
    if frame::way_back(ui, cx, name) {
        cx.send(Navigation::Back);
    }
}

/// To be called at the end of each screen.
pub fn corner(ui: &mut Ui, cx: &mut Cx) {
    corner_with::<()>(ui, cx, Vec::new());
}

/// The same, with commands. Returns what the chosen one stands for.
pub fn corner_with<T>(ui: &mut Ui, cx: &mut Cx, mut commands: Vec<(MenuCommand, T)>) -> Option<T> {
    let pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
    cx.send_all(pressed(ui, Key::F11).then_some(WindowRequest::ToggleFullscreen));
    cx.send_all(pressed(ui, Key::F5).then_some(Navigation::Go(Screen::BigScreen)));
    mute_key(ui, cx);

    let typed_help =
        !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&egui::Event::Text("?".into())));
    let mut wants_keys = typed_help || pressed(ui, Key::F1);
    let listed = Vec::from_iter(commands.iter().map(|(command, _)| command));
    let chosen = if is_compact(ui) { menu } else { toolbar }(ui, cx, &listed, &mut wants_keys);
    frame::pop_up(ui, "keys", help::WIDTH, wants_keys, |ui| help::keys(ui, cx));
    chosen.map(|index| commands.swap_remove(index).1)
}

pub fn mute_key(ui: &Ui, cx: &mut Cx) {
    let is_muted = cx.settings.is_muted;
    cx.send_all(ui.input(|input| input.key_pressed(Key::F9)).then_some(Preference::Muted(!is_muted)));
}

fn toolbar(ui: &mut Ui, cx: &mut Cx, commands: &[&MenuCommand], wants_keys: &mut bool) -> Option<usize> {
    let (lang, mut bar) = (cx.lang, frame::bar_end(ui, false));
    *wants_keys |= icons::button(&mut bar, Icon::Help, &tr!(lang, "keys")).clicked();
    if cx.device.has_fullscreen && icons::button(&mut bar, Icon::Fullscreen, &tr!(lang, "fullscreen")).clicked() {
        cx.send(WindowRequest::ToggleFullscreen);
    }
    if icons::button(&mut bar, Icon::Theme, &tr!(lang, "theme")).clicked() {
        cx.look = Look { theme: if cx.look.theme == Theme::Dark { Theme::Light } else { Theme::Dark }, ..cx.look };
    }
    let is_muted = cx.settings.is_muted;
    let name = if is_muted { tr!(lang, "sound-on") } else { tr!(lang, "sound-off") };
    cx.send_all(
        icons::button(&mut bar, Icon::Sound(!is_muted), &name).clicked().then_some(Preference::Muted(!is_muted)),
    );
    bar.add_space(GAP);
    for option in Lang::ALL.into_iter().rev() {
        if widgets::toggle(&mut bar, vec2(TOUCH + 4.0, TOUCH), &option.tag().to_uppercase(), option == lang).clicked() {
            cx.send(Preference::Language(option));
        }
    }
    let mut bar = frame::bar_end(ui, true);
    let is_chosen = |&index: &usize| {
        let &MenuCommand { ref label, key, is_enabled, is_urgent } = commands[index];
        let button = |ui: &mut Ui| match key {
            Some(key) => widgets::command(ui, label, key),
            None => ui.add(if is_urgent { widgets::primary(label) } else { Button::new(label) }).clicked(),
        };
        bar.add_enabled_ui(is_enabled, button).inner
    };
    (0..commands.len()).rev().filter(is_chosen).min()
}

fn menu(ui: &mut Ui, cx: &mut Cx, commands: &[&MenuCommand], wants_keys: &mut bool) -> Option<usize> {
    let lang = cx.lang;
    let button = icons::button(&mut frame::bar_end(ui, false), Icon::Menu, &tr!(lang, "menu"));
    if commands.iter().any(|command| command.is_urgent) {
        ui.painter().circle_filled(button.rect.right_top() + vec2(-7.0, 7.0), 5.0, ACCENT);
    }
    let is_pressed =
        |command: &&MenuCommand| command.is_enabled && command.key.is_some_and(|key| widgets::hotkey(ui, key));
    let mut chosen = commands.iter().position(is_pressed);
    frame::pop_up(ui, "menu", 420.0, button.clicked(), |ui| {
        for (first, pair) in (0..).step_by(2).zip(commands.chunks(2)) {
            widgets::cells(ui, pair.len(), |ui, size| {
                for (index, command) in (first..).zip(pair) {
                    let button = |ui: &mut Ui| widgets::toggle(ui, size, &command.label, command.is_urgent).clicked();
                    chosen = chosen.or(ui.add_enabled_ui(command.is_enabled, button).inner.then_some(index));
                }
            });
        }
        if !commands.is_empty() {
            ui.separator();
        }
        let (mut language, mut look) = (lang, cx.look);
        if widgets::choice(ui, &mut language, [(Lang::De, "Deutsch".to_owned()), (Lang::En, "English".to_owned())]) {
            cx.send(Preference::Language(language));
        }
        let themes = [(Theme::Dark, tr!(lang, "theme-dark")), (Theme::Light, tr!(lang, "theme-light"))];
        widgets::choice(ui, &mut look.theme, themes);
        cx.look = look;
        let mut is_muted = cx.settings.is_muted;
        if widgets::choice(ui, &mut is_muted, [(false, tr!(lang, "sound-on")), (true, tr!(lang, "sound-off"))]) {
            cx.send(Preference::Muted(is_muted));
        }
        widgets::caption(ui, tr!(lang, "quality"));
        help::quality(ui, cx);
        let mut is_done = chosen.is_some();
        let (has_fullscreen, has_keys) = (cx.device.has_fullscreen, !cx.device.by_touch);
        widgets::cells(ui, 1 + usize::from(has_fullscreen) + usize::from(has_keys), |ui, size| {
            let mut tapped = |text: String| {
                let clicked = widgets::toggle(ui, size, &text, false).clicked();
                is_done |= clicked;
                clicked
            };
            *wants_keys |= has_keys && tapped(tr!(lang, "keys"));
            cx.send_all((has_fullscreen && tapped(tr!(lang, "fullscreen"))).then_some(WindowRequest::ToggleFullscreen));
            tapped(tr!(lang, "close"));
        });
        is_done
    });
    chosen
}
