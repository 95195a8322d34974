//! The table's dialogs: changing or adding a player, correcting the stock, the log, and warnings.

use super::log::{self, LogOutcome};
use crate::evening::{EveningChange, Person};
use crate::features::game::choices::play;
use crate::features::game::requests::TableRequest;
use crate::features::game::setup::player::{self, PlayerRow};
use crate::features::game::status::{EventStatus, GameStatus};
use crate::prompt::{Choice, Prompt};
use crate::rummy::game::{Action, Entry, Phase, Player, PublicView, Seat};
use crate::shell::preferences::PreferenceChange;
use crate::siteswap::typed;
use crate::stage::portraits;
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, bold};
use crate::widgets::window::WindowLayout;
use crate::widgets::{self, command, frame, say};
use egui::{Id, Key, Ui};

pub enum TableDialog {
    /// The dialog changes a player. The string is their new name as it is being typed.
    Player(Seat, String),
    Stock,
    /// The dialog adds the player whose details are being entered.
    Join(Player),
    Log,
    /// The dialog asks before undoing a step that showed a hidden card.
    Undo,
    /// The dialog asks before a hand is opened where the audience can see it.
    Exposed(Seat),
}

/// What the table's screen is to do after a dialog was drawn. All but `Stays` close the dialog.
pub enum DialogOutcome {
    Stays,
    Closed,
    /// This seat's hand is to be opened, with a warning first if the audience can see it.
    AsksForHand(Seat),
    /// This seat's hand is to be opened in spite of the warning.
    OpensHand(Seat),
    /// The turn with this number is to be corrected.
    Corrects(usize),
}

impl TableDialog {
    pub fn draw(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        view: &PublicView,
        status: &GameStatus,
    ) -> DialogOutcome {
        let lang = cx.lang;
        let table = &view.table;
        let (title, width) = match self {
            TableDialog::Player(seat, _) | TableDialog::Exposed(seat)
                if seat.0 >= table.seats.len() =>
            {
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
                TableDialog::Player(seat, name) => {
                    draw_player(ui, cx, view, &status.event, *seat, name)
                }
                TableDialog::Stock => draw_stock(ui, cx, view),
                TableDialog::Join(player) => draw_join(ui, cx, view, &status.event, player),
                TableDialog::Log => match log::draw(ui, cx, view, &status.filmed_turns) {
                    Some(LogOutcome::Correct(turn)) => DialogOutcome::Corrects(turn),
                    Some(LogOutcome::Elsewhere) => DialogOutcome::Closed,
                    None => DialogOutcome::Stays,
                },
                TableDialog::Undo => draw_undo_warning(ui, cx, view),
                TableDialog::Exposed(seat) => draw_exposed_warning(ui, cx, view, *seat),
            };
            let is_question = matches!(
                self,
                TableDialog::Undo | TableDialog::Join(_) | TableDialog::Exposed(_)
            );
            let close_label = if is_question {
                tr!(lang, "cancel")
            } else {
                tr!(lang, "close")
            };
            if ui.button(close_label).clicked() {
                outcome = DialogOutcome::Closed;
            }
            outcome
        };
        frame::dialog(ui, &title, width, content).unwrap_or(DialogOutcome::Closed)
    }
}

/// Draws a counter, and returns the new value if it was changed.
fn counter(
    ui: &mut Ui,
    name: String,
    mut value: usize,
    range: std::ops::RangeInclusive<usize>,
) -> Option<usize> {
    widgets::counter(ui, &name, &mut value, range).then_some(value)
}

fn draw_player(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    event: &EventStatus,
    seat: Seat,
    new_name: &mut String,
) -> DialogOutcome {
    let lang = cx.lang;
    let table = &view.table;
    let name = name_of(table, seat);
    let Some(seated) = table.seats.get(seat.0).filter(|seated| seated.present) else {
        return DialogOutcome::Closed;
    };
    if event.has_phone(&seated.player) {
        widgets::note(ui, tr!(lang, "plays-on-phone", name = &name));
        if ui.button(tr!(lang, "seat-to-laptop")).clicked() {
            cx.send(EveningChange::TakeSeat(seated.player.identity()));
        }
    } else if !table.real_cards
        && seated.player.is_human()
        && command(ui, tr!(lang, "open-hand", name = &name), Key::O)
    {
        return DialogOutcome::AsksForHand(seat);
    }
    if let Some(name) = player::rename(
        ui,
        cx,
        &event.people,
        &Person::of(&seated.player),
        new_name,
        Some(table),
    ) {
        play(cx, view, Action::Rename { seat, name });
        return DialogOutcome::Closed;
    }
    let figures = cx.settings.cast.table(table);
    let picked = ui.horizontal(|ui| {
        let picked = portraits::figure_picker(ui, cx, &name, figures[seat.0], &figures);
        widgets::note(ui, tr!(lang, "figure-of", name = &name));
        picked
    });
    if let Some(figure) = picked.inner {
        cx.send(PreferenceChange::Figure(seated.player.identity(), figure));
    }
    widgets::caption(ui, tr!(lang, "level-between-turns"));
    let mut level = seated.player.level;
    ui.add_enabled_ui(table.phase == Phase::Choosing, |ui| {
        widgets::levels(ui, &mut level)
    });
    if level != seated.player.level {
        play(cx, view, Action::SetLevel { seat, level });
    }
    if table.real_cards
        && let Some(cards) = counter(
            ui,
            tr!(lang, "correct-hand"),
            seated.cards,
            1..=seated.cards + table.stock,
        )
    {
        play(cx, view, Action::CorrectHand { seat, cards });
    }
    let draws = if seated.player.is_human() {
        Prompt::for_seat(lang, view, seat).draws
    } else {
        Vec::new()
    };
    let actions = draws
        .iter()
        .filter_map(Choice::action)
        .cloned()
        .chain(table.hosts_offers(seat))
        .chain((seat == table.turn && table.may_call_time()).then_some(Action::CallTime));
    action_buttons(ui, cx, view, actions)
}

/// Draws a button for each action. Pressing one plays its action and closes the dialog.
fn action_buttons(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    actions: impl Iterator<Item = Action>,
) -> DialogOutcome {
    for action in actions {
        if ui.button(cx.lang.action(&action, &view.table)).clicked() {
            play(cx, view, action);
            return DialogOutcome::Closed;
        }
    }
    DialogOutcome::Stays
}

fn draw_stock(ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> DialogOutcome {
    let table = &view.table;
    if let Some(cards) = counter(
        ui,
        tr!(cx.lang, "correct-stock"),
        table.stock,
        0..=(table.stock + table.discards).saturating_sub(1),
    ) {
        play(cx, view, Action::CorrectStock { cards });
    }
    widgets::note(ui, tr!(cx.lang, "about-correct-stock"));
    DialogOutcome::Stays
}

fn draw_join(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    event: &EventStatus,
    player: &mut Player,
) -> DialogOutcome {
    let table = &view.table;
    let seat = table.seats.len();
    if let Err(why) = table.has_room() {
        say(ui, cx.lang.refusal(&why), bold(BODY), cx.palette().bad);
        return DialogOutcome::Stays;
    }
    // Players who have left can be brought back.
    let absent_seats = (0..seat)
        .filter(|&index| !table.seats[index].present)
        .map(Seat);
    let offers = absent_seats.flat_map(|absent| table.hosts_offers(absent));
    if let DialogOutcome::Closed = action_buttons(ui, cx, view, offers) {
        return DialogOutcome::Closed;
    }
    widgets::note(ui, tr!(cx.lang, "about-join"));
    let id = Id::new("joining");
    let row = PlayerRow {
        id,
        seat,
        real_cards: table.real_cards,
        shows_all_levels: false,
    };
    let entered = ui
        .horizontal_wrapped(|ui| player::player_fields(ui, cx, event, row, player))
        .inner
        .entered;
    let by_touch = WindowLayout::of(ui).by_touch;
    if player.name.is_empty() && !by_touch && ui.memory(|memory| memory.focused().is_none()) {
        widgets::focus_at_end(ui, id, "");
    }
    // On a phone, Enter only puts the keyboard away, because the level is still to be chosen.
    let entered = entered && !by_touch;
    if !(command(ui, tr!(cx.lang, "deal-in"), Key::Enter) || entered) {
        return DialogOutcome::Stays;
    }
    let mut name = typed::name(&player.name);
    if name.is_empty() {
        name = player::default_name(player, seat, cx.lang);
    }
    let known = table.seat_of(&event.people.identify(&name));
    if let Some(seat) = known.filter(|seat| !table.seats[seat.0].present) {
        play(cx, view, Action::ComeBack(seat));
        return DialogOutcome::Closed;
    }
    let is_seated =
        |name: &str| table.has_name(name) || table.seat_of(&event.people.identify(name)).is_some();
    let name = Player::free_name(&name, is_seated);
    play(
        cx,
        view,
        Action::Join(player::with_person_id(
            Player {
                name,
                ..player.clone()
            },
            &event.people,
        )),
    );
    DialogOutcome::Closed
}

fn draw_undo_warning(ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> DialogOutcome {
    for event in &view.last_step {
        ui.label(cx.lang.event(event, &view.table));
    }
    say(
        ui,
        tr!(cx.lang, "undo-warning"),
        bold(BODY),
        cx.palette().bad,
    );
    if !command(ui, tr!(cx.lang, "undo-anyway"), Key::Enter) {
        return DialogOutcome::Stays;
    }
    cx.send(TableRequest::Play(Entry::Undo, view.version));
    DialogOutcome::Closed
}

fn draw_exposed_warning(ui: &mut Ui, cx: &Cx, view: &PublicView, seat: Seat) -> DialogOutcome {
    say(
        ui,
        tr!(
            cx.lang,
            "exposed-warning",
            name = name_of(&view.table, seat)
        ),
        bold(BODY),
        cx.palette().bad,
    );
    // The key differs from the one that opened this dialog, so that a double press shows no cards.
    if command(ui, tr!(cx.lang, "exposed-anyway"), Key::J) {
        DialogOutcome::OpensHand(seat)
    } else {
        DialogOutcome::Stays
    }
}
