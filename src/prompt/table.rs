//! The prompt for the whole table: every seat's prompt in one, and what only the table decides.

use super::{Choice, Effect, GuessField, Prompt, Shortcut, TrickField};
use crate::rummy::game::{
    Action, Amendment, Correction, Count, Event, Offer, PublicView, Seat, Table, TurnOutcome,
};
use crate::text::{Lang, name_of, tr};

impl Prompt {
    /// Works out what is asked on a screen that everybody sees. Nothing in it needs a dealt hand.
    ///
    /// `count` is that of the performance under way, and `on_phones` are the players who have a
    /// phone.
    pub fn for_table(lang: Lang, view: &PublicView, count: Count, on_phones: &[Seat]) -> Self {
        let table = &view.table;
        let actor = table.actor();
        let mut prompt = Self::default();
        if table.winners().is_some() {
            if table.present().count() > 1 {
                // The key is not Enter, which may still be pressed from the last turn.
                prompt.choices.push(Choice::new(
                    lang.next_game(table),
                    Shortcut::Char('M'),
                    Effect::NextGame,
                ));
            }
        } else if table.player(actor).is_human() {
            prompt = Self::for_seat(lang, view, actor);
            prompt.hide_dealt_hand(table);
        }
        prompt.headline = Some(lang.headline(view));
        prompt.add_watchers_offers(lang, view, on_phones);
        prompt
            .choices
            .extend(ways_to_end_the_wait(lang, view, on_phones));
        if table.guessing().is_some() && !table.figure_performs() {
            prompt.counter = counter(lang, table, count);
        }
        prompt.shouted_first = shouted_first(lang, view, on_phones);
        prompt
    }

    /// Removes all that would show the acting player's dealt cards, and sets `needs_hand` instead.
    fn hide_dealt_hand(&mut self, table: &Table) {
        if table.real_cards {
            return;
        }
        let takes_a_card = |choice: &Choice| matches!(choice.action(), Some(Action::Take(_)));
        if self.lay.is_some() || self.discard.is_some() || self.choices.iter().any(takes_a_card) {
            self.needs_hand = Some(table.actor());
        }
        self.lay = None;
        self.discard = None;
        self.choices.retain(|choice| !takes_a_card(choice));
    }

    /// Adds what the people other than the acting player may do.
    fn add_watchers_offers(&mut self, lang: Lang, view: &PublicView, on_phones: &[Seat]) {
        let table = &view.table;
        let mut watchers = Vec::from_iter(table.humans().filter(|&seat| seat != table.actor()));
        // Whoever has a phone will probably guess there.
        watchers.sort_by_key(|seat| on_phones.contains(seat));
        let mut guessers = Vec::new();
        let mut trick_guessers = Vec::new();
        let mut may_ask_for_a_hint = false;
        for seat in watchers {
            for offer in table.offers(seat) {
                match offer {
                    Offer::Guess => guessers.push(seat),
                    Offer::NameTrick => trick_guessers.push(seat),
                    Offer::Do(Action::AskHint) => may_ask_for_a_hint = true,
                    Offer::Do(draw @ Action::DrawOne(_)) => {
                        self.draws
                            .push(Choice::about_player(lang, table, seat, draw));
                    }
                    _ => {}
                }
            }
        }
        self.guess = GuessField::new(view, guessers);
        if !trick_guessers.is_empty() {
            self.trick = Some(TrickField::to_name(table.turns, trick_guessers));
        }
        if may_ask_for_a_hint {
            self.choices
                .push(Choice::play(lang, table, Action::AskHint));
        }
    }
}

/// Returns the choices that hurry the computer players, and that give up guessing. The players at
/// this screen give up first, and only then can the guessing be ended for those on phones.
fn ways_to_end_the_wait(lang: Lang, view: &PublicView, on_phones: &[Seat]) -> Vec<Choice> {
    let table = &view.table;
    let (elsewhere, here): (Vec<Seat>, Vec<Seat>) = table
        .still_guessing()
        .partition(|seat| on_phones.contains(seat));
    let is_being_watched =
        table.guessing().is_some() || table.naming().is_some_and(|naming| naming.is_declared);
    let waits_for_computers = if is_being_watched {
        let has_computers = table.present().any(|seat| !table.player(seat).is_human());
        let nobody_guesses = elsewhere.is_empty() && here.is_empty();
        let involves_computer =
            has_computers || table.figure_performs() || table.figure_does_a_trick();
        involves_computer && (view.can_redo || nobody_guesses)
    } else {
        table.winners().is_none() && !table.player(table.actor()).is_human()
    };

    let mut choices = Vec::new();
    if waits_for_computers {
        choices.push(Choice::new(
            tr!(lang, "go-on"),
            Shortcut::Enter,
            Effect::Hurry,
        ));
    }
    if !here.is_empty() {
        choices.push(Choice::new(
            tr!(lang, "give-up"),
            Shortcut::Char('G'),
            Effect::GiveUp(here),
        ));
    } else if !elsewhere.is_empty() {
        choices.push(Choice::new(
            tr!(lang, "end-guessing"),
            Shortcut::Char('G'),
            Effect::GiveUp(elsewhere),
        ));
    }
    choices
}

/// Returns the choices for counting a performance's rounds or its throws (R15).
fn counter(lang: Lang, table: &Table, count: Count) -> Vec<Choice> {
    let counts_throws = matches!(count, Count::Throws(_));
    let from_zero = |in_throws| {
        Effect::CountAgain(if in_throws {
            Count::Throws(0)
        } else {
            Count::Rounds(0)
        })
    };
    let with_short_label = |short_label: &str, label, key, effect| Choice {
        short_label: Some(short_label.to_owned()),
        ..Choice::new(label, key, effect)
    };

    let mut choices = vec![Choice::new(
        lang.count(count, table),
        Shortcut::Space,
        Effect::CountOn(1),
    )];
    if counts_throws {
        choices.push(with_short_label(
            "+10",
            tr!(lang, "count-ten"),
            Shortcut::Char('X'),
            Effect::CountOn(10),
        ));
    }
    // A count cannot be converted without the period, so the way of counting is chosen at 0.
    if count.number() == 0 {
        let switch = Choice::new(
            tr!(lang, "count-throws"),
            Shortcut::Char('U'),
            from_zero(!counts_throws),
        );
        choices.push(Choice {
            is_on: Some(counts_throws),
            explanation: Some(tr!(lang, "about-count-throws")),
            ..switch
        });
    } else {
        choices.push(with_short_label(
            "−1",
            tr!(lang, "count-less"),
            Shortcut::Backspace,
            Effect::CountOn(-1),
        ));
        choices.push(with_short_label(
            "↺",
            tr!(lang, "count-again"),
            Shortcut::Char('D'),
            from_zero(counts_throws),
        ));
    }
    choices
}

/// Returns the choices that credit the last lay's recognition to a player who shouted first.
///
/// A guess on a phone may arrive before the host has heard out a shout, and the host has the last
/// word.
fn shouted_first(lang: Lang, view: &PublicView, on_phones: &[Seat]) -> Vec<Choice> {
    let table = &view.table;
    let [Event::Recognised(first), Event::Laid(record), ..] = &view.last_step[..] else {
        return Vec::new();
    };
    if !on_phones.contains(first) {
        return Vec::new();
    }
    let choice = |seat: Seat| {
        let outcome = TurnOutcome::Shown {
            lay: record.proposal(),
            recogniser: Some(seat),
            overruled: record.overruled,
        };
        let correction = Correction {
            turns: vec![Amendment::new(record.turn, outcome)],
            again_from: None,
        };
        let name = name_of(table, seat);
        let label = format!("{} {name}", tr!(lang, "shouted-first"));
        Choice {
            short_label: Some(name),
            ..Choice::new(
                label,
                Shortcut::of_seat(table, seat),
                Effect::Correct(correction),
            )
        }
    };
    table
        .humans()
        .filter(|&seat| seat != *first && seat != record.seat)
        .map(choice)
        .collect()
}
