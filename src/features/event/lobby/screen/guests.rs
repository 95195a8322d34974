//! The lobby's list of guests, where they are admitted and given seats, and the standings.

use super::questions::LobbyQuestion;
use super::{LobbyScreen, LobbyView, draw_heading};
use crate::evening::{
    EncryptionObstacle, Evening, EveningChange, Guest, GuestRole, People, Person,
};
use crate::features::event::PhoneAccess;
use crate::features::game::requests::TableRequest;
use crate::features::recap;
use crate::rummy::game::{Action, Entry, Player, PublicView, Table};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, GAP, bold, regular};
use crate::widgets::{self, say, tap_areas};
use egui::{Sense, Ui, vec2};

impl LobbyScreen {
    pub(super) fn draw_guests(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        evening: &Evening,
        lobby_view: &LobbyView,
    ) {
        let lang = cx.lang;
        let guests = &evening.guests;
        if lobby_view.access.is_none() && guests.iter().next().is_none() {
            return;
        }
        draw_heading(ui, cx, tr!(lang, "guests"));
        if guests.iter().next().is_none() {
            widgets::note(ui, tr!(lang, "guests-none"));
        }
        let groups = [
            (GuestRole::Waiting, tr!(lang, "guests-waiting")),
            (GuestRole::Player, tr!(lang, "guests-playing")),
        ];
        for (role, caption) in groups {
            if guests.with_role(role).next().is_some() {
                widgets::caption(ui, caption);
            }
            for guest in guests.with_role(role) {
                self.draw_guest_row(ui, cx, guest, lobby_view);
                let has_obstacle = lobby_view
                    .access
                    .is_some_and(|access| access.obstacle(guest.number).is_some());
                if guest.may_play_unencrypted || has_obstacle {
                    // The id ties the button to its guest, even if a newcomer shifts the rows
                    // during a click.
                    let builder =
                        egui::UiBuilder::new().id(egui::Id::new(("encryption", guest.number)));
                    ui.scope_builder(builder, |ui| {
                        self.draw_encryption_note(ui, cx, guest, lobby_view.access)
                    });
                }
            }
        }
        let spectators = guests.with_role(GuestRole::Spectator).count();
        if spectators > 0 {
            let text = tr!(lang, "guests-spectators", count = spectators);
            if widgets::chip(ui, &text, self.shows_spectators).clicked() {
                self.shows_spectators = !self.shows_spectators;
            }
        }
        if self.shows_spectators {
            for guest in guests.with_role(GuestRole::Spectator) {
                self.draw_guest_row(ui, cx, guest, lobby_view);
            }
        }
    }

    pub(super) fn draw_standings(&mut self, ui: &mut Ui, cx: &mut Cx, evening: &Evening) {
        let lang = cx.lang;
        let games = evening.results.games();
        ui.add_space(GAP);
        if games > 0 {
            draw_heading(ui, cx, tr!(lang, "standings-after", games = games));
            for standing in evening.standings() {
                say(
                    ui,
                    format!("{}: {}", standing.name, lang.standing_line(&standing)),
                    regular(BODY),
                    cx.palette().text,
                );
            }
            recap::draw_buttons(ui, cx);
        }
        let past_games = evening.results.past_games();
        if past_games > 0
            && ui
                .button(tr!(lang, "count-past-games", games = past_games))
                .clicked()
        {
            cx.send(EveningChange::CountPastGames);
        }
        let has_begun = games + past_games > 0 || evening.guests.iter().next().is_some();
        if has_begun && ui.button(tr!(lang, "new-evening")).clicked() {
            self.question = Some(LobbyQuestion::BeginAnew);
        }
    }

    fn draw_guest_row(&mut self, ui: &mut Ui, cx: &mut Cx, guest: &Guest, lobby_view: &LobbyView) {
        let lang = cx.lang;
        let palette = cx.palette();
        let number = guest.number;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        // The id ties the buttons to their guest, even if a newcomer shifts the rows during a
        // click.
        let builder = egui::UiBuilder::new()
            .id(egui::Id::new(("guest", number, guest.role)))
            .max_rect(rect);
        let mut bar =
            ui.new_child(builder.layout(egui::Layout::right_to_left(egui::Align::Center)));
        bar.spacing_mut().item_spacing.x = 4.0;
        if icons::button(&mut bar, Icon::Cross, &tr!(lang, "guest-remove")).clicked() {
            self.question = Some(LobbyQuestion::Remove(number));
        }
        let table = lobby_view.running.map(|view| &view.table);
        bar.menu_button(tr!(lang, "guest-more"), |ui| {
            self.draw_guest_menu(ui, cx, guest, lobby_view.people, table)
        });
        let mut deal_in_refusal = None;
        if guest.role == GuestRole::Waiting {
            if bar
                .add(widgets::primary(tr!(lang, "guest-admit")))
                .clicked()
            {
                self.admit(cx, guest, lobby_view.people);
            }
        } else if guest.role == GuestRole::Player
            && let Some(view) = lobby_view.running
            && guest.seat(&view.table).is_none()
        {
            deal_in_refusal = view.table.has_room().err();
            if bar
                .add_enabled(
                    deal_in_refusal.is_none(),
                    egui::Button::new(tr!(lang, "deal-in")),
                )
                .clicked()
            {
                cx.send(TableRequest::Play(
                    Entry::Do(deal_in_action(guest.player(), view)),
                    view.version,
                ));
            }
        }

        let is_online = lobby_view
            .access
            .is_some_and(|access| access.online.contains(&number));
        ui.painter().circle_filled(
            rect.left_center() + vec2(7.0, 0.0),
            6.0,
            if is_online {
                palette.good
            } else {
                palette.line
            },
        );
        let state = if is_online {
            tr!(lang, "guest-online")
        } else {
            tr!(lang, "guest-offline")
        };
        let level = table
            .and_then(|table| Some(table.player(guest.seat(table)?).level))
            .unwrap_or(guest.level);
        let about = match deal_in_refusal {
            Some(refusal) => lang.refusal(&refusal),
            None => tr!(
                lang,
                "guest-about",
                number = number.0,
                level = tr!(lang, "level", level = level.balls()),
                state = state
            ),
        };
        ui.interact(
            rect.with_max_x(bar.min_rect().left()),
            bar.id().with("about"),
            Sense::hover(),
        )
        .on_hover_text(&about)
        .widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::WidgetType::Label,
                true,
                format!("{}: {about}", guest.name),
            )
        });
        let width = bar.min_rect().left() - rect.left() - 28.0;
        let lines = [
            (&guest.name, bold(BODY + 1.0), palette.text, 1.0),
            (&about, regular(BODY - 3.0), palette.muted, 24.0),
        ];
        for (text, font, colour, top) in lines {
            ui.painter().galley(
                rect.min + vec2(22.0, top),
                widgets::one_line(ui, text, font, colour, width),
                colour,
            );
        }
    }

    /// Say why a phone does not encrypt, and let the organiser decide whether it plays anyway.
    fn draw_encryption_note(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        guest: &Guest,
        access: Option<&PhoneAccess>,
    ) {
        let lang = cx.lang;
        let number = guest.number;
        if guest.may_play_unencrypted {
            say(
                ui,
                tr!(lang, "guest-unencrypted"),
                regular(BODY - 2.0),
                cx.palette().bad,
            );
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
            say(
                ui,
                tr!(lang, "guest-hand-on-laptop", why = why),
                regular(BODY - 2.0),
                cx.palette().bad,
            );
            if guest.role == GuestRole::Player
                && ui.button(tr!(lang, "allow-unencrypted")).clicked()
            {
                self.question = Some(LobbyQuestion::AllowUnencrypted(number));
            }
        }
    }

    /// Admit a guest. If someone of the same name is known, first ask whether it is that person.
    fn admit(&mut self, cx: &mut Cx, guest: &Guest, people: &People) {
        match people.called(&guest.name) {
            Some(person) => {
                self.question = Some(LobbyQuestion::SamePerson(guest.number, person.clone()))
            }
            None => cx.send(EveningChange::Admit(guest.number)),
        }
    }

    /// Draw the entries of a guest's "More" menu.
    fn draw_guest_menu(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        guest: &Guest,
        people: &People,
        table: Option<&Table>,
    ) {
        let lang = cx.lang;
        let number = guest.number;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        tap_areas::buttons_are_about(ui, number);
        if guest.role == GuestRole::Spectator && ui.button(tr!(lang, "guest-admit")).clicked() {
            self.admit(cx, guest, people);
        }
        if let Some(person) = guest.person()
            && ui.button(tr!(lang, "rename")).clicked()
        {
            self.question = Some(LobbyQuestion::Rename(person, guest.name.clone()));
        }
        let is_seated = table.is_some_and(|table| guest.seat(table).is_some());
        let text = if is_seated {
            tr!(lang, "seat-to-laptop")
        } else {
            tr!(lang, "guest-to-audience")
        };
        if guest.role != GuestRole::Spectator && ui.button(text).clicked() {
            cx.send(EveningChange::LetWatch(number));
        }
        // A guest without a seat can take over from another person. Seated people are listed first.
        let mut others: Vec<Person> = Vec::new();
        if !is_seated {
            others.extend(
                people
                    .iter()
                    .filter(|&person| Some(person) != guest.person().as_ref())
                    .cloned(),
            );
        }
        others.sort_by_key(|person| table.is_none_or(|table| table.seat_of(&person.id).is_none()));
        egui::ScrollArea::vertical()
            .max_height(400.0)
            .show(ui, |ui| {
                for person in others {
                    if ui
                        .button(tr!(lang, "guest-hand-over", name = &person.name))
                        .clicked()
                    {
                        cx.send(EveningChange::HandOver(person, number));
                    }
                }
            });
    }
}

/// The action that deals a player into a running game. A player who has left gets their seat back.
fn deal_in_action(player: Player, view: &PublicView) -> Action {
    if let Some(seat) = view.table.seat_of(&player.identity()) {
        return Action::ComeBack(seat);
    }
    let name = Player::free_name(&player.name, |name| view.table.has_name(name));
    Action::Join(Player { name, ..player })
}
