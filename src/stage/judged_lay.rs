//! A lay with its verdict, ready to be shown.

use crate::performance::show::ActRole;
use crate::rummy::game::LayRefusal;
use crate::rummy::{Cards, FormError, Illegal, Lay, LayForm, Legal, Rule, Throwing};
use crate::siteswap::{Numbers, Pattern, Sequence};
use crate::text::{Lang, tr};

/// Worked out once for each change, since finding another order is a search.
pub struct JudgedLay {
    pub lay: Lay,
    pub verdict: Result<Legal, Illegal>,
    /// What a game holds against cards that would be legal by themselves.
    pub objection: Option<LayRefusal>,
    pub guess: Option<Sequence>,
    pub other_order: Option<Cards>,
    /// The places of the cards that come from the hand.
    pub added: Vec<usize>,
    /// What the verdict takes as given, where no game shows that around it.
    pub setting: Option<JudgedIn>,
}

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
            setting: None,
            guess,
            lay,
        }
    }

    pub fn of_form(form: &LayForm) -> Result<Self, FormError> {
        Ok(Self::new(form.lay()?, form.guess()?))
    }

    pub fn edited(&self, edit: LayEdit) -> Self {
        let lay = match edit {
            LayEdit::Thrown(thrown) => Lay { throwing: Throwing::Declared(thrown), ..self.lay.clone() },
            LayEdit::Cards(cards) => Lay { cards, throwing: Throwing::Usual, ..self.lay.clone() },
        };
        Self::new(lay, self.guess.clone())
    }

    /// Laid, thrown and guessed, as far as they differ and can be juggled.
    pub fn parts(&self) -> Vec<(ActRole, Sequence)> {
        let legal = match &self.verdict {
            Ok(legal) => legal,
            Err(Illegal::NotInDeck { .. }) if self.lay.cards.len() > 80 => return Vec::new(),
            Err(_) => return vec![(ActRole::Laid, Sequence::from(&self.lay.laid()))],
        };
        let mut parts =
            Vec::from_iter((legal.laid != legal.thrown).then(|| (ActRole::Laid, Sequence::from(&legal.laid))));
        parts.push((ActRole::Thrown, Sequence::from(&legal.thrown)));
        parts.extend(
            self.guess.clone().filter(|guess| Pattern::new(guess.clone()).is_ok()).map(|guess| (ActRole::Guess, guess)),
        );
        parts
    }

    pub fn is_legal(&self) -> bool {
        self.verdict.is_ok() && self.objection.is_none()
    }

    /// A guess at a legal lay, and whether it is right. That is then what the table wants to know.
    pub fn disputed_guess(&self) -> Option<(&Sequence, &Legal, bool)> {
        let (guess, legal) = (self.guess.as_ref()?, self.verdict.as_ref().ok().filter(|_| self.is_legal())?);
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

    /// Why the lay is legal, or why it is not.
    pub fn reason(&self, lang: Lang) -> String {
        match (&self.verdict, &self.objection) {
            (_, Some(objection)) => lang.lay_refusal(objection, &self.lay),
            (Ok(legal), _) => lang.legal(legal),
            (Err(illegal), _) => lang.illegal(illegal, &self.lay),
        }
    }

    /// One sentence with everything that the verdict rests on, besides the cards.
    pub fn assumptions(&self, lang: Lang) -> Option<String> {
        let (setting, lay) = (self.setting?, &self.lay);
        let mut parts = vec![
            match &lay.extends {
                Some(meld) => tr!(lang, "assumed-extension", meld = meld.faces()),
                None => tr!(lang, "assumed-new-lay"),
            },
            tr!(lang, "assumed-level", level = lay.level.balls()),
        ];
        match (&lay.throwing, &self.verdict) {
            (Throwing::Declared(thrown), _) => parts.push(tr!(lang, "assumed-thrown", thrown = thrown.to_string())),
            (Throwing::Usual, Ok(legal)) if legal.laid != legal.thrown => {
                parts.push(tr!(lang, "assumed-usual-subtractions"))
            }
            (Throwing::Usual, _) => {}
        }
        if lay.fewest_cards != Lay::FEWEST_CARDS {
            parts.push(tr!(lang, "assumed-fewest", cards = lang.cards(lay.fewest_cards)));
        }
        parts.push(match setting {
            JudgedIn::NoGame => tr!(lang, "assumed-unplayed"),
            JudgedIn::AtTurn(turn) => tr!(lang, "assumed-in-game", turn = turn),
        });
        Some(tr!(lang, "judged-as", assumptions = parts.join(", ")))
    }

    /// The rule that a table is likeliest to ask about when the lay is legal.
    pub fn supporting_rule(&self) -> Option<Rule> {
        let legal = self.verdict.as_ref().ok()?;
        if let Some(objection) = &self.objection {
            return Some(objection.rule());
        }
        Some(Rule(match (&self.guess, &self.lay.extends) {
            (Some(_), _) => 12,
            (_, Some(_)) => 6,
            _ if legal.laid != legal.thrown => 22,
            _ => 9,
        }))
    }
}
