//! A lay that is contested, with the table at which it was played.

use super::{Event, LayRecord, LayRefusal, PublicView, Table};
use crate::rummy::Lay;

/// A lay from a game that is being judged again.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    record: LayRecord,
    objection: Option<LayRefusal>,
    /// The table as it was before the lay.
    table: Table,
}

impl Contest {
    pub fn of(event: &Event, view: &PublicView) -> Option<Self> {
        let record = event.lay()?.clone();
        Some(Self {
            table: view.turn(record.turn)?.table.clone(),
            objection: event.objection(),
            record,
        })
    }

    pub fn turn(&self) -> usize {
        self.record.turn
    }

    /// Why the game would refuse `lay` in place of the contested one, although it is legal by
    /// itself.
    pub fn objection_to(&self, lay: &Lay) -> Option<LayRefusal> {
        let contested = &self.record;
        let thrown = lay.judge().ok()?.thrown;
        if lay.cards == contested.lay.cards
            && lay.extends == contested.lay.extends
            && thrown == contested.thrown
        {
            // The earlier verdict holds: the lay was judged with the player's hand, or the table
            // has let it stand.
            return self.objection.clone();
        }
        self.table
            .judge(
                &LayRecord {
                    lay: lay.clone(),
                    thrown,
                    ..contested.clone()
                },
                None,
            )
            .err()
    }
}
