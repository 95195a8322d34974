//! A trick whose name is typed on the big screen: one that was shouted, or one that a lone player will show.

use super::key_line::KeyLine;
use super::keyboard::{play, whose};
use crate::rummy::game::{Action, Offer, PublicView};
use crate::siteswap::{Trick, library};
use crate::text::tr;
use crate::widgets;
use crate::widgets::DIGITS;
use crate::widgets::context::Cx;
use egui::Key;

#[derive(Default)]
pub struct TypedTrick {
    /// That it belongs to.
    turn: usize,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Closed,
    Typing(String),
    /// It is still to be said who shouted it.
    Picked(Trick),
}

impl TypedTrick {
    /// False while the keys are all its own.
    pub fn run(&mut self, keys: &mut KeyLine, cx: &mut Cx, view: &PublicView) -> bool {
        let (table, lang) = (&view.table, cx.lang);
        let may_name = |seat| table.player(seat).is_human() && table.offers(seat).contains(&Offer::NameTrick);
        let guessers = Vec::from_iter(table.present().zip(DIGITS).filter(|&(seat, _)| may_name(seat)));
        // Anyone else at the table would read it.
        let declares = table.humans().eq([table.turn]) && table.offers(table.turn).contains(&Offer::DeclareTrick);
        if self.turn != table.turns || !declares && guessers.is_empty() {
            *self = Self { turn: table.turns, stage: Stage::Closed };
            return true;
        }
        match &mut self.stage {
            Stage::Closed => {
                let meaning = if declares { tr!(lang, "trick") } else { tr!(lang, "hall-name-trick") };
                if !keys.pressed(Key::T, meaning) {
                    return true;
                }
                self.stage = Stage::Typing(String::new());
            }
            Stage::Typing(text) if text.is_empty() && keys.pressed(Key::Backspace, tr!(lang, "cancel")) => {
                self.stage = Stage::Closed
            }
            Stage::Typing(text) => {
                widgets::type_into(keys.ui, text, |_| true);
                keys.say(if text.is_empty() { tr!(lang, "type-trick") } else { format!("{text} –") });
                let best = library::matching(lang.sorted(Trick::all()), text).first().copied();
                match best {
                    _ if text.trim().is_empty() => {}
                    Some(trick) if keys.pressed(Key::Enter, lang.name_of(&trick).to_owned()) => {
                        self.stage = Stage::Picked(trick)
                    }
                    Some(_) => {}
                    None => keys.say(tr!(lang, "no-such-trick")),
                }
            }
            &mut Stage::Picked(trick) => {
                keys.say(lang.name_of(&trick).to_owned());
                let action = match guessers[..] {
                    [] => Some(Action::DeclareTrick(trick)),
                    [(seat, _)] => Some(Action::NameTrick { seat, trick }),
                    _ => whose(keys, view, tr!(lang, "guess-by"), &guessers)
                        .map(|seat| Action::NameTrick { seat, trick }),
                };
                if action.is_some() || keys.pressed(Key::Backspace, tr!(lang, "cancel")) {
                    self.stage = Stage::Closed;
                }
                action.into_iter().for_each(|action| play(cx, view, action));
            }
        }
        false
    }
}
