//! The words of a contest: its topics, what to watch for in two patterns, and the log's line.

use super::{Lang, tr};
use crate::rummy::Topic;
use crate::rummy::game::Contested;
use crate::siteswap::{Difference, Sequence};

/// Throws from this value on fly, and differ by their height.
const LOWEST_TOSS: u16 = 3;

impl Lang {
    pub fn topic(self, topic: Topic) -> String {
        tr!(self, "contest-topic", topic = topic.code())
    }

    /// The log's line for a contest.
    pub fn contested(
        self,
        Contested {
            turn,
            topic,
            numbers,
            rounds,
            seen,
            is_upheld,
            is_overruled,
        }: &Contested,
    ) -> String {
        let numbers = numbers
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        let mut outcome = if *is_upheld {
            tr!(
                self,
                "contested-upheld",
                topic = topic.code(),
                numbers = numbers
            )
        } else {
            tr!(
                self,
                "contested-rejected",
                topic = topic.code(),
                numbers = numbers
            )
        };
        if let Some(rounds) = rounds {
            outcome = tr!(
                self,
                "contested-counted",
                outcome = outcome,
                rounds = rounds
            );
        }
        if let Some(seen) = seen {
            outcome = tr!(
                self,
                "contested-seen",
                outcome = outcome,
                seen = seen.to_string()
            );
        }
        if *is_overruled {
            tr!(self, "contested-overruled", turn = turn, outcome = outcome)
        } else {
            tr!(self, "contested-settled", turn = turn, outcome = outcome)
        }
    }

    /// One sentence that says what to watch for. `real` is what was thrown, and `other` what it was
    /// taken for.
    pub fn difference(self, difference: &Difference, real: &Sequence, other: &Sequence) -> String {
        // The throws are listed one by one, since "after 17" would be read as seventeen.
        let after =
            self.list((0..difference.agreeing).map(|place| difference.throw(0, place).to_owned()));
        let name = other.to_string();
        let Some(turned) = difference.turn(real, other) else {
            let [thrown, guessed] = difference.next();
            return tr!(
                self,
                "difference-not-plain",
                thrown = thrown,
                guessed = guessed,
                other = name
            );
        };
        let [thrown, guessed] = turned.map(|numbers| numbers[difference.agreeing % numbers.len()]);
        let does = tr!(
            self,
            "difference-does",
            way = way_of(thrown),
            throw = self.a_throw(thrown)
        );
        let flies_alike = thrown.min(guessed) >= LOWEST_TOSS && thrown % 2 == guessed % 2;
        let other_way = if !flies_alike {
            way_of(guessed)
        } else if guessed > thrown {
            "higher"
        } else {
            "lower"
        };
        let would = tr!(
            self,
            "difference-would",
            way = other_way,
            throw = self.a_throw(guessed)
        );
        tr!(
            self,
            "difference",
            agreeing = difference.agreeing,
            after = after,
            does = does,
            other = name,
            would = would
        )
    }

    /// A throw with its indefinite article.
    fn a_throw(self, value: u16) -> String {
        tr!(self, "a-throw", value = value)
    }
}

/// What a hand does on a throw of this value, as a key of the texts.
fn way_of(value: u16) -> &'static str {
    match value {
        0 => "empty",
        1 => "pass",
        2 => "hold",
        _ if value % 2 == 1 => "across",
        _ => "up",
    }
}
