//! The saved state of an event: its guests and their phones, the standings, and the spectators'
//! guesses.

mod bets;
mod guests;
mod invitation;
mod people;
mod poll;
mod quiz;
mod standings;
pub mod timestamp;

#[cfg(test)]
pub mod tests;

pub use bets::Bets;
pub use guests::{
    EncryptionObstacle, Guest, GuestNumber, GuestRole, Guests, JoinRefusal, JoinRequest, Token,
    Transport,
};
pub use invitation::{Invitation, Network, USUAL_PORT};
pub use people::{People, Person};
pub use poll::Poll;
pub use quiz::Quiz;
pub use standings::{Highlight, Results, Standing};
pub use timestamp::Timestamp;

use crate::merge::Versions;
use crate::rummy::game::{Event, Player, PlayerId, PublicView, Table};
use crate::siteswap::typed;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

/// Everything about an event that is saved, and so survives a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub title: String,
    pub programme: Programme,
    /// This computer's address on the network that the host chose.
    pub network: Option<IpAddr>,
    pub guests: Guests,
    pub people: People,
    pub results: Results,
    pub bets: Bets,
    /// Where the big screen is, for as long as it is open.
    pub big_screen: Option<BigScreenPlace>,
    /// The file of the unfinished game that phones or the big screen were showing, or of the latest
    /// game of an unfinished match. It is opened again when they are.
    pub playing: Option<String>,
    /// Whether the audience could see the laptop during that game.
    pub laptop_is_public: bool,
    /// The players who have agreed to be in the video of the best lays.
    pub agreed_to_video: Vec<PlayerId>,
}

/// Where the big screen is open, so that a restart can bring it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BigScreenPlace {
    pub second_window: bool,
    pub monitor: Option<String>,
    pub show_only: bool,
    /// When the big screen was last known to be open.
    pub seen: Timestamp,
}

/// Where the show between games takes its patterns from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Programme {
    #[default]
    Library,
    Favourites,
    /// One of the user's own lists, by its id.
    OwnList(u32),
    /// A list of patterns: the name of its copy in the storage, or the full path of another file.
    List(String),
}

/// A change that the host makes to the evening.
#[derive(Clone, Debug, PartialEq)]
pub enum EveningChange {
    /// Lets a guest play, either as someone new or as the person that they were before.
    Admit(GuestNumber),
    /// Makes a guest a spectator.
    LetWatch(GuestNumber),
    Remove(GuestNumber),
    /// Lets this phone play without encryption, or stops that.
    AllowUnencrypted(GuestNumber, bool),
    /// Gives this person's seat and standing to a guest.
    HandOver(Person, GuestNumber),
    /// Takes this person's seat away from their phone, and leaves it to the laptop.
    TakeSeat(PlayerId),
    /// Renames someone who is not in the running game.
    Rename(Person),
    /// Makes the games of earlier days count in the standings again.
    CountPastGames,
    /// Takes a deleted game out of the standings and the spectators' points.
    ForgetGame(String),
    /// Notes whether this person agrees to be in the video of the best lays.
    AgreeToVideo(PlayerId, bool),
    Title(String),
    Programme(Programme),
    Network(Option<IpAddr>),
    /// Forgets the guests and the standings. The old join code and tokens stop working.
    BeginAnew,
}

impl Evening {
    pub const LONGEST_TITLE: usize = 60;

    /// Merge the changes that two running copies of the program have each made.
    pub fn merged(versions: Versions<Self>) -> Self {
        Self {
            title: versions.pick(|evening| &evening.title),
            programme: versions.pick(|evening| &evening.programme),
            network: versions.pick(|evening| &evening.network),
            guests: Guests::merged(versions.part(|evening| &evening.guests)),
            results: Results::merged(versions.part(|evening| &evening.results)),
            people: People::merged(versions.part(|evening| &evening.people)),
            bets: versions.pick(|evening| &evening.bets),
            big_screen: versions.pick(|evening| &evening.big_screen),
            playing: versions.pick(|evening| &evening.playing),
            laptop_is_public: versions.pick(|evening| &evening.laptop_is_public),
            agreed_to_video: versions.list(|evening| &evening.agreed_to_video, |id| id),
        }
    }

    /// This evening with the games and people of a backup added. The backup's guests only come
    /// along if there are none here, since their numbers would clash.
    pub fn with_backup(&self, backup: Self) -> Self {
        let merged = Self::merged(Versions {
            base: &Self::default(),
            ours: self,
            theirs: &backup,
        });
        let (guests, bets) = match self.guests.iter().next() {
            None => (backup.guests, backup.bets),
            Some(_) => (self.guests.clone(), self.bets.clone()),
        };
        Self {
            title: merged.title,
            people: merged.people,
            results: merged.results,
            guests,
            bets,
            ..self.clone()
        }
    }

    /// Carry out the host's change. `running` is the table of the unfinished game, if there is one.
    pub fn apply(&mut self, change: EveningChange, running: Option<&Table>) {
        match change {
            EveningChange::Admit(guest) => self.admit(guest, running),
            EveningChange::LetWatch(guest) => self.guests.let_watch(guest),
            EveningChange::Remove(guest) => self.guests.remove(guest),
            EveningChange::AllowUnencrypted(guest, is_allowed) => {
                self.guests.allow_unencrypted(guest, is_allowed)
            }
            EveningChange::HandOver(person, guest) => self.hand_over(person, guest),
            EveningChange::TakeSeat(id) => self.guests.take_back(&id),
            EveningChange::Rename(person) => self.rename(&person),
            EveningChange::CountPastGames => self.results.count_past_games(Timestamp::now()),
            EveningChange::ForgetGame(game) => {
                self.results.forget(&game);
                self.bets.forget(&game, &mut self.guests);
            }
            EveningChange::Title(title) => {
                self.title = typed::printable(&title)
                    .chars()
                    .take(Self::LONGEST_TITLE)
                    .collect()
            }
            EveningChange::AgreeToVideo(id, agrees) => {
                self.agreed_to_video.retain(|other| *other != id);
                if agrees {
                    self.agreed_to_video.push(id);
                }
            }
            EveningChange::Programme(programme) => self.programme = programme,
            EveningChange::Network(address) => self.network = address,
            EveningChange::BeginAnew => {
                self.guests = Guests::default();
                self.people = People::default();
                self.results = Results::default();
                self.bets = Bets::default();
                self.playing = None;
                self.agreed_to_video.clear();
            }
        }
    }

    /// Everyone whose seat and standing can be handed over to a phone.
    pub fn known_people(&self, running: Option<&Table>) -> People {
        let mut people = self.people.clone();
        let seated = running
            .into_iter()
            .flat_map(|table| &table.seats)
            .filter(|seated| seated.player.is_human());
        let seated = seated.map(|seated| Person::of(&seated.player));
        for person in self.guests.iter().filter_map(Guest::person).chain(seated) {
            people.add_if_new(person);
        }
        people
    }

    /// Let a guest play. Typing a player's name must not be enough to get their seat, so someone
    /// new gets a name that nobody else has.
    fn admit(&mut self, number: GuestNumber, running: Option<&Table>) {
        let Some(guest) = self
            .guests
            .get(number)
            .filter(|guest| guest.role != GuestRole::Player)
        else {
            return;
        };
        let people = self.known_people(running);
        let person = guest
            .former_id()
            .and_then(|id| people.get(id))
            .cloned()
            .unwrap_or_else(|| {
                let is_taken = |name: &str| {
                    people.called(name).is_some()
                        || running.is_some_and(|table| table.has_name(name))
                };
                let name = Player::free_name(&guest.name, is_taken);
                Person {
                    id: people.identify(&name),
                    name,
                }
            });
        self.hand_over(person, number);
    }

    fn hand_over(&mut self, person: Person, number: GuestNumber) {
        self.guests.hand_over(&person, number);
        self.people.add_if_new(person);
    }

    fn rename(&mut self, person: &Person) {
        self.people.rename(person);
        self.guests.rename(person);
    }

    /// Brings names, points and standings in line with the game, after these events.
    pub fn follow(&mut self, game: &str, view: &PublicView, events: &[Event]) {
        let table = &view.table;
        for seat in table.humans() {
            self.people.add_if_new(Person::of(table.player(seat)));
        }
        for event in events {
            // Undoing a rename changes a name too.
            let event = if let Event::Undone(undone) = event {
                undone
            } else {
                event
            };
            if let Event::Renamed { seat, .. } = *event
                && table
                    .seats
                    .get(seat.0)
                    .is_some_and(|seated| seated.player.is_human())
            {
                self.rename(&Person::of(table.player(seat)));
            }
        }
        self.bets.follow(game, view, &mut self.guests);
        self.results.update(game, table);
    }

    /// Keep a game's results and guesses when saving has moved it to a new file.
    pub fn move_game(&mut self, from: &str, to: &str) {
        self.results.move_game(from, to);
        self.bets.move_game(from, to);
    }

    /// Whether the standings or the spectators' points would change without this game.
    pub fn has_results_of(&self, game: &str) -> bool {
        self.results.has_result_of(game) || self.bets.have_scored_in(game)
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.results.standings(&self.people)
    }

    /// The hardest lays of the evening.
    pub fn highlights(&self) -> Vec<Highlight> {
        self.results.highlights(&self.people)
    }
}
