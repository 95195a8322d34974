//! Real cards that are typed on the big screen. The hall sees a card's back for each.

use super::key_line::KeyLine;
use super::keyboard::play;
use crate::rummy::game::{Action, Assessed, Draft, LayRefusal, Modification, Phase, PublicView, Table};
use crate::siteswap::{Arms, PropKind, Variation};
use crate::text::tr;
use crate::widgets;
use crate::widgets::DIGITS;
use crate::widgets::context::Cx;
use egui::Key;

#[derive(Default)]
pub struct TypedLay {
    /// That it belongs to.
    performance: Option<usize>,
    draft: Draft,
    /// Enter has been pressed, and something stands between the cards and the table.
    held_up: Option<Assessed>,
    /// What that is, and the ways on, for the hall to read.
    pub hitch: Vec<String>,
}

impl TypedLay {
    pub fn count(&self) -> usize {
        self.draft.cards().len()
    }

    /// False while cards are being shown, and the keys are all its own.
    pub fn run(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) -> bool {
        let (table, lang) = (&view.table, cx.lang);
        let Phase::Showing { typed, .. } = &table.phase else {
            *self = Self::default();
            return true;
        };
        if self.performance != view.performance {
            *self = Self { performance: view.performance, draft: typed.clone().unwrap_or_default(), ..Self::default() };
        }
        self.hitch.clear();
        let Some(assessed) = self.held_up.clone() else {
            let before = self.draft.text.clone();
            widgets::type_into(keys.ui, &mut self.draft.text, |letter| !"yYzZ".contains(letter));
            if self.draft.text != before {
                self.draft = Draft::typed(&self.draft.text);
            }
            keys.say(tr!(lang, "hall-type-cards"));
            // The hall must not see the cards yet, so a slip is named without them.
            if self.draft.has_unreadable_cards(table) {
                self.hitch = vec![tr!(lang, "masked-unreadable"), format!("⌫: {}", tr!(lang, "erase"))];
            }
            if keys.pressed(Key::Enter, tr!(lang, "hall-turn-over")) {
                self.submit(cx, view);
            }
            return false;
        };
        keys.say(format!("{} –", assessed.proposal.cards.faces()));
        if keys.pressed(Key::Backspace, tr!(lang, "hall-type-again")) {
            (self.draft, self.held_up) = Default::default();
        }
        let (reason, choices) = self.choices(cx, &assessed, table);
        let first_way = keys.listed.len();
        if let Some(draft) = choices
            .into_iter()
            .zip(DIGITS)
            .filter_map(|((text, draft), key)| keys.pressed(key, text).then_some(draft))
            .last()
        {
            self.draft = draft;
            self.submit(cx, view);
        }
        let is_short = assessed.falls_short(cx.venue.count, table);
        let endings = [
            (Key::N, assessed.going_back(table).map(|action| (action, tr!(lang, "goes-back")))),
            (Key::J, assessed.overruling(table).map(|action| (action, tr!(lang, "overrule")))),
            (Key::W, is_short.then(|| (Action::NotRecognised, tr!(lang, "too-few-rounds")))),
            (Key::J, assessed.submission(table).map(|action| (action, tr!(lang, "lay-down")))),
        ];
        for (key, ending) in endings {
            ending
                .into_iter()
                .filter(|(_, text)| keys.pressed(key, text.clone()))
                .for_each(|(action, _)| play(cx, view, action));
        }
        let ways = keys.listed[first_way..].iter().map(|(key, meaning)| format!("{key}: {meaning}"));
        self.hitch = [reason].into_iter().chain(ways).collect();
        false
    }

    fn submit(&mut self, cx: &mut Cx, view: &PublicView) {
        self.held_up = self.draft.assess(&view.table, None).ok();
        let ready = self.held_up.as_ref().filter(|assessed| !assessed.falls_short(cx.venue.count, &view.table));
        ready
            .and_then(|assessed| assessed.submission(&view.table))
            .into_iter()
            .for_each(|action| play(cx, view, action));
    }

    /// An open question with its answers, or an objection with the modifications that would meet it.
    fn choices(&self, cx: &Cx, assessed: &Assessed, table: &Table) -> (String, Vec<(String, Draft)>) {
        let lang = cx.lang;
        if let Some((question, answers)) = &assessed.question {
            let answers = answers.iter().map(|answer| (lang.answer(*question, answer, table), answer.clone()));
            return (lang.question(*question, table), answers.collect());
        }
        let objection = match &assessed.verdict {
            Ok(_) => tr!(lang, "too-few-rounds") + ".",
            Err(why @ LayRefusal::Illegal(_)) => {
                format!("{}. {}", tr!(lang, "verdict-illegal"), lang.lay_refusal(why, &assessed.record.lay))
            }
            Err(why) => lang.lay_refusal(why, &assessed.record.lay),
        };
        if !assessed.takes_modification(table) {
            return (objection, Vec::new());
        }
        let plain = Variation::default();
        let variations = [
            Variation { props: PropKind::Clubs, ..plain },
            Variation { props: PropKind::Rings, ..plain },
            Variation { arms: Arms::Reverse, ..plain },
            Variation { arms: Arms::MillsMess, ..plain },
            Variation { mirrored: true, ..plain },
            Variation { thrown_twos: true, ..plain },
        ];
        let drafts = variations
            .map(|shown| Draft { modification: Modification { shown, other: String::new() }, ..self.draft.clone() });
        let legal =
            drafts.into_iter().filter(|draft| draft.assess(table, None).is_ok_and(|assessed| assessed.verdict.is_ok()));
        (objection, legal.map(|draft| (lang.modification(&draft.modification).join(" "), draft)).collect())
    }
}
