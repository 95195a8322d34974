//! The dialogs in which the lobby asks the organiser before it changes something.

use super::LobbyView;
use crate::evening::{Evening, EveningChange, GuestNumber, Person};
use crate::features::game::requests::TableRequest;
use crate::features::game::setup::player;
use crate::rummy::game::{Action, Entry};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::{self, frame};
use egui::Ui;

/// The question that the lobby's open dialog asks.
pub enum LobbyQuestion {
    BeginAnew,
    Remove(GuestNumber),
    AllowUnencrypted(GuestNumber),
    /// A guest has the name of someone who has played this evening.
    SamePerson(GuestNumber, Person),
    /// A person is being renamed. The string is the new name as typed so far.
    Rename(Person, String),
}

impl LobbyQuestion {
    /// Draw the dialog, and send the change that is chosen. Returns whether the dialog has closed.
    pub fn draw_dialog(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        evening: &Evening,
        lobby_view: &LobbyView,
    ) -> bool {
        let running = lobby_view.running;
        let lang = cx.lang;
        let (title, about, answers) = match self {
            Self::BeginAnew => (
                tr!(lang, "new-evening"),
                tr!(lang, "about-new-evening"),
                vec![(tr!(lang, "new-evening-really"), EveningChange::BeginAnew)],
            ),
            &mut Self::Remove(number) => {
                let Some(guest) = evening.guests.get(number) else {
                    return true;
                };
                (
                    tr!(lang, "ask-guest-remove", name = &guest.name),
                    tr!(lang, "about-guest-remove"),
                    vec![(
                        tr!(lang, "guest-remove-really"),
                        EveningChange::Remove(number),
                    )],
                )
            }
            &mut Self::AllowUnencrypted(number) => {
                let Some(guest) = evening.guests.get(number) else {
                    return true;
                };
                (
                    tr!(lang, "ask-allow-unencrypted", name = &guest.name),
                    tr!(lang, "about-allow-unencrypted", name = &guest.name),
                    vec![(
                        tr!(lang, "allow-unencrypted-really"),
                        EveningChange::AllowUnencrypted(number, true),
                    )],
                )
            }
            Self::SamePerson(number, person) => {
                let answers = vec![
                    (
                        tr!(lang, "same-person-yes"),
                        EveningChange::HandOver(person.clone(), *number),
                    ),
                    (tr!(lang, "same-person-no"), EveningChange::Admit(*number)),
                ];
                (
                    tr!(lang, "same-person", name = &person.name),
                    tr!(
                        lang,
                        "about-same-person",
                        name = &person.name,
                        number = number.0
                    ),
                    answers,
                )
            }
            Self::Rename(person, _) => (person.name.clone(), tr!(lang, "about-rename"), Vec::new()),
        };
        let content = |ui: &mut Ui| {
            frame::dialog_title(ui, &title);
            ui.label(about);
            if let Self::Rename(person, text) = self
                && let Some(name) = player::rename(
                    ui,
                    cx,
                    lobby_view.people,
                    person,
                    text,
                    running.map(|view| &view.table),
                )
            {
                match running.and_then(|view| Some((view.table.seat_of(&person.id)?, view.version)))
                {
                    Some((seat, version)) => cx.send(TableRequest::Play(
                        Entry::Do(Action::Rename { seat, name }),
                        version,
                    )),
                    None => cx.send(EveningChange::Rename(Person {
                        name,
                        id: person.id.clone(),
                    })),
                }
                return true;
            }
            ui.horizontal_wrapped(|ui| draw_answers(ui, cx, answers))
                .inner
        };
        frame::dialog(ui, &title, 560.0, content).unwrap_or(true)
    }
}

/// Draw a button for each answer, and one to cancel. Returns whether any of them was clicked.
fn draw_answers(ui: &mut Ui, cx: &mut Cx, answers: Vec<(String, EveningChange)>) -> bool {
    let mut chosen = None;
    for (index, (text, change)) in answers.into_iter().enumerate() {
        let button = if index == 0 {
            ui.add(widgets::primary(&text))
        } else {
            ui.button(&text)
        };
        if button.clicked() {
            chosen = Some(change);
        }
    }
    let is_cancelled = ui.button(tr!(cx.lang, "cancel")).clicked();
    let Some(change) = chosen else {
        return is_cancelled;
    };
    cx.send(change);
    true
}
