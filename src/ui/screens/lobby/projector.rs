//! Where the big screen opens, and what its show is made of.

use super::{Equipment, Lobby, heading};
use crate::evening::{Evening, Programme};
use crate::siteswap::typed;
use crate::store::typed_path;
use crate::text::tr;
use crate::ui::screens::Screen;
use crate::ui::theme::{BODY, GAP, regular};
use crate::ui::widgets::{self, say};
use crate::ui::{Cx, Intent, Switches};
use egui::{Id, Ui};

impl Lobby {
    pub(super) fn projector(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &mut Evening,
        switches: &mut Switches,
        equipment: &Equipment,
    ) {
        let (lang, (monitors, chosen)) = (cx.lang, equipment.monitors);
        heading(ui, cx, tr!(lang, "big-screen"));
        widgets::cells(ui, 2, |ui, size| {
            switches.second_window ^=
                widgets::toggle(ui, size, &tr!(lang, "second-window"), switches.second_window).clicked();
            if widgets::toggle(ui, size, &tr!(lang, "this-window"), false).clicked() {
                cx.intents.push(Intent::Go(Screen::Hall));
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
        ui.checkbox(&mut switches.laptop_is_public, tr!(lang, "laptop-is-public"));
        if equipment.may_sleep {
            say(ui, tr!(lang, "may-sleep"), regular(BODY - 2.0), cx.palette().bad);
        }

        ui.add_space(GAP);
        heading(ui, cx, tr!(lang, "show"));
        widgets::choice(
            ui,
            &mut switches.show_only,
            [(false, tr!(lang, "show-between")), (true, tr!(lang, "show-now"))],
        );
        if widgets::field(
            ui,
            Id::new("title"),
            &tr!(lang, "event-title"),
            &mut evening.title,
            &tr!(lang, "game-name"),
            BODY,
        )
        .changed()
        {
            evening.title = typed::printable(&evening.title).chars().take(Evening::LONGEST_TITLE).collect();
        }
        self.programme(ui, cx, &mut evening.programme);
    }

    fn programme(&mut self, ui: &mut Ui, cx: &Cx, programme: &mut Programme) {
        let lang = cx.lang;
        if let (Programme::List(path), None) = (&*programme, &self.list) {
            self.list = Some(path.display().to_string());
        }
        widgets::caption(ui, tr!(lang, "programme"));
        // None stands for a list, which takes effect once its file is named.
        let mut source = Some(programme.clone()).filter(|_| self.list.is_none());
        let sources = [
            (Some(Programme::Library), tr!(lang, "programme-library")),
            (Some(Programme::Favourites), tr!(lang, "programme-favourites")),
            (None, tr!(lang, "programme-list")),
        ];
        if widgets::choice(ui, &mut source, sources) {
            self.list = source.is_none().then(String::new);
            *programme = source.unwrap_or_default();
        }
        let Some(typed) = &mut self.list else { return };
        let field = widgets::field(ui, Id::new("programme"), &tr!(lang, "programme-file"), typed, "patterns.txt", BODY);
        if (widgets::entered(ui, &field) || field.lost_focus()) && !typed.trim().is_empty() {
            let path = typed_path(typed);
            *programme = Programme::List(std::path::absolute(&path).unwrap_or(path));
        }
    }

    /// A list that was dropped on the window.
    pub fn take_list(&mut self, evening: &mut Evening, path: std::path::PathBuf) {
        (self.list, evening.programme) = (None, Programme::List(path));
    }
}
