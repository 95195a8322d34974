//! The game's notes, which hold the round count and the drafts. They are stored beside the game,
//! and the table, the big screen and the phones share them.

use super::GameSystems;
use super::computers::ComputerPace;
use super::requests::{Play, TableRequest};
use super::status::GameStatus;
use super::views::{GameUpdate, GameViews, HiddenPerformance};
use crate::rummy::game::{Action, Count, Entry};
use crate::shell::stored::{self, Stored};
use crate::store::Notebook;
use bevy::prelude::*;

/// The figure's rounds are shown in this many steps. A count that went up with every round would
/// give away the length of the hidden pattern.
const FIGURE_COUNT_STEPS: usize = 4;

pub fn plugin(app: &mut App) {
    stored::keep::<Notebook>(app);

    let systems = (
        update_notes.in_set(GameSystems::Collect),
        (copy_notes_to_new_file, publish_count)
            .chain()
            .in_set(GameSystems::Present),
    );
    app.add_systems(
        Update,
        systems.distributive_run_if(resource_exists::<GameViews>),
    );
}

/// Store drafts and changes to the count. A count that completes the rounds ends the performance.
fn update_notes(
    mut notebook: ResMut<Stored<Notebook>>,
    mut requests: MessageReader<TableRequest>,
    game: Res<GameViews>,
    hidden: Res<HiddenPerformance>,
    mut plays: MessageWriter<Play>,
) {
    let view = &game.views.public;
    let table = &view.table;
    // People only count when a person juggles. The figure counts its own rounds.
    let is_counted_by_people = table.guessing().is_some() && !table.figure_performs();
    let counted_performance = if is_counted_by_people {
        view.performance
    } else {
        None
    };
    for request in requests.read() {
        match (request, counted_performance) {
            (TableRequest::KeepDraft(slot, draft), _) => {
                notebook.change(&game.id, |notes| notes.set_draft(*slot, draft.clone()))
            }
            (&TableRequest::SetCount(count), Some(performance)) => {
                notebook.change(&game.id, |notes| notes.set_count(performance, count))
            }
            (&TableRequest::AddToCount(change), Some(performance)) => {
                notebook.change(&game.id, |notes| {
                    let count = match notes.count(performance).plus(change) {
                        Count::Rounds(done) => Count::Rounds(done.min(table.rules.rounds)),
                        throws => throws,
                    };
                    notes.set_count(performance, count);
                    // Only counting up ends the performance. If a full count were enough, undoing the
                    // end would at once end it again.
                    if change > 0
                        && count.completes(table.rules.rounds, hidden.period) == Some(true)
                    {
                        plays.write(Play::new(Entry::Do(Action::RoundsDone), view.version));
                    }
                })
            }
            _ => {}
        }
    }
}

/// Notes are stored under the game's file name, so they must follow a game that moves to a new one.
fn copy_notes_to_new_file(
    mut updates: MessageReader<GameUpdate>,
    mut notebook: ResMut<Stored<Notebook>>,
    game: Res<GameViews>,
) {
    for update in updates.read() {
        if let GameUpdate::Moved(old_id) = update {
            let old_notes = notebook.of(old_id);
            notebook.change(&game.id, |notes| *notes = old_notes);
        }
    }
}

fn publish_count(
    mut status: ResMut<GameStatus>,
    notebook: Res<Stored<Notebook>>,
    game: Res<GameViews>,
    pace: Res<ComputerPace>,
) {
    let view = &game.views.public;
    status.progress = pace.progress() as f32;
    status.count = if view.table.figure_performs() {
        let steps_done = (pace.progress() * FIGURE_COUNT_STEPS as f64) as usize;
        Count::Rounds(view.table.rules.rounds * steps_done / FIGURE_COUNT_STEPS)
    } else if let Some(performance) = view.performance {
        notebook.of(&game.id).count(performance)
    } else {
        Count::default()
    };
}
