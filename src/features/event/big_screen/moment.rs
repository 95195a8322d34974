//! Working out from a game's log which moment the big screen shows, and since when.

use super::view::GameView;
use crate::features::game::reveal::RevealTimeline;
use crate::rummy::game::{Event, Phase, PublicView, Seat, Table};

/// How long the winners are shown before the show takes over.
const WINNER_SECONDS: f32 = 20.0;
/// How long the end of a turn without a lay is shown.
const NO_LAY_SECONDS: f32 = 5.5;
/// How long a wrong guess is announced.
const WRONG_GUESS_SECONDS: f32 = 2.4;
/// How long a drop is announced after which the count starts again.
const RECOUNT_SECONDS: f32 = 4.5;
/// How long a draw is shown, so that it can be read even if the next player begins at once.
const DRAW_SECONDS: f64 = 3.0;

/// A part of a game for which the big screen has a picture of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Moment {
    /// A player is choosing what to do.
    #[default]
    Turn,
    Performance,
    /// Real cards are being typed. The seat is that of the player who recognised them, if any did.
    Showing(Option<Seat>),
    /// A lay is being revealed, whether it stands or goes back.
    Lay(Event),
    /// A performance has ended without a lay: with a trick that was recognised, a pattern that was
    /// not, or a drop.
    Ended(Event),
    Win,
    /// The winners have been shown for long enough.
    Over,
}

/// The current [`Moment`], and the times of what is announced during it. All times are the app's,
/// in seconds.
#[derive(Default)]
pub struct MomentTracker {
    game_name: String,
    /// How many events of the game's log have been read, or `None` before the first update.
    events_read: Option<usize>,
    /// The latest event that has a picture of its own and when it came, until its time is up.
    featured_event: Option<(Event, f64)>,
    pub moment: Moment,
    moment_began_at: f64,
    turn: usize,
    wrong_guess_at: Option<f64>,
    drew_at: Option<f64>,
    count: usize,
    recount_at: Option<f64>,
    now: f64,
}

impl MomentTracker {
    /// Catch up with the game. `count` is the number of rounds or throws of the performance.
    pub fn update(&mut self, game: GameView, count: usize, now: f64) {
        let view = game.view;
        let table = &view.table;
        if self.game_name != game.name || self.events_read.is_some_and(|read| read > view.log.len())
        {
            *self = Self {
                game_name: game.name.to_owned(),
                moment_began_at: now,
                ..Self::default()
            };
        }
        let new_events: Vec<Event> = match self.events_read {
            Some(read) => view.log[read..]
                .iter()
                .map(|(_, event)| event.clone())
                .collect(),
            None => {
                // A screen that has only just opened has shown nobody the last draw.
                self.drew_at = Some(now);
                view.last_step.clone()
            }
        };
        self.events_read = Some(view.log.len());
        for event in &new_events {
            self.read_event(event, view, now);
        }
        // A contest has shown its answer, so the cards are not turned over once more, unless they are laid only now.
        if matches!(new_events.first(), Some(Event::Contested(_)))
            && !new_events
                .iter()
                .any(|event| matches!(event, Event::Laid(_)))
        {
            self.featured_event = None;
        }
        if let Some((event, since)) = &self.featured_event
            && (now - since) as f32 >= seconds_on_screen(event, table)
        {
            self.featured_event = None;
        }

        let moment = self.moment_of(table);
        let is_next_turn =
            self.turn != table.turns && matches!(moment, Moment::Turn | Moment::Performance);
        self.turn = table.turns;
        if moment != self.moment || is_next_turn {
            self.moment = moment;
            self.moment_began_at = now;
            self.recount_at = None;
            self.count = 0;
        }
        // A count that falls by one corrects a miscount. One that jumps back to zero means a drop.
        if self.count > 1 && count == 0 && new_events.is_empty() {
            self.recount_at = Some(now);
        }
        self.count = count;
        self.now = now;
    }

    fn read_event(&mut self, event: &Event, view: &PublicView, now: f64) {
        if RevealTimeline::is_cut_short_by(event) {
            self.featured_event = None;
        }
        match event {
            Event::Laid(_)
            | Event::WentBack(..)
            | Event::Recognised(_)
            | Event::NotRecognised(_)
            | Event::Dropped(_) => {
                self.featured_event = Some((event.clone(), now));
            }
            Event::Corrected { after, .. } => {
                let corrected_lay = view.latest_lay().filter(|&latest| after.contains(latest));
                self.featured_event = corrected_lay.map(|lay| (lay.clone(), now));
            }
            Event::WrongGuess(..) => self.wrong_guess_at = Some(now),
            Event::Drew(..) => self.drew_at = Some(now),
            _ => {}
        }
    }

    fn moment_of(&self, table: &Table) -> Moment {
        match (&table.phase, &self.featured_event) {
            (Phase::Performing(_) | Phase::Trick(_), _) => Moment::Performance,
            (Phase::Showing { recogniser, .. }, _) => Moment::Showing(*recogniser),
            (_, Some((event, _))) if event.lay().is_some() => Moment::Lay(event.clone()),
            (_, Some((event, _))) => Moment::Ended(event.clone()),
            (Phase::Over { .. }, _) if self.moment == Moment::Over => Moment::Over,
            (Phase::Over { .. }, _)
                if self.moment == Moment::Win && self.seconds() > WINNER_SECONDS =>
            {
                Moment::Over
            }
            (Phase::Over { .. }, _) => Moment::Win,
            _ => Moment::Turn,
        }
    }

    /// How long the current moment has lasted.
    pub fn seconds(&self) -> f32 {
        (self.now - self.moment_began_at) as f32
    }

    /// Whether a player has drawn cards so recently that it should still be shown.
    pub fn has_just_drawn(&self) -> bool {
        self.drew_at.is_some_and(|at| self.now - at < DRAW_SECONDS)
    }

    /// How long ago a wrong guess was made, or `None` if none is being announced.
    pub fn seconds_since_wrong_guess(&self) -> Option<f32> {
        let at = self.wrong_guess_at?;
        let seconds = (self.now - at) as f32;
        (at >= self.moment_began_at && seconds < WRONG_GUESS_SECONDS).then_some(seconds)
    }

    /// How long ago the count started again after a drop, or `None` if no drop is being announced.
    pub fn seconds_since_recount(&self) -> Option<f32> {
        let seconds = (self.now - self.recount_at?) as f32;
        (seconds < RECOUNT_SECONDS).then_some(seconds)
    }
}

/// How long an event's picture stays on the screen, unless the game cuts it short.
fn seconds_on_screen(event: &Event, table: &Table) -> f32 {
    let Some(record) = event.lay() else {
        return NO_LAY_SECONDS;
    };
    let reveal = RevealTimeline::of(record, table.real_cards);
    if table.winners().is_some() {
        reveal.win_time()
    } else {
        reveal.end_time()
    }
}
