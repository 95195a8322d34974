//! Everyone who has played this evening, on a phone or at the laptop, and their present names.

use crate::merge::Versions;
use crate::rummy::game::{Player, PlayerId};
use serde::{Deserialize, Serialize};

/// Beyond this many people, those who were added first are forgotten.
const MOST_PEOPLE: usize = 1000;

/// A player across games. The id stays the same when the name changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub id: PlayerId,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct People(Vec<Person>);

impl Person {
    pub fn of(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            id: player.identity(),
        }
    }

    /// Compare names without regard to case, since people type their own name in several ways.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

impl People {
    pub(super) fn merged(versions: Versions<Self>) -> Self {
        Self(versions.list(|people| &people.0, |person| &person.id))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Person> {
        self.0.iter()
    }

    pub fn get(&self, id: &PlayerId) -> Option<&Person> {
        self.iter().find(|person| person.id == *id)
    }

    /// Find a person by name. An exact match wins over one that differs in case.
    pub fn called(&self, name: &str) -> Option<&Person> {
        self.iter()
            .filter(|person| person.is_called(name))
            .min_by_key(|person| person.name != name)
    }

    /// The id of whoever has this name now, or else an id that nobody has yet.
    pub fn identify(&self, name: &str) -> PlayerId {
        let unused = || {
            PlayerId(Player::free_name(name, |id| {
                self.iter().any(|person| person.id.0 == id)
            }))
        };
        self.called(name)
            .map_or_else(unused, |person| person.id.clone())
    }

    /// Add a person. Someone who is known already keeps the name that they have now.
    pub fn add_if_new(&mut self, person: Person) {
        if self.get(&person.id).is_none() {
            self.0.drain(..self.0.len().saturating_sub(MOST_PEOPLE - 1));
            self.0.push(person);
        }
    }

    pub(super) fn rename(&mut self, person: &Person) {
        self.0.retain(|known| known.id != person.id);
        self.add_if_new(person.clone());
    }
}
