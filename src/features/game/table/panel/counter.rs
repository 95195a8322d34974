//! Counting a performance's rounds, or its throws (R15).

use crate::rummy::game::{Count, Table};
use crate::shell::intents::TableRequest;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::{command, named_button};
use egui::{Key, Ui};

pub fn counter(ui: &mut Ui, cx: &mut Cx, table: &Table) {
    let (lang, count) = (cx.lang, cx.venue.count);
    let in_throws = matches!(count, Count::Throws(_));
    cx.ask_all(command(ui, lang.count(count, table), Key::Space).then_some(TableRequest::CountOn(1)));
    cx.ask_all((in_throws && named_button(ui, "+10", &tr!(lang, "count-ten"))).then_some(TableRequest::CountOn(10)));
    let from_zero = |in_throws| TableRequest::CountAgain(if in_throws { Count::Throws(0) } else { Count::Rounds(0) });
    // A count cannot be converted without the period, so the way of counting is chosen at 0.
    if count.number() == 0 {
        let switch =
            widgets::chip(ui, &tr!(lang, "count-throws"), in_throws).on_hover_text(tr!(lang, "about-count-throws"));
        return cx.ask_all(switch.clicked().then_some(from_zero(!in_throws)));
    }
    let lowers = named_button(ui, "−1", &tr!(lang, "count-less")) || widgets::hotkey(ui, Key::Backspace);
    cx.ask_all(lowers.then_some(TableRequest::CountOn(-1)));
    cx.ask_all(named_button(ui, "↺", &tr!(lang, "count-again")).then_some(from_zero(in_throws)));
}
