//! The Rules screen: the text of the rules, with example lays that the figure juggles.

use crate::contest::Answer;
use crate::motion::Style;
use crate::rummy::Topic;
use crate::rummy::{LayForm, Level, Rule};
use crate::shell::menu;
use crate::stage::answer_view;
use crate::stage::playback::Playback;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, GAP, LARGE, MARGIN, SMALL, bold, regular};
use crate::widgets::window::{Orientation, WindowLayout, is_compact, is_sideways};
use crate::widgets::{self, Cut, frame, say};
use egui::{Key, Rect, Ui, vec2};
use std::ops::RangeInclusive;

/// How far Page Up and Page Down scroll, in points.
const PAGE_SCROLL: f32 = 400.0;

/// A lay that illustrates a rule.
struct Example {
    rule: u8,
    cards: &'static str,
    level: u32,
    /// The meld that the cards extend, or nothing.
    extends: &'static str,
    guess: &'static str,
}

const SUBTRACTION_RULES: [u8; 2] = [22, 23];

/// What an example has unless it says otherwise.
const USUAL: Example = Example {
    rule: 0,
    cards: "",
    level: 9,
    extends: "",
    guess: "",
};

/// The first page has these examples, by their places in [`EXAMPLES`].
const FIRST_PAGE: [usize; 4] = [0, 7, 5, 1];

const EXAMPLES: [Example; 14] = [
    Example {
        rule: 5,
        cards: "441",
        ..USUAL
    },
    Example {
        rule: 22,
        cards: "915",
        level: 4,
        ..USUAL
    },
    Example {
        rule: 22,
        cards: "933",
        level: 8,
        ..USUAL
    },
    Example {
        rule: 5,
        cards: "534",
        ..USUAL
    },
    Example {
        rule: 6,
        cards: "451233",
        extends: "423",
        ..USUAL
    },
    Example {
        rule: 6,
        cards: "7441",
        extends: "714",
        ..USUAL
    },
    Example {
        rule: 9,
        cards: "543",
        ..USUAL
    },
    Example {
        rule: 9,
        cards: "741",
        guess: "714",
        ..USUAL
    },
    Example {
        rule: 12,
        cards: "5151",
        guess: "15",
        ..USUAL
    },
    Example {
        rule: 23,
        cards: "633",
        level: 5,
        ..USUAL
    },
    Example {
        rule: 24,
        cards: "901",
        level: 11,
        ..USUAL
    },
    Example {
        rule: 24,
        cards: "5041",
        level: 10,
        extends: "501",
        ..USUAL
    },
    Example {
        rule: 25,
        cards: "9155",
        level: 4,
        extends: "915",
        ..USUAL
    },
    Example {
        rule: 25,
        cards: "6312",
        level: 4,
        extends: "915",
        ..USUAL
    },
];

impl Example {
    fn form(&self) -> LayForm {
        LayForm {
            cards: self.cards.into(),
            level: Level::new(self.level).unwrap_or_default(),
            extends: self.extends.into(),
            guess: self.guess.into(),
            topic: SUBTRACTION_RULES
                .contains(&self.rule)
                .then_some(Topic::Subtraction),
            ..LayForm::default()
        }
    }

    fn label(&self, lang: Lang) -> String {
        let Self {
            cards,
            level,
            extends,
            guess,
            ..
        } = *self;
        let mut parts = vec![if extends.is_empty() {
            format!("▶ {cards}")
        } else {
            format!("▶ {extends} → {cards}")
        }];
        if level != USUAL.level {
            parts.push(tr!(lang, "level", level = level));
        }
        if !guess.is_empty() {
            parts.push(format!("{} {guess}", tr!(lang, "field-guess")));
        }
        parts.join(", ")
    }
}

#[derive(Default)]
pub struct RulesScreen {
    /// The index of the chosen example in [`EXAMPLES`].
    example: usize,
    /// Whether the numbered rules are shown, in place of the first page.
    shows_all: bool,
    /// Among the numbered rules, an upright phone shows an example only once one has been tapped.
    is_example_tapped: bool,
    /// The answer to the chosen example, and its language.
    judged: Option<(Answer, Lang)>,
    playback: Playback,
}

/// The heading of each section, and the numbers of the rules in it.
fn sections(lang: Lang) -> [(String, RangeInclusive<u8>); 6] {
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
        let (example_rect, text_rect) = self.lay_out(ui, cx);
        if self.shows_all {
            widgets::scrolling(ui, text_rect, "rules", |ui| self.draw_text(ui, cx));
        } else {
            widgets::scrolling(ui, text_rect, "first page", |ui| {
                self.draw_first_page(ui, cx)
            });
        }

        if self
            .judged
            .as_ref()
            .is_none_or(|(_, lang)| *lang != cx.lang)
        {
            self.judged = Answer::of_form(cx.lang, &EXAMPLES[self.example].form())
                .ok()
                .map(|answer| (answer, cx.lang));
        }
        if example_rect.is_positive()
            && let Some((answer, _)) = &self.judged
        {
            answer_view::present(&mut self.playback, answer, &Style::default());
            answer_view::draw(ui, cx, example_rect, answer, &mut self.playback);
        }
        menu::corner(ui, cx);
    }

    /// Returns the rectangles for the example and for the text. On an upright phone it also draws
    /// the button that closes the example.
    fn lay_out(&mut self, ui: &mut Ui, cx: &Cx) -> (Rect, Rect) {
        let mut page = frame::body(ui);
        if !is_compact(ui) {
            let text_rect = page.cut_left(page.width() * 0.46);
            page.cut_left(2.0 * MARGIN);
            return (page, text_rect);
        }
        if !self.shows_all {
            return frame::panes(ui, 0.5);
        }
        let is_upright = !is_sideways(ui);
        if is_upright && !self.is_example_tapped {
            return (Rect::NOTHING, page);
        }
        let panes = frame::panes(ui, 0.38);
        if is_upright
            && icons::button(
                &mut frame::bar_end(ui, true),
                Icon::Cross,
                &tr!(cx.lang, "close"),
            )
            .clicked()
        {
            self.is_example_tapped = false;
        }
        panes
    }

    /// Draws the game in a few sentences, each with a button for its example.
    fn draw_first_page(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, palette) = (cx.lang, cx.palette());
        let size = if is_compact(ui) { SMALL + 1.0 } else { BODY };
        say(ui, tr!(lang, "brief-aim"), bold(size), palette.text);
        let parts = [
            (tr!(lang, "brief-lay-title"), tr!(lang, "brief-lay")),
            (tr!(lang, "brief-guess-title"), tr!(lang, "brief-guess")),
            (tr!(lang, "brief-extend-title"), tr!(lang, "brief-extend")),
            (
                tr!(lang, "brief-subtract-title"),
                tr!(lang, "brief-subtract"),
            ),
        ];
        for (example, (title, text)) in FIRST_PAGE.into_iter().zip(parts) {
            if widgets::chip(ui, &format!("▶ {title}"), self.example == example).clicked() {
                self.example = example;
                self.judged = None;
            }
            say(ui, text, regular(size), palette.text);
        }
        ui.add_space(GAP);
        self.shows_all = widgets::wide_button(ui, &tr!(lang, "brief-all-rules")).clicked();
    }

    fn draw_text(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let palette = cx.palette();
        let pages_up = ui.input(|input| {
            input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
        });
        ui.scroll_with_delta(vec2(0.0, PAGE_SCROLL * pages_up));
        ui.label(tr!(lang, "rules-introduction"));
        for (heading, numbers) in sections(lang) {
            ui.add_space(GAP);
            say(ui, heading, bold(LARGE), palette.highlight);
            for number in numbers {
                say(ui, lang.quote(Rule(number)), regular(BODY), palette.text);
                for (kind, name) in [
                    ("ruling", tr!(lang, "ruling")),
                    ("house", tr!(lang, "house-rule")),
                ] {
                    if let Some(text) = lang.lookup(&format!("rule-{number}-{kind}")) {
                        say(
                            ui,
                            format!("{name}: {text}"),
                            regular(SMALL + 1.0),
                            palette.muted,
                        );
                    }
                }
                self.draw_example_chips(ui, lang, number);
            }
        }
        say(ui, tr!(lang, "part-people"), bold(LARGE), palette.highlight);
        ui.label(tr!(lang, "rules-people"));
        say(
            ui,
            tr!(lang, "part-time-limit"),
            bold(LARGE),
            palette.highlight,
        );
        ui.label(tr!(lang, "rule-time-limit"));
        widgets::note(ui, tr!(lang, "credit"));
    }

    fn draw_example_chips(&mut self, ui: &mut Ui, lang: Lang, rule: u8) {
        if EXAMPLES.iter().all(|example| example.rule != rule) {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (index, example) in EXAMPLES
                .iter()
                .enumerate()
                .filter(|(_, example)| example.rule == rule)
            {
                let shows_an_example = self.is_example_tapped
                    || WindowLayout::of(ui).orientation != Orientation::Upright;
                if widgets::chip(
                    ui,
                    &example.label(lang),
                    shows_an_example && index == self.example,
                )
                .clicked()
                {
                    self.example = index;
                    self.judged = None;
                    self.is_example_tapped = true;
                }
            }
        });
    }
}
