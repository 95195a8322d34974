//! A lay with its verdict, ready to be shown.

use crate::performance::show::ActRole;
use crate::rummy::game::LayRefusal;
use crate::rummy::{Cards, FormError, Illegal, Lay, LayForm, Legal, Rule, Throwing};
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::text::{Lang, tr};

/// The rule on extending a meld.
const EXTENSION_RULE: Rule = Rule(6);
/// The rule that the cards must be a siteswap.
const SITESWAP_RULE: Rule = Rule(9);
/// The rule on which guesses name a pattern.
const GUESS_RULE: Rule = Rule(12);
/// The rule on subtracting the period from high cards.
const SUBTRACTION_RULE: Rule = Rule(22);
/// A lay that the deck cannot supply is not juggled if it has more cards than this.
const MAX_JUGGLED_CARDS: usize = 80;

/// A lay and all that a screen says about it. It is worked out once for each change, since finding
/// another order of the cards is a search.
pub struct JudgedLay {
    pub lay: Lay,
    pub verdict: Result<Legal, Illegal>,
    /// What a game holds against cards that would be legal by themselves.
    pub objection: Option<LayRefusal>,
    pub guess: Option<Sequence>,
    /// An order in which the cards of an illegal lay would be legal.
    pub other_order: Option<Cards>,
    /// The places of the cards that come from the hand.
    pub added: Vec<usize>,
    /// If this is set, the verdict lists its assumptions. That is for screens that show no game
    /// around the lay.
    pub judged_in: Option<JudgedIn>,
}

/// Whether a lay is judged within a game, and at which turn.
#[derive(Clone, Copy)]
pub enum JudgedIn {
    /// The cards are judged by themselves.
    NoGame,
    AtTurn(usize),
}

/// What the user changed by tapping.
pub enum LayEdit {
    Thrown(Numbers),
    Cards(Cards),
}

impl JudgedLay {
    pub fn new(lay: Lay, guess: Option<Sequence>) -> Self {
        Self {
            verdict: lay.judge(),
            other_order: lay.working_order(),
            added: lay.added_places(),
            objection: None,
            judged_in: None,
            guess,
            lay,
        }
    }

    pub fn of_form(form: &LayForm) -> Result<Self, FormError> {
        Ok(Self::new(form.lay()?, form.guess()?))
    }

    pub fn edited(&self, edit: LayEdit) -> Self {
        let lay = match edit {
            LayEdit::Thrown(thrown) => Lay {
                throwing: Throwing::Declared(thrown),
                ..self.lay.clone()
            },
            LayEdit::Cards(cards) => Lay {
                cards,
                throwing: Throwing::Usual,
                ..self.lay.clone()
            },
        };
        Self::new(lay, self.guess.clone())
    }

    /// Returns the patterns for the stage: the laid, the thrown and the guessed one, as far as they
    /// differ and can be juggled.
    pub fn parts(&self) -> Vec<(ActRole, Sequence)> {
        let legal = match &self.verdict {
            Ok(legal) => legal,
            Err(Illegal::NotInDeck { .. }) if self.lay.cards.len() > MAX_JUGGLED_CARDS => {
                return Vec::new();
            }
            Err(_) => return vec![(ActRole::Laid, Sequence::from(&self.lay.laid()))],
        };
        let mut parts = Vec::new();
        if legal.laid != legal.thrown {
            parts.push((ActRole::Laid, Sequence::from(&legal.laid)));
        }
        parts.push((ActRole::Thrown, Sequence::from(&legal.thrown)));
        if let Some(guess) = &self.guess
            && Pattern::new(guess.clone()).is_ok()
        {
            parts.push((ActRole::Guess, guess.clone()));
        }
        parts
    }

    pub fn is_legal(&self) -> bool {
        self.verdict.is_ok() && self.objection.is_none()
    }

    /// Returns the guess at a legal lay, and whether it is right. If there is such a guess, the
    /// table asks about the guess rather than about the lay.
    pub fn disputed_guess(&self) -> Option<(&Sequence, &Legal, bool)> {
        if !self.is_legal() {
            return None;
        }
        let guess = self.guess.as_ref()?;
        let legal = self.verdict.as_ref().ok()?;
        Some((guess, legal, legal.is_named_by(guess)))
    }

    pub fn headline(&self, lang: Lang) -> String {
        match self.disputed_guess() {
            Some((.., true)) => tr!(lang, "verdict-guess-right"),
            Some(_) => tr!(lang, "verdict-guess-wrong"),
            None if self.is_legal() => tr!(lang, "verdict-legal"),
            None => tr!(lang, "verdict-illegal"),
        }
    }

    /// Says why the lay is legal, or why it is not.
    pub fn reason(&self, lang: Lang) -> String {
        match (&self.verdict, &self.objection) {
            (_, Some(objection)) => lang.lay_refusal(objection, &self.lay),
            (Ok(legal), _) => lang.legal(legal),
            (Err(illegal), _) => lang.illegal(illegal, &self.lay),
        }
    }

    /// Returns one sentence with everything that the verdict rests on, besides the cards.
    pub fn assumptions(&self, lang: Lang) -> Option<String> {
        let judged_in = self.judged_in?;
        let lay = &self.lay;
        let mut parts = vec![
            match &lay.extends {
                Some(meld) => tr!(lang, "assumed-extension", meld = meld.faces()),
                None => tr!(lang, "assumed-new-lay"),
            },
            tr!(lang, "assumed-level", level = lay.level.balls()),
        ];
        match (&lay.throwing, &self.verdict) {
            (Throwing::Declared(thrown), _) => {
                parts.push(tr!(lang, "assumed-thrown", thrown = thrown.to_string()))
            }
            (Throwing::Usual, Ok(legal)) if legal.laid != legal.thrown => {
                parts.push(tr!(lang, "assumed-usual-subtractions"))
            }
            (Throwing::Usual, _) => {}
        }
        if lay.fewest_cards != Lay::FEWEST_CARDS {
            parts.push(tr!(
                lang,
                "assumed-fewest",
                cards = lang.cards(lay.fewest_cards)
            ));
        }
        parts.push(match judged_in {
            JudgedIn::NoGame => tr!(lang, "assumed-unplayed"),
            JudgedIn::AtTurn(turn) => tr!(lang, "assumed-in-game", turn = turn),
        });
        Some(tr!(lang, "judged-as", assumptions = parts.join(", ")))
    }

    /// Returns the rule that a table is likeliest to ask about when the lay is legal.
    pub fn supporting_rule(&self) -> Option<Rule> {
        let legal = self.verdict.as_ref().ok()?;
        if let Some(objection) = &self.objection {
            return Some(objection.rule());
        }
        Some(if self.guess.is_some() {
            GUESS_RULE
        } else if self.lay.extends.is_some() {
            EXTENSION_RULE
        } else if legal.laid != legal.thrown {
            SUBTRACTION_RULE
        } else {
            SITESWAP_RULE
        })
    }
}
