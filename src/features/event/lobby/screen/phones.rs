//! The switch for the phones, the address to join at, and what to try when that fails.

use super::{Equipment, LobbyScreen, heading};
use crate::evening::{EveningChange, Network, USUAL_PORT};
use crate::features::event::PhoneAccess;
use crate::features::event::switches::EventSwitches;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::qr::qr_code;
use crate::widgets::say;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use egui::{Sense, Ui, Vec2};
use std::net::SocketAddr;

impl LobbyScreen {
    pub(super) fn phones(&mut self, ui: &mut Ui, cx: &mut Cx, switches: &mut EventSwitches, equipment: &Equipment) {
        let (lang, palette) = (cx.lang, cx.palette());
        heading(ui, cx, tr!(lang, "phones"));
        widgets::choice(ui, &mut switches.phones, [(false, tr!(lang, "phones-off")), (true, tr!(lang, "phones-on"))]);
        let Some(PhoneAccess { invitation, .. }) = equipment.access else {
            say(ui, tr!(lang, "about-phones"), regular(BODY), palette.text);
            widgets::note(ui, tr!(lang, "about-encryption"));
            return;
        };
        let (square, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width().min(330.0)), Sense::hover());
        qr_code(ui, square, &invitation.url());
        let address = invitation.short();
        say(ui, &address, widgets::fitted(ui, &address, bold(LARGE), ui.available_width()), palette.text);

        let own = invitation.address.ip();
        let name = |network: &Network| format!("{} ({})", network.name, network.address);
        let current = equipment.networks.iter().find(|network| network.address == own);
        widgets::caption(ui, tr!(lang, "network"));
        let choice = egui::ComboBox::from_id_salt("network").width(ui.available_width()).truncate();
        choice.selected_text(current.map_or(own.to_string(), name)).show_ui(ui, |ui| {
            for network in equipment.networks {
                if ui.selectable_label(network.address == own, name(network)).clicked() {
                    let port = switches.listen_on.map_or(USUAL_PORT, |address| address.port());
                    switches.listen_on = Some(SocketAddr::new(network.address, port));
                    cx.send(EveningChange::Network(Some(network.address).filter(|address| !address.is_loopback())));
                }
            }
        });
        if own.is_loopback() {
            say(ui, tr!(lang, "network-only-here"), regular(BODY - 2.0), palette.bad);
        } else if current.is_none() {
            say(ui, tr!(lang, "network-gone"), regular(BODY - 2.0), palette.bad);
        }
        self.shows_help |= ui.button(tr!(lang, "cannot-connect")).clicked();
        if self.shows_help {
            let closed = frame::dialog(ui, "cannot connect", 760.0, |ui| help(ui, cx, invitation.address));
            self.shows_help = closed == Some(false);
        }
    }
}

/// True when it is closed.
fn help(ui: &mut Ui, cx: &Cx, address: SocketAddr) -> bool {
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
        say(ui, format!("{number}. {step}"), regular(BODY), cx.palette().text);
    }
    ui.add(widgets::primary(tr!(lang, "close"))).clicked()
}
