//! The words for a player's actions and for the questions about a lay. The laptop and the phones
//! share them.

use super::{Lang, name_of, tr};
use crate::rummy::game::{
    Action, Assessed, Count, Draft, LayQuestion, Phase, Pile, Seat, Table, Target,
};
use crate::rummy::{Card, Rule, Skill};
use crate::siteswap::Trick;

impl Lang {
    /// Returns the label of an action's button.
    pub fn action(self, action: &Action, table: &Table) -> String {
        let name = |&seat| name_of(table, seat);
        match action {
            Action::Declare(_) | Action::TypeLay(_) => tr!(self, "declare"),
            Action::Perform => tr!(self, "juggles"),
            Action::Trick => tr!(self, "trick"),
            Action::DeclareTrick(trick) | Action::NameTrick { trick, .. } => {
                self.name_of(trick).to_owned()
            }
            Action::Pass => tr!(self, "pass"),
            Action::Guess { .. } => tr!(self, "phone-guess"),
            Action::AskHint => tr!(self, "ask-hint"),
            Action::GiveUp(_) => tr!(self, "give-up"),
            Action::RecognisedBy(seat) => tr!(self, "recognised-by-name", name = name(seat)),
            Action::RoundsDone => tr!(self, "rounds-done", rounds = table.rules.rounds),
            Action::NotRecognised | Action::Dropped
                if table.guessing().is_some() || table.naming().is_some() =>
            {
                tr!(self, "not-recognised")
            }
            Action::NotRecognised | Action::Dropped => tr!(self, "too-few-rounds"),
            Action::Show(_) => tr!(self, "lay-down"),
            Action::Overrule(_) => tr!(self, "overrule"),
            Action::Take(Pile::Stock) | Action::Swap(Pile::Stock) => tr!(self, "take-stock"),
            Action::Take(Pile::Discards) | Action::Swap(Pile::Discards) => {
                match table.top_discard.map(Card::face) {
                    Some(face) => tr!(self, "take-discard", face = face),
                    None => tr!(self, "take-top"),
                }
            }
            Action::Discard(cards) if table.phase == Phase::TrickSwap => {
                tr!(self, "swap-cards", cards = self.cards(cards.len()))
            }
            Action::Discard(_) => tr!(self, "discard"),
            Action::AcceptDraw => tr!(self, "draw-cards", cards = self.cards(table.rules.draw)),
            Action::Decline if table.phase == Phase::DrawOffered => tr!(self, "no-draw"),
            Action::Decline => tr!(self, "no-swap"),
            Action::DrawOne(_) => tr!(self, "draw-any-time"),
            Action::Skip => tr!(self, "skip", name = name(&table.turn)),
            Action::Leave(seat) => tr!(self, "leave", name = name(seat)),
            Action::CallTime => tr!(self, "call-time"),
            Action::Join(_) => tr!(self, "deal-in"),
            Action::ComeBack(seat) => tr!(self, "come-back", name = name(seat)),
            Action::Rename { .. } => tr!(self, "rename"),
            Action::SetLevel { .. } => tr!(self, "level-between-turns"),
            Action::CorrectHand { .. } => tr!(self, "correct-hand"),
            Action::CorrectStock { .. } => tr!(self, "correct-stock"),
        }
    }

    /// Returns the label of the button that opens the list of tricks, for a player who is offered
    /// one.
    pub fn trick_list(self, table: &Table, seat: Seat) -> String {
        match table.naming() {
            None => tr!(self, "trick"),
            Some(_) if seat == table.turn => tr!(self, "declare-trick"),
            Some(naming) => tr!(self, "name-trick", tries = naming.tries_left(seat)),
        }
    }

    /// Sorts tricks by their names in this language.
    pub fn sorted(self, tricks: impl Iterator<Item = Trick>) -> Vec<Trick> {
        let mut tricks = Vec::from_iter(tricks);
        tricks.sort_by_key(|trick| {
            self.name_of(trick)
                .to_lowercase()
                .replace('ä', "a")
                .replace('ü', "u")
        });
        tricks
    }

    /// Gives the verdict on a lay at a table, with the rule that it breaks. While a question about
    /// the lay is open, the text claims nothing that depends on the answer.
    pub fn assessment(self, assessed: &Assessed) -> String {
        let Assessed {
            record,
            verdict,
            question,
            ..
        } = assessed;
        match (question, verdict) {
            _ if assessed.is_bare_meld() => tr!(self, "add-to-meld"),
            (Some((LayQuestion::Cards | LayQuestion::Target, _)), _) => {
                tr!(self, "fits-in-two-ways")
            }
            (Some((LayQuestion::Thrown, _)), _) => {
                tr!(
                    self,
                    "thrown-in-two-ways",
                    laid = record.lay.laid().to_string()
                )
            }
            (_, Ok(())) => {
                let mut sentences = Vec::new();
                if let Ok(legal) = record.lay.judge() {
                    sentences.push(self.legal(&legal));
                }
                if let Some(meld) = &record.lay.extends {
                    sentences.push(tr!(self, "extends-meld", meld = meld.to_string()));
                }
                sentences.join(" ")
            }
            (_, Err(why)) => {
                let Rule(rule) = if record.lay.extends_only_thrown_meld().is_some() {
                    Rule(25)
                } else {
                    why.rule()
                };
                format!("{} (R{rule})", self.lay_refusal(why, &record.lay))
            }
        }
    }

    pub fn question(self, question: LayQuestion, table: &Table) -> String {
        let name = name_of(table, table.turn);
        match question {
            LayQuestion::Cards => tr!(self, "ask-cards"),
            LayQuestion::Target => tr!(self, "ask-target"),
            LayQuestion::Thrown if table.phase == Phase::Choosing => tr!(self, "ask-to-throw"),
            LayQuestion::Thrown => tr!(self, "ask-thrown", name = name),
            LayQuestion::First => tr!(self, "ask-first"),
        }
    }

    /// Returns the label of one possible answer to a question about a lay.
    pub fn answer(self, question: LayQuestion, answer: &Draft, table: &Table) -> String {
        match (question, answer.target, &answer.thrown, answer.first) {
            (LayQuestion::Target, Target::Meld(meld), ..) => {
                tr!(
                    self,
                    "answer-extends",
                    meld = table.melds[meld].lay.cards.to_string()
                )
            }
            (LayQuestion::Target, ..) => tr!(self, "answer-new-lay"),
            (LayQuestion::Thrown, _, Some((_, thrown)), _) => {
                format!("{thrown} · {}", self.balls(thrown.balls()))
            }
            (LayQuestion::First, .., Some(seat)) => match table.phase {
                Phase::Showing { recogniser, .. } if recogniser == Some(seat) => {
                    tr!(self, "answer-shouted", name = name_of(table, seat))
                }
                _ => tr!(self, "answer-typed", name = name_of(table, seat)),
            },
            // Each answer is written as the numbers that its cards stand for at this level.
            _ => match answer.assess(table, None) {
                Ok(assessed) => table.seats[table.turn.0]
                    .player
                    .level
                    .read(&assessed.proposal.cards)
                    .to_string(),
                Err(_) => answer.text.trim().to_owned(),
            },
        }
    }

    pub fn skill(self, skill: Skill) -> String {
        match skill {
            Skill::Beginner => tr!(self, "skill-beginner"),
            Skill::Club => tr!(self, "skill-club"),
            Skill::Expert => tr!(self, "skill-expert"),
        }
    }

    /// Says how many rounds or throws have been counted so far.
    pub fn count(self, count: Count, table: &Table) -> String {
        match count {
            Count::Rounds(done) => tr!(
                self,
                "rounds-so-far",
                done = done,
                rounds = table.rules.rounds
            ),
            Count::Throws(done) => tr!(self, "throws-so-far", done = done),
        }
    }

    /// Warns if the throws that were counted are too few for all rounds of the cards that are
    /// shown.
    pub fn too_few_throws(
        self,
        count: Count,
        assessed: &Assessed,
        table: &Table,
    ) -> Option<String> {
        if !assessed.falls_short(count, table) {
            return None;
        }
        let rounds = table.rules.rounds;
        let period = assessed.record.lay.cards.len();
        Some(tr!(
            self,
            "throws-short",
            done = count.number(),
            rounds = rounds,
            needed = rounds * period
        ))
    }
}
