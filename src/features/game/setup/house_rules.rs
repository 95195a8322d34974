//! The controls for the house rules on the set-up screen, and the estimate of a game's length.

use crate::rummy::game::{GoingOut, HouseRules, PlayerKind};
use crate::store::TablePlan;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, LARGE, bold, regular};
use egui::Ui;
use std::ops::RangeInclusive;

/// Draw the controls. `turns` is the forecast of the game's length, once it is ready.
pub fn house_rules(
    ui: &mut Ui,
    cx: &Cx,
    plan: &mut TablePlan,
    turns: Option<RangeInclusive<usize>>,
) {
    let lang = cx.lang;
    let length = describe_length(cx, plan, turns);
    let TablePlan { rules, games, .. } = plan;
    say(ui, tr!(lang, "house-rules"), bold(LARGE), cx.palette().text);
    widgets::caption(ui, tr!(lang, "house-going-out"));
    widgets::choice(
        ui,
        &mut rules.going_out,
        [
            (GoingOut::AtOnce, tr!(lang, "out-at-once")),
            (GoingOut::ByExtending, tr!(lang, "out-by-extending")),
        ],
    );
    widgets::note(
        ui,
        if rules.going_out == GoingOut::AtOnce {
            tr!(lang, "about-at-once")
        } else {
            tr!(lang, "about-by-extending")
        },
    );
    // The forecast takes a moment. Three lines are reserved for it, so that the buttons below do
    // not move when it arrives.
    ui.scope(|ui| {
        ui.set_min_height(3.0 * 1.21 * (BODY - 1.0));
        say(ui, length, regular(BODY - 1.0), cx.palette().highlight);
    });
    widgets::caption(ui, tr!(lang, "house-match"));
    widgets::choice(
        ui,
        games,
        [None, Some(3), Some(5)]
            .map(|games| (games, tr!(lang, "match-games", games = games.unwrap_or(1)))),
    );
    for (name, value, range) in [
        (
            tr!(lang, "house-fewest"),
            &mut rules.fewest_cards,
            HouseRules::FEWEST_CARDS,
        ),
        (tr!(lang, "house-draw"), &mut rules.draw, HouseRules::DRAW),
    ] {
        widgets::caption(ui, name);
        widgets::choice(ui, value, range.map(|count| (count, count.to_string())));
    }
    let name = tr!(lang, "house-rounds", rounds = rules.rounds);
    let mut rounds = rules.rounds as f64;
    widgets::caption(ui, &name);
    widgets::slider(
        ui,
        ui.available_width(),
        &name,
        &mut rounds,
        *HouseRules::ROUNDS.start() as f64..=*HouseRules::ROUNDS.end() as f64,
        1.0,
    );
    rules.rounds = rounds.round() as usize;
    widgets::caption(ui, tr!(lang, "house-repeats"));
    widgets::choice(
        ui,
        &mut rules.repeats_any_time,
        [
            (false, tr!(lang, "repeats-last-resort")),
            (true, tr!(lang, "repeats-any-time")),
        ],
    );
    widgets::caption(ui, tr!(lang, "house-hints"));
    widgets::choice(
        ui,
        &mut rules.hints,
        [
            (true, tr!(lang, "hints-on")),
            (false, tr!(lang, "hints-off")),
        ],
    );
}

/// Say how many turns and minutes a game of this plan will take.
fn describe_length(cx: &Cx, plan: &TablePlan, turns: Option<RangeInclusive<usize>>) -> String {
    let Some((least, most)) = turns.map(RangeInclusive::into_inner) else {
        return tr!(cx.lang, "length-coming");
    };
    // The estimate allows one minute for a computer's turn. It allows two for a person's, because
    // people think and have to get the pattern going.
    let people = plan
        .players
        .iter()
        .filter(|player| plan.real_cards || player.kind == PlayerKind::Human)
        .count();
    let minutes_per_turn = 1.0 + people as f64 / plan.players.len() as f64;
    let minutes = |turns: usize| (turns as f64 * minutes_per_turn).round() as usize;
    let turns_each = (least + most).div_ceil(2 * plan.players.len());
    tr!(
        cx.lang,
        "length",
        least = least,
        most = most,
        each = turns_each,
        from = minutes(least),
        to = minutes(most)
    )
}
