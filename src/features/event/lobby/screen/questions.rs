//! What the lobby asks before it acts.

use super::Equipment;
use crate::evening::{Evening, EveningChange, GuestNumber, Person};
use crate::features::game::requests::TableRequest;
use crate::features::game::setup::player;
use crate::rummy::game::{Action, Entry};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use egui::Ui;

pub enum LobbyQuestion {
    BeginAnew,
    Remove(GuestNumber),
    AllowUnencrypted(GuestNumber),
    /// A guest has the name of someone who has played this evening.
    SamePerson(GuestNumber, Person),
    /// With the name as it is being typed.
    Rename(Person, String),
}

impl LobbyQuestion {
    pub fn is_answered(&mut self, ui: &Ui, cx: &mut Cx, evening: &Evening, equipment: &Equipment) -> bool {
        let running = equipment.running;
        let lang = cx.lang;
        let (title, about, answers) = match self {
            Self::BeginAnew => (
                tr!(lang, "new-evening"),
                tr!(lang, "about-new-evening"),
                vec![(tr!(lang, "new-evening-really"), EveningChange::BeginAnew)],
            ),
            &mut Self::Remove(number) => {
                let Some(guest) = evening.guests.get(number) else { return true };
                (
                    tr!(lang, "ask-guest-remove", name = &guest.name),
                    tr!(lang, "about-guest-remove"),
                    vec![(tr!(lang, "guest-remove-really"), EveningChange::Remove(number))],
                )
            }
            &mut Self::AllowUnencrypted(number) => {
                let Some(guest) = evening.guests.get(number) else { return true };
                (
                    tr!(lang, "ask-allow-unencrypted", name = &guest.name),
                    tr!(lang, "about-allow-unencrypted", name = &guest.name),
                    vec![(tr!(lang, "allow-unencrypted-really"), EveningChange::AllowUnencrypted(number, true))],
                )
            }
            Self::SamePerson(number, person) => {
                let answers = vec![
                    (tr!(lang, "same-person-yes"), EveningChange::HandOver(person.clone(), *number)),
                    (tr!(lang, "same-person-no"), EveningChange::Admit(*number)),
                ];
                (
                    tr!(lang, "same-person", name = &person.name),
                    tr!(lang, "about-same-person", name = &person.name, number = number.0),
                    answers,
                )
            }
            Self::Rename(person, _) => (person.name.clone(), tr!(lang, "about-rename"), Vec::new()),
        };
        let content = |ui: &mut Ui| {
            frame::dialog_title(ui, &title);
            ui.label(about);
            if let Self::Rename(person, text) = self
                && let Some(name) =
                    player::rename(ui, cx, equipment.people, person, text, running.map(|view| &view.table))
            {
                match running.and_then(|view| Some((view.table.seat_of(&person.id)?, view.version))) {
                    Some((seat, version)) => {
                        cx.send(TableRequest::Play(Entry::Do(Action::Rename { seat, name }), version))
                    }
                    None => cx.send(EveningChange::Rename(Person { name, id: person.id.clone() })),
                }
                return true;
            }
            let buttons = |ui: &mut Ui| {
                let mut pressed = |(index, (text, _)): &(usize, (String, _))| {
                    if *index == 0 { ui.add(widgets::primary(text)) } else { ui.button(text) }.clicked()
                };
                let chosen = answers.into_iter().enumerate().filter(&mut pressed).last();
                ui.button(tr!(lang, "cancel")).clicked() | chosen.map(|(_, (_, change))| cx.send(change)).is_some()
            };
            ui.horizontal_wrapped(buttons).inner
        };
        frame::dialog(ui, &title, 560.0, content).unwrap_or(true)
    }
}
