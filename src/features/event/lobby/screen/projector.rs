//! The lobby's settings for the big screen: where it opens, and what its show presents.

use super::{LobbyScreen, LobbyView, draw_heading};
use crate::evening::{Evening, EveningChange, Programme};
use crate::features::event::switches::EventSwitches;
use crate::shell::file_chooser;
use crate::shell::files::FileRequest;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::store::lists::ListId;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, regular};
use crate::widgets::{self, Field, FieldKind, say};
use egui::{Id, Ui};

impl LobbyScreen {
    pub(super) fn draw_projector(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &Evening,
        switches: &mut EventSwitches,
        lobby_view: &LobbyView,
    ) {
        let lang = cx.lang;
        draw_heading(ui, cx, tr!(lang, "big-screen"));
        if cx.device.is_desktop {
            draw_window_choice(ui, cx, switches, lobby_view);
        } else if ui
            .add(widgets::primary(tr!(lang, "big-screen-open")))
            .clicked()
        {
            cx.send(Navigation::Go(Screen::BigScreen));
        }
        ui.checkbox(
            &mut switches.laptop_is_public,
            tr!(lang, "laptop-is-public"),
        );
        if lobby_view.may_sleep {
            say(
                ui,
                tr!(lang, "may-sleep"),
                regular(BODY - 2.0),
                cx.palette().bad,
            );
        }

        if widgets::wide_button(ui, &tr!(lang, "camera")).clicked() {
            cx.send(Navigation::Go(Screen::Camera));
        }
        ui.add_space(GAP);
        draw_heading(ui, cx, tr!(lang, "show"));
        widgets::choice(
            ui,
            &mut switches.show_only,
            [
                (false, tr!(lang, "show-between")),
                (true, tr!(lang, "show-now")),
            ],
        );
        let name = tr!(lang, "event-title");
        let hint = tr!(lang, "game-name");
        let mut title = evening.title.clone();
        let field = Field {
            limit: Evening::LONGEST_TITLE,
            ..Field::new(Id::new("title"), &name, &hint, FieldKind::Words)
        };
        if field.show(ui, cx, &mut title).changed {
            cx.send(EveningChange::Title(title));
        }
        self.draw_programme(ui, cx, &evening.programme);
        let own_lists = lobby_view
            .lists
            .all()
            .iter()
            .filter(|list| list.id != ListId::FAVOURITES);
        ui.horizontal_wrapped(|ui| {
            for list in own_lists {
                let programme = Programme::OwnList(list.id.0);
                if widgets::chip(
                    ui,
                    &lang.list_name(&list.name),
                    evening.programme == programme,
                )
                .clicked()
                {
                    self.is_list_selected = false;
                    cx.send(EveningChange::Programme(programme));
                }
            }
        });
    }

    /// Draw the choice of where the show's patterns come from.
    fn draw_programme(&mut self, ui: &mut Ui, cx: &mut Cx, programme: &Programme) {
        let lang = cx.lang;
        widgets::caption(ui, tr!(lang, "programme"));
        // `None` stands for a list, which takes effect once its file is chosen.
        let is_list = self.is_list_selected || matches!(programme, Programme::List(_));
        let mut source = if is_list {
            None
        } else {
            Some(programme.clone())
        };
        let sources = [
            (Some(Programme::Library), tr!(lang, "programme-library")),
            (
                Some(Programme::Favourites),
                tr!(lang, "programme-favourites"),
            ),
            (None, tr!(lang, "programme-list")),
        ];
        if widgets::choice(ui, &mut source, sources) {
            self.is_list_selected = source.is_none();
            if let Some(source) = &source {
                cx.send(EveningChange::Programme(source.clone()));
            }
        }
        // The path needs no Enter: its file is opened as soon as the user leaves the field.
        if source.is_none()
            && let Some(typing) = file_chooser::draw(ui, cx, &mut self.list_path)
        {
            let has_left_field =
                !typing.has_focus || ui.input(|input| input.key_pressed(egui::Key::F5));
            self.is_list_path_edited |= typing.changed;
            if has_left_field && self.is_list_path_edited {
                self.is_list_path_edited = false;
                if !typing.entered && !self.list_path.trim().is_empty() {
                    cx.send(FileRequest::TypedFor(Screen::Lobby, self.list_path.clone()));
                }
            }
        }
        if let Programme::List(path) = programme {
            let file_name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            widgets::note(ui, typed::printable(file_name));
        }
    }
}

/// Draw the buttons that open the big screen in either window, and the choice of its monitor.
fn draw_window_choice(
    ui: &mut Ui,
    cx: &mut Cx,
    switches: &mut EventSwitches,
    lobby_view: &LobbyView,
) {
    let lang = cx.lang;
    let (monitors, chosen) = lobby_view.monitors;
    widgets::cells(ui, 2, |ui, size| {
        if widgets::toggle(
            ui,
            size,
            &tr!(lang, "second-window"),
            switches.second_window,
        )
        .clicked()
        {
            switches.second_window = !switches.second_window;
        }
        if widgets::toggle(ui, size, &tr!(lang, "this-window"), false).clicked() {
            cx.send(Navigation::Go(Screen::BigScreen));
        }
    });
    widgets::caption(ui, tr!(lang, "monitor"));
    let choice = egui::ComboBox::from_id_salt("monitor")
        .width(ui.available_width())
        .truncate();
    choice
        .selected_text(chosen.cloned().unwrap_or_default())
        .show_ui(ui, |ui| {
            for monitor in monitors {
                if ui
                    .selectable_label(chosen == Some(monitor), monitor)
                    .clicked()
                {
                    switches.monitor = Some(monitor.clone());
                }
            }
        });
    // Under X11, winit does not learn of monitors that are plugged in later.
    if monitors.len() < 2 {
        widgets::note(ui, tr!(lang, "monitor-missing"));
    }
}
