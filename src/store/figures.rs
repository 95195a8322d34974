//! Which figure, and so which colour, each player has.

use super::per_player::PerPlayer;
use crate::figure::Figure;
use crate::merge::Versions;
use crate::rummy::game::{PlayerId, Seat, Table};
use serde::{Deserialize, Serialize};

/// The figure that each player has picked or was given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerFigures(PerPlayer<Figure>);

impl PlayerFigures {
    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(PerPlayer::merged(versions.part(|figures| &figures.0)))
    }

    pub fn of(&self, id: &PlayerId) -> Option<Figure> {
        self.0.get(id)
    }

    pub fn pick(&mut self, id: PlayerId, figure: Figure) {
        self.0.insert(id, figure);
    }

    /// Returns a different figure for each player of a group. A player who has none, or the same as
    /// an earlier player, is given the free figure that the fewest people have.
    pub fn group(&self, ids: impl IntoIterator<Item = PlayerId>) -> Vec<Figure> {
        let picks = Vec::from_iter(ids.into_iter().map(|id| self.of(&id)));
        let mut figures: Vec<Figure> = Vec::new();
        for &pick in &picks {
            let usage = |&figure: &Figure| {
                let is_taken = figures.contains(&figure) || picks.contains(&Some(figure));
                let owners = self.0.values().filter(|&other| other == figure).count();
                (is_taken, owners)
            };
            let figure = match pick {
                Some(picked) if !figures.contains(&picked) => picked,
                _ => Figure::all().min_by_key(usage).unwrap_or_default(),
            };
            figures.push(figure);
        }
        figures
    }

    /// Returns the figure of each seat at the table.
    pub fn table(&self, table: &Table) -> Vec<Figure> {
        self.group(table.identities())
    }

    pub fn seat(&self, table: &Table, seat: Seat) -> Figure {
        self.table(table).get(seat.0).copied().unwrap_or_default()
    }

    /// Stores the figures that the new players of a group are given, so that they keep them.
    pub fn assign_to_newcomers(&mut self, ids: impl IntoIterator<Item = PlayerId>) {
        let ids = Vec::from_iter(ids);
        let figures = self.group(ids.clone());
        for (id, figure) in ids.into_iter().zip(figures) {
            if self.of(&id).is_none() {
                self.pick(id, figure);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn group(figures: &PlayerFigures, names: &str) -> Vec<usize> {
        figures
            .group(names.chars().map(|name| PlayerId(name.into())))
            .into_iter()
            .map(Figure::number)
            .collect()
    }

    #[test]
    fn picks_are_kept_and_no_two_of_a_group_look_alike() {
        let mut figures = PlayerFigures::default();
        assert_eq!(group(&figures, "abc"), [1, 2, 3]);
        for name in ["b", "c"] {
            figures.pick(PlayerId(name.into()), Figure::default());
        }
        assert_eq!(group(&figures, "abc"), [2, 1, 3]);
        assert_eq!(group(&figures, "cd"), [1, 2]);
        assert_eq!(group(&figures, "de"), [2, 3]);
    }
}
