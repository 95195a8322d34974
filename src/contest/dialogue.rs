//! What a contest asks next. The table and the big screen only draw the [`Step`].

use super::Answer;
use super::case::{Case, ClipFinding, Contest, Evidence, Reopened};
use super::rulings::{RulingChoice, RulingFacts};
use crate::prompt::{Effect, LayPrompt};
use crate::rummy::game::{Count, Draft, LayRecord, LayRefusal, Proposal, Seat};
use crate::rummy::{Handicap, Level, Topic};
use crate::siteswap::{Numbers, Sequence, typed};
use crate::text::{Lang, name_of, tr};

/// At most this many texts are suggested for a question.
const MAX_SUGGESTIONS: usize = 6;

/// One page of a contest.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A question with a few answers, each with the contest that it leads to.
    Pick {
        question: String,
        answers: Vec<(String, Contest)>,
        likely: Option<usize>,
    },
    /// A question whose answer is typed. Without any typing, the first suggestion is taken.
    Type {
        question: String,
        note: Option<String>,
        entered: Entered,
        suggestions: Vec<String>,
    },
    /// The video referee is still at work. The contest is the one that goes on without it.
    Reading(Contest),
    Answer {
        answer: Box<Answer>,
        /// The lay that the answer is about, if it is known and no secret.
        lay: Option<Box<LayRecord>>,
        /// The first is the one that follows from the answer.
        rulings: Vec<RulingChoice>,
        /// Ways to change what the answer rests on, each with its key.
        changes: Vec<(char, String, Contest)>,
    },
}

/// What a typed text stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entered {
    Cards,
    Level,
    /// What was thrown for the cards, where they allow too many patterns to list.
    ThrownForCards,
    Thrown,
    Guess,
    Rounds,
}

/// A value that is known, or else the step that asks for it.
type Known<T> = Result<T, Box<Step>>;

impl Contest {
    /// Returns `None` if the turn no longer exists.
    pub fn step(&self, lang: Lang, evidence: Evidence) -> Option<Step> {
        let dialogue = Dialogue {
            lang,
            case: Case::new(self, evidence)?,
        };
        Some(dialogue.answer().unwrap_or_else(|question| *question))
    }

    /// The contest after `text` has been typed. The error says why it cannot be read.
    pub fn with_text(
        &self,
        lang: Lang,
        evidence: Evidence,
        entered: Entered,
        text: &str,
    ) -> Result<Self, String> {
        let not_now = || tr!(lang, "refusal-not-now");
        let case = Case::new(self, evidence).ok_or_else(not_now)?;
        let table = case.table();
        let level = table.player(table.turn).level;
        let mut next = self.clone();
        next.reopened
            .take_if(|reopened| *reopened != Reopened::Clip);
        match entered {
            Entered::Cards => {
                let draft =
                    Draft::from_line(text, level).ok_or_else(|| tr!(lang, "masked-unreadable"))?;
                draft
                    .assess(&table, None)
                    .map_err(|error| lang.cards_error(&error, text).message)?;
                next.cards = Some(draft);
                next.thrown
                    .take_if(|_| self.topic == Some(Topic::Subtraction));
            }
            Entered::Level => {
                next.level = Some(
                    text.trim()
                        .parse()
                        .ok()
                        .and_then(Level::new)
                        .ok_or_else(|| tr!(lang, "contest-no-level"))?,
                )
            }
            Entered::ThrownForCards => {
                let mut draft = case.draft().ok_or_else(not_now)?;
                draft.thrown = Some((draft.cards(), lang.read_guess(text, level)?));
                next.cards = Some(draft);
            }
            Entered::Thrown => next.thrown = Some(lang.read_guess(text, level)?),
            Entered::Guess => next.guess = Some(lang.read_guess(text, level)?),
            Entered::Rounds => {
                let rounds = text
                    .trim()
                    .parse()
                    .ok()
                    .filter(|&rounds| rounds <= Count::MOST);
                next.rounds = Some(rounds.ok_or_else(|| tr!(lang, "contest-no-number"))?);
            }
        }
        Ok(next)
    }

    /// The contest of another turn, one before or one after this one, if there is such a turn.
    pub fn neighbour(&self, evidence: Evidence, is_later: bool) -> Option<Self> {
        let mut numbers = Self::turns(evidence.view).map(|turn| turn.number());
        let turn = if is_later {
            numbers.find(|&turn| turn > self.turn)
        } else {
            numbers.rfind(|&turn| turn < self.turn)
        };
        turn.map(Self::of_turn)
    }
}

struct Dialogue<'a> {
    lang: Lang,
    case: Case<'a>,
}

impl Dialogue<'_> {
    /// The contest with one more thing said.
    fn with(&self, change: impl FnOnce(&mut Contest)) -> Contest {
        let mut contest = self.case.contest.clone();
        change(&mut contest);
        contest
    }

    fn ask_to_type<T>(
        &self,
        question: String,
        entered: Entered,
        suggestions: impl IntoIterator<Item = String>,
    ) -> Known<T> {
        let mut different = Vec::new();
        for text in suggestions {
            if !different.contains(&text) && different.len() < MAX_SUGGESTIONS {
                different.push(text);
            }
        }
        let note = match (entered, self.case.evidence.clip) {
            (Entered::Cards, _) if self.case.is_being_juggled() => {
                Some(tr!(self.lang, "contest-gives-away"))
            }
            (Entered::Thrown | Entered::Rounds, Some(ClipFinding::CannotTell(why)))
                if self.case.contest.topic != Some(Topic::Subtraction) =>
            {
                Some(why.clone())
            }
            _ => None,
        };
        Err(Box::new(Step::Type {
            question,
            note,
            entered,
            suggestions: different,
        }))
    }

    fn answer(&self) -> Known<Step> {
        let lang = self.lang;
        let contest = self.case.contest;
        let topic = self.topic()?;
        if contest.reopened == Some(Reopened::Level) {
            return self.ask_to_type(tr!(lang, "contest-which-level"), Entered::Level, []);
        }
        let (answer, facts) = match topic {
            Topic::Cards => self.on_cards()?,
            Topic::Subtraction => self.on_subtraction()?,
            Topic::Guess => self.on_guess()?,
            Topic::Thrown => self.on_thrown()?,
            Topic::Rounds => self.on_rounds()?,
        };
        let mut changes = Vec::new();
        let reopen = |what| self.with(|contest| contest.reopened = Some(what));
        if facts.lay().is_some() && (self.case.turn.table.real_cards || contest.cards.is_some()) {
            changes.push((
                'K',
                tr!(lang, "contest-other-cards"),
                reopen(Reopened::Cards),
            ));
        }
        if matches!(topic, Topic::Cards | Topic::Subtraction) && self.case.open_phase().is_none() {
            changes.push((
                'L',
                tr!(lang, "contest-other-level"),
                reopen(Reopened::Level),
            ));
        }
        if matches!(topic, Topic::Thrown | Topic::Rounds)
            && contest.thrown.is_none()
            && contest.rounds.is_none()
        {
            changes.push((
                'W',
                tr!(lang, "contest-tables-word"),
                reopen(Reopened::Clip),
            ));
        }
        let rulings = self.case.rulings(lang, &facts, &answer);
        Ok(Step::Answer {
            answer: answer.into(),
            lay: facts.lay().cloned().map(Box::new),
            rulings,
            changes,
        })
    }

    fn topic(&self) -> Known<Topic> {
        self.case.contest.topic.ok_or_else(|| {
            let answers = Topic::ALL.map(|topic| {
                (
                    self.lang.topic(topic),
                    self.with(|contest| contest.topic = Some(topic)),
                )
            });
            let likely = Topic::ALL
                .iter()
                .position(|&topic| topic == self.case.likely_topic());
            Box::new(Step::Pick {
                question: tr!(self.lang, "contest-what"),
                answers: answers.into(),
                likely,
            })
        })
    }

    /// Whether the cards that lie face down may be shown. They never are without a yes.
    fn may_turn_over(&self, can_stay_secret: bool) -> Known<bool> {
        let lang = self.lang;
        self.case.contest.turns_cards_over.ok_or_else(|| {
            let answer = |label, may| {
                (
                    label,
                    self.with(|contest| contest.turns_cards_over = Some(may)),
                )
            };
            let mut answers = vec![answer(tr!(lang, "contest-turn-over"), true)];
            if can_stay_secret {
                answers.insert(0, answer(tr!(lang, "contest-keep-secret"), false));
            }
            Box::new(Step::Pick {
                question: tr!(lang, "contest-face-down"),
                answers,
                likely: can_stay_secret.then_some(0),
            })
        })
    }

    fn draft(&self) -> Known<Draft> {
        let known = self.case.draft();
        match known {
            Some(draft) if self.case.contest.reopened != Some(Reopened::Cards) => return Ok(draft),
            None if self.case.face_down().is_some() => _ = self.may_turn_over(false)?,
            _ => {}
        }
        self.ask_to_type(
            tr!(self.lang, "contest-which-cards"),
            Entered::Cards,
            known.map(|draft| draft.cards().to_string()),
        )
    }

    /// The lay of this draft and the game's verdict on it, once nothing about it is open.
    fn judged(&self, draft: &Draft) -> Known<(LayRecord, Result<(), LayRefusal>)> {
        let lang = self.lang;
        let Ok(prompt) = LayPrompt::new(lang, &self.case.table(), None, draft, Count::default())
        else {
            return self.ask_to_type(tr!(lang, "contest-which-cards"), Entered::Cards, []);
        };
        let Some(question) = prompt.question else {
            return Ok((prompt.assessed.record, prompt.assessed.verdict));
        };
        if prompt.assessed.has_more_throws() {
            return self.ask_to_type(question.text, Entered::ThrownForCards, []);
        }
        let answers = question
            .answers
            .into_iter()
            .filter_map(|choice| match choice.effect {
                Effect::Edit(draft) => Some((
                    choice.label,
                    self.with(|contest| contest.cards = Some(draft)),
                )),
                _ => None,
            });
        Err(Box::new(Step::Pick {
            question: question.text,
            answers: answers.collect(),
            likely: None,
        }))
    }

    fn lay(&self) -> Known<(LayRecord, Result<(), LayRefusal>)> {
        self.judged(&self.draft()?)
    }

    /// The lay as it would be with other thrown numbers.
    fn thrown_as(
        &self,
        record: &LayRecord,
        thrown: &Numbers,
    ) -> Known<(LayRecord, Result<(), LayRefusal>)> {
        self.judged(&Draft::of(&Proposal {
            thrown: Some(thrown.clone()),
            ..record.proposal()
        }))
    }

    fn on_cards(&self) -> Known<(Answer, RulingFacts)> {
        let lang = self.lang;
        let (record, verdict) = self.lay()?;
        let mut answer = Answer::on_cards(lang, &record.lay, verdict.as_ref().err());
        if answer.is_yes
            && let Some(repeat) = self.case.turn.table.repeat(&record.thrown)
        {
            let played = tr!(
                lang,
                "answer-repeat",
                name = typed::printable(&repeat.name),
                turn = repeat.turn,
                modification = lang.modification(&record.modification).join(" ")
            );
            answer
                .details
                .insert(0, std::mem::replace(&mut answer.sentence, played));
        }
        if let Some(order) = record.lay.working_order() {
            answer.details.push(tr!(
                lang,
                "lay-other-order",
                order = record.lay.level.read(&order).to_string()
            ));
        }
        Ok((
            answer,
            RulingFacts::Lay {
                record,
                is_legal: verdict.is_ok(),
            },
        ))
    }

    fn on_subtraction(&self) -> Known<(Answer, RulingFacts)> {
        let draft = self.draft()?;
        let Some(thrown) = &self.case.contest.thrown else {
            let table = self.case.table();
            let level = table.player(table.turn).level;
            let laid = level.read(&draft.cards());
            let choices = Handicap::choices(&laid, level);
            let known = draft.thrown.map(|(_, thrown)| thrown);
            let question = tr!(self.lang, "contest-thrown-as", cards = laid.to_string());
            return self.ask_to_type(
                question,
                Entered::Thrown,
                known.iter().chain(&choices).map(ToString::to_string),
            );
        };
        let (record, verdict) = self.judged(&Draft {
            thrown: Some((draft.cards(), thrown.clone())),
            ..draft
        })?;
        let mut answer = Answer::on_subtraction(self.lang, &record.lay);
        // An allowed subtraction may still give a pattern that has been played.
        if let Err(refusal) = &verdict
            && answer.is_yes
        {
            answer = Answer::on_cards(self.lang, &record.lay, Some(refusal));
        }
        Ok((
            answer,
            RulingFacts::Lay {
                record,
                is_legal: verdict.is_ok(),
            },
        ))
    }

    fn on_guess(&self) -> Known<(Answer, RulingFacts)> {
        let lang = self.lang;
        let Some(guess) = self.case.contest.guess.clone() else {
            let typed = self
                .case
                .turn
                .guesses
                .iter()
                .rev()
                .map(|(_, guess)| guess.to_string());
            return self.ask_to_type(tr!(lang, "contest-which-guess"), Entered::Guess, typed);
        };
        let guesser = self.guesser(&guess)?;
        if let Some(secret) = self.case.face_down()
            && self.case.contest.cards.is_none()
            && !self.may_turn_over(true)?
        {
            // A right guess gives away the thrown pattern in any case.
            let answer = if guess.names_same_pattern(&secret.thrown) {
                Answer::on_guess(
                    lang,
                    &secret.thrown,
                    &secret.thrown,
                    &Sequence::from(&guess),
                )
            } else {
                Answer::on_wrong_guess_in_secret(lang, &guess)
            };
            return Ok((
                answer,
                RulingFacts::Guess {
                    guess,
                    guesser,
                    lay: None,
                },
            ));
        }
        let (record, verdict) = self.lay()?;
        let mut answer = Answer::on_guess(
            lang,
            &record.lay.laid(),
            &record.thrown,
            &Sequence::from(&guess),
        );
        if let Err(refusal) = &verdict
            && !self.case.turn.lay().is_some_and(|laid| laid.overruled)
        {
            answer.details.insert(
                0,
                format!(
                    "{}: {}",
                    tr!(lang, "verdict-illegal"),
                    lang.lay_refusal(refusal, &record.lay)
                ),
            );
        }
        Ok((
            answer,
            RulingFacts::Guess {
                guess,
                guesser,
                lay: Some(record),
            },
        ))
    }

    /// Whose guess it is. The table is only asked if that is open.
    fn guesser(&self, guess: &Numbers) -> Known<Seat> {
        let table = &self.case.turn.table;
        let typed = self
            .case
            .turn
            .guesses
            .iter()
            .find(|(_, typed)| typed == guess)
            .map(|&(seat, _)| seat);
        let watchers = Vec::from_iter(table.present().filter(|&seat| seat != table.turn));
        let only = if let [only] = watchers[..] {
            Some(only)
        } else {
            None
        };
        self.case.contest.guesser.or(typed).or(only).ok_or_else(|| {
            let likely = self
                .case
                .contest
                .asked_by
                .map(|(seat, _)| seat)
                .filter(|seat| watchers.contains(seat))
                .or(self.case.recogniser());
            let answer = |&seat: &Seat| {
                (
                    name_of(table, seat),
                    self.with(|contest| contest.guesser = Some(seat)),
                )
            };
            Box::new(Step::Pick {
                question: tr!(self.lang, "contest-whose-guess", guess = guess.to_string()),
                answers: watchers.iter().map(answer).collect(),
                likely: watchers.iter().position(|&seat| Some(seat) == likely),
            })
        })
    }

    /// The finding on the clip, unless the table goes by its own word.
    fn clip(&self) -> Known<Option<&ClipFinding>> {
        match self.case.evidence.clip {
            _ if self.case.contest.reopened == Some(Reopened::Clip) => Ok(None),
            Some(ClipFinding::StillReading) => Err(Box::new(Step::Reading(
                self.with(|contest| contest.reopened = Some(Reopened::Clip)),
            ))),
            finding => Ok(finding),
        }
    }

    fn on_thrown(&self) -> Known<(Answer, RulingFacts)> {
        let lang = self.lang;
        let (claim, _) = self.lay()?;
        let (seen, source) = match &self.case.contest.thrown {
            Some(seen) => (seen.clone(), tr!(lang, "contest-by-tables-word")),
            None => match self.clip()? {
                Some(ClipFinding::Read { pattern, twins, .. }) if twins.is_empty() => {
                    (pattern.clone(), tr!(lang, "contest-by-clip"))
                }
                Some(ClipFinding::Read { pattern, twins, .. }) => {
                    // A camera cannot refute a claim that looks the same as what it read.
                    let is_twin = twins
                        .iter()
                        .any(|twin| twin.names_same_pattern(&claim.thrown));
                    let alike = twins.iter().chain([pattern]).map(ToString::to_string);
                    let source = format!(
                        "{} {}",
                        tr!(lang, "contest-by-clip"),
                        tr!(lang, "contest-look-alike", patterns = lang.list(alike))
                    );
                    (
                        if is_twin {
                            claim.thrown.clone()
                        } else {
                            pattern.clone()
                        },
                        source,
                    )
                }
                _ => {
                    return self.ask_to_type(
                        tr!(lang, "contest-what-was-seen"),
                        Entered::Thrown,
                        [claim.thrown.to_string()],
                    );
                }
            },
        };
        let mut answer = Answer::on_thrown(lang, &claim.thrown, &seen);
        let (record, verdict) = self.thrown_as(&claim, &seen)?;
        if !answer.is_yes && verdict.is_ok() {
            answer.details.push(tr!(
                lang,
                "contest-seen-is-allowed",
                seen = seen.to_string()
            ));
        }
        answer.details.push(source);
        let is_allowed = verdict.is_ok();
        Ok((
            answer,
            RulingFacts::Thrown {
                claim,
                seen,
                as_seen: is_allowed.then(|| record.into()),
            },
        ))
    }

    fn on_rounds(&self) -> Known<(Answer, RulingFacts)> {
        let lang = self.lang;
        let needed = self.case.turn.table.rules.rounds;
        let draft = self.case.draft();
        let thrown = draft
            .as_ref()
            .and_then(|draft| self.judged(draft).ok())
            .map(|(record, _)| record.thrown);
        let period = draft.map(|draft| draft.cards().len());
        let mut broke_at = None;
        let (done, source) = match self.case.contest.rounds {
            Some(done) => (done, tr!(lang, "contest-by-tables-word")),
            None => {
                let mut suggestions = Vec::from_iter(self.case.counted_rounds(period));
                let mut by_clip = None;
                if let Some(ClipFinding::Read {
                    pattern,
                    rounds,
                    broke_at: at,
                    ..
                }) = self.clip()?
                    && let Some(thrown) = thrown
                        .as_ref()
                        .filter(|thrown| thrown.names_same_pattern(pattern))
                {
                    // A round is one throw for each card, also where the cards repeat a shorter pattern.
                    let done = rounds * pattern.len() / thrown.len();
                    suggestions.insert(0, done);
                    // The camera's count may be off by one, and a clip that just ends shows no break.
                    if done > needed || (done + 1 < needed && at.is_some()) {
                        by_clip = Some(done);
                        broke_at = *at;
                    }
                }
                let Some(done) = by_clip else {
                    return self.ask_to_type(
                        tr!(lang, "contest-how-many-rounds"),
                        Entered::Rounds,
                        suggestions.iter().map(ToString::to_string),
                    );
                };
                (done, tr!(lang, "contest-by-clip"))
            }
        };
        let mut answer = Answer::on_rounds(lang, done, needed, thrown.as_ref());
        if let Some(seconds) = broke_at
            && !answer.is_yes
        {
            answer.sentence = tr!(
                lang,
                "answer-broke-at",
                round = done + 1,
                time = lang.clip_time(seconds)
            );
        }
        answer.details.push(source);
        // Cards that went back unseen can only be laid after all once they are known.
        let needs_cards = answer.is_yes && self.case.open_phase().is_none();
        let lay = if needs_cards
            || thrown.is_some()
            || self.case.contest.reopened == Some(Reopened::Cards)
        {
            Some(self.lay()?.0)
        } else {
            None
        };
        Ok((answer, RulingFacts::Rounds { lay, done }))
    }
}
