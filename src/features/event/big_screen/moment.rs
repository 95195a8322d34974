//! Which moment of a game the big screen shows, and since when.

use super::view::GameView;
use crate::features::game::reveal::Reveal;
use crate::rummy::game::{Event, Phase, Seat};

/// Then the show takes over.
const WINNER_SECONDS: f32 = 20.0;
/// For a turn that ends without a lay.
const MISSED_SECONDS: f32 = 5.5;
const WRONG_SECONDS: f32 = 2.4;
const RECOUNT_SECONDS: f32 = 4.5;
/// Long enough to read who draws, even if the next player begins at once.
const DRAW_SECONDS: f64 = 3.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Moment {
    #[default]
    Turn,
    Performance,
    /// Real cards are being typed, after this player recognised them.
    Showing(Option<Seat>),
    /// A lay, or one that went back.
    Lay(Event),
    /// A trick that was recognised, a pattern that was not, or a drop.
    Ended(Event),
    Win,
    Over,
}

#[derive(Default)]
pub struct MomentTracker {
    game: String,
    /// How much of the game's log has been followed.
    seen: Option<usize>,
    /// The latest event that has a picture of its own, and when it came.
    cue: Option<(Event, f64)>,
    pub moment: Moment,
    since: f64,
    turn: usize,
    wrong_guess: Option<f64>,
    last_draw: Option<f64>,
    count: usize,
    recount: Option<f64>,
    now: f64,
}

impl MomentTracker {
    pub fn has_just_drawn(&self) -> bool {
        self.last_draw.is_some_and(|since| self.now - since < DRAW_SECONDS)
    }

    /// `count` is that of the rounds or throws. Returns whether the game has moved on.
    pub fn follow(&mut self, GameView { name, view, .. }: GameView, count: usize, now: f64) -> bool {
        if self.game != name || self.seen.is_some_and(|seen| seen > view.log.len()) {
            *self = Self { game: name.to_owned(), since: now, ..Self::default() };
        }
        let (table, seen) = (&view.table, self.seen.replace(view.log.len()));
        let news = seen
            .map_or(view.last_step.clone(), |seen| view.log[seen..].iter().map(|(_, event)| event.clone()).collect());
        // A screen that has only just opened has shown nobody the last draw.
        if seen.is_none() {
            self.last_draw = Some(now);
        }
        for event in &news {
            self.cue.take_if(|_| Reveal::is_cut_short_by(event));
            match event {
                Event::Laid(_)
                | Event::WentBack(..)
                | Event::Recognised(_)
                | Event::NotRecognised(_)
                | Event::Dropped(_) => self.cue = Some((event.clone(), now)),
                Event::Corrected { after, .. } => {
                    self.cue =
                        view.latest_lay().filter(|&latest| after.contains(latest)).map(|latest| (latest.clone(), now))
                }
                Event::WrongGuess(..) => self.wrong_guess = Some(now),
                Event::Drew(..) => self.last_draw = Some(now),
                _ => {}
            }
        }
        let lasts = |(event, since): &(Event, f64)| {
            let reveal = event.lay().map(|record| Reveal::of(record, table.real_cards));
            ((now - since) as f32)
                < reveal.map_or(MISSED_SECONDS, if table.winners().is_some() { Reveal::win } else { Reveal::end })
        };
        self.cue.take_if(|cue| !lasts(cue));
        let moment = match (&table.phase, &self.cue) {
            (Phase::Performing(_) | Phase::Trick(_), _) => Moment::Performance,
            (Phase::Showing { recogniser, .. }, _) => Moment::Showing(*recogniser),
            (_, Some((event, _))) if event.lay().is_some() => Moment::Lay(event.clone()),
            (_, Some((event, _))) => Moment::Ended(event.clone()),
            (Phase::Over { .. }, _) if self.moment == Moment::Over => Moment::Over,
            (Phase::Over { .. }, _) if self.moment == Moment::Win && self.seconds() > WINNER_SECONDS => Moment::Over,
            (Phase::Over { .. }, _) => Moment::Win,
            _ => Moment::Turn,
        };
        let is_next_turn = std::mem::replace(&mut self.turn, table.turns) != table.turns
            && matches!(moment, Moment::Turn | Moment::Performance);
        if moment != self.moment || is_next_turn {
            (self.moment, self.since, self.recount, self.count) = (moment, now, None, 0);
        }
        // One less is a slip of the counter; back to nothing is a drop.
        if std::mem::replace(&mut self.count, count) > 1 && count == 0 && news.is_empty() {
            self.recount = Some(now);
        }
        self.now = now;
        !news.is_empty()
    }

    /// For how long the moment has been up.
    pub fn seconds(&self) -> f32 {
        (self.now - self.since) as f32
    }

    /// For how long a wrong guess has been up, while it is.
    pub fn wrong_guess(&self) -> Option<f32> {
        self.wrong_guess
            .filter(|&at| at >= self.since)
            .map(|at| (self.now - at) as f32)
            .filter(|&seconds| seconds < WRONG_SECONDS)
    }

    /// The same for a drop after which the juggler starts again.
    pub fn recount(&self) -> Option<f32> {
        self.recount.map(|at| (self.now - at) as f32).filter(|&seconds| seconds < RECOUNT_SECONDS)
    }
}
