//! The words for a game's events, refusals and hints.

use super::{Lang, tr};
use crate::rummy::game::{
    Clue, Event, LayRecord, LayRefusal, Misfit, Modification, Pile, Refusal, Repeat, Seat,
    SetupError, Table,
};
use crate::rummy::{Hints, Lay, Level, Move, Position};
use crate::siteswap::{Arms, PropKind, Throw, typed};

/// Returns the name of the player at a seat. Seats are never given up, so only a latecomer whose
/// joining was undone has none, and is shown by the seat's number.
pub fn name_of(table: &Table, seat: Seat) -> String {
    match table.seats.get(seat.0) {
        Some(seated) => typed::for_drawing(&typed::printable(&seated.player.name)),
        None => format!("#{}", seat.0 + 1),
    }
}

impl Lang {
    pub fn event(self, event: &Event, table: &Table) -> String {
        let name = |seat: &Seat| name_of(table, *seat);
        match event {
            Event::Performs(seat) => tr!(self, "event-performs", name = name(seat)),
            Event::TypedLay(seat) => tr!(self, "event-typed", name = name(seat)),
            Event::DeclaredTrick(seat) => tr!(self, "event-declared-trick", name = name(seat)),
            Event::ShowsTrick(seat) => tr!(self, "event-trick", name = name(seat)),
            Event::WrongTrick(seat, trick) => {
                tr!(
                    self,
                    "event-wrong-guess",
                    name = name(seat),
                    guess = self.name_of(trick)
                )
            }
            Event::TrickWas(_, trick) => tr!(self, "event-trick-was", trick = self.name_of(trick)),
            Event::Passed(seat) => tr!(self, "event-passed", name = name(seat)),
            Event::Skipped(seat) => tr!(self, "event-skipped", name = name(seat)),
            Event::WrongGuess(seat, guess) => {
                tr!(
                    self,
                    "event-wrong-guess",
                    name = name(seat),
                    guess = guess.to_string()
                )
            }
            Event::OpenGuess(seat, guess) => {
                tr!(
                    self,
                    "event-open-guess",
                    name = name(seat),
                    guess = guess.to_string()
                )
            }
            Event::Hinted(seat, clue) => tr!(
                self,
                "event-hint",
                name = name(seat),
                clue = self.clue(*clue)
            ),
            Event::GaveUp(seat) => tr!(self, "event-gave-up", name = name(seat)),
            Event::Recognised(seat) => tr!(self, "event-recognised", name = name(seat)),
            Event::TypedFirst(seat) => tr!(self, "event-typed-first", name = name(seat)),
            Event::GuessNoLongerRight(seat, guess) => {
                tr!(
                    self,
                    "event-guess-no-longer-right",
                    name = name(seat),
                    guess = guess.to_string()
                )
            }
            Event::RoundsDone(seat) => tr!(
                self,
                "event-rounds",
                name = name(seat),
                rounds = table.rules.rounds
            ),
            Event::NotRecognised(seat) => tr!(self, "event-not-recognised", name = name(seat)),
            Event::Dropped(seat) => tr!(self, "event-dropped", name = name(seat)),
            Event::Laid(record) => self.laid(record, table),
            Event::WentBack(record, why) => {
                tr!(
                    self,
                    "event-went-back",
                    name = name(&record.seat),
                    cards = record.lay.cards.to_string(),
                    why = self.lay_refusal(why, &record.lay)
                )
            }
            Event::Took {
                seat,
                from: Pile::Stock,
                ..
            } => tr!(self, "event-took-stock", name = name(seat)),
            Event::Took {
                seat,
                from: Pile::Discards,
                ..
            } => tr!(self, "event-took-discard", name = name(seat)),
            Event::Discarded(seat, cards) => {
                // The cards are named only if all of them are known.
                let faces: Option<Vec<_>> = cards
                    .iter()
                    .map(|card| card.map(|card| card.face().to_owned()))
                    .collect();
                match faces {
                    Some(faces) => tr!(
                        self,
                        "event-discarded",
                        name = name(seat),
                        cards = self.list(faces)
                    ),
                    None => tr!(
                        self,
                        "event-discarded",
                        name = name(seat),
                        cards = self.cards(cards.len())
                    ),
                }
            }
            Event::Declined(seat) => tr!(self, "event-declined", name = name(seat)),
            Event::Drew(seat, count) => tr!(
                self,
                "event-drew",
                name = name(seat),
                cards = self.cards(*count)
            ),
            Event::NothingToDraw(seat) => tr!(self, "event-nothing-to-draw", name = name(seat)),
            Event::TurnedOver => tr!(self, "event-turned-over"),
            Event::Left(seat) => tr!(self, "event-left", name = name(seat)),
            Event::Joined(_, player) => {
                tr!(self, "event-joined", name = typed::printable(&player.name))
            }
            Event::CameBack(seat) => tr!(self, "event-came-back", name = name(seat)),
            Event::Renamed { from, to, .. } => {
                tr!(
                    self,
                    "event-renamed",
                    from = typed::printable(from),
                    to = typed::printable(to)
                )
            }
            Event::Corrected {
                turn,
                before,
                after,
            } => tr!(
                self,
                "event-turn-corrected",
                turn = turn,
                after = self.events(after, table),
                before = self.events(before, table)
            ),
            Event::PlayedAgainFrom(turn) => tr!(self, "event-again-from", turn = turn),
            Event::LevelSet(seat, level) => tr!(
                self,
                "event-level",
                name = name(seat),
                level = level.balls()
            ),
            Event::HandCorrected(seat, count) => {
                tr!(
                    self,
                    "event-corrected",
                    name = name(seat),
                    cards = self.cards(*count)
                )
            }
            Event::StockCorrected(count) => {
                tr!(self, "event-stock-corrected", cards = self.cards(*count))
            }
            Event::Deadlock => tr!(self, "event-deadlock"),
            Event::TimeCalled => tr!(self, "event-time-called"),
            Event::TimeIsUp => tr!(self, "event-time-is-up"),
            Event::Won(winners) => {
                tr!(
                    self,
                    "event-won",
                    names = self.list(winners.iter().map(name)),
                    count = winners.len()
                )
            }
            Event::Undone(event) => tr!(self, "event-undone", event = self.event(event, table)),
            Event::Redone => tr!(self, "event-redone"),
            Event::Contested(contested) => self.contested(contested),
        }
    }

    pub fn events<'a>(self, events: impl IntoIterator<Item = &'a Event>, table: &Table) -> String {
        Vec::from_iter(events.into_iter().map(|event| self.event(event, table))).join(" ")
    }

    pub fn clue(self, clue: Clue) -> String {
        match clue {
            Clue::Balls(count) => self.balls(count),
            Clue::Period(period) => tr!(self, "clue-period", period = period),
            Clue::Highest(value) => tr!(
                self,
                "clue-highest",
                throw = Throw::plain(value).to_string()
            ),
            Clue::AfterHighest(value) => {
                tr!(self, "clue-next", throw = Throw::plain(value).to_string())
            }
        }
    }

    /// Names a pattern that has been played, with its modification.
    pub fn played(self, record: &LayRecord) -> String {
        let mut phrases = vec![record.thrown.to_string()];
        phrases.extend(self.modification(&record.modification));
        phrases.join(" ")
    }

    pub fn cards(self, count: usize) -> String {
        tr!(self, "cards", count = count)
    }

    fn laid(self, record: &LayRecord, table: &Table) -> String {
        let name = name_of(table, record.seat);
        let mut details = vec![record.lay.cards.to_string()];
        if record.thrown != Level::default().read(&record.lay.cards) {
            details.push(tr!(self, "thrown-as", thrown = record.thrown.to_string()));
        }
        details.extend(self.modification(&record.modification));
        let sentence = match &record.lay.extends {
            Some(meld) => tr!(
                self,
                "event-extended",
                name = name,
                meld = meld.to_string(),
                lay = details.join(", ")
            ),
            None => tr!(self, "event-laid", name = name, lay = details.join(", ")),
        };
        if record.overruled {
            format!("{} {sentence}", tr!(self, "event-overruled"))
        } else {
            sentence
        }
    }

    /// Describes a modification, with one phrase for each of its parts.
    pub fn modification(self, Modification { shown, other }: &Modification) -> Vec<String> {
        let mut phrases = Vec::new();
        match shown.props {
            PropKind::Balls => {}
            PropKind::Clubs => phrases.push(tr!(self, "with-clubs")),
            PropKind::Rings => phrases.push(tr!(self, "with-rings")),
        }
        match shown.arms {
            Arms::Usual => {}
            Arms::Reverse => phrases.push(tr!(self, "as-reverse")),
            Arms::MillsMess => phrases.push(tr!(self, "as-mills-mess")),
            Arms::Trick(trick) => phrases.push(tr!(self, "as-trick", trick = self.name_of(&trick))),
        }
        if shown.mirrored {
            phrases.push(tr!(self, "as-mirrored"));
        }
        if shown.thrown_twos {
            phrases.push(tr!(self, "with-thrown-twos"));
        }
        if !other.is_empty() {
            phrases.push(typed::printable(other));
        }
        phrases
    }

    pub fn lay_refusal(self, refusal: &LayRefusal, lay: &Lay) -> String {
        match refusal {
            LayRefusal::Illegal(illegal) => self.illegal(illegal, lay),
            LayRefusal::NoSuchMeld => tr!(self, "refusal-not-now"),
            LayRefusal::NotInHand(cards) => {
                tr!(self, "refusal-lay-not-in-hand", cards = cards.to_string())
            }
            LayRefusal::TooFewCards { needed, held } => {
                tr!(
                    self,
                    "refusal-too-few",
                    needed = self.cards(*needed),
                    held = held
                )
            }
            LayRefusal::NinthCard(card) => tr!(self, "refusal-ninth", card = card.digit()),
            LayRefusal::Repeat(repeat) => self.repeat(repeat, tr!(self, "refusal-repeat")),
            LayRefusal::ModificationUsed(repeat) => {
                self.repeat(repeat, tr!(self, "refusal-modification-used"))
            }
            LayRefusal::FreshMoveExists(_) => tr!(self, "refusal-fresh-exists"),
        }
    }

    /// Says who has played a pattern before, then what the rule demands, and which modifications
    /// are used up.
    fn repeat(
        self,
        Repeat {
            thrown,
            name,
            turn,
            first_thrown,
            used_up,
        }: &Repeat,
        demand: String,
    ) -> String {
        let name = typed::printable(name);
        let first = first_thrown.to_string();
        let played = if thrown == first_thrown {
            tr!(
                self,
                "repeat-played",
                name = name,
                first = first,
                turn = turn
            )
        } else {
            tr!(
                self,
                "repeat-played-as",
                thrown = thrown.to_string(),
                name = name,
                first = first,
                turn = turn
            )
        };
        let mut sentences = vec![played, demand];
        let used =
            Vec::from_iter(used_up.iter().map(|used| self.modification(used).join(" "))).join("; ");
        if !used.is_empty() {
            sentences.push(tr!(self, "repeat-used-up", modifications = used));
        }
        sentences.join(" ")
    }

    /// Says which later step would no longer fit after a correction, and why.
    pub fn misfit(
        self,
        Misfit {
            turn, event, why, ..
        }: &Misfit,
    ) -> String {
        let step = tr!(
            self,
            "misfit",
            turn = turn.number(),
            step = self.events(event, &turn.table)
        );
        match why {
            Some((refusal, lay)) => format!("{step} {}", self.lay_refusal(refusal, lay)),
            None => step,
        }
    }

    /// Says why an action was refused. Everyone may see the text, so it says nothing about the
    /// cards.
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::NotNow
            | Refusal::NoSuchPlayer
            | Refusal::NothingToUndo
            | Refusal::NothingToRedo => {
                tr!(self, "refusal-not-now")
            }
            Refusal::Lay(_) => tr!(self, "refusal-lay"),
            Refusal::OnlyRealCards => tr!(self, "refusal-only-real"),
            Refusal::NameTaken => tr!(self, "refusal-name-taken"),
            Refusal::Misfit(misfit) => self.misfit(misfit),
            Refusal::OwnPattern => tr!(self, "refusal-own-pattern"),
            Refusal::TrickNeedsHumans => tr!(self, "refusal-trick"),
            Refusal::NotInHand => tr!(self, "refusal-not-in-hand"),
            Refusal::PileEmpty => tr!(self, "refusal-pile"),
            Refusal::HandTooBig => tr!(self, "refusal-hand-too-big"),
            Refusal::TableFull => tr!(self, "refusal-table-full"),
            Refusal::BadPlayer(SetupError::NeedsDealtCards) => tr!(self, "refusal-needs-dealt"),
            Refusal::BadPlayer(_) => tr!(self, "refusal-name"),
            Refusal::ImpossibleCount => tr!(self, "refusal-count"),
            Refusal::TooManySteps => tr!(
                self,
                "refusal-steps",
                most = crate::rummy::game::Session::MOST_ENTRIES
            ),
        }
    }

    /// Groups the hinted moves under headings. Each move is listed once, under the first heading
    /// that it fits.
    pub fn hint_groups<'a>(
        self,
        suggested: &'a [Move],
        hints: &'a Hints,
        level: Level,
    ) -> Vec<(String, Vec<&'a Move>)> {
        let groups = [
            (tr!(self, "hints-suggested"), suggested),
            (tr!(self, "hints-lays"), &hints.lays),
            (
                tr!(self, "hints-within-level", level = level.balls()),
                &hints.within_level,
            ),
            (tr!(self, "hints-extensions"), &hints.extensions),
        ];
        let mut listed: Vec<&Move> = Vec::new();
        let mut filled_groups = Vec::new();
        for (heading, moves) in groups {
            let new = Vec::from_iter(moves.iter().filter(|found| !listed.contains(found)));
            if !new.is_empty() {
                listed.extend(&new);
                filled_groups.push((heading, new));
            }
        }
        filled_groups
    }

    pub fn hint(self, found: &Move, position: &Position) -> String {
        let cards = found.cards.to_string();
        let lay = match found.meld {
            Some(meld) => format!("{} → {cards}", position.melds[meld]),
            None => cards,
        };
        let mut parts = vec![lay];
        if found.thrown != Level::default().read(&found.cards) {
            parts.push(tr!(self, "thrown-as", thrown = found.thrown.to_string()));
        }
        parts.extend([
            self.balls(found.thrown.balls()),
            tr!(self, "hint-sheds", cards = self.cards(found.shed)),
        ]);
        parts.join(" · ")
    }

    /// Returns a remark if the search for hints is incomplete or has found nothing.
    pub fn hints_remark(self, hints: &Hints) -> Option<String> {
        if !hints.complete {
            return Some(tr!(self, "hints-incomplete"));
        }
        (hints.lays.is_empty() && hints.extensions.is_empty()).then(|| tr!(self, "hints-none"))
    }
}
