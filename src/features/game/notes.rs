//! The round count and the drafts. They are stored beside the game, for the table, the big screen and the phones.

use super::TableSystems;
use super::computers::ComputerPace;
use super::requests::Play;
use super::requests::TableRequest;
use super::status::GameStatus;
use super::views::HiddenPerformance;
use super::views::{GameUpdate, GameViews};
use crate::rummy::game::{Action, Count, Entry};
use crate::shell::stored;
use crate::shell::stored::Stored;
use crate::store::Notebook;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    stored::keep::<Notebook>(app);

    let systems =
        (take_notes.in_set(TableSystems::Collect), (follow_moves, publish).chain().in_set(TableSystems::Present));
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<GameViews>));
}

fn take_notes(
    mut notebook: ResMut<Stored<Notebook>>,
    mut requests: MessageReader<TableRequest>,
    (game, in_the_air): (Res<GameViews>, Res<HiddenPerformance>),
    mut plays: MessageWriter<Play>,
) {
    let (view, table) = (&game.views.public, &game.views.public.table);
    let counted = view.performance.filter(|_| table.guessing().is_some() && !table.figure_performs());
    for request in requests.read() {
        match (request, counted) {
            (TableRequest::KeepDraft(slot, draft), _) => {
                notebook.change(&game.id, |notes| notes.set_draft(*slot, draft.clone()))
            }
            (&TableRequest::CountAgain(count), Some(performance)) => {
                notebook.change(&game.id, |notes| notes.set_count(performance, count))
            }
            (&TableRequest::CountOn(change), Some(performance)) => notebook.change(&game.id, |notes| {
                let count = match notes.count(performance).plus(change) {
                    Count::Rounds(done) => Count::Rounds(done.min(table.rules.rounds)),
                    throws => throws,
                };
                notes.set_count(performance, count);
                // Only on a tap, or undoing the end would at once end it again.
                if change > 0 && count.completes(table.rules.rounds, in_the_air.period) == Some(true) {
                    plays.write(Play::new(Entry::Do(Action::RoundsDone), view.version));
                }
            }),
            _ => {}
        }
    }
}

fn follow_moves(mut happened: MessageReader<GameUpdate>, mut notebook: ResMut<Stored<Notebook>>, game: Res<GameViews>) {
    for news in happened.read() {
        if let GameUpdate::Moved(from) = news {
            let old = notebook.of(from);
            notebook.change(&game.id, |notes| *notes = old);
        }
    }
}

fn publish(
    mut status: ResMut<GameStatus>,
    notebook: Res<Stored<Notebook>>,
    game: Res<GameViews>,
    pace: Res<ComputerPace>,
) {
    let view = &game.views.public;
    status.progress = pace.progress() as f32;
    status.count = match view.table.figure_performs() {
        // In quarters: a count that went up with every round would tell the pattern's length.
        true => Count::Rounds(view.table.rules.rounds * (pace.progress() * 4.0) as usize / 4),
        false => view.performance.map(|performance| notebook.of(&game.id).count(performance)).unwrap_or_default(),
    };
}
