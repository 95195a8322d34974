//! The state that a game's screens need besides its views: the round count, the figure's
//! performance, and the phones and big screen of the event.

use crate::evening::People;
use crate::prompt::Prompt;
use crate::rummy::first_game::Explanation;
use crate::rummy::game::{Count, Event, Player, PlayerId, PublicView, Seat, Table};
use crate::stage::playback::SharedPerformance;
use crate::text::Lang;
use bevy::prelude::*;

/// Public information about the open game that is not part of its views.
#[derive(Resource, Clone, Default)]
pub struct GameStatus {
    /// The count of the performance that is under way, as everyone may see it.
    pub count: Count,
    /// How much of its rounds the figure has juggled, from 0 to 1.
    pub progress: f32,
    /// The performance in which the figure juggles a player's hidden lay, while there is one.
    pub live: Option<SharedPerformance>,
    /// The turns of which there is a clip. The video feature fills this in.
    pub filmed_turns: Vec<usize>,
    /// Whether a contest is open, for which computer players wait. The contest feature sets this.
    pub is_contested: bool,
    /// Whether this is the guided first game, and what its guide explains just now.
    pub is_guided: bool,
    pub explanation: Option<Explanation>,
    /// The state of the event. The event feature fills this in.
    pub event: EventStatus,
}

/// What a game must know of the event around it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventStatus {
    /// The admitted guests.
    pub phone_players: Vec<Player>,
    /// The admitted guests whose phone is locked or out of reach.
    pub away: Vec<PlayerId>,
    /// The admitted guests who play on the laptop, because their phone's connection is not
    /// encrypted and they have no permission to play without encryption.
    pub on_laptop: Vec<PlayerId>,
    /// Everyone who has played this evening, or is about to.
    pub people: People,
    /// How many guests have asked to play.
    pub waiting: usize,
    /// While a tournament is on, this is the number of its results and questions that wait for the host.
    pub tournament_tasks: Option<usize>,
    /// The audience can see the laptop's screen.
    pub laptop_is_public: bool,
    /// A big screen is open, and shows the game rather than the show.
    pub is_on_big_screen: bool,
    /// People can follow the game on the big screen, even if the laptop does not show the table.
    pub is_followed_elsewhere: bool,
}

impl EventStatus {
    /// Whether this player plays on a phone.
    pub fn has_phone(&self, player: &Player) -> bool {
        let id = player.identity();
        let is_admitted = self
            .phone_players
            .iter()
            .any(|guest| guest.identity() == id);
        player.is_human() && is_admitted && !self.on_laptop.contains(&id)
    }

    /// Whether this seat's dealt cards are on a phone. The laptop then does not show them.
    pub fn has_hand_on_phone(&self, table: &Table, seat: Seat) -> bool {
        !table.real_cards
            && table
                .seats
                .get(seat.0)
                .is_some_and(|seated| self.has_phone(&seated.player))
    }

    /// The seat of the only human among computer players, whose hand may be shown openly. It is
    /// None once another human has sat at this table, even in a step that was undone, because that
    /// person may still be looking.
    pub fn lone_human(&self, view: &PublicView) -> Option<Seat> {
        let table = &view.table;
        let has_several_humans = table
            .seats
            .iter()
            .filter(|seated| seated.player.is_human())
            .count()
            > 1;
        let has_human_joined = view
            .log
            .iter()
            .any(|(_, event)| matches!(event, Event::Joined(_, player) if player.is_human()));
        if has_several_humans || has_human_joined || table.real_cards || self.laptop_is_public {
            return None;
        }
        table
            .humans()
            .next()
            .filter(|&seat| !self.has_hand_on_phone(table, seat))
    }
}

impl GameStatus {
    /// The prompt that the table and the big screen show now.
    pub fn prompt(&self, lang: Lang, view: &PublicView) -> Prompt {
        let table = &view.table;
        let on_phones = Vec::from_iter(
            table
                .humans()
                .filter(|&seat| self.event.has_phone(table.player(seat))),
        );
        Prompt::for_table(lang, view, self.count, &on_phones)
    }
}
