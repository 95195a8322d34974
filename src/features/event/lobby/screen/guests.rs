//! Admitting guests, handing seats over, and the standings.

use super::questions::LobbyQuestion;
use super::{Equipment, LobbyScreen, heading};
use crate::evening::People;
use crate::evening::{EncryptionObstacle, Evening, EveningChange, Guest, GuestRole};
use crate::features::event::PhoneAccess;
use crate::features::game::requests::TableRequest;
use crate::rummy::game::{Action, Entry, Player, PublicView, Table};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::say;
use crate::widgets::theme::{BODY, GAP, bold, regular};
use crate::widgets::{icons, tap_areas};
use egui::{Sense, Ui, vec2};

impl LobbyScreen {
    pub(super) fn guests(&mut self, ui: &mut Ui, cx: &mut Cx, evening: &Evening, equipment: &Equipment) {
        let (lang, guests) = (cx.lang, &evening.guests);
        heading(ui, cx, tr!(lang, "guests"));
        if guests.iter().next().is_none() {
            widgets::note(ui, tr!(lang, "guests-none"));
        }
        for (role, caption) in
            [(GuestRole::Waiting, tr!(lang, "guests-waiting")), (GuestRole::Player, tr!(lang, "guests-playing"))]
        {
            if guests.with_role(role).next().is_some() {
                widgets::caption(ui, caption);
            }
            for guest in guests.with_role(role) {
                self.row(ui, cx, guest, equipment);
                if guest.may_play_unencrypted
                    || equipment.access.is_some_and(|access| access.obstacle(guest.number).is_some())
                {
                    // The button keeps its guest, even when a newcomer shifts the rows under a click.
                    let own = egui::UiBuilder::new().id(egui::Id::new(("encryption", guest.number)));
                    ui.scope_builder(own, |ui| self.encryption(ui, cx, guest, equipment.access));
                }
            }
        }
        let spectators = guests.with_role(GuestRole::Spectator).count();
        if spectators > 0 {
            let text = tr!(lang, "guests-spectators", count = spectators);
            self.shows_spectators ^= widgets::chip(ui, &text, self.shows_spectators).clicked();
        }
        if self.shows_spectators {
            guests.with_role(GuestRole::Spectator).for_each(|guest| self.row(ui, cx, guest, equipment));
        }
    }

    pub(super) fn standings(&mut self, ui: &mut Ui, cx: &mut Cx, evening: &Evening) {
        let (lang, guests) = (cx.lang, &evening.guests);
        ui.add_space(GAP);
        if evening.results.games() > 0 {
            heading(ui, cx, tr!(lang, "standings-after", games = evening.results.games()));
            for tally in evening.standings() {
                say(ui, format!("{}: {}", tally.name, lang.tally(&tally)), regular(BODY), cx.palette().text);
            }
        }
        let past = evening.results.past_games();
        cx.send_all(
            (past > 0 && ui.button(tr!(lang, "count-past-games", games = past)).clicked())
                .then_some(EveningChange::CountPastGames),
        );
        if (evening.results.games() + past > 0 || guests.iter().next().is_some())
            && ui.button(tr!(lang, "new-evening")).clicked()
        {
            self.question = Some(LobbyQuestion::BeginAnew);
        }
    }

    fn row(&mut self, ui: &mut Ui, cx: &mut Cx, guest: &Guest, equipment: &Equipment) {
        let (lang, palette, number) = (cx.lang, cx.palette(), guest.number);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        // The buttons keep their guest, even when a newcomer shifts the rows under a click.
        let builder = egui::UiBuilder::new().id(egui::Id::new(("guest", number, guest.role))).max_rect(rect);
        let mut bar = ui.new_child(builder.layout(egui::Layout::right_to_left(egui::Align::Center)));
        bar.spacing_mut().item_spacing.x = 4.0;
        if icons::button(&mut bar, Icon::Cross, &tr!(lang, "guest-remove")).clicked() {
            self.question = Some(LobbyQuestion::Remove(number));
        }
        let table = equipment.running.map(|view| &view.table);
        bar.menu_button(tr!(lang, "guest-more"), |ui| self.more(ui, cx, guest, equipment.people, table));
        let mut obstacle = None;
        match (guest.role, equipment.running) {
            (GuestRole::Waiting, _) if bar.add(widgets::primary(tr!(lang, "guest-admit"))).clicked() => {
                self.admit(cx, guest, equipment.people)
            }
            (GuestRole::Player, Some(view)) if guest.seat(&view.table).is_none() => {
                obstacle = view.table.has_room().err();
                if bar.add_enabled(obstacle.is_none(), egui::Button::new(tr!(lang, "deal-in"))).clicked() {
                    cx.send(TableRequest::Play(Entry::Do(dealing_in(guest.player(), view)), view.version));
                }
            }
            _ => {}
        }

        let is_online = equipment.access.is_some_and(|access| access.online.contains(&number));
        ui.painter().circle_filled(
            rect.left_center() + vec2(7.0, 0.0),
            6.0,
            if is_online { palette.good } else { palette.line },
        );
        let state = if is_online { tr!(lang, "guest-online") } else { tr!(lang, "guest-offline") };
        let level = table.and_then(|table| Some(table.player(guest.seat(table)?).level)).unwrap_or(guest.level);
        let about = match obstacle {
            Some(why) => lang.refusal(&why),
            None => tr!(
                lang,
                "guest-about",
                number = number.0,
                level = tr!(lang, "level", level = level.balls()),
                state = state
            ),
        };
        ui.interact(rect.with_max_x(bar.min_rect().left()), bar.id().with("about"), Sense::hover())
            .on_hover_text(&about)
            .widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{}: {about}", guest.name))
            });
        let width = bar.min_rect().left() - rect.left() - 28.0;
        for (text, font, colour, down) in
            [(&guest.name, bold(BODY + 1.0), palette.text, 1.0), (&about, regular(BODY - 3.0), palette.muted, 24.0)]
        {
            ui.painter().galley(rect.min + vec2(22.0, down), widgets::one_line(ui, text, font, colour, width), colour);
        }
    }

    /// Says why a phone does not encrypt, and lets the host decide whether it plays all the same.
    fn encryption(&mut self, ui: &mut Ui, cx: &mut Cx, guest: &Guest, access: Option<&PhoneAccess>) {
        let (lang, number) = (cx.lang, guest.number);
        if guest.may_play_unencrypted {
            say(ui, tr!(lang, "guest-unencrypted"), regular(BODY - 2.0), cx.palette().bad);
            if ui.button(tr!(lang, "require-encryption")).clicked() {
                cx.send(EveningChange::AllowUnencrypted(number, false));
            }
        } else if let Some(access) = access
            && let Some(obstacle) = access.obstacle(number)
        {
            let port = access.invitation.address.port();
            let why = match obstacle {
                EncryptionObstacle::NoWebrtc => tr!(lang, "guest-no-webrtc"),
                EncryptionObstacle::Blocked => tr!(lang, "guest-blocked", port = port.to_string()),
                EncryptionObstacle::NoKey => tr!(lang, "guest-no-key"),
            };
            say(ui, tr!(lang, "guest-hand-on-laptop", why = why), regular(BODY - 2.0), cx.palette().bad);
            if guest.role == GuestRole::Player && ui.button(tr!(lang, "allow-unencrypted")).clicked() {
                self.question = Some(LobbyQuestion::AllowUnencrypted(number));
            }
        }
    }

    fn admit(&mut self, cx: &mut Cx, guest: &Guest, people: &People) {
        match people.called(&guest.name) {
            Some(person) => self.question = Some(LobbyQuestion::SamePerson(guest.number, person.clone())),
            None => cx.send(EveningChange::Admit(guest.number)),
        }
    }

    fn more(&mut self, ui: &mut Ui, cx: &mut Cx, guest: &Guest, people: &People, table: Option<&Table>) {
        let (lang, number) = (cx.lang, guest.number);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        tap_areas::buttons_are_about(ui, number);
        if guest.role == GuestRole::Spectator && ui.button(tr!(lang, "guest-admit")).clicked() {
            self.admit(cx, guest, people);
        }
        if let Some(person) = guest.person().filter(|_| ui.button(tr!(lang, "rename")).clicked()) {
            self.question = Some(LobbyQuestion::Rename(person, guest.name.clone()));
        }
        let is_seated = table.is_some_and(|table| guest.seat(table).is_some());
        let text = if is_seated { tr!(lang, "seat-to-laptop") } else { tr!(lang, "guest-to-audience") };
        if guest.role != GuestRole::Spectator && ui.button(text).clicked() {
            cx.send(EveningChange::LetWatch(number));
        }
        let mut others = Vec::from_iter(
            people.iter().filter(|&person| !is_seated && Some(person) != guest.person().as_ref()).cloned(),
        );
        others.sort_by_key(|person| table.is_none_or(|table| table.seat_of(&person.id).is_none()));
        egui::ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            for person in others
                .into_iter()
                .filter(|person| ui.button(tr!(lang, "guest-hand-over", name = &person.name)).clicked())
            {
                cx.send(EveningChange::HandOver(person, number));
            }
        });
    }
}

fn dealing_in(player: Player, view: &PublicView) -> Action {
    let name = Player::free_name(&player.name, |name| view.table.has_name(name));
    view.table.seat_of(&player.identity()).map_or(Action::Join(Player { name, ..player }), Action::ComeBack)
}
