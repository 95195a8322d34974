//! The answer to each kind of dispute, in words and as a picture.

use crate::rummy::game::LayRefusal;
use crate::rummy::{Handicap, HandicapFault, Illegal, Lay, Legal, Rule, Topic};
use crate::siteswap::{Difference, Numbers, Pattern, Sequence, Throw};
use crate::text::{Lang, tr};

const EXTENSION_RULE: Rule = Rule(6);
const SITESWAP_RULE: Rule = Rule(9);
const GUESS_RULE: Rule = Rule(12);
const ROUNDS_RULE: Rule = Rule(15);
const SUBTRACTION_RULE: Rule = Rule(22);
/// A lay that the deck cannot supply is not juggled if it has more cards than this.
const MAX_JUGGLED_CARDS: usize = 80;
/// At most this many of the patterns that a level may throw are listed.
const MAX_LISTED_CHOICES: usize = 6;

/// The answer to one question, with all that explains it.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub topic: Topic,
    pub is_yes: bool,
    pub headline: String,
    pub rows: Vec<Row>,
    /// How many rounds were done without a break, and how many are needed.
    pub rounds: Option<(usize, usize)>,
    /// The one sentence that says why, or what to watch for.
    pub sentence: String,
    pub details: Vec<String>,
    pub rule: Rule,
    pub picture: Picture,
}

/// A pattern or a lay as a row of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// An empty text leaves a gap.
    pub cards: Vec<(String, Tone)>,
    /// The row was given in another rotation, and has been turned by this many places.
    pub turned_by: usize,
}

/// What part a card or a throw plays in the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// It plays no part, such as an old card of a meld.
    Grey,
    /// It is new, or has been lowered.
    Lit,
    Right,
    Wrong,
}

/// What the figures juggle.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Nothing,
    /// Cards beside what is thrown for them. One figure is enough if the two are the same, or if the cards are no siteswap.
    Lay {
        laid: Numbers,
        thrown: Numbers,
    },
    /// What was thrown beside what it was taken for, both turned to agree for as long as they can.
    Comparison {
        patterns: [Sequence; 2],
        captions: [String; 2],
    },
}

impl Row {
    fn new(label: String, numbers: &Numbers, tone: impl Fn(usize) -> Tone) -> Self {
        let card = |(place, &value): (usize, &u16)| (Throw::plain(value).to_string(), tone(place));
        Self {
            label,
            cards: numbers.iter().enumerate().map(card).collect(),
            turned_by: 0,
        }
    }
}

impl Picture {
    pub fn of_lay(lay: &Lay) -> Self {
        match lay.judge() {
            Ok(Legal { laid, thrown, .. }) => Self::Lay { laid, thrown },
            Err(_) if lay.cards.len() > MAX_JUGGLED_CARDS => Self::Nothing,
            // The cards are a siteswap here, but they are not what the player threw.
            Err(Illegal::BadHandicap(_) | Illegal::ThrownOneNumber(_))
                if lay.declared().is_some_and(Numbers::is_siteswap) =>
            {
                lay.declared().map_or(Self::Nothing, Self::of_pattern)
            }
            Err(_) => Self::of_pattern(&lay.laid()),
        }
    }

    fn of_pattern(numbers: &Numbers) -> Self {
        Self::Lay {
            laid: numbers.clone(),
            thrown: numbers.clone(),
        }
    }
}

impl Answer {
    fn new(topic: Topic, is_yes: bool, headline: String, rule: Rule) -> Self {
        Self {
            topic,
            is_yes,
            headline,
            rows: Vec::new(),
            rounds: None,
            sentence: String::new(),
            details: Vec::new(),
            rule,
            picture: Picture::Nothing,
        }
    }

    /// Whether the cards are legal. `objection` is what a game holds against cards that are legal by
    /// themselves.
    pub fn on_cards(lang: Lang, lay: &Lay, objection: Option<&LayRefusal>) -> Self {
        let verdict = lay.judge();
        let is_legal = verdict.is_ok() && objection.is_none();
        let headline = if is_legal {
            tr!(lang, "verdict-legal")
        } else {
            tr!(lang, "verdict-illegal")
        };
        let (sentence, rule) = match (&verdict, objection) {
            (Err(illegal), _) => (lang.illegal(illegal, lay), illegal.rule()),
            (_, Some(objection)) => (lang.lay_refusal(objection, lay), objection.rule()),
            (Ok(legal), None) if lay.extends.is_some() => (lang.legal(legal), EXTENSION_RULE),
            (Ok(legal), None) => (lang.legal(legal), SITESWAP_RULE),
        };
        let mut answer = Self {
            sentence,
            picture: Picture::of_lay(lay),
            ..Self::new(Topic::Cards, is_legal, headline, rule)
        };

        let culprits = verdict
            .as_ref()
            .err()
            .map(|illegal| illegal.culprits(&lay.cards))
            .unwrap_or_default();
        let added = lay.added_places();
        let has_old_cards = added.len() < lay.cards.len();
        let tone = |place: usize| {
            if culprits.contains(&place) {
                Tone::Wrong
            } else if !has_old_cards {
                Tone::Plain
            } else if added.contains(&place) {
                Tone::Lit
            } else {
                Tone::Grey
            }
        };
        if let Some(meld) = &lay.extends {
            let mut row = Row::new(tr!(lang, "row-meld"), &lay.level.read(meld), |_| Tone::Grey); // Each old card stands above its place in the new row, unless that row is turned.
            let kept = (0..lay.cards.len()).filter(|place| !added.contains(place));
            if kept.map(|place| &lay.cards[place]).eq(meld.iter()) {
                for place in (0..lay.cards.len()).filter(|place| added.contains(place)) {
                    row.cards.insert(place, (String::new(), Tone::Grey));
                }
            }
            answer.rows.push(row);
            if is_legal {
                let extension = tr!(
                    lang,
                    "answer-extension",
                    meld = lay.level.read(meld).to_string(),
                    count = added.len()
                );
                answer
                    .details
                    .push(std::mem::replace(&mut answer.sentence, extension));
            }
        }
        answer
            .rows
            .push(Row::new(tr!(lang, "row-laid"), &lay.laid(), tone));
        match &verdict {
            Ok(legal) if legal.laid != legal.thrown && lay.extends.is_none() => {
                answer.rows.push(thrown_row(lang, legal))
            }
            Err(Illegal::NotASiteswap(fault)) if fault.is_average() => {
                answer
                    .details
                    .push(lang.collision(&fault.collision, &Sequence::from(&lay.laid())));
            }
            _ => {}
        }
        for (remark, rule) in lang.remarks(lay) {
            answer.details.push(format!("{remark} (R{})", rule.0));
        }
        answer
    }

    /// Whether the level may throw the cards as the lay says. Cards that are illegal anyway get the
    /// answer on the cards.
    pub fn on_subtraction(lang: Lang, lay: &Lay) -> Self {
        let laid = lay.laid();
        let verdict = lay.judge();
        let mut answer = match &verdict {
            Ok(legal) => {
                let headline = tr!(lang, "answer-allowed", thrown = legal.thrown.to_string());
                let lowered = |place: usize| {
                    if legal.handicap.0[place] {
                        Tone::Lit
                    } else {
                        Tone::Plain
                    }
                };
                Self {
                    rows: vec![
                        Row::new(tr!(lang, "row-laid"), &laid, lowered),
                        thrown_row(lang, legal),
                    ],
                    sentence: explain_subtraction(lang, lay),
                    ..Self::new(Topic::Subtraction, true, headline, SUBTRACTION_RULE)
                }
            }
            Err(illegal @ (Illegal::BadHandicap(_) | Illegal::ThrownOneNumber(_))) => {
                let claimed = lay.declared().cloned().unwrap_or_default();
                let culprits = illegal.culprits(&lay.cards);
                let tone = |place: usize| {
                    if culprits.contains(&place) {
                        Tone::Wrong
                    } else {
                        Tone::Plain
                    }
                };
                let aligned = match illegal {
                    Illegal::BadHandicap(HandicapFault::Length { .. }) => claimed.clone(),
                    _ => Handicap::best_rotation(&claimed, &laid, lay.level),
                };
                let headline = tr!(lang, "answer-not-allowed", thrown = claimed.to_string());
                Self {
                    rows: vec![
                        Row::new(tr!(lang, "row-laid"), &laid, tone),
                        Row::new(tr!(lang, "row-thrown"), &aligned, tone),
                    ],
                    sentence: lang.illegal(illegal, lay),
                    details: vec![explain_subtraction(lang, lay)],
                    ..Self::new(Topic::Subtraction, false, headline, illegal.rule())
                }
            }
            Err(_) => return Self::on_cards(lang, lay, None),
        };
        let choices = Handicap::choices(&laid, lay.level);
        let mut listed = Vec::from_iter(
            choices
                .iter()
                .take(MAX_LISTED_CHOICES)
                .map(ToString::to_string),
        );
        if choices.len() > MAX_LISTED_CHOICES {
            listed.push(tr!(
                lang,
                "answer-more-choices",
                count = choices.len() - MAX_LISTED_CHOICES
            ));
        }
        answer.details.push(tr!(
            lang,
            "answer-choices",
            level = lay.level.balls(),
            choices = lang.list(listed)
        ));
        // A subtraction that is refused is shown with the one that would be allowed.
        let thrown = verdict.map_or_else(
            |_| Handicap::usual(&laid, lay.level).apply(&laid),
            |legal| legal.thrown,
        );
        answer.picture = match lay.declared() {
            Some(claimed) if !answer.is_yes && claimed.is_siteswap() => {
                let captions = [tr!(lang, "caption-allowed"), tr!(lang, "role-thrown")];
                compare(lang, &thrown, &Sequence::from(claimed), captions).picture
            }
            _ => Picture::Lay { laid, thrown },
        };
        answer
    }

    /// Whether a guess names the thrown pattern. `laid` are the cards' own numbers.
    pub fn on_guess(lang: Lang, laid: &Numbers, thrown: &Numbers, guess: &Sequence) -> Self {
        let mut answer = compare(
            lang,
            thrown,
            guess,
            [tr!(lang, "role-thrown"), tr!(lang, "caption-guessed")],
        );
        if answer.is_yes {
            answer.headline = tr!(lang, "answer-right-guess", guess = guess.to_string());
        } else if guess
            .numbers()
            .is_some_and(|guess| guess.names_same_pattern(laid))
        {
            answer.details.insert(
                0,
                tr!(
                    lang,
                    "guess-names-cards",
                    guess = guess.to_string(),
                    thrown = thrown.to_string()
                ),
            );
        }
        answer
    }

    /// The answer to a wrong guess that gives nothing away, while the cards stay face down.
    pub fn on_wrong_guess_in_secret(lang: Lang, guess: &Numbers) -> Self {
        Self {
            rows: vec![Row::new(tr!(lang, "row-guessed"), guess, |_| Tone::Wrong)],
            sentence: tr!(lang, "answer-stays-secret"),
            ..Self::new(
                Topic::Guess,
                false,
                tr!(lang, "answer-not-that", guess = guess.to_string()),
                GUESS_RULE,
            )
        }
    }

    /// Whether what was seen is what the player claims to have thrown.
    pub fn on_thrown(lang: Lang, claimed: &Numbers, seen: &Numbers) -> Self {
        let captions = [tr!(lang, "caption-seen"), tr!(lang, "caption-claimed")];
        let mut answer = Self {
            topic: Topic::Thrown,
            ..compare(lang, seen, &Sequence::from(claimed), captions)
        };
        if answer.is_yes {
            answer.headline = tr!(lang, "answer-yes-it-was", thrown = claimed.to_string());
            answer.sentence = tr!(lang, "answer-seen-as-claimed");
        }
        answer
    }

    /// Whether enough rounds were juggled without a break. `thrown` is the pattern, if it is known.
    pub fn on_rounds(lang: Lang, done: usize, needed: usize, thrown: Option<&Numbers>) -> Self {
        let is_yes = done >= needed;
        let (headline, sentence) = if is_yes {
            (
                tr!(lang, "answer-enough-rounds", done = done, needed = needed),
                tr!(lang, "answer-no-break", needed = needed),
            )
        } else {
            (
                tr!(lang, "answer-too-few-rounds", done = done, needed = needed),
                tr!(lang, "answer-broke", round = done + 1),
            )
        };
        Self {
            rounds: Some((done, needed)),
            sentence,
            details: Vec::from_iter(thrown.map(|thrown| {
                tr!(
                    lang,
                    "answer-round-is",
                    pattern = thrown.to_string(),
                    count = thrown.len()
                )
            })),
            picture: thrown.map_or(Picture::Nothing, Picture::of_pattern),
            ..Self::new(Topic::Rounds, is_yes, headline, ROUNDS_RULE)
        }
    }
}

fn thrown_row(lang: Lang, legal: &Legal) -> Row {
    Row::new(tr!(lang, "row-thrown"), &legal.thrown, |place| {
        if legal.handicap.0[place] {
            Tone::Lit
        } else {
            Tone::Plain
        }
    })
}

/// Works out what the lay's level may subtract, and from which cards.
fn explain_subtraction(lang: Lang, lay: &Lay) -> String {
    let laid = lay.laid();
    let period = laid.len();
    let level = lay.level.balls();
    let mut sums = Vec::new();
    for &value in laid
        .iter()
        .filter(|&&value| lay.level.may_reduce(value, period))
    {
        let sum = format!(
            "{value}\u{a0}−\u{a0}{period}\u{a0}=\u{a0}{}",
            usize::from(value) - period
        );
        if !sums.contains(&sum) {
            sums.push(sum);
        }
    }
    if sums.is_empty() {
        tr!(
            lang,
            "answer-nothing-to-subtract",
            level = level,
            period = period
        )
    } else {
        tr!(
            lang,
            "answer-subtraction",
            level = level,
            period = period,
            sums = lang.list(sums)
        )
    }
}

/// Compares the `real` pattern with what it was taken for. `roles` name the two, in that order.
fn compare(lang: Lang, real: &Numbers, other: &Sequence, roles: [String; 2]) -> Answer {
    let real_sequence = Sequence::from(real);
    let captions = [
        format!("{}: {real}", roles[0]),
        format!("{}: {other}", roles[1]),
    ];
    let [real_label, other_label] = roles.map(|role| role.to_lowercase());
    let no = tr!(lang, "answer-no-it-was", thrown = real.to_string());
    let Some(difference) = Difference::between(&real_sequence, other) else {
        let given = other.numbers().unwrap_or_default();
        let turned_by = (0..given.len())
            .find(|&by| given.rotated(by).unit() == real.unit())
            .unwrap_or(0);
        let turned = given.rotated(turned_by);
        return Answer {
            rows: vec![
                Row::new(real_label, real, |_| Tone::Right),
                Row {
                    turned_by,
                    ..Row::new(other_label, &turned, |_| Tone::Right)
                },
            ],
            sentence: if given == *real {
                tr!(lang, "answer-same")
            } else {
                tr!(
                    lang,
                    "answer-same-turned",
                    guess = given.to_string(),
                    thrown = real.to_string()
                )
            },
            picture: Picture::Comparison {
                patterns: [real_sequence, Sequence::from(&turned)],
                captions,
            },
            ..Answer::new(Topic::Guess, true, String::new(), GUESS_RULE)
        };
    };

    let row = |pattern: usize, label: String, deciding: Tone| {
        // A short pattern goes round again until it reaches the throw that decides.
        let period = difference.throws[pattern].len();
        let card = |place: usize| {
            let tone = if place == difference.agreeing {
                deciding
            } else if place >= period {
                Tone::Grey
            } else {
                Tone::Plain
            };
            (difference.throw(pattern, place).to_owned(), tone)
        };

        Row {
            label,
            cards: (0..period.max(difference.agreeing + 1)).map(card).collect(),
            turned_by: 0,
        }
    };
    let mut answer = Answer {
        rows: vec![
            row(0, real_label, Tone::Right),
            row(1, other_label, Tone::Wrong),
        ],
        ..Answer::new(Topic::Guess, false, no, GUESS_RULE)
    };
    let as_turned = |pattern: usize| difference.throws[pattern].concat();
    if as_turned(0) != real.to_string() || as_turned(1) != other.to_string() {
        answer.details.push(tr!(lang, "answer-rows-turned"));
    }
    if let Err(fault) = Pattern::new(other.clone()) {
        answer.sentence = tr!(lang, "pattern-invalid", pattern = other.to_string());
        answer.details.push(lang.fault(&fault, other));
        answer.picture = Picture::of_pattern(real);
        return answer;
    }
    answer.sentence = lang.difference(&difference, &real_sequence, other);
    if let Some(balls) = other
        .numbers()
        .map(|other| other.balls())
        .filter(|&balls| balls != real.balls())
    {
        answer.details.push(tr!(
            lang,
            "answer-other-balls",
            other = other.to_string(),
            balls = lang.balls(balls),
            real = real.balls()
        ));
    }
    let patterns = match difference.turn(&real_sequence, other) {
        Some(turned) => turned.each_ref().map(Sequence::from),
        None => [real_sequence, other.clone()],
    };
    // A pattern that cannot be juggled has no arcs to compare.
    if real.is_siteswap() {
        answer.picture = Picture::Comparison { patterns, captions };
    }
    answer
}
