//! The answer to a dispute that is typed into Judge, a link or a command, outside any game.

use super::Answer;
use crate::rummy::game::HouseRules;
use crate::rummy::{FormError, Handicap, Lay, LayForm, Throwing, Topic};
use crate::text::{Lang, tr};

impl Answer {
    /// Answers the form's question. While the field for it is blank, or if the cards are illegal,
    /// the answer is about the cards. Its last detail names everything that it assumes.
    pub fn of_form(lang: Lang, form: &LayForm) -> Result<Self, FormError> {
        let lay = form.lay()?;
        let guess = form.guess()?;
        let seen = form
            .seen()?
            .map(|seen| seen.numbers().ok_or(FormError::ThrownNotPlain))
            .transpose()?;
        let mut answer = match (form.topic(), lay.judge()) {
            (Topic::Subtraction, _) => Self::on_subtraction(lang, &lay),
            (Topic::Guess, Ok(legal)) if let Some(guess) = &guess => {
                let mut answer = Self::on_guess(lang, &legal.laid, &legal.thrown, guess);
                let is_allowed = |numbers| {
                    Handicap::choices(&legal.laid, lay.level)
                        .into_iter()
                        .find(|choice| choice.names_same_pattern(&numbers))
                };
                if !answer.is_yes
                    && lay.throwing == Throwing::Usual
                    && let Some(allowed) = guess.numbers().and_then(is_allowed)
                {
                    answer.details.insert(
                        0,
                        tr!(lang, "guess-also-allowed", thrown = allowed.to_string()),
                    );
                }
                answer
            }
            (Topic::Thrown, Ok(legal)) if let Some(seen) = &seen => {
                Self::on_thrown(lang, &legal.thrown, seen)
            }
            (Topic::Rounds, Ok(legal)) if let Some(done) = form.rounds => Self::on_rounds(
                lang,
                done,
                HouseRules::default().rounds,
                Some(&legal.thrown),
            ),
            _ => Self::on_cards(lang, &lay, None),
        };
        if form.topic() == Topic::Guess && guess.is_some() && answer.topic != Topic::Guess {
            answer.details.push(tr!(lang, "guess-moot"));
        }
        answer.details.push(assumptions(lang, form, &lay, &answer));
        Ok(answer)
    }
}

/// One sentence with everything that the answer rests on, besides the cards.
fn assumptions(lang: Lang, form: &LayForm, lay: &Lay, answer: &Answer) -> String {
    let mut parts = vec![match &lay.extends {
        Some(meld) => tr!(
            lang,
            "assumed-extension",
            meld = lay.level.read(meld).to_string()
        ),
        None => tr!(lang, "assumed-new-lay"),
    }];
    if form.has_only_added_cards() {
        parts.push(tr!(lang, "assumed-added"));
    }
    parts.push(tr!(lang, "assumed-level", level = lay.level.balls()));
    if let Some(thrown) = lay.declared() {
        parts.push(tr!(lang, "assumed-thrown", thrown = thrown.to_string()));
    } else if lay.judge().is_ok_and(|legal| legal.laid != legal.thrown) {
        parts.push(tr!(lang, "assumed-usual-subtractions"));
    }
    if lay.fewest_cards != Lay::FEWEST_CARDS {
        parts.push(tr!(
            lang,
            "assumed-fewest",
            cards = lang.cards(lay.fewest_cards)
        ));
    }
    if let Some((_, needed)) = answer.rounds {
        parts.push(tr!(lang, "assumed-rounds", rounds = needed));
    }
    parts.push(tr!(lang, "assumed-unplayed"));
    tr!(lang, "judged-as", assumptions = parts.join(", "))
}
