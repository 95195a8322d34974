//! The switch for the phones, the address to join at, and what to try when that fails.

use super::{LobbyScreen, LobbyView, draw_heading};
use crate::evening::{EveningChange, Network, USUAL_PORT};
use crate::features::event::PhoneAccess;
use crate::features::event::switches::EventSwitches;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::qr::qr_code;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use crate::widgets::{self, frame, say};
use egui::{Sense, Ui, Vec2};
use std::net::SocketAddr;

impl LobbyScreen {
    pub(super) fn draw_phones(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        switches: &mut EventSwitches,
        lobby_view: &LobbyView,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        draw_heading(ui, cx, tr!(lang, "phones"));
        widgets::choice(
            ui,
            &mut switches.phones,
            [
                (false, tr!(lang, "phones-off")),
                (true, tr!(lang, "phones-on")),
            ],
        );
        let Some(PhoneAccess { invitation, .. }) = lobby_view.access else {
            say(ui, tr!(lang, "about-phones"), regular(BODY), palette.text);
            widgets::note(ui, tr!(lang, "about-encryption"));
            return;
        };
        let (square, _) =
            ui.allocate_exact_size(Vec2::splat(ui.available_width().min(330.0)), Sense::hover());
        qr_code(ui, square, &invitation.url());
        let address = invitation.short();
        say(
            ui,
            &address,
            widgets::fitted(ui, &address, bold(LARGE), ui.available_width()),
            palette.text,
        );

        let server_ip = invitation.address.ip();
        let label = |network: &Network| format!("{} ({})", network.name, network.address);
        let current = lobby_view
            .networks
            .iter()
            .find(|network| network.address == server_ip);
        widgets::caption(ui, tr!(lang, "network"));
        let choice = egui::ComboBox::from_id_salt("network")
            .width(ui.available_width())
            .truncate();
        choice
            .selected_text(current.map_or(server_ip.to_string(), label))
            .show_ui(ui, |ui| {
                for network in lobby_view.networks {
                    if ui
                        .selectable_label(network.address == server_ip, label(network))
                        .clicked()
                    {
                        let port = switches
                            .listen_on
                            .map_or(USUAL_PORT, |address| address.port());
                        switches.listen_on = Some(SocketAddr::new(network.address, port));
                        let remembered = if network.address.is_loopback() {
                            None
                        } else {
                            Some(network.address)
                        };
                        cx.send(EveningChange::Network(remembered));
                    }
                }
            });
        if server_ip.is_loopback() {
            say(
                ui,
                tr!(lang, "network-only-here"),
                regular(BODY - 2.0),
                palette.bad,
            );
        } else if current.is_none() {
            say(
                ui,
                tr!(lang, "network-gone"),
                regular(BODY - 2.0),
                palette.bad,
            );
        }
        if ui.button(tr!(lang, "cannot-connect")).clicked() {
            self.shows_help = true;
        }
        if self.shows_help {
            let closed = frame::dialog(ui, "cannot connect", 760.0, |ui| {
                draw_help(ui, cx, invitation.address)
            });
            self.shows_help = !closed.unwrap_or(true);
        }
    }
}

/// List what to try when a phone cannot connect. Returns whether "Close" was clicked.
fn draw_help(ui: &mut Ui, cx: &Cx, address: SocketAddr) -> bool {
    let lang = cx.lang;
    frame::dialog_title(ui, tr!(lang, "cannot-connect"));
    let steps = [
        tr!(lang, "try-same-network"),
        tr!(lang, "try-hotspot"),
        tr!(lang, "try-mobile-data"),
        tr!(lang, "try-firewall", port = address.port().to_string()),
        tr!(lang, "try-http", address = address.to_string()),
    ];
    for (number, step) in (1..).zip(steps) {
        say(
            ui,
            format!("{number}. {step}"),
            regular(BODY),
            cx.palette().text,
        );
    }
    ui.add(widgets::primary(tr!(lang, "close"))).clicked()
}
