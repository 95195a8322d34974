//! The timing of the animation that reveals a lay. The picture and the sounds both follow it.

use crate::rummy::game::{Event, LayRecord};
use crate::siteswap::Numbers;

/// The seconds before the first of the dealt cards turns over.
const DEALT_CARDS_DELAY: f32 = 1.3;
/// Real cards turn over sooner, because the audience has seen who recognised the lay while they
/// were typed.
const REAL_CARDS_DELAY: f32 = 0.4;
/// How long one card takes to turn over.
const FLIP_SECONDS: f32 = 0.36;
/// All cards begin to turn within this time, however many there are.
const ALL_FLIPS_SECONDS: f32 = 2.0;
/// The longest time from one card to the next.
const MAX_FLIP_INTERVAL: f32 = 0.45;
const MAX_FLIP_SOUNDS: usize = 8;
/// The seconds from the last card to the verdict.
const VERDICT_DELAY: f32 = 0.35;
const SUBTRACTION_SECONDS: f32 = 0.8;
/// How long the figures juggle a winning lay before the winner is shown.
const WIN_DELAY: f32 = 3.5;
/// How long the figures juggle any other lay.
const JUGGLING_SECONDS: f32 = 14.0;

/// The timeline of one reveal: the cards turn over, the verdict appears, and the figures juggle the
/// lay. All times are in seconds after the lay.
#[derive(Clone, Copy, Debug)]
pub struct RevealTimeline {
    cards: usize,
    /// The time until the first card moves.
    delay: f32,
    /// Whether the thrown numbers differ from the cards, so that a subtraction is shown.
    subtracts: bool,
}

impl RevealTimeline {
    pub fn of(record: &LayRecord, real_cards: bool) -> Self {
        let delay = if real_cards {
            REAL_CARDS_DELAY
        } else {
            DEALT_CARDS_DELAY
        };
        Self::new(&record.lay.laid(), &record.thrown, delay)
    }

    pub fn new(laid: &Numbers, thrown: &Numbers, delay: f32) -> Self {
        Self {
            cards: laid.len(),
            delay,
            subtracts: laid != thrown,
        }
    }

    /// Whether this event ends a reveal early. The game never waits for the animation.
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

    /// The time at which the card at this index begins to turn.
    fn flip_start(self, index: usize) -> f32 {
        let interval = (ALL_FLIPS_SECONDS / self.cards as f32).min(MAX_FLIP_INTERVAL);
        self.delay + index as f32 * interval
    }

    /// The times at which a card is heard, which is when its face comes into view. A long lay has a
    /// sound for only some of its cards, evenly spread.
    pub fn flip_sound_times(&self) -> impl Iterator<Item = f32> + use<> {
        let reveal = *self;
        let stride = reveal.cards.div_ceil(MAX_FLIP_SOUNDS).max(1);
        (0..reveal.cards)
            .step_by(stride)
            .map(move |index| reveal.flip_start(index) + FLIP_SECONDS / 2.0)
    }

    /// How far the card at this index has turned, from −1 for face down to 1 for face up.
    pub fn face(self, index: usize, seconds: f32) -> f32 {
        let progress = ((seconds - self.flip_start(index)) / FLIP_SECONDS).clamp(0.0, 1.0);
        -(progress * std::f32::consts::PI).cos()
    }

    /// The time at which the last card lies face up.
    fn flips_end(self) -> f32 {
        self.flip_start(self.cards.saturating_sub(1)) + FLIP_SECONDS
    }

    /// The time at which the verdict appears, and the subtraction if there is one.
    pub fn verdict_time(self) -> f32 {
        self.flips_end() + VERDICT_DELAY
    }

    /// The time from which the figures juggle the lay with its numbers shown.
    pub fn juggling_time(self) -> f32 {
        self.verdict_time()
            + if self.subtracts {
                SUBTRACTION_SECONDS
            } else {
                0.0
            }
    }

    /// The time at which the winner is shown, if the lay wins the game.
    pub fn win_time(self) -> f32 {
        self.juggling_time() + WIN_DELAY
    }

    /// The time at which the reveal ends, unless an event cuts it short.
    pub fn end_time(self) -> f32 {
        self.juggling_time() + JUGGLING_SECONDS
    }
}
