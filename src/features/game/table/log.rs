//! The log, which lists the game turn by turn, with what was undone or corrected on the way.

use crate::contest::Contest;
use crate::rummy::game::{Event, PublicView, Turn};
use crate::scene::Scene;
use crate::shell::navigation::Navigation;
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, SMALL, bold, regular};
use crate::widgets::{self, say, window};
use egui::Ui;

/// What a button in the log has asked for.
pub enum LogOutcome {
    /// Another screen or a video has been asked for.
    Elsewhere,
    /// The turn with this number is to be corrected.
    Correct(usize),
}

pub fn draw(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    filmed_turns: &[usize],
) -> Option<LogOutcome> {
    let height = (ui.ctx().content_rect().height() - 150.0).clamp(60.0, 540.0);
    let list = egui::ScrollArea::vertical()
        .id_salt(view.version)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false)
        .stick_to_bottom(true);
    let turns = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut chosen = None;
        for turn in &view.turns {
            if let Some(outcome) =
                draw_turn(ui, cx, view, turn, filmed_turns.contains(&turn.number()))
            {
                chosen = Some(outcome);
            }
        }
        // A turn of which every step was undone has nothing but remarks.
        let last_logged_turn = view
            .log
            .iter()
            .map(|&(number, _)| number)
            .max()
            .unwrap_or(0);
        for number in view.table.turns..=last_logged_turn {
            if view.turn(number).is_none() {
                draw_remarks(ui, cx, view, number);
            }
        }
        chosen
    };
    list.show(ui, turns).inner
}

fn draw_turn(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    turn: &Turn,
    is_filmed: bool,
) -> Option<LogOutcome> {
    let lang = cx.lang;
    let number = turn.number();
    let is_contestable = Contest::turns(view).any(|turn| turn.number() == number);
    let mut chosen = None;
    let heading = format!(
        "{} · {}",
        tr!(lang, "turn-number", turn = number),
        name_of(&view.table, turn.table.turn)
    );
    ui.separator();
    let buttons = |ui: &mut Ui| {
        if turn.can_be_corrected()
            && widgets::named_button(
                ui,
                &tr!(lang, "correct"),
                &tr!(lang, "correct-turn", turn = number),
            )
        {
            chosen = Some(LogOutcome::Correct(number));
        }
        if is_contestable
            && widgets::named_button(
                ui,
                &tr!(lang, "contest"),
                &tr!(lang, "contest-turn", turn = number),
            )
        {
            cx.send(Navigation::Contest(number, None));
            chosen = Some(LogOutcome::Elsewhere);
        }
        if let Some(trick) = turn.trick()
            && widgets::named_button(
                ui,
                &tr!(lang, "watch-trick"),
                &tr!(lang, "watch-trick-of", turn = number),
            )
        {
            cx.send(Navigation::Open(
                Scene::of_pattern(lang.name_of(&trick)).into(),
            ));
            chosen = Some(LogOutcome::Elsewhere);
        }
        // A trick has no contest, but its clip may settle a dispute too.
        if !is_contestable
            && is_filmed
            && widgets::named_button(
                ui,
                &tr!(lang, "contest"),
                &tr!(lang, "contest-turn", turn = number),
            )
        {
            cx.send(Navigation::ClipOfTurn(number));
            chosen = Some(LogOutcome::Elsewhere);
        }
    };
    let title = |ui: &mut Ui| {
        ui.add(egui::Label::new(egui::RichText::new(heading).font(bold(BODY))).wrap())
    };
    let sides = egui::Sides::new()
        .height(window::control_height(ui))
        .shrink_left()
        .wrap_mode(egui::TextWrapMode::Wrap);
    sides.show(ui, title, buttons);
    let (lays, rest): (Vec<&Event>, _) = turn
        .events
        .iter()
        .filter(|event| !matches!(event, Event::Performs(_)))
        .partition(|event| event.lay().is_some());
    for (events, font, colour) in [
        (lays, regular(BODY), cx.palette().text),
        (rest, regular(SMALL), cx.palette().muted),
    ] {
        if !events.is_empty() {
            say(ui, lang.events(events, &view.table), font, colour);
        }
    }
    draw_remarks(ui, cx, view, number);
    chosen
}

/// Lists what was contested, corrected or undone in the turn with this number.
fn draw_remarks(ui: &mut Ui, cx: &Cx, view: &PublicView, number: usize) {
    for (during, event) in &view.log {
        let (text, colour) = match event {
            Event::Corrected { turn, before, .. } if *turn == number => (
                tr!(
                    cx.lang,
                    "log-corrected",
                    turn = during,
                    before = cx.lang.events(before, &view.table)
                ),
                cx.palette().highlight,
            ),
            Event::Undone(undone) if matches!(**undone, Event::Corrected { turn, .. } if turn == number) => {
                (
                    tr!(cx.lang, "log-correction-undone"),
                    cx.palette().highlight,
                )
            }
            Event::Contested(contested) if contested.turn == number => {
                (cx.lang.contested(contested), cx.palette().highlight)
            }
            Event::Undone(undone) if matches!(&**undone, Event::Contested(contested) if contested.turn == number) => {
                (cx.lang.event(event, &view.table), cx.palette().highlight)
            }
            Event::Undone(undone)
                if matches!(**undone, Event::Corrected { .. } | Event::Contested(_)) =>
            {
                continue;
            }
            Event::Undone(_) if *during == number => {
                (cx.lang.event(event, &view.table), cx.palette().muted)
            }
            _ => continue,
        };
        say(ui, text, regular(SMALL), colour);
    }
}
