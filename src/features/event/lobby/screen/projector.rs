//! Where the big screen opens, and what its show is made of.

use super::{Equipment, LobbyScreen, heading};
use crate::evening::{Evening, EveningChange, Programme};
use crate::features::event::switches::EventSwitches;
use crate::shell::file_chooser;
use crate::shell::files::FileRequest;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, regular};
use crate::widgets::{Field, FieldKind, say};
use egui::{Id, Ui};

impl LobbyScreen {
    pub(super) fn projector(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &Evening,
        switches: &mut EventSwitches,
        equipment: &Equipment,
    ) {
        let lang = cx.lang;
        heading(ui, cx, tr!(lang, "big-screen"));
        if cx.device.is_desktop {
            windows(ui, cx, switches, equipment);
        } else if ui.add(widgets::primary(tr!(lang, "big-screen-open"))).clicked() {
            cx.send(Navigation::Go(Screen::BigScreen));
        }
        ui.checkbox(&mut switches.laptop_is_public, tr!(lang, "laptop-is-public"));
        if equipment.may_sleep {
            say(ui, tr!(lang, "may-sleep"), regular(BODY - 2.0), cx.palette().bad);
        }

        cx.send_all(widgets::wide_button(ui, &tr!(lang, "camera")).clicked().then_some(Navigation::Go(Screen::Camera)));
        ui.add_space(GAP);
        heading(ui, cx, tr!(lang, "show"));
        widgets::choice(
            ui,
            &mut switches.show_only,
            [(false, tr!(lang, "show-between")), (true, tr!(lang, "show-now"))],
        );
        let (name, hint, mut title) = (tr!(lang, "event-title"), tr!(lang, "game-name"), evening.title.clone());
        let field =
            Field { limit: Evening::LONGEST_TITLE, ..Field::new(Id::new("title"), &name, &hint, FieldKind::Words) };
        if field.show(ui, cx, &mut title).changed {
            cx.send(EveningChange::Title(title));
        }
        self.programme(ui, cx, &evening.programme);
    }

    fn programme(&mut self, ui: &mut Ui, cx: &mut Cx, programme: &Programme) {
        let lang = cx.lang;
        widgets::caption(ui, tr!(lang, "programme"));
        // None stands for a list, which takes effect once its file is chosen.
        let mut source = Some(programme.clone()).filter(|own| !self.wants_a_list && !matches!(own, Programme::List(_)));
        let sources = [
            (Some(Programme::Library), tr!(lang, "programme-library")),
            (Some(Programme::Favourites), tr!(lang, "programme-favourites")),
            (None, tr!(lang, "programme-list")),
        ];
        if widgets::choice(ui, &mut source, sources) {
            self.wants_a_list = source.is_none();
            cx.send_all(source.clone().map(EveningChange::Programme));
        }
        // The show needs no Enter: a path counts as soon as its field is left.
        if let Some(typing) = source.is_none().then(|| file_chooser::draw(ui, cx, &mut self.path)).flatten() {
            let is_left = !typing.has_focus || ui.input(|input| input.key_pressed(egui::Key::F5));
            self.path_is_new |= typing.changed;
            if is_left && std::mem::take(&mut self.path_is_new) && !typing.entered && !self.path.trim().is_empty() {
                cx.send(FileRequest::TypedFor(Screen::Lobby, self.path.clone()));
            }
        }
        if let Programme::List(name) = programme {
            widgets::note(ui, typed::printable(name.rsplit(['/', '\\']).next().unwrap_or_default()));
        }
    }
}

fn windows(ui: &mut Ui, cx: &mut Cx, switches: &mut EventSwitches, equipment: &Equipment) {
    let (lang, (monitors, chosen)) = (cx.lang, equipment.monitors);
    widgets::cells(ui, 2, |ui, size| {
        switches.second_window ^=
            widgets::toggle(ui, size, &tr!(lang, "second-window"), switches.second_window).clicked();
        if widgets::toggle(ui, size, &tr!(lang, "this-window"), false).clicked() {
            cx.send(Navigation::Go(Screen::BigScreen));
        }
    });
    widgets::caption(ui, tr!(lang, "monitor"));
    let choice = egui::ComboBox::from_id_salt("monitor").width(ui.available_width()).truncate();
    choice.selected_text(chosen.cloned().unwrap_or_default()).show_ui(ui, |ui| {
        for monitor in monitors {
            if ui.selectable_label(chosen == Some(monitor), monitor).clicked() {
                switches.monitor = Some(monitor.clone());
            }
        }
    });
    // Under X11, winit does not learn of monitors that come later.
    if monitors.len() < 2 {
        widgets::note(ui, tr!(lang, "monitor-missing"));
    }
}
