//! A lay that is contested, with the table at which it was played.

use super::{Event, LayRecord, LayRefusal, PublicView, Table};
use crate::rummy::Lay;

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    record: LayRecord,
    objection: Option<LayRefusal>,
    /// As it was before that turn.
    table: Table,
}

impl Contest {
    pub fn of(event: &Event, view: &PublicView) -> Option<Self> {
        let record = event.lay()?.clone();
        Some(Self { table: view.turn(record.turn)?.table.clone(), objection: event.objection(), record })
    }

    pub fn turn(&self) -> usize {
        self.record.turn
    }

    /// What the game holds against this lay in the contested one's place, if it is legal by itself.
    pub fn objection_to(&self, lay: &Lay) -> Option<LayRefusal> {
        let (was, thrown) = (&self.record, lay.judge().ok()?.thrown);
        if (&lay.cards, &lay.extends, &thrown) == (&was.lay.cards, &was.lay.extends, &was.thrown) {
            // It was judged with the player's hand, or the table has let it stand.
            return self.objection.clone();
        }
        self.table.judge(&LayRecord { lay: lay.clone(), thrown, ..was.clone() }, None).err()
    }
}
