//! The rules to read, with examples that play.

use crate::motion::Style;
use crate::rummy::{LayForm, Level};
use crate::shell::menu;
use crate::stage::judged_lay::JudgedLay;
use crate::stage::lay_view;
use crate::stage::playback::Playback;
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, GAP, LARGE, MARGIN, SMALL, bold, regular};
use crate::widgets::window::{Orientation, WindowLayout};
use crate::widgets::window::{is_compact, is_sideways};
use crate::widgets::{Cut, say};
use crate::widgets::{frame, icons};
use egui::{Rect, Ui};

/// The rule, and then cards, level, the meld that is extended, and a guess.
const EXAMPLES: [(u8, &str, u32, &str, &str); 13] = [
    (22, "915", 4, "", ""),
    (22, "933", 8, "", ""),
    (5, "534", 9, "", ""),
    (6, "451233", 9, "423", ""),
    (6, "7441", 9, "714", ""),
    (9, "543", 9, "", ""),
    (9, "741", 9, "", "714"),
    (12, "5151", 9, "", "15"),
    (23, "633", 5, "", ""),
    (24, "901", 11, "", ""),
    (24, "5041", 10, "501", ""),
    (25, "9155", 4, "915", ""),
    (25, "6312", 4, "915", ""),
];

#[derive(Default)]
pub struct RulesScreen {
    example: usize,
    /// A phone shows an example only once one has been tapped.
    is_tapped: bool,
    judged: Option<JudgedLay>,
    playback: Playback,
}

/// Each part's name and its rules.
fn parts(lang: Lang) -> [(String, std::ops::RangeInclusive<u8>); 6] {
    [
        (tr!(lang, "part-setting-up"), 1..=4),
        (tr!(lang, "part-turn"), 5..=8),
        (tr!(lang, "part-laying"), 9..=10),
        (tr!(lang, "part-performing"), 11..=16),
        (tr!(lang, "part-ending"), 17..=21),
        (tr!(lang, "part-handicaps"), 22..=25),
    ]
}

impl RulesScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-rules"));
        let mut page = frame::body(ui);
        let text = match (is_compact(ui), self.is_tapped) {
            (false, _) => {
                let text = page.cut_left(page.width() * 0.46);
                page.cut_left(2.0 * MARGIN);
                text
            }
            (true, false) if !is_sideways(ui) => std::mem::replace(&mut page, Rect::NOTHING),
            (true, _) => {
                let text;
                (page, text) = frame::panes(ui, 0.38);
                let closes = |ui: &mut Ui| {
                    icons::button(&mut frame::bar_end(ui, true), Icon::Cross, &tr!(cx.lang, "close")).clicked()
                };
                self.is_tapped &= is_sideways(ui) || !closes(ui);
                text
            }
        };
        widgets::scrolling(ui, text, "rules", |ui| self.text(ui, cx));

        if self.judged.is_none() {
            let (_, cards, level, extends, guess) = EXAMPLES[self.example];
            let (cards, extends, guess, level) =
                (cards.into(), extends.into(), guess.into(), Level::new(level).unwrap_or_default());
            self.judged = JudgedLay::of_form(&LayForm { cards, level, extends, guess, ..LayForm::default() }).ok();
        }
        if let Some(judged) = self.judged.as_ref().filter(|_| page.is_positive()) {
            self.playback.present(judged.parts(), &Style::default());
            if let Some(edit) = lay_view::lay_view(ui, cx, page, 0.0, judged, &mut self.playback) {
                self.judged = Some(judged.edited(edit));
            }
        }
        menu::corner(ui, cx);
    }

    fn text(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, palette) = (cx.lang, cx.palette());
        let scroll = ui
            .input(|input| input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32);
        ui.scroll_with_delta(egui::vec2(0.0, 400.0 * scroll));
        ui.label(tr!(lang, "rules-introduction"));
        for (name, numbers) in parts(lang) {
            ui.add_space(GAP);
            say(ui, name, bold(LARGE), palette.highlight);
            for number in numbers {
                say(ui, lang.quote(crate::rummy::Rule(number)), regular(BODY), palette.text);
                for (kind, name) in [("ruling", tr!(lang, "ruling")), ("house", tr!(lang, "house-rule"))] {
                    if let Some(text) = lang.lookup(&format!("rule-{number}-{kind}")) {
                        say(ui, format!("{name}: {text}"), regular(SMALL + 1.0), palette.muted);
                    }
                }
                self.examples(ui, lang, number);
            }
        }
        say(ui, tr!(lang, "part-people"), bold(LARGE), palette.highlight);
        ui.label(tr!(lang, "rules-people"));
        widgets::note(ui, tr!(lang, "credit"));
    }

    fn examples(&mut self, ui: &mut Ui, lang: Lang, rule: u8) {
        if EXAMPLES.iter().all(|example| example.0 != rule) {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (index, (_, cards, level, extends, guess)) in
                EXAMPLES.iter().enumerate().filter(|(_, example)| example.0 == rule)
            {
                let parts = [
                    Some(if extends.is_empty() {
                        format!("▶ {cards}")
                    } else {
                        format!("▶ {extends} → {cards}")
                    }),
                    (*level != 9).then(|| tr!(lang, "level", level = level)),
                    (!guess.is_empty()).then(|| format!("{} {guess}", tr!(lang, "field-guess"))),
                ];
                if widgets::chip(
                    ui,
                    &Vec::from_iter(parts.into_iter().flatten()).join(", "),
                    index == self.example && (self.is_tapped || WindowLayout::of(ui).shape != Orientation::Upright),
                )
                .clicked()
                {
                    (self.example, self.judged, self.is_tapped) = (index, None, true);
                }
            }
        });
    }
}
