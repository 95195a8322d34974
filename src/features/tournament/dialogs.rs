//! The tournament's dialogs, which the host's screen and the big screen share.

use super::name_field::NameField;
use super::result_form::ResultForm;
use crate::evening::{EveningChange, Person};
use crate::rummy::game::Player;
use crate::siteswap::typed;
use crate::text::tr;
use crate::tournament::{PlayerNumber, Round, TableId, Tournament, TournamentChange};
use crate::widgets::context::Cx;
use crate::widgets::{self, Field, FieldKind, frame};
use egui::{Id, Ui};

const WIDTH: f32 = 560.0;

pub enum TournamentDialog {
    Result(ResultForm),
    /// A player is being changed. The string is their name as it is typed so far.
    Player(PlayerNumber, String),
    Latecomer {
        field: NameField,
        is_new: bool,
    },
    Discard,
}

impl TournamentDialog {
    pub fn result(tournament: &Tournament, id: TableId) -> Option<Self> {
        ResultForm::open(tournament, id).map(Self::Result)
    }

    pub fn player(tournament: &Tournament, player: PlayerNumber) -> Self {
        Self::Player(player, tournament.name(player).to_owned())
    }

    pub fn latecomer() -> Self {
        Self::Latecomer {
            field: NameField::default(),
            is_new: true,
        }
    }

    /// Draws the dialog if there is one, and forgets it when it closes.
    pub fn draw(open: &mut Option<Self>, ui: &Ui, cx: &mut Cx, tournament: &Tournament) {
        let Some(dialog) = open else { return };
        let is_done = match dialog {
            Self::Result(form) => {
                frame::dialog(ui, "result", WIDTH, |ui| form.draw(ui, cx, tournament))
            }
            Self::Player(player, name) => frame::dialog(ui, "entrant", WIDTH, |ui| {
                draw_player(ui, cx, tournament, *player, name)
            }),
            Self::Latecomer { field, is_new } => frame::dialog(ui, "latecomer", WIDTH, |ui| {
                frame::dialog_title(ui, tr!(cx.lang, "tournament-latecomer"));
                if widgets::is_time_to_focus(ui, is_new) {
                    widgets::focus_at_end(ui, NameField::id(), "");
                }
                field.draw(ui, cx, &tr!(cx.lang, "roster-one"))
                    || ui.button(tr!(cx.lang, "cancel")).clicked()
            }),
            Self::Discard => frame::dialog(ui, "discard", WIDTH, |ui| draw_discard(ui, cx)),
        };
        if is_done != Some(false) {
            *open = None;
        }
    }
}

fn draw_discard(ui: &mut Ui, cx: &mut Cx) -> bool {
    frame::dialog_title(ui, tr!(cx.lang, "tournament-new"));
    ui.label(tr!(cx.lang, "tournament-about-new"));
    let buttons = |ui: &mut Ui| {
        let is_confirmed = ui
            .add(widgets::primary(tr!(cx.lang, "tournament-new-really")))
            .clicked();
        if is_confirmed {
            cx.send(TournamentChange::Discard);
        }
        is_confirmed || ui.button(tr!(cx.lang, "cancel")).clicked()
    };
    ui.horizontal_wrapped(buttons).inner
}

fn draw_player(
    ui: &mut Ui,
    cx: &mut Cx,
    tournament: &Tournament,
    player: PlayerNumber,
    typed_name: &mut String,
) -> bool {
    let lang = cx.lang;
    let Some(entrant) = tournament.roster().get(player) else {
        return true;
    };
    frame::dialog_title(ui, &entrant.name);

    let mut change = None;
    if let Some((_, round)) = tournament
        .current_round()
        .filter(|(_, round)| !round.is_finished() && !entrant.has_left())
    {
        widgets::caption(ui, tr!(lang, "tournament-move-to"));
        change = ui
            .horizontal_wrapped(|ui| draw_moves(ui, cx, round, player))
            .inner;
    }

    widgets::caption(ui, tr!(lang, "field-level"));
    let mut level = entrant.level;
    if widgets::levels(ui, &mut level) {
        cx.send(TournamentChange::SetLevel(player, level));
    }

    let caption = tr!(lang, "rename");
    let field = Field {
        limit: Player::LONGEST_NAME,
        ..Field::new(Id::new("entrant's name"), &caption, "", FieldKind::Name)
    };
    let is_entered = field.show(ui, cx, typed_name).entered;
    let renamed = Person {
        id: entrant.id.clone(),
        name: typed::name(typed_name),
    };
    let is_taken = tournament
        .roster()
        .iter()
        .any(|other| other.id != renamed.id && renamed.is_called(&other.name));
    if is_taken {
        widgets::note(ui, tr!(lang, "roster-already-there", names = &renamed.name));
    }

    let buttons = |ui: &mut Ui| {
        let is_closed = ui.add(widgets::primary(tr!(lang, "close"))).clicked();
        let (label, leaving) = match (entrant.has_left(), tournament.rounds()) {
            (true, _) => (
                tr!(lang, "tournament-is-back"),
                TournamentChange::ComeBack(player),
            ),
            (false, []) => (tr!(lang, "roster-remove"), TournamentChange::Leave(player)),
            (false, _) => (
                tr!(lang, "tournament-has-left"),
                TournamentChange::Leave(player),
            ),
        };
        if ui.button(label).clicked() {
            change = Some(leaving);
        }
        is_closed
    };
    let is_done = ui.horizontal_wrapped(buttons).inner || is_entered || change.is_some();
    if is_done && !is_taken && !renamed.name.is_empty() && renamed.name != entrant.name {
        cx.send(EveningChange::Rename(renamed));
    }
    cx.send_all(change);
    is_done
}

/// Draws a button for each place that a player can be moved to.
fn draw_moves(
    ui: &mut Ui,
    cx: &Cx,
    round: &Round,
    player: PlayerNumber,
) -> Option<TournamentChange> {
    let lang = cx.lang;
    let tables = round.tables.len();
    let mut places = Vec::from_iter((0..tables).map(|table| {
        (
            Some(table),
            tr!(lang, "tournament-table", number = table + 1),
        )
    }));
    if tables < Round::MOST_TABLES && !round.is_final() {
        places.push((Some(tables), tr!(lang, "tournament-new-table")));
    }
    places.push((None, tr!(lang, "tournament-no-table")));
    let mut change = None;
    for (table, label) in places {
        if widgets::chip(ui, &label, table == round.table_of(player)).clicked() {
            change = Some(TournamentChange::Move(player, table));
        }
    }
    change
}
