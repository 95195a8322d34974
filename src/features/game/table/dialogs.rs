//! What the table can do beside the turns: people, counts, the log, and undoing.

use super::log::{Chosen, log};
use crate::evening::{EveningChange, Person};
use crate::features::game::choices::play;
use crate::features::game::requests::TableRequest;
use crate::features::game::setup::player;
use crate::features::game::setup::player::PlayerRow;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::prompt::{Choice, Prompt};
use crate::rummy::game::{Action, Entry, Phase, Player, PublicView, Seat};
use crate::shell::preferences::Preference;
use crate::siteswap::typed;
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{BODY, bold};
use crate::widgets::window::WindowLayout;
use crate::widgets::{command, say};
use egui::{Id, Key, Ui};

pub enum TableDialog {
    /// With the name as it is being typed.
    Player(Seat, String),
    Stock,
    Join(Player),
    Log,
    /// Asks first, as the step showed a hidden card.
    Undo,
    /// Asks before a hand is opened where the audience can see it.
    Exposed(Seat),
}

pub enum DialogOutcome {
    Stays,
    Closed,
    AsksForHand(Seat),
    OpensHand(Seat),
    Corrects(usize),
}

impl TableDialog {
    pub fn draw(&mut self, ui: &Ui, cx: &mut Cx, view: &PublicView, status: &GameStatus) -> DialogOutcome {
        let (lang, table) = (cx.lang, &view.table);
        let (title, width) = match self {
            TableDialog::Player(seat, _) | TableDialog::Exposed(seat) if seat.0 >= table.seats.len() => {
                return DialogOutcome::Closed;
            }
            TableDialog::Player(seat, _) => (name_of(table, *seat), 520.0),
            TableDialog::Stock => (tr!(lang, "stock"), 420.0),
            TableDialog::Join(_) => (tr!(lang, "join"), 560.0),
            TableDialog::Log => (tr!(lang, "log"), 860.0),
            TableDialog::Undo => (tr!(lang, "undo-title"), 560.0),
            TableDialog::Exposed(_) => (tr!(lang, "exposed-title"), 620.0),
        };
        let content = |ui: &mut Ui| {
            frame::dialog_title(ui, &title);
            let mut outcome = match self {
                TableDialog::Player(seat, name) => player(ui, cx, view, &status.event, *seat, name),
                TableDialog::Stock => stock(ui, cx, view),
                TableDialog::Join(player) => join(ui, cx, view, &status.event, player),
                TableDialog::Log => match log(ui, cx, view, &status.filmed_turns) {
                    Some(Chosen::Correct(turn)) => DialogOutcome::Corrects(turn),
                    Some(Chosen::Elsewhere) => DialogOutcome::Closed,
                    None => DialogOutcome::Stays,
                },
                TableDialog::Undo => undo(ui, cx, view),
                TableDialog::Exposed(seat) => exposed(ui, cx, view, *seat),
            };
            if ui
                .button(if matches!(self, TableDialog::Undo | TableDialog::Join(_) | TableDialog::Exposed(_)) {
                    tr!(lang, "cancel")
                } else {
                    tr!(lang, "close")
                })
                .clicked()
            {
                outcome = DialogOutcome::Closed;
            }
            outcome
        };
        frame::dialog(ui, &title, width, content).unwrap_or(DialogOutcome::Closed)
    }
}

fn counter(ui: &mut Ui, name: String, mut value: usize, range: std::ops::RangeInclusive<usize>) -> Option<usize> {
    widgets::counter(ui, &name, &mut value, range).then_some(value)
}

fn player(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    event: &EventStatus,
    seat: Seat,
    new_name: &mut String,
) -> DialogOutcome {
    let (table, lang, name) = (&view.table, cx.lang, name_of(&view.table, seat));
    let Some(seated) = table.seats.get(seat.0).filter(|seated| seated.present) else { return DialogOutcome::Closed };
    if event.has_phone(&seated.player) {
        widgets::note(ui, tr!(lang, "plays-on-phone", name = &name));
        if ui.button(tr!(lang, "seat-to-laptop")).clicked() {
            cx.send(EveningChange::TakeSeat(seated.player.identity()));
        }
    } else if !table.real_cards && seated.player.is_human() && command(ui, tr!(lang, "open-hand", name = &name), Key::O)
    {
        return DialogOutcome::AsksForHand(seat);
    }
    if let Some(name) = player::rename(ui, cx, &event.people, &Person::of(&seated.player), new_name, Some(table)) {
        play(cx, view, Action::Rename { seat, name });
        return DialogOutcome::Closed;
    }
    let cast = cx.settings.cast.table(table);
    let picked = ui.horizontal(|ui| {
        let picked = portraits::chooser(ui, cx, &name, cast[seat.0], &cast);
        widgets::note(ui, tr!(lang, "figure-of", name = &name));
        picked
    });
    cx.send_all(picked.inner.map(|figure| Preference::Figure(seated.player.identity(), figure)));
    widgets::caption(ui, tr!(lang, "level-between-turns"));
    let mut level = seated.player.level;
    ui.add_enabled_ui(table.phase == Phase::Choosing, |ui| widgets::levels(ui, &mut level));
    if level != seated.player.level {
        play(cx, view, Action::SetLevel { seat, level });
    }
    if table.real_cards
        && let Some(cards) = counter(ui, tr!(lang, "correct-hand"), seated.cards, 1..=seated.cards + table.stock)
    {
        play(cx, view, Action::CorrectHand { seat, cards });
    }
    let draws = if seated.player.is_human() { Prompt::for_seat(lang, view, seat).draws } else { Vec::new() };
    first_pressed(ui, cx, view, draws.iter().filter_map(Choice::action).cloned().chain(table.hosts_offers(seat)))
}

fn first_pressed(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    mut actions: impl Iterator<Item = Action>,
) -> DialogOutcome {
    let Some(action) = actions.find(|action| ui.button(cx.lang.action(action, &view.table)).clicked()) else {
        return DialogOutcome::Stays;
    };
    play(cx, view, action);
    DialogOutcome::Closed
}

fn stock(ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> DialogOutcome {
    let table = &view.table;
    if let Some(cards) =
        counter(ui, tr!(cx.lang, "correct-stock"), table.stock, 0..=(table.stock + table.discards).saturating_sub(1))
    {
        play(cx, view, Action::CorrectStock { cards });
    }
    widgets::note(ui, tr!(cx.lang, "about-correct-stock"));
    DialogOutcome::Stays
}

fn join(ui: &mut Ui, cx: &mut Cx, view: &PublicView, event: &EventStatus, player: &mut Player) -> DialogOutcome {
    let (table, seat) = (&view.table, view.table.seats.len());
    if let Err(why) = table.has_room() {
        say(ui, cx.lang.refusal(&why), bold(BODY), cx.palette().bad);
        return DialogOutcome::Stays;
    }
    let gone = (0..seat).filter(|&seat| !table.seats[seat].present).flat_map(|seat| table.hosts_offers(Seat(seat)));
    if let DialogOutcome::Closed = first_pressed(ui, cx, view, gone) {
        return DialogOutcome::Closed;
    }
    widgets::note(ui, tr!(cx.lang, "about-join"));
    let id = Id::new("joining");
    let entered = ui
        .horizontal_wrapped(|ui| {
            player::player_fields(
                ui,
                cx,
                event,
                PlayerRow { id, seat, real_cards: table.real_cards, shows_all_levels: false },
                player,
            )
        })
        .inner
        .entered;
    let by_touch = WindowLayout::of(ui).by_touch;
    if player.name.is_empty() && !by_touch && ui.memory(|memory| memory.focused().is_none()) {
        widgets::focus_at_end(ui, id, "");
    }
    // A phone's keyboard is only put away by Enter: the level is still to be chosen.
    let entered = entered && !by_touch;
    if !(command(ui, tr!(cx.lang, "deal-in"), Key::Enter) || entered) {
        return DialogOutcome::Stays;
    }
    let name = Some(typed::name(&player.name))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| player::stand_in_name(player, seat, cx.lang));
    let known = table.seat_of(&event.people.identify(&name));
    if let Some(seat) = known.filter(|seat| !table.seats[seat.0].present) {
        play(cx, view, Action::ComeBack(seat));
        return DialogOutcome::Closed;
    }
    let is_seated = |name: &str| table.has_name(name) || table.seat_of(&event.people.identify(name)).is_some();
    let name = Player::free_name(&name, is_seated);
    play(cx, view, Action::Join(player::identified(Player { name, ..player.clone() }, &event.people)));
    DialogOutcome::Closed
}

fn undo(ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> DialogOutcome {
    view.last_step.iter().for_each(|event| drop(ui.label(cx.lang.event(event, &view.table))));
    say(ui, tr!(cx.lang, "undo-warning"), bold(BODY), cx.palette().bad);
    if !command(ui, tr!(cx.lang, "undo-anyway"), Key::Enter) {
        return DialogOutcome::Stays;
    }
    cx.send(TableRequest::Play(Entry::Undo, view.version));
    DialogOutcome::Closed
}

fn exposed(ui: &mut Ui, cx: &Cx, view: &PublicView, seat: Seat) -> DialogOutcome {
    say(ui, tr!(cx.lang, "exposed-warning", name = name_of(&view.table, seat)), bold(BODY), cx.palette().bad);
    // Not on the key that led here, so that pressing it twice shows nothing.
    if command(ui, tr!(cx.lang, "exposed-anyway"), Key::J) {
        DialogOutcome::OpensHand(seat)
    } else {
        DialogOutcome::Stays
    }
}
