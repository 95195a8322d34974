//! Verdicts on patterns and lays, in a juggler's words.

use super::{Lang, tr};
use crate::rummy::{
    Card, Cards, Handicap, HandicapFault, Illegal, Lay, Legal, Level, MeldBreak, Rule, Throwing,
    Unreachable,
};
use crate::siteswap::{Collision, Fault, Hand, PropKind, Sequence};

/// The average of a pattern with more beats than this is shown with three decimals instead of two.
const MAX_BEATS_FOR_TWO_DECIMALS: usize = 100;

impl Lang {
    pub fn balls(self, count: usize) -> String {
        tr!(self, "balls", count = count)
    }

    pub fn props(self, count: usize, kind: PropKind) -> String {
        match kind {
            PropKind::Clubs if count > 0 => tr!(self, "clubs", count = count),
            PropKind::Rings if count > 0 => tr!(self, "rings", count = count),
            _ => self.balls(count),
        }
    }

    /// Says why a sequence is not a siteswap.
    pub fn fault(self, fault: &Fault, sequence: &Sequence) -> String {
        if !fault.is_average() {
            return self.collision(&fault.collision, sequence);
        }
        let places = if fault.beats > MAX_BEATS_FOR_TWO_DECIMALS {
            3
        } else {
            2
        };
        let average = self.decimal(fault.sum as f64 / fault.beats as f64, places);
        tr!(
            self,
            "fault-average",
            sum = fault.sum,
            beats = fault.beats,
            average = average
        )
    }

    pub fn collision(self, collision: &Collision, sequence: &Sequence) -> String {
        let throws = self.list(collision.arrivals.iter().map(|&(beat, throw)| {
            // Where a number stands more than once, its place says which one is meant.
            if sequence.throws().filter(|&other| other == throw).count() > 1 {
                tr!(
                    self,
                    "the-throw-at",
                    throw = throw.to_string(),
                    place = beat % sequence.beats().len() + 1
                )
            } else {
                tr!(self, "the-throw", throw = throw.to_string())
            }
        }));
        let count = collision.arrivals.len();
        let hand = if collision.hand == Hand::Left {
            "left"
        } else {
            "right"
        };
        let sentence = match collision.room {
            0 if sequence
                .throws_at(collision.beat, collision.hand)
                .is_empty() =>
            {
                tr!(
                    self,
                    "fault-no-throw",
                    throws = throws,
                    count = count,
                    hand = hand
                )
            }
            0 => tr!(self, "fault-on-zero", throws = throws, count = count),
            1 => tr!(self, "fault-together", throws = throws),
            room => tr!(
                self,
                "fault-too-many",
                throws = throws,
                room = room,
                hand = hand
            ),
        };
        capitalised(&sentence)
    }

    /// Says why a lay is illegal.
    pub fn illegal(self, illegal: &Illegal, lay: &Lay) -> String {
        let meld = lay
            .extends
            .as_ref()
            .map(Cards::to_string)
            .unwrap_or_default();
        match illegal {
            Illegal::NotInDeck { card, count } => {
                tr!(
                    self,
                    "illegal-not-in-deck",
                    card = card.digit(),
                    count = count,
                    most = Card::COPIES
                )
            }
            Illegal::TooShort { fewest } => tr!(
                self,
                "illegal-too-short",
                count = lay.cards.len(),
                fewest = fewest
            ),
            Illegal::OneNumber => tr!(self, "illegal-one-number"),
            Illegal::NotAnExtension(MeldBreak::NothingAdded) => {
                tr!(self, "illegal-nothing-added", meld = meld)
            }
            Illegal::NotAnExtension(MeldBreak::Missing(cards)) => {
                let faces = self.list(cards.iter().map(|card| card.digit().to_string()));
                tr!(
                    self,
                    "illegal-missing",
                    meld = meld,
                    cards = faces,
                    count = cards.len()
                )
            }
            Illegal::NotAnExtension(MeldBreak::Order { place }) => {
                tr!(
                    self,
                    "illegal-order",
                    meld = meld,
                    card = lay.cards[*place].digit(),
                    place = place + 1
                )
            }
            Illegal::NotASiteswap(fault) => self.fault(fault, &Sequence::from(&lay.laid())),
            Illegal::BadHandicap(fault) => self.handicap_fault(fault, lay),
            Illegal::ThrownOneNumber(thrown) => tr!(
                self,
                "illegal-thrown-one-number",
                thrown = thrown.to_string()
            ),
        }
    }

    fn handicap_fault(self, fault: &HandicapFault, lay: &Lay) -> String {
        let period = lay.cards.len();
        let (place, thrown, why) = match *fault {
            HandicapFault::Length { thrown } => {
                return tr!(self, "handicap-length", thrown = thrown, cards = period);
            }
            HandicapFault::Card { place, thrown, why } => (place, thrown, why),
        };
        let cause = match why {
            Unreachable::NotAboveLevel => {
                tr!(self, "handicap-not-above", level = lay.level.balls())
            }
            Unreachable::BelowPeriod => tr!(self, "handicap-below-period", period = period),
            Unreachable::MoreThanOnce => tr!(self, "handicap-once", period = period),
            Unreachable::OtherNumber => tr!(self, "handicap-other", period = period),
        };
        tr!(
            self,
            "handicap-card",
            value = lay.laid()[place],
            place = place + 1,
            thrown = thrown,
            cause = cause
        )
    }

    /// Returns remarks that help the players to understand the verdict, each with the rule behind
    /// it.
    pub fn remarks(self, lay: &Lay) -> Vec<(String, Rule)> {
        let mut remarks = Vec::new();
        if let (Some(thrown), Some(meld)) = (lay.extends_only_thrown_meld(), &lay.extends) {
            remarks.push((
                tr!(
                    self,
                    "remark-thrown-meld",
                    thrown = thrown.to_string(),
                    meld = meld.to_string()
                ),
                Rule(25),
            ));
        }
        if lay.laid() != Level::default().read(&lay.cards) {
            remarks.push((
                tr!(
                    self,
                    "remark-reading",
                    level = lay.level.balls(),
                    laid = lay.laid().to_string()
                ),
                Rule(24),
            ));
        }
        match lay.judge() {
            Err(Illegal::NotASiteswap(_)) if lay.laid().contains(&0) => {
                remarks.push((tr!(self, "remark-ten-is-zero"), Rule(1)))
            }
            Ok(legal)
                if lay.throwing == Throwing::Usual
                    && Handicap::full(&legal.laid, lay.level) != legal.handicap =>
            {
                remarks.push((tr!(self, "remark-one-stays"), Rule(23)));
            }
            _ => {}
        }
        if let Some(meld) = &lay.extends
            && let Some(warning) = self.odd_meld(meld)
        {
            remarks.push((warning, Rule(9)));
        }
        remarks
    }

    /// Returns a warning if nobody can have laid these cards, at any level.
    pub fn odd_meld(self, meld: &Cards) -> Option<String> {
        let possible = Level::all().any(|level| level.read(meld).is_siteswap());
        (!possible).then(|| tr!(self, "remark-odd-meld", meld = meld.to_string()))
    }

    /// Says that a lay is legal, and what is thrown for it.
    pub fn legal(self, legal: &Legal) -> String {
        let laid = legal.laid.to_string();
        let balls = self.balls(legal.thrown.balls());
        if legal.laid == legal.thrown {
            tr!(self, "legal-as-laid", laid = laid, balls = balls)
        } else {
            tr!(
                self,
                "legal-thrown-as",
                laid = laid,
                thrown = legal.declared.to_string(),
                balls = balls
            )
        }
    }

    /// Says whether a guess names the thrown pattern, and how a wrong guess differs from it.
    pub fn guess(self, guess: &Sequence, lay: &Lay, legal: &Legal) -> String {
        let sorted = |values: &[u16]| {
            let mut values = values.to_vec();
            values.sort_unstable();
            values
        };
        let text = guess.to_string();
        let thrown = legal.thrown.to_string();
        let numbers = guess.numbers().unwrap_or_default();
        if legal.is_named_by(guess) {
            return if numbers.unit() == legal.thrown.unit() {
                tr!(self, "guess-right", guess = text, thrown = thrown)
            } else {
                tr!(self, "guess-right-turned", guess = text, thrown = thrown)
            };
        }
        let verdict = if numbers.names_same_pattern(&legal.laid) {
            tr!(self, "guess-names-cards", guess = text, thrown = thrown)
        } else if sorted(&numbers.unit()) == sorted(&legal.thrown.unit()) {
            tr!(self, "guess-other-order", guess = text, thrown = thrown)
        } else {
            tr!(self, "guess-wrong", guess = text, thrown = thrown)
        };
        // If nobody has said what was thrown, the usual subtractions were only assumed, and the
        // guess may fit other ones.
        if lay.throwing == Throwing::Usual
            && let Ok((handicap, _)) = Handicap::leading_to(&numbers, &legal.laid, lay.level)
        {
            let other = handicap.apply(&legal.laid);
            if other.has_two_different() {
                return format!(
                    "{verdict} {}",
                    tr!(self, "guess-also-allowed", thrown = other.to_string())
                );
            }
        }
        verdict
    }

    /// Quotes a rule: its number and its main text.
    pub fn quote(self, Rule(number): Rule) -> String {
        format!(
            "R{number}: {}",
            self.lookup(&format!("rule-{number}")).unwrap_or_default()
        )
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    first.to_uppercase().chain(letters).collect()
}
