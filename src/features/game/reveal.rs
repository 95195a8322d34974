//! When each part of a reveal comes, in seconds after the lay. The picture and the sounds both follow it.

use crate::rummy::game::{Event, LayRecord};
use crate::siteswap::Numbers;

const TURN: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct Reveal {
    cards: usize,
    /// Until the first card moves.
    lead: f32,
    subtracts: bool,
}

impl Reveal {
    /// With real cards, the hall has seen who has it while they were typed.
    pub fn of(record: &LayRecord, real_cards: bool) -> Self {
        Self::new(&record.lay.laid(), &record.thrown, if real_cards { 0.4 } else { 1.3 })
    }

    pub fn new(laid: &Numbers, thrown: &Numbers, lead: f32) -> Self {
        Self { cards: laid.len(), lead, subtracts: laid != thrown }
    }

    /// The game never waits for the show.
    pub fn is_cut_short_by(event: &Event) -> bool {
        matches!(
            event,
            Event::Performs(_)
                | Event::ShowsTrick(_)
                | Event::Undone(_)
                | Event::Corrected { .. }
                | Event::PlayedAgainFrom(_)
        )
    }

    fn start(self, place: usize) -> f32 {
        self.lead + place as f32 * (2.0 / self.cards as f32).min(0.45)
    }

    /// When each of the first cards shows its face.
    pub fn flips(&self) -> impl Iterator<Item = f32> + use<> {
        let own = *self;
        (0..own.cards).step_by(own.cards.div_ceil(8).max(1)).map(move |place| own.start(place) + TURN / 2.0)
    }

    /// From −1, face down, to 1.
    pub fn face(self, place: usize, seconds: f32) -> f32 {
        -(((seconds - self.start(place)) / TURN).clamp(0.0, 1.0) * std::f32::consts::PI).cos()
    }

    pub fn turned(self) -> f32 {
        self.start(self.cards.saturating_sub(1)) + TURN
    }

    /// Also when the subtraction comes.
    pub fn verdict(self) -> f32 {
        self.turned() + 0.35
    }

    /// From here on the figures juggle the lay in the open.
    pub fn thrown(self) -> f32 {
        self.verdict() + if self.subtracts { 0.8 } else { 0.0 }
    }

    pub fn win(self) -> f32 {
        self.thrown() + 3.5
    }

    /// If nothing else happens before.
    pub fn end(self) -> f32 {
        self.thrown() + 14.0
    }
}
