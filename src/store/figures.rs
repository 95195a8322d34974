//! Which figure, and so which colour, each player has.

use crate::figure::Figure;
use crate::merge::Versions;
use crate::rummy::game::{PlayerId, Seat, Table};
use serde::{Deserialize, Serialize};

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerFigures(Vec<(PlayerId, Figure)>);

impl PlayerFigures {
    /// Beyond it the earliest are forgotten.
    const MOST: usize = 500;

    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(versions.list(|own| &own.0, |(id, _)| id))
    }

    pub fn of(&self, id: &PlayerId) -> Option<Figure> {
        self.0.iter().find(|(own, _)| own == id).map(|&(_, figure)| figure)
    }

    pub fn pick(&mut self, id: PlayerId, figure: Figure) {
        self.0.retain(|(own, _)| *own != id);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
        self.0.push((id, figure));
    }

    /// A different one for each of a group. Whoever has none, or that of someone before them, is given the one
    /// that fewest people have.
    pub fn group(&self, ids: impl IntoIterator<Item = PlayerId>) -> Vec<Figure> {
        let picks = Vec::from_iter(ids.into_iter().map(|id| self.of(&id)));
        let mut figures: Vec<Figure> = Vec::new();
        for pick in &picks {
            let wear = |&figure: &Figure| {
                let is_taken = figures.contains(&figure) || picks.contains(&Some(figure));
                (is_taken, self.0.iter().filter(|(_, own)| *own == figure).count())
            };
            let given = || Figure::all().min_by_key(wear).unwrap_or_default();
            figures.push(pick.filter(|pick| !figures.contains(pick)).unwrap_or_else(given));
        }
        figures
    }

    /// One for each seat.
    pub fn table(&self, table: &Table) -> Vec<Figure> {
        self.group(table.seats.iter().map(|seated| seated.player.identity()))
    }

    pub fn seat(&self, table: &Table, seat: Seat) -> Figure {
        self.table(table).get(seat.0).copied().unwrap_or_default()
    }

    /// Newcomers keep the figure that they are given.
    pub fn welcome(&mut self, table: &Table) {
        for (seated, figure) in table.seats.iter().zip(self.table(table)) {
            if self.of(&seated.player.identity()).is_none() {
                self.pick(seated.player.identity(), figure);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn group(cast: &PlayerFigures, names: &str) -> Vec<usize> {
        cast.group(names.chars().map(|name| PlayerId(name.into()))).into_iter().map(Figure::number).collect()
    }

    #[test]
    fn picks_are_kept_and_no_two_of_a_group_look_alike() {
        let mut cast = PlayerFigures::default();
        assert_eq!(group(&cast, "abc"), [1, 2, 3]);
        ["b", "c"].into_iter().for_each(|name| cast.pick(PlayerId(name.into()), Figure::default()));
        assert_eq!(group(&cast, "abc"), [2, 1, 3]);
        assert_eq!(group(&cast, "cd"), [1, 2]);
        assert_eq!(group(&cast, "de"), [2, 3]);
    }
}
