//! The prompt's two lines: what has just happened, and who must do what.

use crate::rummy::game::{Event, Phase, PublicView, Setup};
use crate::text::{name_of, tr};
use crate::ui::Cx;

/// The last step in words; with real cards that is also what the table must do.
pub fn news(cx: &Cx, view: &PublicView) -> String {
    let (table, lang) = (&view.table, cx.lang);
    let words = |events: &[Event]| events.iter().map(|event| lang.event(event, table)).collect::<Vec<_>>().join(" ");
    match (&table.phase, view.log.last()) {
        (_, None) if table.real_cards => tr!(lang, "deal-now", cards = Setup::hand_size(table.seats.len())),
        (_, None) => tr!(lang, "replay-dealt"),
        (_, Some(undone @ Event::Undone(_))) => lang.event(undone, table),
        (Phase::Performing { wrong_guesses, .. }, _) if !wrong_guesses.is_empty() => {
            let latest = wrong_guesses.iter().rev().take(6).rev();
            tr!(
                lang,
                "wrong-guesses",
                guesses = Vec::from_iter(latest.map(|(seat, guess)| format!("{guess} ({})", name_of(table, *seat))))
                    .join(", ")
            )
        }
        _ => words(&view.last_step),
    }
}

pub fn headline(cx: &Cx, view: &PublicView) -> String {
    let (table, lang) = (&view.table, cx.lang);
    let name = name_of(table, table.actor());
    match table.phase {
        Phase::Over { .. } => tr!(lang, "prompt-over"),
        _ if view.can_redo && (table.figure_performs() || !table.player(table.actor()).is_human()) => {
            tr!(lang, "prompt-waits", name = name)
        }
        Phase::Performing { .. } if table.humans().all(|seat| seat == table.turn) => {
            tr!(lang, "prompt-computers-guess", name = name)
        }
        Phase::Performing { .. } if table.figure_performs() => tr!(lang, "prompt-figure", name = name),
        Phase::Performing { .. } | Phase::Showing { .. } => tr!(lang, "prompt-performing", name = name),
        _ if !table.player(table.actor()).is_human() => tr!(lang, "prompt-thinks", name = name),
        Phase::Choosing => tr!(lang, "prompt-choosing", name = name),
        Phase::Trick => tr!(lang, "prompt-trick", name = name),
        Phase::Swapping { has_taken: false, .. } => tr!(lang, "prompt-swap", name = name),
        Phase::Swapping { has_taken: true, .. } => tr!(lang, "prompt-discard", name = name),
        Phase::TrickSwap => tr!(lang, "prompt-trick-swap", name = name, cards = lang.cards(table.trick_swap_size())),
        Phase::DrawOffered => tr!(lang, "prompt-draw", name = name),
    }
}
