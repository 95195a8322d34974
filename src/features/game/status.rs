//! What the screens of a game show beside its views.

use crate::evening::People;
use crate::prompt::Prompt;
use crate::rummy::game::Event;
use crate::rummy::game::{Count, Player, PlayerId, PublicView, Seat, Table};
use crate::stage::playback::SharedPerformance;
use crate::text::Lang;
use bevy::prelude::*;

#[derive(Resource, Clone, Default)]
pub struct GameStatus {
    /// The count of the performance that is under way, as everyone may see it.
    pub count: Count,
    /// How much of its rounds the figure has juggled, from 0 to 1.
    pub progress: f32,
    /// The figure's performance for a player.
    pub live: Option<SharedPerformance>,
    /// The turns of which there is a clip. The video feature fills this in.
    pub filmed_turns: Vec<usize>,
    /// The event feature fills this in.
    pub event: EventStatus,
}

/// What a game must know of the event around it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventStatus {
    /// The admitted guests.
    pub phone_players: Vec<Player>,
    /// Those of them whose phone is locked, or out of reach.
    pub away: Vec<PlayerId>,
    /// Those of them who play on the laptop, because their phone has neither encryption nor leave to go without.
    pub on_laptop: Vec<PlayerId>,
    /// Everyone who has played this evening, or is about to.
    pub people: People,
    /// How many guests have asked to play.
    pub waiting: usize,
    /// The audience can see the laptop's screen.
    pub laptop_is_public: bool,
    /// A big screen is open, and shows the game rather than the show.
    pub is_on_big_screen: bool,
    /// People can follow the game on the big screen, although the laptop does not show the table.
    pub is_followed_elsewhere: bool,
}

impl EventStatus {
    pub fn has_phone(&self, player: &Player) -> bool {
        let id = player.identity();
        let is_admitted = self.phone_players.iter().any(|guest| guest.identity() == id);
        player.is_human() && is_admitted && !self.on_laptop.contains(&id)
    }

    /// Whether this seat's dealt cards are on a phone. The laptop then does not show them.
    pub fn has_hand_on_phone(&self, table: &Table, seat: Seat) -> bool {
        !table.real_cards && table.seats.get(seat.0).is_some_and(|seated| self.has_phone(&seated.player))
    }

    /// The one human among computer players, whose hand may lie open. Once another has sat at this table, even in a
    /// step that was undone, they may still be looking.
    pub fn lone_human(&self, view: &PublicView) -> Option<Seat> {
        let table = &view.table;
        let has_had_company = table.seats.iter().filter(|seated| seated.player.is_human()).count() > 1
            || view.log.iter().any(|(_, event)| matches!(event, Event::Joined(_, player) if player.is_human()));
        if has_had_company || table.real_cards || self.laptop_is_public {
            return None;
        }
        table.humans().next().filter(|&seat| !self.has_hand_on_phone(table, seat))
    }
}

impl GameStatus {
    /// What the table and the big screen ask now.
    pub fn prompt(&self, lang: Lang, view: &PublicView) -> Prompt {
        let table = &view.table;
        let on_phones = Vec::from_iter(table.humans().filter(|&seat| self.event.has_phone(table.player(seat))));
        Prompt::for_table(lang, view, self.count, &on_phones)
    }
}
